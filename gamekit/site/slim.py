"""Make a source quick for the page to compile, without changing what it does."""

import ast
import functools
import io
import json
import tokenize
from collections.abc import Iterator

# A place is a line, counted from 1, and a column in UTF-8 bytes, as `ast` gives them.
Place = tuple[int, int]

_LEAST_TEXTS_IN_A_TABLE = 20


@functools.cache
def slimmed(source: str) -> str:
    """Types and docstrings go. Every line keeps its number, so that tracebacks stay true."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return source  # The page will show the error, with its line.
    lines = source.encode().split(b"\n")
    for (first, start), (last, end) in sorted(_annotations(tree, lines), reverse=True):
        if first == last:
            lines[first - 1] = lines[first - 1][:start] + lines[first - 1][end:]
    for statement, shorter in _shorter_statements(tree):
        first = statement.lineno
        last, _ = _end(statement)
        indent = lines[first - 1][: statement.col_offset]
        if not indent.strip():  # Or it shares its line with other code.
            new_line = indent + shorter.encode() if shorter else b""
            lines[first - 1 : last] = [new_line] + [b""] * (last - first)
    result = b"\n".join(lines).decode()
    try:
        ast.parse(result)
    except SyntaxError:  # An annotation in brackets of its own is not worth more code.
        return source
    return result


@functools.cache
def compact(source: str) -> str:
    """Take out the comments, and indent with one space a level. Every line keeps its number."""
    lines = source.split("\n")
    try:
        tokens = list(tokenize.generate_tokens(io.StringIO(source).readline))
    except (SyntaxError, tokenize.TokenError):
        return source
    depth = 0
    indents: dict[int, int] = {}
    last_line = 0
    for token in tokens:
        line, column = token.start
        if token.type in {tokenize.INDENT, tokenize.DEDENT}:
            depth += 1 if token.type == tokenize.INDENT else -1
            continue
        if token.type == tokenize.COMMENT:
            lines[line - 1] = lines[line - 1][:column].rstrip()
        elif line > last_line and token.string.strip():  # It is no later line of a string.
            indents[line - 1] = depth
        last_line = token.end[0]
    for index, depth in indents.items():
        lines[index] = " " * depth + lines[index].lstrip()
    return "\n".join(lines)


def _annotations(tree: ast.AST, lines: list[bytes]) -> Iterator[tuple[Place, Place]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.arg) and node.annotation:
            yield (node.lineno, node.col_offset + len(node.arg.encode())), _end(node.annotation)
        elif isinstance(node, ast.AnnAssign) and node.value:
            yield _end(node.target), _end(node.annotation)
        elif isinstance(node, ast.FunctionDef) and (kind := node.returns):
            arrow = lines[kind.lineno - 1].rfind(b"->", 0, kind.col_offset)
            if arrow >= 0:
                yield (kind.lineno, arrow), _end(kind)


def _shorter_statements(parent: ast.AST) -> Iterator[tuple[ast.stmt, str]]:
    """Give each statement that can be shorter, with the one line that takes its place."""
    body: list[ast.stmt] = getattr(parent, "body", [])
    for node, following in zip(body, [*body[1:], None]):
        last_line, _ = _end(node)
        if following and following.lineno == last_line:  # A semicolon joins the two.
            continue
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            yield from _shorter_statements(node)
        elif _is_for_types(node) or (isinstance(node, ast.Expr) and _is_text(node.value)):
            yield node, "" if following else "pass"
        elif isinstance(node, ast.Assign) and _is_text_table(node.value):
            # MicroPython reads a table from JSON in half the time that it takes to compile it.
            # Under the name "ujson" it finds its own reader without searching the files first.
            table = json.dumps(ast.literal_eval(node.value), ensure_ascii=False)
            names = " = ".join(ast.unparse(target) for target in node.targets)
            yield node, f"{names} = __import__('ujson').loads({table!r})"


def _is_for_types(node: ast.stmt) -> bool:
    return (
        isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
    )


def _is_text(node: ast.expr | None) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _is_text_table(node: ast.expr) -> bool:
    if not isinstance(node, ast.Dict) or len(node.keys) < _LEAST_TEXTS_IN_A_TABLE:
        return False
    return all(_is_text(part) for part in [*node.keys, *node.values])


def _end(node: ast.expr | ast.stmt) -> Place:
    return node.end_lineno or 0, node.end_col_offset or 0
