"""The parts that run only in the browser."""
