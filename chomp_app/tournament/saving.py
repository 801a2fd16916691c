"""A tournament's results as fields of the save. They hold no line of any pupil's code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_shape, write_shape
from chomp_app.bots.fault import CAUSES, BotFault, fault_from
from chomp_app.match import LONGEST_SIDE_IN_PAGE
from chomp_app.tournament.results import LEVEL_NAMES, MOST_ENTRANTS, Results, count_games
from chomp_app.tournament.texts import TEXTS
from gamekit.fields import Fields, join_fields, write_flag
from gamekit.saving.store import LONGEST_PART

if TYPE_CHECKING:
    Pairs = list[tuple[str, object]]


def write_results(results: Results) -> Pairs:
    pairs: Pairs = [
        ("starts", ";".join([write_shape(start) for start in results.starts])),
        ("games", str(results.games_for_a_pair)),
        ("title", results.title),
        ("left_out", "\n".join(results.left_out)),
    ]
    for bot, name in enumerate(results.names):
        own: Pairs = [("name", name), ("solver", write_flag(bot in results.solver_users))]
        if bot in results.faults:
            own.append(("fault", _write_fault(results.faults[bot])))
        pairs.append((f"bot_{bot}", join_fields(own)))
        pairs.append((f"games_{bot}", ",".join(results.rows[bot]).rstrip(",")))
    if results.final:
        pairs.append(("final", results.final[2]))
    return pairs


def read_results(fields: Fields) -> Results | None:
    bots: list[Fields] = []
    while fields.has(f"bot_{len(bots)}") and len(bots) < MOST_ENTRANTS + len(LEVEL_NAMES):
        bots.append(Fields(fields.text(f"bot_{len(bots)}"), LONGEST_PART))
    if not bots:
        return None
    starts = [read_shape(text, LONGEST_SIDE_IN_PAGE) for text in fields.items("starts", ";")]
    results = Results([bot.text("name") for bot in bots], starts, fields.number("games", 1, low=1))
    results.title = fields.text("title")
    results.left_out = fields.items("left_out", "\n")
    _expect(len(bots) >= 2 and len(starts) >= 1)
    for one, own in enumerate(bots):
        results.note_bot(one, own.read("fault", _read_fault), own.flag("solver"))
        for other, text in enumerate(fields.text(f"games_{one}").split(",")):
            if text:
                _expect(other != one and other < len(bots))
                _expect(count_games(text) == results.games_for_a_pair)
                results.add(one, other, text)
    final = fields.text("final")
    if final and results.is_complete():
        _expect(count_games(final) == 2)
        first, second = results.finalists()
        results.final = (first, second, final)
    return results


def _write_fault(fault: BotFault) -> str:
    """Of a traceback, only the error's own message is kept."""
    last_line = fault.details["trace"].split("\n")[-1]
    details = fault.details | {"trace": "" if last_line.startswith(" ") else last_line}
    own: Pairs = [("cause", fault.cause), ("shape", write_shape(fault.shape))]
    return join_fields(own + sorted(details.items()))


def _read_fault(text: str) -> BotFault | None:
    if not text:
        return None
    fields = Fields(text, LONGEST_PART)
    cause = fields.choice("cause", CAUSES, "bot_crashed")
    shape = fields.text("shape")
    fault = fault_from({"cause": cause, "details": dict(fields.unread_pairs()), "shape": []})
    fault.shape = read_shape(shape, LONGEST_SIDE_IN_PAGE) if shape else []
    return fault


def _expect(is_sound: bool) -> None:
    if not is_sound:
        raise TEXTS.refusal("damaged_results")
