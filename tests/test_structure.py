"""The rules that keep the tree easy to read."""

import ast
import json
import pprint
import re
from graphlib import TopologicalSorter
from string import Formatter

import pytest

from chomp_app.modes import MODES
from chomp_app.road.texts import TEXTS as TEACHING_TEXTS
from chomp_app.terminal.dialogue import DIALOGUE
from chomp_app.tournament.texts import TEXTS as TOURNAMENT_TEXTS
from gamekit.saving.backup_texts import TEXTS as BACKUP_TEXTS
from gamekit.site import pack
from gamekit.site.layout import ROOT
from gamekit.site.slim import compact, slimmed
from gamekit.texts import TEXTS as SHARED_TEXTS
from games import GAMES
from tools.micropython import run_micropython

SOURCES = {path: text for path, text in pack.browser_sources().items() if path.endswith(".py")}
PACKAGES = ("chomp_app", "gamekit", "more_games", "tools")
HARMLESS = {"__future__", "typing", "collections", "math", "sys"}


def imports(text):
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def owner(name):
    parts = name.split(".")
    return parts[1] if parts[0] == "more_games" else "chomp" if name.startswith("chomp") else None


def is_pure(name):
    return not set(re.split(r"[._]", name)) & {"web", "ui", "js", "pyscript", "cpython"}


def module_of(path):
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@pytest.mark.parametrize("path", SOURCES)
def test_imports_run_one_way(path):
    module = module_of(path)
    for name in imports(SOURCES[path]):
        assert owner(name) in {None, owner(module)}, name
        if is_pure(module):
            allowed = HARMLESS | {"gamekit"} | ({"time"} if module.endswith(".ai") else set())
            assert is_pure(name) and (owner(name) or name.split(".")[0] in allowed), name
        if module.endswith(("core", "match")):
            assert not set(re.split(r"[._]", name)) & {"ai", "solver", "search", "state"}, name
        if module.endswith(("view", "controls", "frame")):
            assert not re.search(r"\.(ui|\w*page)\.", name), name
    nodes = list(ast.walk(ast.parse(SOURCES[path])))
    assert not any(isinstance(node, ast.Global) for node in nodes)
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    assert not (is_pure(module) and used & {"open", "print", "input"})


def test_no_import_runs_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count too."""
    paths = [*ROOT.glob("*.py"), *(p for top in PACKAGES for p in (ROOT / top).rglob("*.py"))]
    texts = {
        module_of(path.relative_to(ROOT).as_posix()): path.read_text("utf-8") for path in paths
    }
    graph = {
        module: {name if name in texts else name.rpartition(".")[0] for name in imports(text)}
        for module, text in texts.items()
    }
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("chomp_core") < order.index("chomp_app.web.page")


def test_chomp_ui_stands_alone():
    names = {name.split(".")[0] for name in imports(SOURCES["chomp_ui.py"])}
    assert names == {"js", "pyscript", "chomp_core"}


def test_the_router_and_the_page_name_no_mode():
    names = {entry.name for entry in MODES} | {"far"}
    for path in ("chomp_app/router.py", "chomp_app/web/page.py", "chomp_app/board/words.py"):
        nodes = list(ast.walk(ast.parse(SOURCES[path])))
        assert not names & {node.value for node in nodes if isinstance(node, ast.Constant)}, path
        assert not re.search(r"teaching|puzzle|\bfar|play\b", " ".join(imports(SOURCES[path])))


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
            parts += [node.slice] if isinstance(node, ast.Subscript) else []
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


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize(
    "texts",
    [
        SHARED_TEXTS,
        BACKUP_TEXTS,
        DIALOGUE,
        TEACHING_TEXTS,
        TOURNAMENT_TEXTS,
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
    late = TEACHING_TEXTS.table["sv"] if game.name == "chomp" else {}
    assert not set(keys) - set(
        late | SHARED_TEXTS.table[game.language] | game.texts.table[game.language]
    )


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
    assert "loads" in source and source.count("\n") == 20
    shown = run_micropython([source, "import json; print(json.dumps(TABLE))"])
    assert json.loads(shown) == table
