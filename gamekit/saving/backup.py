"""The saves of all games as one file: a JSON object of texts, by game and part."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import whole_number
from gamekit.language import Phrase, excerpt
from gamekit.saving.backup_texts import TEXTS
from gamekit.saving.store import LONGEST_PART, PREFIX, SAVE_VERSION, Store, add_waiting
from gamekit.state import UNTIL_CLOSED

if TYPE_CHECKING:
    from gamekit.saving.keeper import Keeper
    from gamekit.state import State

    Entries = list[tuple[str, str | None]]  # None stands for a value that is no text.
    Titles = dict[str, str]  # How games are spelt, by their names in small letters.

MARK = "chomp-save"
LARGEST_FILE_MB = 20
MOST_ENTRIES = 5000
_LONGEST_NAME = 100


def entries_of(keeper: Keeper) -> list[tuple[str, str]]:
    """This page's own game comes from memory, since the storage may be blocked."""
    keeper.write_parts()
    games = {game: _stored_parts(keeper, game) for game in _stored_games(keeper)}
    games[keeper.game] = keeper.parts
    entries = [(MARK, str(SAVE_VERSION))]
    for game in sorted(games):
        entries += [(f"{game}/{name}", games[game][name]) for name in sorted(games[game])]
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


def load(keeper: Keeper, state: State, entries: Entries, titles: Titles) -> None:
    """Another game's code is not in this page, so its parts wait until that game is opened."""
    games = _by_game(entries)
    keeper.write_parts()
    add_waiting(keeper.parts, games.get(keeper.game, {}))
    keeper.read_parts()
    left_out = []
    for game in games:
        if game != keeper.game:
            store = Store(keeper.storage, game, keeper.seed + 1)
            parts = store.load()
            add_waiting(parts, games[game])
            if not store.store(parts):
                left_out.append(game)
    if loaded := [game for game in games if game not in left_out]:
        state.notify(Phrase("file_loaded", games=_titles(loaded, titles)))
    if left_out:
        state.notify(Phrase("file_no_room", games=_titles(left_out, titles)), UNTIL_CLOSED)


def _by_game(entries: Entries) -> dict[str, dict[str, str]]:
    versions = [text for key, text in entries if key == MARK]
    version = whole_number(versions[0] or "") if versions else None
    if version is None:
        raise TEXTS.refusal("file_foreign")
    if version > SAVE_VERSION:
        raise TEXTS.refusal("file_newer", version=version)
    if len(entries) > MOST_ENTRIES:
        raise TEXTS.refusal("file_too_many", limit=MOST_ENTRIES)
    games: dict[str, dict[str, str]] = {}
    for key, text in entries:
        if key == MARK:
            continue
        game, _, name = key.partition("/")
        is_plain = excerpt(key, _LONGEST_NAME) == key
        if text is None or len(text) > LONGEST_PART + 1 or not (game and name and is_plain):
            raise TEXTS.refusal("file_bad_entry", name=excerpt(key))
        games.setdefault(game, {})[name] = text
    if not games:
        raise TEXTS.refusal("file_foreign")
    return games


def _stored_games(keeper: Keeper) -> list[str]:
    games = set()
    for key in keeper.storage.keys("chomp/"):
        if key.startswith(PREFIX):
            games.add(key[len(PREFIX) :].split("/")[0])
        elif key.count("/") == 1:  # The save of an earlier release.
            games.add(key.split("/")[1].rstrip("+"))
    return [game for game in games if game != keeper.game]


def _stored_parts(keeper: Keeper, game: str) -> dict[str, str]:
    parts = Store(keeper.storage, game, keeper.seed).load()
    keeper.add_old_saves(parts, game)
    return parts


def _titles(games: list[str], titles: Titles) -> str:
    return ", ".join([titles.get(game) or game[:1].upper() + game[1:] for game in sorted(games)])
