"""The modules that one bot has to itself."""

import sys
from pathlib import Path
from types import ModuleType

import chomp_core

_MODULE_NAME = "__bot__"  # No helper of a learner's is called that.
_OURS = ("chomp_core", "chomp_solver", "chomp_app", "gamekit")
_ROOT = Path(chomp_core.__file__).resolve().parent


class Home:
    """While a bot's code runs `with` its home, it imports copies of the project's modules.

    It can import the files beside it too. What it changes in any of them reaches nobody else.
    """

    def __init__(self, file: Path) -> None:
        # Dataclasses and pickle look a class's module up by its name.
        self._modules = {_MODULE_NAME: ModuleType(_MODULE_NAME)}
        self.names = vars(self._modules[_MODULE_NAME])  # Whatever the bot defines.
        self.names["__file__"] = str(file)
        self.folder = file.parent
        self._hidden: dict[str, ModuleType] = {}
        self._shared: set[str] = set()
        folders = [Path(entry).resolve() for entry in sys.path if entry]
        self._libraries = [folder for folder in folders if folder != _ROOT]
        # A pupil's random.py must not hide Python's, and our `tools` must not hide a pupil's.
        self._path = [str(folder) for folder in (*self._libraries, self.folder, _ROOT)]

    def __enter__(self) -> None:
        ours = [name for name in sys.modules if name.startswith(_OURS)]
        self._hidden = {name: sys.modules.pop(name) for name in ours}
        self._shared = set(sys.modules)
        sys.modules.update(self._modules)
        sys.path, self._path = self._path, sys.path

    def __exit__(self, *_error: object) -> None:
        own = [name for name in set(sys.modules) - self._shared if self._is_own(name)]
        self._modules = {name: sys.modules.pop(name) for name in own}
        sys.modules.update(self._hidden)
        sys.path, self._path = self._path, sys.path

    def _is_own(self, name: str) -> bool:
        top = name.partition(".")[0]
        if name.startswith(_OURS) or top in self._modules:
            return True
        spec = getattr(sys.modules.get(top), "__spec__", None)
        if spec is None or spec.origin in {"built-in", "frozen"}:
            return False
        places = spec.submodule_search_locations or [spec.origin]
        folder = Path(next(iter(places)) or "").resolve().parent
        return folder.is_relative_to(self.folder) and folder not in self._libraries
