"""Pack the loader and the browser's Python sources into chomp.js.

`python -m gamekit.site.pack` rebuilds it.
"""

import json
import re
import sys
from pathlib import Path

from gamekit.site import extras
from gamekit.site.layout import IS_INSTALLED, ROOT, SCRIPT, read_text, write_whole
from gamekit.site.runtime import loader_pins
from gamekit.site.slim import compact, slimmed

_TOP_FILES = ("chomp_core.py", "chomp_solver.py", "chomp_ui.py")
_PACKAGES = ("chomp_app", "gamekit", "more_games")
# A file or folder with one of these names runs under CPython alone, so no page gets it.
_NOT_FOR_PAGES = {"site", "terminal", "terminal.py", "__main__.py"}
# MicroPython lacks these modules. It ignores annotations, so this much of them is enough.
_STAND_INS = {
    "__future__.py": "annotations = None\n",
    "typing.py": "TYPE_CHECKING = False\ncast = lambda kind, value: value\n",
}
GAME_SCRIPT = "sources.js"
SANDBOX_SCRIPT = "sandbox-sources.js"
_HEADER = "// Generated from the sources: edit those, then run `python serve.py` to refresh this.\n"


def _found(pattern: str) -> list[Path]:
    """Search every folder of the packages. An editor's hidden files are no sources."""
    paths = [path for package in _PACKAGES for path in (ROOT / package).rglob(pattern)]
    return sorted(path for path in paths if not _NOT_FOR_PAGES & set(path.relative_to(ROOT).parts))


def _source_files() -> list[Path]:
    return [ROOT / name for name in _TOP_FILES] + _found("[!.]*.py") + _found("[!.]*.json")


def _helper_files() -> list[Path]:
    """List what a learner may have added beside chomp_ui.py."""
    return [] if IS_INSTALLED else sorted(ROOT.glob("[!.]*.py"))


def _script_files() -> list[Path]:
    web = ROOT / "gamekit/web"
    own = [path for path in _found("guards.js") if path.parent != web]
    return [web / "guards.js", *own, web / "extras.js", web / "sandbox.js", web / "boot.js"]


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
        path: compact(slimmed(text)) if "/" in path and path.endswith(".py") else text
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
    extra_pins = json.dumps(extras.loader_pins(), indent=2)
    loader = "\n".join(read_text(path) for path in _script_files())
    loader = re.sub(r"^ *//.*\n", "", loader, flags=re.MULTILINE)
    return (
        f'{_HEADER}(() => {{\n"use strict";\n\n'
        f"const SOURCES = {{\n{entries}}};\n\nconst PINS = {pins};\n\n"
        f"const EXTRAS = {extra_pins};\n\n{loader}}})();\n"
    )


def hosted_scripts() -> dict[str, str]:
    """Over a network each side game has a script of its own, so that Chomp arrives sooner.

    So has the code that only the bots' sandbox runs.
    """
    sources = packed_sources()
    late: dict[str, tuple[str, ...]] = {
        folder + GAME_SCRIPT: (folder,) for folder in game_folders()
    }
    late[SANDBOX_SCRIPT] = tuple(path for path in sources if "/cpython/" in path)
    scripts = {"chomp.js": _main_script(sources, sum(late.values(), ()))}
    for name, beginnings in late.items():
        entries = _entries({path: sources[path] for path in sources if path.startswith(beginnings)})
        scripts[name] = f"globalThis.lateSources = {{\n{entries}}};\n"
    return scripts


def game_folders() -> list[str]:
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
