"""What Play saves beside its games: the score and the settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_rectangle
from chomp_app.match import LEVELS, write_size
from chomp_app.play.score import ROLES, read_score
from chomp_core import COLS, ROWS
from gamekit.fields import write_flag

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.play.game import Play
    from gamekit.fields import Fields

_SCORE_KEYS = ["wins_" + name for name in ROLES] + ["beat_" + level for level in LEVELS]
PARTS = {
    "score": tuple(_SCORE_KEYS + ["score_id", "score_from"]),
    "settings": ("analysis", "usual_size", "name"),
}


def read(game: Play, fields: Fields) -> Callable[[], None]:
    score = read_score(fields)
    wins_against = _read_wins_against(fields)
    is_on = fields.flag("analysis")
    usual = fields.read("usual_size", _read_usual_size, "6x7")
    name = fields.text("name")

    def put_in_force() -> None:
        score.identity = score.identity or game.score.identity
        game.score = score
        game.wins_against = wins_against
        game.analysis.is_on = is_on
        game.usual_size = usual
        game.set_name(name)
        is_untouched = not (game.match.start or game.has_content(game.match))
        if is_untouched and game.match.size == usual and usual != (ROWS, COLS):
            game.new_game()

    return put_in_force


def write(game: Play) -> list[tuple[str, object]]:
    pairs: list[tuple[str, object]] = game.score.fields()
    pairs += [("beat_" + level, game.wins_against[level] or "") for level in LEVELS[:-1]]
    usual = write_size(game.usual_size) if game.usual_size else "none"
    return pairs + [
        ("analysis", write_flag(game.analysis.is_on)),
        ("usual_size", "" if usual == "6x7" else usual),
        ("name", game.name),
    ]


def merge(
    game: Play, fields: Fields, merge_settings: Callable[[Fields], Callable[[], None]]
) -> Callable[[], None]:
    from chomp_app.play.score_sources import merged_score

    score = merged_score(game.score, read_score(fields))
    wins_against = _read_wins_against(fields)
    apply_settings = merge_settings(fields)

    def put_in_force() -> None:
        apply_settings()
        game.score = score
        for level, wins in wins_against.items():
            game.wins_against[level] = max(wins, game.wins_against[level])

    return put_in_force


def _read_wins_against(fields: Fields) -> dict[str, int]:
    return {level: fields.number("beat_" + level, 0) for level in LEVELS[:-1]}


def _read_usual_size(text: str) -> tuple[int, int] | None:
    return None if text == "none" else read_rectangle(text)
