"""A class tournament: every bot in a folder plays every other, each in a process of its own."""
