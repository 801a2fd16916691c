"""What Chomp adds to its rules: opponents, puzzles, lessons and the state of its page."""

import gamekit  # noqa: F401 (It checks Python's version.)
