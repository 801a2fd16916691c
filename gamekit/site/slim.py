"""Leave out of a source what only a type checker reads. The page then compiles it much sooner."""

import ast
import functools
from collections.abc import Iterator

# A place is a line, counted from 1, and a column in UTF-8 bytes, as `ast` gives them.
Place = tuple[int, int]


@functools.cache
def slimmed(source: str) -> str:
    """Every line keeps its number, so that tracebacks stay true."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return source  # The page will show the error, with its line.
    lines = source.encode().split(b"\n")
    for (first, start), (last, end) in sorted(_spans(tree, lines), reverse=True):
        if first == last:
            lines[first - 1] = lines[first - 1][:start] + lines[first - 1][end:]
    for node in tree.body:
        if (
            isinstance(node, ast.If)
            and ast.unparse(node.test) == "TYPE_CHECKING"
            and not node.orelse
        ):
            lines[node.lineno - 1 : _end(node)[0]] = [b""] * (_end(node)[0] - node.lineno + 1)
    result = b"\n".join(lines).decode()
    try:
        ast.parse(result)
    except SyntaxError:  # An annotation in brackets of its own is not worth more code.
        return source
    return result


def _spans(tree: ast.AST, lines: list[bytes]) -> Iterator[tuple[Place, Place]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.arg) and node.annotation:
            yield (node.lineno, node.col_offset + len(node.arg.encode())), _end(node.annotation)
        elif isinstance(node, ast.AnnAssign) and node.value:
            yield _end(node.target), _end(node.annotation)
        elif isinstance(node, ast.FunctionDef) and (kind := node.returns):
            arrow = lines[kind.lineno - 1].rfind(b"->", 0, kind.col_offset)
            if arrow >= 0:
                yield (kind.lineno, arrow), _end(kind)


def _end(node: ast.expr | ast.stmt) -> Place:
    return node.end_lineno or 0, node.end_col_offset or 0
