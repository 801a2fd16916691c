"""Who gets a game's point, and what becomes of the points when the score is reset."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Phrase
from gamekit.state import UNTIL_NEXT_ACTION

if TYPE_CHECKING:
    from chomp_app.play.game import Play


_LINE_KEYS = ("moves", "at")  # The rest of a line's keys say who played it, and on what.


def count_win(game: Play, winner: str) -> None:
    """A game's point can move between its players, but never to others who take the game over."""
    if game.point and _was_finished_by_others(game):
        return
    match = game.match
    role = match.role(winner)
    is_new_win = role == "you" and game.point != "you"
    if is_new_win and match.opponent in game.wins_against:
        game.wins_against[match.opponent] += 1
    take_back_point(game)
    game.score.wins[role] += 1
    game.point = role


def take_back_point(game: Play) -> None:
    game.score.take_back(game.point)
    game.point = ""


def reset_score(game: Play) -> None:
    before = game.score
    points = {line.number: line.point for line in game.earlier.lines}
    points[game.number] = game.point

    def take_back() -> None:
        from chomp_app.play.score_sources import merged_score

        game.score = merged_score(before, game.score)  # The computer may have won meanwhile.
        _give_points(game, points)

    game.score = game.new_score()
    _give_points(game, {})
    if any(before.wins.values()):
        game.announcer.notify(Phrase("score_reset"), UNTIL_NEXT_ACTION, "take_back", take_back)


def _give_points(game: Play, points: dict[int, str]) -> None:
    game.point = points.get(game.number, "")
    for line in game.earlier.lines:
        line.point = points.get(line.number, "")


def _was_finished_by_others(game: Play) -> bool:
    here = game.board_line()
    assert here
    players = here.settings(_LINE_KEYS)
    return any(
        line.number == game.number and line.ending and line.settings(_LINE_KEYS) != players
        for line in game.earlier.lines
    )
