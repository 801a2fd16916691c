"""Released names, kept in `chomp_app/_released`."""

from chomp_app._released.state import MODES, ChompState

__all__ = ["MODES", "ChompState"]
