"""Where each key of a version 1 or 2 save is kept today."""

from __future__ import annotations

_KEYS = {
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
FINGERPRINT = ("play/score", "score_id")


def old_part(key: str) -> tuple[str, str]:
    """Give the part, and the key's name there."""
    if key == "point":
        return "play", "game_point"
    if key.startswith(("wins_", "beat_")):
        return "play/score", key
    for part, keys in _KEYS.items():
        if key in keys.split():
            return part, key
    return "play", key
