"""Bots at the terminal: the `arena` command, and a bot as the opponent."""

import random
import sys
from pathlib import Path

from chomp_app.board.notation import write_shape
from chomp_app.bots.arena import Bot, BotFault, play_games
from chomp_app.bots.cpython.errors import trace
from chomp_app.bots.home import Home
from chomp_app.bots.report import translatable
from chomp_app.bots.texts import TEXTS
from chomp_app.match import LEVELS
from chomp_app.terminal.solving import check_perfect_play, with_progress
from chomp_core import row_lengths
from gamekit.site.layout import ROOT

MOST_GAMES = 1_000_000


class _FolderHome(Home):
    """A home in which a bot can import the files beside it, and has those to itself too."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        self.names["__file__"] = str(file)
        self._folder = file.parent
        self._libraries = [Path(entry).resolve() for entry in sys.path]
        self._libraries = [folder for folder in self._libraries if folder != ROOT]
        # A pupil's random.py must not hide Python's, and our `tools` must not hide a pupil's.
        self._path = [str(folder) for folder in (*self._libraries, self._folder, ROOT)]

    def __enter__(self) -> None:
        super().__enter__()
        sys.path, self._path = self._path, sys.path

    def __exit__(self, *error: object) -> None:
        super().__exit__(*error)
        sys.path, self._path = self._path, sys.path

    def is_own(self, name: str) -> bool:
        top = name.partition(".")[0]
        if super().is_own(name) or top in self.modules:
            return True
        spec = getattr(sys.modules.get(top), "__spec__", None)
        if spec is None or spec.origin in {"built-in", "frozen"}:
            return False
        places = spec.submodule_search_locations or [spec.origin]
        folder = Path(next(iter(places)) or "").resolve().parent
        return folder.is_relative_to(self._folder) and folder not in self._libraries


def load_bot(name: str) -> Bot:
    path = Path(name)
    try:
        source = path.read_bytes()
    except OSError as error:
        raise TEXTS.refusal("bot_unreadable", name=name, cause=error.strerror) from None
    return Bot(source, name, lambda error: trace(error, name), home=_FolderHome(path.resolve()))


def arena(name: str, against: str, size: tuple[int, int], games: int, seed: int, lang: str) -> None:
    if not 1 <= games <= MOST_GAMES:
        raise TEXTS.refusal("bad_games", limit=MOST_GAMES)
    if against.lower() == "perfect":
        check_perfect_play(*size)
    random.seed(seed)  # A bot that uses `random` then plays the same games again.
    bot = load_bot(name)
    opponent = against.lower() if against.lower() in LEVELS else load_bot(against)
    won, lost = with_progress(play_games(bot, opponent, [size] * games, True, seed), lang)
    if lost:
        key = "arena_loss_second" if lost.computer == "first" else "arena_loss_first"
        print(TEXTS.say(lang, key, moves=" ".join(lost.moves)))
    print(TEXTS.say(lang, "arena_result", won=won, games=games))


def explain(fault: BotFault, lang: str) -> str:
    position = write_shape(row_lengths(fault.bar))
    lines = [f"{fault.name}:"]
    if position:
        lines.append(TEXTS.say(lang, "bot_position", position=position))
    lines.append(TEXTS.say(lang, fault.cause, **translatable(fault.values)))
    return "\n".join(lines)
