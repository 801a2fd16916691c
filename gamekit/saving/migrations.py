"""Older saves become today's parts and records.

Versions 1 and 2 were one text under one key. Version 3 had parts, and in place of records it had
*lines*: the runs of moves that were played under one game's number. Nothing is checked on the way,
so that a fault costs only the part or the record that it is in.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields, escape, unescape, whole_number, write_fields
from gamekit.saving.record import FACTS_KEY, OLD, Record, fingerprint, first_place_of, name_for
from gamekit.saving.store import (
    LONGEST_PART,
    RECORD_MARK,
    SAVE_VERSION,
    as_waiting,
    batch_of,
    part_of,
    plain_name,
    read_all,
)

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.jobs import Job
    from gamekit.saving.store import Storage

    Place = tuple[str, str]  # A part's name, and a key in it.
    # A game's own step for each old record. It is also told who had that game's point, or "".
    Adapt = Callable[[Record, str], None]

# Version 1 had the games that links put aside and the one that was left. Version 2 had one list.
EARLIER_KEYS = ("aside", "left", "earlier_games")
_LAST_WHOLE_VERSION = 2
_LINES_VERSION = 3
_BOARD_KEYS = ("game_number", "game_point", "game_day", "game_linked", "game_revisited", "v")


def take_in_old_saves(parts: dict[str, str], storage: Storage, game: str) -> None:
    """They stay where they are. Version 3 took in the earlier ones when the game was played.

    Where one of those could not be read, play went on under its key and "+".
    """
    third = read_all(storage, f"chomp/v3/{game}/")
    key = "chomp/" + game
    if all("+" in name for name in third):
        while (text := storage.read(key, LONGEST_PART + 1)) is not None:
            parts.update(as_waiting(parts, {"old": text}))
            key += "+"
    parts.update(as_waiting(parts, third))


def divide_by_keys(parts: dict[str, str], save_parts: dict[str, tuple[str, ...]]) -> None:
    """For a game whose keys have kept their names. They go where `save_parts` says."""
    divide_old_saves(parts, lambda key: (part_of(key, "game", save_parts), key))


def divide_old_saves(
    parts: dict[str, str], place_of: Callable[[str], Place], id_place: Place | None = None
) -> None:
    """Make parts of version 3. `id_place` is for a number that tells one old save from another."""
    for name in [name for name in parts if name.startswith("old+")]:
        for part, text in _divide(parts.pop(name), place_of, id_place).items():
            parts[f"{part}+{batch_of(name)}"] = text


def make_records(parts: dict[str, str], section: str, adapt: Adapt) -> Job[None]:
    """Turn the lines of a section into waiting records, and name the record on its board."""
    names = list(parts)
    for index, name in enumerate(names):
        if name.startswith(section + "/earlier"):
            for count, (record_name, text) in enumerate(_records_in(parts.pop(name), adapt)):
                # Two lines may have one name, so each waits under a mark of its own.
                parts[f"{RECORD_MARK}{record_name}+{name}/{count}"] = text
        elif plain_name(name) == section and _is_whole_and_old(parts[name]):
            parts[name] = _board(parts[name], adapt)
        yield index / len(names)


def upgraded_part(text: str, step: Callable[[Fields], None]) -> str:
    """A text that is cut, or that makes no sense, stays word for word."""
    if not _is_whole_and_old(text):
        return text
    rest, _, _ = text.rpartition("&")
    try:
        fields = Fields(rest, len(rest))
        step(fields)
    except ValueError:  # A refusal is one too.
        return text
    return write_fields(fields.unread_pairs(), SAVE_VERSION)


def without_keys(text: str, keys: tuple[str, ...]) -> str:
    return "&".join([field for field in text.split("&") if field.partition("=")[0] not in keys])


def _is_whole_and_old(text: str) -> bool:
    return text.rpartition("&")[2] == f"v={_LINES_VERSION}"


def _divide(text: str, place_of: Callable[[str], Place], id_place: Place | None) -> dict[str, str]:
    written = text.split("&")
    last = written[-1].strip()
    version = whole_number(last[2:]) if last.startswith("v=") else None
    if len(text) > LONGEST_PART or (version or 0) > _LAST_WHOLE_VERSION:
        return {place_of("")[0]: text}
    parts: dict[str, list[str]] = {}
    if id_place:
        part, key = id_place
        parts[part] = [f"{key}={fingerprint(text)}"]
    for field in written[:-1] if version else written:
        key, equals, value = field.partition("=")
        part, key = ("language", key) if key == "lang" else place_of(key)
        parts.setdefault(part, []).append(key + equals + value)
    texts = {name: "&".join(fields + [f"v={_LINES_VERSION}"]) for name, fields in parts.items()}
    if not version:  # The part that the cut went through must not pass for whole.
        texts[part] = "&".join(parts[part])
    return texts


def _board(text: str, adapt: Adapt) -> str:
    old = Record("", text)
    number = whole_number(old.value("game_number")) or 0
    day = whole_number(old.value("game_day")) or 0
    return _record(number, day, "", old.value("game_point"), text, adapt).stored()


def _records_in(text: str, adapt: Adapt) -> list[tuple[str, str]]:
    """Give a name and a text for each line in a part. What is damaged stays as it is."""
    if not _is_whole_and_old(text):
        return [(name_for(0, "0"), text)]
    records = []
    for index, entry in enumerate(_entries(text), 1):
        words = entry.split(",", 3)
        facts = [whole_number(fact) for fact in words[0].split(":")]
        if None in facts or len(words) < 4:
            records.append((name_for(0, "0"), write_fields([(FACTS_KEY, entry)], _LINES_VERSION)))
            continue
        number, place, day = ([fact or 0 for fact in facts] + [0, 0])[:3]
        record = _record(number, day, words[1], words[2], unescape(words[3]), adapt)
        name = name_for(first_place_of(day) + (place or index), record.id)
        records.append((name, record.stored()))
    return records


def _entries(text: str) -> list[str]:
    """An entry is "NUMBER:PLACE:DAY:LINKED,RESULT,POINT,MATCH", with as much as its time knew."""
    values = {}
    for field in text.split("&")[:-1]:
        key, _, value = field.partition("=")
        values[key] = unescape(value)
    unnumbered = values.pop("aside", "").split("|") + [escape(values.pop("left", ""))]
    lines = [line for line in unnumbered if line]
    entries = [f"{number},,,{line}" for number, line in enumerate(lines, 1)]
    return entries + [entry for listed in values.values() for entry in listed.split("|") if entry]


def _record(number: int, day: int, result: str, point: str, text: str, adapt: Adapt) -> Record:
    record = Record(str(number), without_keys(text, _BOARD_KEYS))
    record.day = day
    record.result = result
    record.standing = OLD
    adapt(record, point)
    return record
