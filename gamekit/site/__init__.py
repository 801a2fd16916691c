"""The parts that run only under CPython: fetch the runtime, pack chomp.js, export."""
