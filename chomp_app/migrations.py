"""Bring the saves and links of older releases into today's format, before anything reads them.

What makes no sense is left as it is, for its reader to refuse by name.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_position
from chomp_app.match import Match, read_match
from chomp_core import row_lengths
from gamekit.fields import Fields, as_fields
from gamekit.history import replay
from gamekit.language import Refusal
from gamekit.saving.store import plain_name

if TYPE_CHECKING:
    from gamekit.jobs import Job


# Where the keys of a version 1 or 2 save are kept today. The game on the board has the rest.
_PARTS = {
    "look": "mode muted poison labels",
    "play/settings": "analysis usual_size name",
    "play/earlier": "earlier_games aside left",
    "puzzles": "puzzle level shape state streak best_streak seen spent",
    "daily": "daily daily_state daily_misses daily_run daily_solved",
    "lessons": "lesson lesson_start lesson_moves hints",
    "lessons/progress": "tests passed finished",
    "explore": "explored topic within secret",
    "bot": "code",
    "worksheet": "sheet sheet_level",
}
_MODE_NAMES = {
    "learn": "lessons",
    "code": "bot",
    "print": "worksheet",
    "daily": "puzzles",
    "play_out": "traps",
}
_GUIDED_SIZES = {"square": (5, 5), "two_rows": (2, 6), "stealing": (3, 4)}
_LONGEST_RUN_OF_DAYS = 20_000


def upgrade_link(fields: Fields) -> None:
    if fields.peek("mode").lower() == "daily" and not fields.has("puzzle"):
        fields.put("puzzle", "daily")
    _rename_mode(fields)
    _name_series(fields)
    _make_homework(fields)


def upgrade_parts(parts: dict[str, str]) -> Job[None]:
    """Play has a step of its own after this, for its games and its score."""
    from gamekit.saving.migrations import divide_old_saves, upgraded_part

    divide_old_saves(parts, _place_of, ("play/score", "score_id"))
    _keep_play_out(parts)
    steps = {
        "look": _rename_mode,
        "daily": _list_days,
        "lessons": _unguide_lesson,
        "worksheet": _name_series,
    }
    for name in list(parts):
        if step := steps.get(plain_name(name)):
            parts[name] = upgraded_part(parts[name], step)
        yield 0


def _place_of(key: str) -> tuple[str, str]:
    if key == "point":
        return "play", "game_point"
    if key.startswith(("wins_", "beat_")):
        return "play/score", key
    for part, keys in _PARTS.items():
        if key in keys.split():
            return part, key
    return "play", key


def _rename_mode(fields: Fields) -> None:
    if name := _MODE_NAMES.get(fields.peek("mode").lower()):
        fields.put("mode", name)


def _keep_play_out(parts: dict[str, str]) -> None:
    """To play a puzzle out was to practise a trap. Of two such games, the one on screen stays."""
    for name in [name for name in parts if plain_name(name) == "play_out"]:
        game = parts.pop(name)
        place = name.replace("play_out", "traps")
        was_shown = "mode=play_out" in parts.get(name.replace("play_out", "look"), "")
        if was_shown or place not in parts:
            parts[place] = game


def _name_series(fields: Fields) -> None:
    """A sheet that names no series is of the first."""
    if (fields.has("sheet") or fields.has("sheet_level")) and not fields.peek("sheet_series"):
        fields.put("sheet_series", "1")


def _make_homework(fields: Fields) -> None:
    """An unfinished game with `help=off` is one task. Its moves, if any, also open under Play."""
    is_game = fields.peek("mode").lower() in {"", "play"} and not fields.has("far")
    if fields.peek("help").lower() != "off" or not is_game:
        return
    try:
        match = read_match(as_fields(fields.unread_pairs()))
    except Refusal:
        return
    if match.is_over():
        return
    divisors = f"d{match.dividend}:" if match.dividend else ""
    fields.put("mode", "tasks")
    fields.put("tasks", divisors + write_position(row_lengths(match.bar)))
    fields.put("task_opponent", "" if match.is_between_friends() else match.opponent)
    fields.put("task_computer", "first" if match.computer_moves_at(match.at) else "")
    if not match.moves:
        for key in ("size", "start", "divisors", "opponent", "computer", "help", "moves", "game"):
            fields.text(key)


def _list_days(fields: Fields) -> None:
    """Version 2 held one day's result, and the length and last day of one run."""
    stage = fields.text("daily_state", "fresh")
    misses = fields.number("daily_misses", 0)
    last_won = fields.number("daily_solved", 0)
    run = fields.number("daily_run", 0, high=_LONGEST_RUN_OF_DAYS)
    days = [f"{last_won - back}:won:0" for back in range(min(run, last_won))]
    if stage != "fresh":
        day = fields.number("daily", 0)
        days.append(f"{day}:{'won' if stage == 'solved' and day <= last_won else stage}:{misses}")
    if days:
        fields.put("daily_days", ",".join(fields.items("daily_days") + days))


def _unguide_lesson(fields: Fields) -> None:
    """Version 1 had one guided game for each lesson, and whoever ended it had finished."""
    name = fields.peek("lesson")
    if name not in _GUIDED_SIZES or fields.has("lesson_start"):
        return
    rows, cols = _GUIDED_SIZES[name]
    moves = fields.items("lesson_moves")
    has_stolen = name == "stealing" and len(moves) == 3
    if has_stolen:  # That bite was taken on a whole bar again.
        moves = moves[2:]
    match = Match((rows, cols))
    replay(moves, match.play_label)
    fields.put("lesson_start", ",".join([str(cols)] * rows))
    fields.put("lesson_moves", ",".join(moves))
    if has_stolen or match.winner():
        fields.put("passed", name)
        fields.put("finished", name)
