"""The rules that keep the tree easy to read."""

import ast
import re
from string import Formatter

import pytest

from chomp_app.terminal.dialogue import DIALOGUE
from gamekit.site import pack
from gamekit.site.layout import ROOT
from gamekit.texts import TEXTS as SHARED_TEXTS
from games import GAMES

SOURCES = {path: text for path, text in pack.browser_sources().items() if path.endswith(".py")}
HARMLESS = {"__future__", "typing", "collections", "math"}


def imports(text):
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def owner(name):
    parts = name.split(".")
    return parts[1] if parts[0] == "more_games" else "chomp" if name.startswith("chomp") else None


def layer(name):
    """Order modules: rules, then the computer, then the page."""
    words = set(re.split(r"[._]", name))
    if words & {"web", "ui", "js", "pyscript"}:
        return 2
    return 1 if words & {"ai", "solver", "search", "puzzles", "lessons"} else 0


@pytest.mark.parametrize("path", SOURCES)
def test_imports_run_one_way(path):
    module = path.removesuffix(".py").replace("/", ".")
    allowed = HARMLESS | {"gamekit"} | ({"time"} if layer(module) else set())
    for name in imports(SOURCES[path]):
        assert owner(name) in {None, owner(module)}, name
        assert layer(name) <= layer(module), name
        if layer(module) < 2:
            assert owner(name) or name.split(".")[0] in allowed, name
    nodes = list(ast.walk(ast.parse(SOURCES[path])))
    assert not any(isinstance(node, ast.Global) for node in nodes)
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    assert layer(module) == 2 or not used & {"open", "print", "input"}


def test_chomp_js_is_current():
    assert pack.is_current(pack.pack()), "rebuild it with: python -m gamekit.site.pack"


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("texts", [SHARED_TEXTS, DIALOGUE, *(game.texts for game in GAMES)])
def test_every_text_is_translated_with_the_same_blanks(texts):
    english = texts.table["en"]
    for language, table in texts.table.items():
        is_partial = texts is SHARED_TEXTS and language == "de"
        for key in english.keys() & table.keys() if is_partial else english:
            assert blanks(table[key]) == blanks(english[key]), key


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_every_fixed_text_is_translated(game):
    keys = re.findall(r'data-(?:text|label)="(\w+)"', (ROOT / game.page).read_text("utf-8"))
    assert keys
    assert not set(keys) - set(SHARED_TEXTS.table[game.language] | game.texts.table[game.language])
