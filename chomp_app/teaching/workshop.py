"""Released names, kept in `chomp_app/_released`."""

from chomp_app._released.teaching import LONGEST_CODE, ORDER, STARTER, Workshop

__all__ = ["LONGEST_CODE", "ORDER", "STARTER", "Workshop"]
