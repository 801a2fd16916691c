"""Put off compiling PyScript's `pyscript` package until something uses it.

PyScript imports that package before every page's script, which takes a tenth of the start-up.
The games need only `js`. The loader imports this first, and `from pyscript import ...` still works.
"""

import sys


class _Placeholder:
    def __getattr__(self, name: str) -> object:
        if sys.modules.get("pyscript") is self:  # type: ignore[comparison-overlap]
            del sys.modules["pyscript"]
        return getattr(__import__("pyscript"), name)


sys.modules["pyscript"] = _Placeholder()  # type: ignore[assignment]
