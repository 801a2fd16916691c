"""The test command, the benchmarks, and what they share."""

import gamekit  # noqa: F401 (It checks Python's version.)
