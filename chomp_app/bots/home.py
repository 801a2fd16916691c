"""The modules that one bot has to itself."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

MODULE_NAME = "__bot__"  # No helper of a learner's is called that.
_OURS = ("chomp_core", "chomp_solver", "chomp_app", "gamekit")


class Home:
    """While a bot's code runs `with` its home, it imports copies of the project's modules.

    So whatever it changes in them reaches neither the referee nor another bot.
    """

    def __init__(self) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.names: dict[str, Any] = {"__name__": MODULE_NAME}  # Whatever the bot defines.
        if sys.implementation.name != "micropython":  # That cannot make a module.
            # Dataclasses and pickle look a class's module up by its name.
            self.modules[MODULE_NAME] = type(sys)(MODULE_NAME)
            self.names = self.modules[MODULE_NAME].__dict__
        self._hidden: dict[str, ModuleType] = {}
        self._shared: set[str] = set()

    def __enter__(self) -> None:
        ours = [name for name in list(sys.modules) if name.startswith(_OURS)]
        self._hidden = {name: sys.modules.pop(name) for name in ours}
        self._shared = set(sys.modules)
        sys.modules.update(self.modules)

    def __exit__(self, *_error: object) -> None:
        added = set(sys.modules) - self._shared
        own = [name for name in added if name in self.modules or self.is_own(name)]
        self.modules = {name: sys.modules.pop(name) for name in own}
        sys.modules.update(self._hidden)

    def is_own(self, name: str) -> bool:
        """Tell whether a module that the bot has just imported is for it alone."""
        return name.startswith(_OURS)
