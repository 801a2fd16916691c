"""Turn DhtmlXQ, the text that forums and dpxq.com show games with, into PGN.

A point is two digits: its file from the left, and its rank from the top. `move_1_7_3` holds line 3,
which leaves line 1 at ply 7. `comment3_8` belongs to ply 8 of line 3. Line 0 is `movelist`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import whole_number
from more_games.xiangqi.records.document import as_comment, as_tag
from more_games.xiangqi.records.entities import without_entities
from more_games.xiangqi.records.variations import Node, write_tree
from more_games.xiangqi.records.words import RESULT_OF

if TYPE_CHECKING:
    from gamekit.jobs import Job

_USUAL_START = "0919293949596979891777062646668600102030405060708012720323436383"
_NAMES = {"place": "Site", "open": "Opening", "redteam": "RedTeam", "blackteam": "BlackTeam"}
_NO_TAGS = ("binit", "movelist", "fen", "ver", "init", "pver", "viewurl", "adurl")


def as_pgn(text: str) -> Job[str]:
    """Any mark that is no field begins a game: [DhtmlXQ], [DhtmlXQiFrame] or the like."""
    parts = text.split("[DhtmlXQ")[1:]
    if parts and _is_cut_in_moves(parts[-1]) and "[/DhtmlXQ_" in text:
        parts[-1] += "?"  # No move, so that the game is refused where it breaks off.
    blocks: list[list[tuple[str, str]]] = [[]]
    for part in parts:
        if part.startswith("_"):
            blocks[-1].append(_field(part[1:]))
        else:
            blocks.append([])
        yield 0
    games = []
    for block in blocks:
        for fields in _games_in(block):
            games.append((yield from _game(fields)))
    return "".join(games)


def _is_cut_in_moves(part: str) -> bool:
    return part.lower().startswith("_movelist]") and "[/DhtmlXQ" not in part


def _games_in(fields: list[tuple[str, str]]) -> list[list[tuple[str, str]]]:
    """Where several games have no mark between them, a field that comes again begins the next."""
    games_held = max(
        len({value for name, value in fields if name == key and value})
        for key in ("movelist", "binit", "fen")
    )
    games: list[list[tuple[str, str]]] = []
    names: set[str] = set()
    for name, value in fields:
        if not games or (name in names and games_held > 1):
            games.append([])
            names = set()
        games[-1].append((name, value))
        names.add(name)
    return games


def _game(fields: list[tuple[str, str]]) -> Job[str]:
    """What has no place in the game's tree is kept as a tag."""
    values = dict(fields)
    root = Node()
    nodes = {"0_0": root}  # By line and ply.
    yield from _add_line(nodes, root, 0, 1, values.get("movelist", ""))
    branches = []
    for name, _ in fields:
        numbers = _numbers(name[len("move_") :]) if name.startswith("move_") else []
        if len(numbers) >= 3:
            parent, ply, line = numbers[:3]
            branches.append((line, parent, ply, name))
    used = set(_NO_TAGS)
    # A line's number is higher than that of the line that it leaves.
    for line, parent, ply, name in sorted(branches):
        if before := nodes.get(f"{parent}_{ply - 1}"):
            yield from _add_line(nodes, before, line, ply, values[name])
            used.add(name)
    tags = []
    for name, value in fields:
        place = name[len("comment") :]
        if "_" not in name:
            place = "0_" + place
        if name.startswith("comment") and place in nodes:
            nodes[place].comment = as_comment(value.replace("||", "\n"))
        elif value and name not in used:
            used.add(name)
            text = RESULT_OF.get(value, value) if name == "result" else value
            tags.append(as_tag(_NAMES.get(name, name[:1].upper() + name[1:]), text))
        yield 0
    start = values.get("binit") or _USUAL_START
    points = [_point(start[at : at + 2]) for at in range(0, 64, 2)]
    moves = yield from write_tree(root, points if len(start) == 64 else [])
    if values.get("fen") and not values.get("binit"):
        _, _, after_fen = moves.partition("\n")
        moves = as_tag("FEN", values["fen"]) + "\n" + after_fen
    return "\n".join(tags + [moves])


def _field(part: str) -> tuple[str, str]:
    name, _, value = part.partition("]")
    return name.lower(), value.partition("[/DhtmlXQ")[0].strip()


def _numbers(text: str) -> list[int]:
    return [whole_number(part) or 0 for part in text.split("_")]


def _point(digits: str) -> str:
    code = whole_number(digits) if len(digits) == 2 else None
    return "" if code is None or code >= 90 else "abcdefghi"[code // 10] + str(9 - code % 10)


def _add_line(nodes: dict[str, Node], node: Node, line: int, ply: int, digits: str) -> Job[None]:
    digits = "".join(without_entities(digits).split())
    nodes[f"{line}_{ply - 1}"] = node
    for at in range(0, min(len(digits), 16_000), 4):
        move = _point(digits[at : at + 2]) + _point(digits[at + 2 : at + 4])
        node.replies.append(Node(move if len(move) == 4 else "DhtmlXQ?"))
        node = nodes[f"{line}_{ply + at // 4}"] = node.replies[-1]
        yield 0
