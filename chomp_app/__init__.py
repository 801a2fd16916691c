"""What Chomp adds to its rules, with a folder for each feature. See docs/architecture.md."""

import gamekit  # noqa: F401 (It checks Python's version.)
