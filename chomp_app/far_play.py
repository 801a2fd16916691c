"""Released names, kept in `chomp_app/_released`."""

from chomp_app._released.state import FarPlayState

__all__ = ["FarPlayState"]
