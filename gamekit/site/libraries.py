"""Install the npm package that a side game pins in its library.json, as library.js beside it.

It is a script, since a double-clicked page can read nothing else. Only that game's page loads it.
"""

import json
from pathlib import Path

from gamekit.site import runtime
from gamekit.site.layout import ROOT, installed_file, read_text, write_whole

_SUFFIX = ";\n"


def scripts() -> dict[str, str]:
    """Give each library's script by its path in the site, and install it first if need be."""
    found = {}
    for pins in sorted(ROOT.glob("more_games/*/library.json")):
        name = pins.with_suffix(".js").relative_to(ROOT).as_posix()
        [(package, hashes)] = json.loads(read_text(pins)).items()
        try:
            found[name] = _script(package, hashes, installed_file(name))
        except runtime.InstallError as error:
            print(f"Cannot install {package} ({error}). The page will try jsDelivr.")
    return found


def _script(package: str, hashes: dict[str, str], file: Path) -> str:
    prefix = f"globalThis[{json.dumps(package)}] = "
    try:
        script = read_text(file)
        if script.startswith(prefix) and script.endswith(_SUFFIX):
            return script
    except (OSError, UnicodeError):
        pass
    print(f"Installing {package} into {file} ...", flush=True)
    sources = {name: code.decode() for name, code in runtime.fetch_package(package, hashes).items()}
    script = prefix + json.dumps(sources) + _SUFFIX
    try:
        write_whole(file, script)
    except OSError as error:
        print(f"Cannot keep it there ({error.strerror}), so it will be fetched again next time.")
    return script
