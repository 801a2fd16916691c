"""Pack the loader and the browser's Python sources into chomp.js.

`python -m gamekit.site.pack` rebuilds it.
"""

import json
import re
import sys
from pathlib import Path

from gamekit.site import _extras
from gamekit.site.layout import IS_INSTALLED, ROOT, SCRIPT, read_text, write_whole
from gamekit.site.runtime import loader_pins
from gamekit.site.slim import _compact, slimmed

_PATTERNS = (
    "chomp_core.py",
    "chomp_solver.py",
    "chomp_ui.py",
    "chomp_app/*.py",
    "chomp_app/_cpython/*.py",
    "chomp_app/_released/*.py",
    "chomp_app/teaching/*.py",
    "chomp_app/web/*.py",
    "gamekit/*.py",
    "gamekit/_released/*.py",
    "gamekit/web/*.py",
    "more_games/**/*.py",
    "more_games/*/*.json",
)
# MicroPython lacks these modules. It ignores annotations, so this much of them is enough.
_STAND_INS = {"__future__.py": "annotations = None\n", "typing.py": "TYPE_CHECKING = False\n"}
_GAME_SCRIPT = "sources.js"
_HEADER = "// Generated from the sources: edit those, then run `python serve.py` to refresh this.\n"


def _source_files() -> list[Path]:
    found = {path for pattern in _PATTERNS for path in ROOT.glob(pattern)}
    return [path for path in found if path.name != "__main__.py" and path.name[0] != "."]


def _helper_files() -> list[Path]:
    """List what a learner may have added beside chomp_ui.py."""
    return [] if IS_INSTALLED else sorted(ROOT.glob("[!.]*.py"))


def _script_files() -> list[Path]:
    web = ROOT / "gamekit/web"
    own = [ROOT / "chomp_app/web/guards.js", *sorted(ROOT.glob("more_games/*/guards.js"))]
    return [web / "guards.js", *own, web / "extras.js", web / "boot.js"]


def input_files() -> list[Path]:
    return sorted({*_source_files(), *_helper_files(), *_script_files()})


def browser_sources() -> dict[str, str]:
    """Return the files that MicroPython gets, by path."""
    sources = {path.relative_to(ROOT).as_posix(): read_text(path) for path in _source_files()}
    # Only a helper that is imported is packed, so that no other file leaves the machine.
    unread = list(sources.values())
    helpers = {path.stem: path for path in _helper_files() if path.name not in sources}
    while helpers and unread:
        for name in helpers.keys() & _imported_names(unread.pop()):
            sources[name + ".py"] = read_text(helpers.pop(name))
            unread.append(sources[name + ".py"])
    return dict(sorted((sources | _STAND_INS).items()))


def packed_sources() -> dict[str, str]:
    """The files at the top, which learners edit, are packed as they are."""
    return {
        path: _compact(slimmed(text)) if "/" in path and path.endswith(".py") else text
        for path, text in browser_sources().items()
    }


def _imported_names(source: str) -> set[str]:
    lines = re.findall(r"^[ \t]*(?:from +(\w+)|import +([\w, ]+))", source, re.MULTILINE)
    return {part.split()[0] for line in lines for part in ",".join(line).split(",") if part.strip()}


def pack(*left_out: str) -> str:
    """Return the script, without the sources whose paths begin with any of `left_out`."""
    return _main_script(packed_sources(), left_out)


def _main_script(sources: dict[str, str], left_out: tuple[str, ...]) -> str:
    entries = _entries({path: sources[path] for path in sources if not path.startswith(left_out)})
    pins = json.dumps(loader_pins(), indent=2)
    extras = json.dumps(_extras.loader_pins(), indent=2)
    loader = "\n".join(read_text(path) for path in _script_files())
    loader = re.sub(r"^ *//.*\n", "", loader, flags=re.MULTILINE)
    return (
        f'{_HEADER}(() => {{\n"use strict";\n\n'
        f"const SOURCES = {{\n{entries}}};\n\nconst PINS = {pins};\n\n"
        f"const EXTRAS = {extras};\n\n{loader}}})();\n"
    )


def _hosted_scripts() -> dict[str, str]:
    """Over a network each side game has a script of its own, so that Chomp arrives sooner."""
    sources = packed_sources()
    folders = tuple(_game_folders())
    scripts = {"chomp.js": _main_script(sources, folders)}
    for folder in folders:
        entries = _entries({path: sources[path] for path in sources if path.startswith(folder)})
        scripts[folder + _GAME_SCRIPT] = f"globalThis.gameSources = {{\n{entries}}};\n"
    return scripts


def _game_folders() -> list[str]:
    return [f"more_games/{page.parent.name}/" for page in ROOT.glob("more_games/*/index.html")]


def _entries(sources: dict[str, str]) -> str:
    lines = [f"{json.dumps(path)}: {_template_literal(text)},\n" for path, text in sources.items()]
    return "".join(lines)


def is_current(script: str) -> bool:
    return SCRIPT.is_file() and SCRIPT.read_text(encoding="utf-8", errors="replace") == script


def refresh() -> str:
    """Return the packed script, and bring a checkout's chomp.js up to date with it."""
    script = pack()
    if not IS_INSTALLED and not is_current(script):
        try:
            write_whole(SCRIPT, script)
        except OSError as error:
            print(f"Cannot refresh chomp.js ({error.strerror}): a double-click runs the old code.")
    return script


def _template_literal(text: str) -> str:
    """Quote for JavaScript, line for line."""
    return "`" + text.replace("\\", "\\\\").replace("`", "\\`").replace("${", "\\${") + "`"


if __name__ == "__main__":
    try:
        refresh()
    except UnicodeError as error:
        sys.exit(str(error))
