"""Give each run an interpreter as good as new, which is much quicker than starting one."""

import builtins
import gc
import importlib
import os
import random
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from chomp_app.bots.output import Output

# These are slow to import in the page, so it is done once, before anybody is waiting.
_OFTEN_USED = ("collections", "copy", "dataclasses", "functools", "traceback", "typing")
_MISSING = object()


class CleanRoom:
    """It notes the modules that are loaded now, with their names, tables and classes."""

    def __init__(self, output: Output, ask: Callable[..., str]) -> None:
        for name in _OFTEN_USED:
            importlib.import_module(name)
        sys.stdout = sys.stderr = output
        builtins.input = ask
        self._folder = Path(tempfile.mkdtemp())
        self._variables = dict(os.environ)
        self._recursion_limit = sys.getrecursionlimit()
        spaces = [vars(module) for module in sys.modules.values() if type(module) is ModuleType]
        values = {id(value): value for space in spaces for value in space.values()}.values()
        # `sys.modules` is one of the tables, so a module that is imported later is forgotten.
        tables = spaces + [value for value in values if type(value) is dict]
        self._tables = [(table, dict(table)) for table in tables]
        self._lists = [(value, list(value)) for value in values if type(value) is list]
        self._classes = [(value, dict(vars(value))) for value in values if isinstance(value, type)]

    def prepare(self, file_name: str, source: str) -> dict[str, object]:
        """Undo the last run, put the file alone in the working folder, and give its first names."""
        self._restore_modules()
        os.environ.clear()
        os.environ.update(self._variables)
        sys.setrecursionlimit(self._recursion_limit)
        sys.settrace(None)
        sys.setprofile(None)
        random.seed()
        gc.enable()
        gc.collect()
        os.chdir(self._folder.parent)
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir(exist_ok=True)
        os.chdir(self._folder)
        file = self._folder / file_name
        file.write_text(source, "utf-8")  # A traceback quotes its lines from there.
        return {"__file__": str(file)}

    def _restore_modules(self) -> None:
        for table, saved in self._tables:
            table.update(saved)
            for key in table.keys() - saved.keys():
                del table[key]
        for items, saved_items in self._lists:
            items[:] = saved_items
        for kind, attributes in self._classes:
            _restore_class(kind, attributes)


def _restore_class(kind: type, attributes: dict[str, object]) -> None:
    now = vars(kind)
    for name in now.keys() - attributes.keys():
        delattr(kind, name)
    for name, value in attributes.items():
        if now.get(name, _MISSING) is not value:
            setattr(kind, name, value)
