"""The worker's side of an open file: it splits off games only as far as they are asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import write_fields
from gamekit.language import Refusal
from more_games.xiangqi import records
from more_games.xiangqi.scanner import Scanner

if TYPE_CHECKING:
    from gamekit.jobs import Job

_GAMES_TRIED = 20
_STEPS_IN_A_TURN = 40


class Reader:
    """An answer's `error` is a cause in `language`, or with no language, in each."""

    def __init__(self, text: str, language: str = "") -> None:
        self.language = language
        scanner = Scanner()
        self._games = scanner.whole_games
        self._scan = records.scan(text, scanner)
        self._share = 0.0
        self._fault: Refusal | None = None

    def answer(self, wanted: list[int] | None, titles_known: int) -> Job[dict[str, object]]:
        """Read the wanted games, or with None the first good one, or with [] scan on a little."""
        answer: dict[str, object] = {}
        for index in range(_GAMES_TRIED) if wanted is None else wanted:
            while index >= len(self._games) and self._step():
                yield self._share
            if index >= len(self._games):
                break
            try:
                match = yield from records.play_through(self._games[index], index + 1)
            except Refusal as cause:
                answer["error"] = answer.get("error") or self._explain(cause)
                continue
            answer.update({"game": write_fields(match.fields(for_link=False)), "index": index})
            if match.document and match.document.saved != match.document.text:
                answer["document"] = match.document.text
            break
        for _ in range(_STEPS_IN_A_TURN if wanted == [] else 0):
            self._step()
            yield self._share
        if self._fault:
            answer["error"] = self._explain(self._fault)
        titles = [records.title(game) for game in self._games[titles_known:]]
        return dict(answer, titles=titles, share=self._share)

    def scan_all(self) -> Job[None]:
        while self._step():
            yield self._share

    def _step(self) -> bool:
        """Tell whether there is more to scan."""
        try:
            self._share = min(next(self._scan), 0.99)
        except StopIteration:
            self._share = 1
        except Refusal as cause:
            self._share, self._fault = 1, cause
        return self._share < 1

    def _explain(self, cause: Refusal) -> object:
        return cause.explain(self.language) if self.language else cause.in_every_language()
