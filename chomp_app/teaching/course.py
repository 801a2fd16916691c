"""Released names, kept in `chomp_app/_released`."""

from chomp_app._released.teaching import NAMES, STARTS, Course

__all__ = ["NAMES", "STARTS", "Course"]
