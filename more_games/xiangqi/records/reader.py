"""The worker's side of an open file. Its text comes in parts, so the first game need not wait."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import escape, write_fields
from gamekit.language import Refusal
from more_games.xiangqi.records.document import LONGEST_SAVED
from more_games.xiangqi.records.games import play_through, scan, title
from more_games.xiangqi.records.scanner import Scanner
from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from typing import TypedDict

    from gamekit.jobs import Job

    class Answer(TypedDict, total=False):
        """What the worker tells the page of a file."""

        unpacked: str  # An XQF file's bytes as PGN, in hex digits.
        taken: int  # How much of the text the worker has.
        titles: list[str]  # Those that the page did not have.
        game: str  # As a save holds it.
        index: int  # That game's place in the file.
        error: dict[str, str]  # The cause, by language.


_GAMES_TRIED = 20


class Reader:
    def __init__(self) -> None:
        self._scanner = Scanner()
        self._scan: Job[object] | None = None  # Kept, since a new job may cut into it.
        self._taken = 0
        self._is_whole = False

    def take(self, start: int, part: str, is_last: bool) -> None:
        """Take the part that begins at `start`, if it is the next one."""
        if start == self._taken and not (self._scan or self._is_whole):
            self._scan = scan(part[1:] if start and part[0] == "\n" else part, self._scanner)
            self._taken = start + len(part)
            self._is_whole = is_last

    def answer(self, wanted: list[int] | None, titles_known: int) -> Job[Answer]:
        """Give the first good one of the wanted games, once they are there. None means any."""
        answer: Answer = {}
        games = self._scanner.whole_games
        try:
            for _ in self._scan or []:
                yield 0
            self._scan = None
            if self._is_whole:
                self._scanner.games()
        except Refusal as cause:
            answer["error"] = cause.in_every_language()
        for index in range(_GAMES_TRIED) if wanted is None else wanted:
            if index >= len(games):
                if not self._is_whole:
                    answer = {}
                break
            try:
                match = yield from play_through(games[index], index + 1)
                if match.document and len(escape(match.document.saved)) > LONGEST_SAVED:
                    raise TEXTS.refusal("notes_too_long", game=index + 1, limit=LONGEST_SAVED)
            except Refusal as cause:
                answer["error"] = answer.get("error") or cause.in_every_language()
                continue
            answer["game"] = write_fields(match.fields(for_link=False))
            answer["index"] = index
            break
        answer["titles"] = [title(game) for game in games[titles_known:]]
        answer["taken"] = self._taken
        return answer
