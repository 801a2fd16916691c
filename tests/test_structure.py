"""The rules that keep the tree easy to read."""

import ast
import importlib
import json
import pprint
import re
from collections import Counter
from graphlib import TopologicalSorter
from string import Formatter

import pytest

from chomp_app.modes import MODES
from chomp_app.terminal.dialogue import DIALOGUE
from chomp_app.texts import TEXTS
from chomp_app.tournament.terminal.texts import TEXTS as COMMAND_TEXTS
from gamekit.saving.backup_texts import TEXTS as BACKUP_TEXTS
from gamekit.site import pack
from gamekit.site.layout import ROOT, write_whole
from gamekit.site.slim import compact, slimmed
from gamekit.texts import TEXTS as SHARED_TEXTS
from games import GAMES
from tools.micropython import run_micropython

SOURCES = {path: text for path, text in pack.browser_sources().items() if path.endswith(".py")}
PACKAGES = ("chomp_app", "gamekit", "more_games", "tools")
SHARED_FOLDERS = {"board", "computer", "web", "terminal"}
# Far games are a part of Play, a tournament is played by bots, and what is marked is homework.
MAY_IMPORT = {
    "play": {"far"},
    "far": {"play"},
    "marking": {"homework"},
    "tournament": {"bots"},
}
HARMLESS = {"__future__", "typing", "types", "binascii", "collections", "math", "sys"}


def imports(text):
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def owner(name):
    parts = name.split(".")
    return parts[1] if parts[0] == "more_games" else "chomp" if name.startswith("chomp") else None


def is_pure(module):
    """Only a view, a page's script and what lies in a web/ or cpython/ may leave pure Python."""
    *folders, last = module.split(".")
    is_view = last in {"ui", "chomp_ui"} or last.split("_")[-1] == "view"
    return not (is_view or {"web", "cpython"} & {*folders, last})


def source_of(name):
    """Give the module that an import is from."""
    return name if name in MODULES else name.rpartition(".")[0] or name


def is_a_view(text):
    """A view is known by what it does: it draws with `js` or `dom`, and is no page."""
    is_page = re.search(r"^class \w*Page\b", text, re.MULTILINE)
    return bool({"js", "gamekit.web.dom"} & set(imports(text))) and not is_page


def module_of(path):
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


MODULES = {
    module_of(path.relative_to(ROOT).as_posix()): path.read_text("utf-8")
    for path in [*ROOT.glob("*.py"), *(p for top in PACKAGES for p in (ROOT / top).rglob("*.py"))]
}
FEATURES = {path.parent.name for path in ROOT.glob("chomp_app/*/__init__.py")} - SHARED_FOLDERS


@pytest.mark.parametrize("path", SOURCES)
def test_imports_run_one_way(path):
    module = module_of(path)
    for name in imports(SOURCES[path]):
        assert owner(name) in {None, owner(module)}, name
        if is_pure(module):
            allowed = HARMLESS | {"gamekit"} | ({"time"} if module.endswith(".ai") else set())
            assert is_pure(source_of(name)), name
            assert owner(name) or name.split(".")[0] in allowed, name
        if re.split("[._]", module)[-1] in {"core", "match"}:
            assert not set(re.split(r"[._]", name)) & {"ai", "solver", "search", "state"}, name
        if is_a_view(SOURCES[path]):
            assert not re.search(r"\.(ui|\w*page)$", source_of(name)), name
    nodes = list(ast.walk(ast.parse(SOURCES[path])))
    assert not any(isinstance(node, ast.Global) for node in nodes)
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    assert not (is_pure(module) and used & {"open", "print", "input"})


def test_no_import_runs_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count too."""
    graph = {module: set(map(source_of, imports(text))) for module, text in MODULES.items()}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("chomp_core") < order.index("chomp_app.web.page")


def folder_of(module):
    return module.split(".")[1] if module.startswith("chomp_app.") else ""


def test_features_meet_only_in_what_they_share():
    assert {"play", "road", "bots"} <= FEATURES
    for module, text in MODULES.items():
        if own := folder_of(module):
            used = {folder_of(name) for name in imports(text)} & FEATURES
            assert used <= {own} | MAY_IMPORT.get(own, set()), module


def test_a_page_gets_every_module_that_its_sources_import():
    """The packer leaves some folders out, and an import inside a function would fail late."""
    packed = {module_of(path) for path in SOURCES}
    wanted = {source_of(name) for text in SOURCES.values() for name in imports(text)}
    wanted |= {"chomp_app." + path.rpartition(".")[0] for e in MODES for path in (e.state, e.view)}
    assert wanted & MODULES.keys() <= packed


def test_the_packer_finds_a_new_folder(tmp_path, monkeypatch):
    names = ["chomp_app/new/deep/state.py", "gamekit/new/data.json"]
    left_out = ["chomp_app/new/terminal.py", "chomp_app/new/.#state.py", "gamekit/site/new.py"]
    top = ["chomp_core.py", "chomp_solver.py", "chomp_ui.py"]
    for name in names + left_out + top:
        write_whole(tmp_path / name, "")
    monkeypatch.setattr(pack, "ROOT", tmp_path)
    assert set(pack.browser_sources()) == {*names, *top, "__future__.py", "typing.py"}


def test_an_underscore_keeps_a_name_inside_its_file():
    """ruff holds the same for members."""
    for module, text in MODULES.items():
        for name in [module, *imports(text)]:
            assert not re.search(r"(^|\.)_[^_]", name), module


def test_gamekit_knows_no_game():
    for path, text in SOURCES.items():
        if path.startswith("gamekit/"):
            assert not re.search("xiangqi|battleship|minipong|tried_from|tally_", text.lower()), (
                path
            )


def test_chomp_ui_stands_alone():
    names = {name.split(".")[0] for name in imports(SOURCES["chomp_ui.py"])}
    assert names == {"js", "pyscript", "chomp_core"}


def test_the_router_and_the_page_name_no_mode():
    names = {entry.name for entry in MODES} | {"far"}
    for path in ("chomp_app/router.py", "chomp_app/web/page.py", "chomp_app/board/words.py"):
        nodes = list(ast.walk(ast.parse(SOURCES[path])))
        assert not names & {node.value for node in nodes if isinstance(node, ast.Constant)}, path
        assert not re.search(
            r"\.(bots|explore|far|homework|marking|play|puzzles|road|teach|tournament|worksheet)\.",
            " ".join(imports(SOURCES[path])),
        )


def is_a_condition(node):
    name = getattr(node, "attr", None) or getattr(node, "id", None) or ""
    if isinstance(node, ast.Call):
        return is_a_condition(node.func)
    is_not = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    is_named = re.match("_?(is_|has_|can_|bool$|all$|any$|endswith$)", name)
    return bool(is_not or is_named or isinstance(node, ast.Compare))


def test_no_condition_is_used_as_a_number():
    for path, text in SOURCES.items():
        for node in ast.walk(ast.parse(text)):
            parts = [node.left, node.right] if isinstance(node, ast.BinOp) else []
            is_index = isinstance(node, ast.Subscript) and ast.unparse(node.slice) != "bool"
            parts += [node.slice] if is_index else []
            assert not any(map(is_a_condition, parts)), (path, node.lineno)


def test_chomps_own_styles_reach_no_other_page():
    css = (ROOT / "chomp.css").read_text("utf-8")
    own = re.sub(r"/\*.*?\*/", "", css[css.index("/* Chomp's page.") :], flags=re.DOTALL)
    heads = [re.sub(r":(is|not)\(.*\)", "", head) for head in re.findall(r"([^{};]+)\{", own)]
    rules = [head for head in heads if not re.match(r"\s*[@\d]", head)]  # Nor steps of keyframes.
    selectors = ",".join(rules).split(",")
    assert len(selectors) > 100
    assert [selector for selector in selectors if ".chomp" not in selector] == []


def test_chomp_js_is_current():
    assert pack.is_current(pack.pack()), "rebuild it with: python -m gamekit.site.pack"


FEATURE_TEXTS = {
    name: importlib.import_module(f"chomp_app.{name}.texts").TEXTS for name in sorted(FEATURES)
}


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize(
    "texts",
    [
        SHARED_TEXTS,
        BACKUP_TEXTS,
        DIALOGUE,
        COMMAND_TEXTS,
        *FEATURE_TEXTS.values(),
        *(game.texts for game in GAMES),
    ],
)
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
    tables = [SHARED_TEXTS, game.texts, *(FEATURE_TEXTS.values() if game.name == "chomp" else [])]
    assert not set(keys).difference(*(texts.table[game.language] for texts in tables))


def test_no_feature_takes_the_key_of_anothers_text():
    """The page has one table for all, so the feature that was opened last would win."""
    tables = [TEXTS, *FEATURE_TEXTS.values()]
    counts = Counter(key for texts in tables for key in texts.table["sv"])
    assert [key for key, count in counts.items() if count > 1] == []


def test_slimming_takes_out_the_types_and_moves_no_line():
    source = """if TYPE_CHECKING:
    import a
def é(b: "é" = 1, *c: int) -> list[int]:  # d: int
    e: int = b
"""
    assert slimmed(source) == "\n\ndef é(b = 1, *c) :  # d: int\n    e = b\n"
    source = '"""One\ntwo."""\nclass A:\n    def f():\n        """Three."""\n'
    assert slimmed(source) == "\n\nclass A:\n    def f():\n        pass\n"
    for odd in ("def f(:", "def f(a: (int)): pass", "def f(): 'a'", "'a'; b = 1"):
        assert slimmed(odd) == odd


def test_packing_changes_no_statement_and_moves_no_line():
    def outline(text):
        tree = ast.parse(text)
        return ast.dump(tree), [node.lineno for node in ast.walk(tree) if hasattr(node, "lineno")]

    odd = 'if a:  # b\n\tc = """\n    # d\n  e"""; f = "#" \\\n    "g"\n\t# h\n\tif i: j\n'
    for text in [odd, *SOURCES.values()]:
        assert outline(compact(text)) == outline(text)
    assert compact("if a:  # b\n    c\n") == "if a:\n c\n"
    assert compact("a = (") == "a = ("


def test_a_slimmed_table_of_texts_says_the_same():
    table = {f"key_{n}": f"“{{a}}” 棋 \\ ' \" \n\t\u00a0🍫 {n}" for n in range(20)}
    source = slimmed(f"TABLE = {pprint.pformat(table)}\nLAST = 1")
    assert "loads" in source
    assert source.count("\n") == 20
    shown = run_micropython([source, "import json; print(json.dumps(TABLE))"])
    assert json.loads(shown) == table
