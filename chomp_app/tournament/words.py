"""The words for a tournament's results, which the page, the terminal and the files share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_app.match import size_of, write_size
from chomp_app.tournament.results import LEVEL_NAMES

if TYPE_CHECKING:
    from chomp_app.bots.fault import BotFault
    from chomp_app.tournament.results import Game, Results
    from gamekit.language import Say


def real_names(results: Results, say: Say) -> list[str]:
    return [
        say("yardstick_" + LEVEL_NAMES[name]) if name in LEVEL_NAMES else name
        for name in results.names
    ]


def notes(results: Results, names: list[str], say: Say) -> list[str]:
    """Give what a reader of the standings should know about who took part."""
    solver_users = ", ".join([names[bot] for bot in results.solver_users])
    lines = [] if results.is_complete() else [progress_words(results, "stopped_after", say)]
    if solver_users:
        lines.append(say("uses_solver", names=solver_users))
    if results.left_out:
        lines.append(say("not_entered", names=", ".join(results.left_out)))
    return lines


def progress_words(results: Results, key: str, say: Say) -> str:
    each = results.games_for_a_pair
    return say(key, played=results.pairs_played * each, games=results.pair_count() * each)


def fault_words(fault: BotFault, can_load: bool, say: Say) -> str:
    return fault.words(say) if can_load else say("cannot_load") + "\n" + fault.words(say)


def start_words(start: list[int]) -> str:
    return write_size(size_of(start)) if start[0] == start[-1] else write_shape(start)


def winner_words(game: Game, names: list[str], say: Say) -> str:
    if game.winner is None:
        return say("nobody")
    name: str = names[game.winner]
    return say("by_forfeit", name=name) if game.is_forfeit else name
