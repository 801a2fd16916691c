"""Saves of versions 1 and 2 were one text under one key. Here they become today's parts.

Nothing is checked on the way, so that a fault costs only the part that it is in.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import escape, unescape, whole_number, write_fields
from gamekit.saving.store import LONGEST_PART, SAVE_VERSION, add_waiting, batch_of, part_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.saving.store import Storage

    Place = tuple[str, str]  # A part's name, and a key in it.

# Version 1 had the games that links put aside and the one that was left. Version 2 had one list.
EARLIER_KEYS = ("aside", "left", "earlier_games")
_LAST_WHOLE_VERSION = 2


def take_in_old_saves(parts: dict[str, str], storage: Storage, game: str) -> None:
    """They stay where they are. Where one could not be read, play went on under its key and "+"."""
    key = "chomp/" + game
    while (text := storage.read(key, LONGEST_PART + 1)) is not None:
        add_waiting(parts, {"old": text})
        key += "+"


def divide_by_keys(parts: dict[str, str], save_parts: dict[str, tuple[str, ...]]) -> None:
    """For a game whose keys have kept their names. They go where `save_parts` says."""
    divide_old_saves(parts, lambda key: (part_of(key, "game", save_parts), key))


def divide_old_saves(
    parts: dict[str, str], place_of: Callable[[str], Place], id_place: Place | None = None
) -> None:
    """`id_place` is for a number that tells one old save from another."""
    for name in [name for name in parts if name.startswith("old+")]:
        for part, text in _divide(parts.pop(name), place_of, id_place).items():
            parts[f"{part}+{batch_of(name)}"] = text
    for name in list(parts):
        part, _, batch = name.partition("+")
        is_old_list = part.endswith("/earlier") and parts[name].partition("=")[0] in EARLIER_KEYS
        if is_old_list and parts[name].endswith(f"&v={SAVE_VERSION}"):
            for number, entries in _earlier_games(parts.pop(name)).items():
                pair = (f"earlier_{number}", "|".join(entries))
                parts[f"{part}_{number}+{batch}"] = write_fields([pair], SAVE_VERSION)


def _divide(text: str, place_of: Callable[[str], Place], id_place: Place | None) -> dict[str, str]:
    written = text.split("&")
    last = written[-1].strip()
    version = whole_number(last[2:]) if last.startswith("v=") else None
    if len(text) > LONGEST_PART or (version or 0) > _LAST_WHOLE_VERSION:
        return {place_of("")[0]: text}
    parts: dict[str, list[str]] = {}
    if id_place:
        part, key = id_place
        parts[part] = [f"{key}={_fingerprint(text)}"]
    for field in written[:-1] if version else written:
        key, equals, value = field.partition("=")
        part, key = ("language", key) if key == "lang" else place_of(key)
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


def _earlier_games(text: str) -> dict[int, list[str]]:
    """Give today's entries for the lines of each game, by its number."""
    values = dict.fromkeys(EARLIER_KEYS, "")
    for field in text.split("&"):
        key, _, value = field.partition("=")
        values[key] = unescape(value)
    unnumbered = [line for line in values["aside"].split("|") + [escape(values["left"])] if line]
    entries = [f"{number},,,{line}" for number, line in enumerate(unnumbered, 1)]
    entries += [entry for entry in values["earlier_games"].split("|") if entry]
    games: dict[int, list[str]] = {}
    for place, entry in enumerate(entries, 1):
        number, comma, rest = entry.partition(",")
        games.setdefault(whole_number(number) or 0, []).append(f"{number}:{place}{comma}{rest}")
    return games
