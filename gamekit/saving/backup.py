"""The saves of all games as one file: a JSON object of texts, by game and part."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import whole_number
from gamekit.language import Phrase, excerpt
from gamekit.saving.backup_texts import TEXTS
from gamekit.saving.merging import take_in_games
from gamekit.saving.records import Records
from gamekit.saving.store import LONGEST_PART, RECORD_MARK, SAVE_VERSION, Store, as_waiting
from gamekit.state import UNTIL_CLOSED

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from gamekit.jobs import Job
    from gamekit.saving.keeper import Keeper

    Entries = Iterable[tuple[str, str | None]]  # None stands for a value that is no text.
    Titles = dict[str, str]  # How games are spelt, by their names in small letters.

MARK = "chomp-save"
LARGEST_FILE_MB = 20
MOST_ENTRIES = 100_000
_ENTRIES_AT_ONCE = 100
_LONGEST_NAME = 100


def entries_of(keeper: Keeper) -> list[tuple[str, str]]:
    """This page's own game comes from memory, since the storage may be blocked."""
    keeper.write_parts()
    entries = [(MARK, str(SAVE_VERSION))]
    for game in sorted(_stored_games(keeper) + [keeper.game]):
        parts, records = _save_of(keeper, game)
        entries += [(f"{game}/{name}", parts[name]) for name in sorted(parts)]
        for name in records.names:
            entries.append((f"{game}/{RECORD_MARK}{name}", records.text_of(name) or ""))
    return entries


def games_in(entries: list[tuple[str, str]], titles: Titles) -> str:
    return _titles(list({key.split("/")[0] for key, _ in entries if key != MARK}), titles)


def refuse_unparsed(beginning: str, is_utf8: bool, megabytes: float) -> None:
    """Say what is wrong with a file that gave no entries."""
    if megabytes > LARGEST_FILE_MB:
        raise TEXTS.refusal("file_too_large", limit=LARGEST_FILE_MB)
    if MARK not in beginning:
        raise TEXTS.refusal("file_foreign")
    raise TEXTS.refusal("file_cut" if is_utf8 else "file_not_utf8")


def load(keeper: Keeper, entries: Entries, count: int, titles: Titles) -> Job[None]:
    """Check a whole file, and then merge it. The player may play on at each pause."""
    state = keeper.state
    games = yield from _by_game(entries, count)
    left_out = []
    if keeper.game in games:
        yield from _merge_here(keeper, games[keeper.game])
        if not keeper.save():
            state.notify(
                Phrase("file_not_kept", games=_titles([keeper.game], titles)), UNTIL_CLOSED
            )
            del games[keeper.game]
    for game, parts in games.items():
        if game != keeper.game and not (yield from _leave_waiting(keeper, game, parts)):
            left_out.append(game)
    if loaded := [game for game in games if game not in left_out]:
        state.notify(Phrase("file_loaded", games=_titles(loaded, titles)))
    if left_out:
        state.notify(Phrase("file_no_room", games=_titles(left_out, titles)), UNTIL_CLOSED)


def advance(keeper: Keeper, loading: Job[None], has_time: Callable[[], object]) -> bool:
    """Do some steps of `load`, leave the page fit to play on, and tell whether more are left."""
    try:
        next(loading)
        while has_time():
            next(loading)
    except StopIteration:
        return False
    games = keeper.state.stored_games()
    if games and games.records.unsaved:
        games.follow_records()
        if not keeper.state.has_warned_of_storage:  # Each try would write all that is unsaved.
            keeper.save()
    return True


def _merge_here(keeper: Keeper, parts: dict[str, str]) -> Job[None]:
    yield from take_in_games(parts, keeper.state)
    keeper.write_parts()
    keeper.parts.update(as_waiting(keeper.parts, parts))
    keeper.read_parts()
    if games := keeper.state.stored_games():
        yield from games.records.recount()


def _leave_waiting(keeper: Keeper, game: str, arriving: dict[str, str]) -> Job[bool]:
    """Another game's code is not in this page, so its save waits until that game is opened."""
    store = Store(keeper.storage, game, keeper.seed + 1)
    stored = store.load()
    parts = dict(stored)
    keeper.add_old_saves(parts, game)
    parts.update(as_waiting(parts, arriving))
    # The records go first, since the parts of one batch must be stored together.
    games = [name for name in parts if name not in stored and _is_game(name)]
    rest = [name for name in parts if name not in stored and not _is_game(name)]
    slices = [games[n : n + _ENTRIES_AT_ONCE] for n in range(0, len(games), _ENTRIES_AT_ONCE)]
    for index, names in enumerate(slices + [rest]):
        if not store.store({name: parts[name] for name in names}, {}):
            return False
        yield index / (len(slices) + 1)
    return True


def _is_game(name: str) -> bool:
    return name.startswith(RECORD_MARK) or "/earlier_" in name


def _by_game(entries: Entries, count: int) -> Job[dict[str, dict[str, str]]]:
    if count > MOST_ENTRIES:
        raise TEXTS.refusal("file_too_many", limit=MOST_ENTRIES)
    games: dict[str, dict[str, str]] = {}
    version = None
    strange_keys = []
    for index, (key, text) in enumerate(entries):
        game, _, name = key.partition("/")
        is_plain = game and name and excerpt(key, _LONGEST_NAME) == key
        if key == MARK:
            version = whole_number(text or "")
        elif is_plain and text is not None and len(text) <= LONGEST_PART + 1:
            games.setdefault(game, {})[name] = text
        else:
            strange_keys.append(key)
        yield index / count
    if version is None or not (games or strange_keys):
        raise TEXTS.refusal("file_foreign")
    if version > SAVE_VERSION:
        raise TEXTS.refusal("file_newer", version=version)
    if strange_keys:
        raise TEXTS.refusal("file_bad_entry", name=excerpt(strange_keys[0]))
    return games


def _stored_games(keeper: Keeper) -> list[str]:
    """A game's key is "chomp/v4/GAME…", "chomp/v3/GAME…", or from before that "chomp/GAME"."""
    games = set()
    for name in keeper.storage.names("chomp/"):
        game = name.split("/")[1] if "/" in name else name.rstrip("+")
        games.add(game.partition(RECORD_MARK)[0])
    return [game for game in games if game != keeper.game]


def _save_of(keeper: Keeper, game: str) -> tuple[dict[str, str], Records]:
    records = Records(lambda _record: [], ())
    if game == keeper.game:
        games = keeper.state.stored_games()
        return keeper.parts, games.records if games else records
    store = Store(keeper.storage, game, keeper.seed)
    parts = store.load()
    keeper.add_old_saves(parts, game)
    records.open(store.record_names(), store.read_record)
    return parts, records


def _titles(games: list[str], titles: Titles) -> str:
    return ", ".join([titles.get(game) or game[:1].upper() + game[1:] for game in sorted(games)])
