"""A released name, kept in `gamekit/_released`."""

from gamekit._released.hooked_state import HookedState

__all__ = ["HookedState"]
