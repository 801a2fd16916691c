"""Saves of versions 1 and 2 were one text under one key. They are read, and left where they are."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import VERSION, escape, unescape, whole_number
from gamekit.saving.reader import add_waiting, batch_of
from gamekit.saving.store import LONGEST_PART, SAVE_VERSION

if TYPE_CHECKING:
    from gamekit.saving.store import Storage
    from gamekit.state import State


def take_in_old_saves(parts: dict[str, str], storage: Storage, game: str) -> None:
    """Where a save could not be read, play went on under the same key with "+" added."""
    key = "chomp/" + game
    while (text := storage.read(key, LONGEST_PART + 1)) is not None:
        add_waiting(parts, {"old": text})
        key += "+"


def divide_old_saves(parts: dict[str, str], state: State) -> None:
    """Nothing is checked here, so that a fault costs only the part that it is in."""
    for name in [name for name in parts if name.startswith("old+")]:
        for part, text in _divide(parts.pop(name), state).items():
            parts[f"{part}+{batch_of(name)}"] = text


def _divide(text: str, state: State) -> dict[str, str]:
    written = text.split("&")
    last = written[-1].strip()
    version = whole_number(last[2:]) if last.startswith("v=") else None
    if len(text) > LONGEST_PART or (version or 0) > VERSION:
        return {state._old_part("")[0]: text}
    parts: dict[str, list[str]] = {}
    if place := state._old_fingerprint():
        part, key = place
        parts[part] = [f"{key}={_fingerprint(text)}"]
    for field in written[:-1] if version else written:
        key, equals, value = field.partition("=")
        part, key = ("language", key) if key == "lang" else state._old_part(key)
        if key == "earlier_games" and part.endswith("/earlier") and version:
            for game, entries in _by_game(unescape(value)).items():
                parts[f"{part}_{game}"] = [f"earlier_{game}={escape('|'.join(entries))}"]
        else:
            parts.setdefault(part, []).append(key + equals + value)
    texts = {name: "&".join(fields + [f"v={SAVE_VERSION}"]) for name, fields in parts.items()}
    if not version:  # The part that the cut went through must not pass for whole.
        texts[part] = "&".join(parts[part])
    return texts


def _fingerprint(text: str) -> int:
    """Give a number that is the same wherever this save is taken in."""
    number = len(text)
    for char in text[:400]:
        number = (number * 31 + ord(char)) % 30_000_001
    return number + 1


def _by_game(earlier_games: str) -> dict[int, list[str]]:
    games: dict[int, list[str]] = {}
    for place, entry in enumerate(earlier_games.split("|"), 1):
        number, comma, rest = entry.partition(",")
        games.setdefault(whole_number(number) or 0, []).append(f"{number}:{place}{comma}{rest}")
    return games
