"""The jobs of the page's tournament, which run in the sandbox."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.players import SECONDS_FOR_A_BITE
from chomp_app.tournament.cpython.contest import Contest, check_all
from chomp_app.tournament.cpython.contestant import Contestant
from chomp_app.tournament.cpython.cross_table import cross_table
from chomp_app.tournament.cpython.download import in_memory
from chomp_app.tournament.cpython.entrants import Entrant, Entrants, level_entrants
from chomp_app.tournament.cpython.spreadsheet import as_csv
from chomp_app.tournament.results import FINAL_START, MOST_ENTRANTS
from chomp_app.tournament.saving import read_results
from chomp_app.tournament.schedule import USUAL_GAMES, varied_starts
from chomp_app.tournament.texts import TEXTS
from chomp_app.tournament.words import real_names
from gamekit.fields import as_fields
from gamekit.language import Phrase, Refusal

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.bots.cpython.seats import Hall

_LANES = 2  # Four bots that all take their most memory then still fit in the tab.


class Jobs:
    def __init__(self, hall: Hall, tell: Callable[[object], object]) -> None:
        self._hall = hall
        self._tell = tell
        self._versions: dict[str, list[Entrant]] = {}
        self._entrants = {entrant.name: entrant for entrant in level_entrants()}  # As chosen.
        self._checked: dict[str, Contestant] = {}  # They are loaded, and have not played.
        self._contest: tuple[int, Contest] | None = None

    async def read(
        self, name: str, is_added: bool, contents: dict[str, bytes]
    ) -> dict[str, object]:
        try:
            found = Entrants(in_memory(contents))
            versions = (self._versions if is_added else {}) | found.versions
            _check_count(name, found, len(versions))
        except Refusal as cause:
            return {"refusal": cause.in_every_language()}
        if not is_added:
            self._hall.clear()
            self._checked.clear()
        self._versions = versions
        for entrant in found.all:
            self._choose(entrant)
        paths = {key: [each.path for each in own] for key, own in found.versions.items()}
        return {"entrants": list(paths.items()), "left_out": found.left_out}

    async def check(self, files: list[tuple[str, str]]) -> None:
        """`files` pairs each entrant with the path of the bot that it is to play with."""
        for name, path in files:
            if name not in self._checked or self._entrants[name].path != path:
                self._choose(next(each for each in self._versions[name] if each.path == path))
        bots = [self._checked[name] for name, _ in files]
        await check_all(bots, _LANES, lambda place: self._tell([place, _fault_of(bots[place])]))

    async def play(self, number: int, names: list[str], seed: int) -> None:
        """With the same `number`, a tournament that was stopped goes on."""
        if not self._contest or self._contest[0] != number:
            self._contest = (number, await self._new_contest(names, seed))
        _, contest = self._contest

        def report(one: int, other: int, games: str) -> None:
            bots = [contest.bots[one], contest.bots[other]]
            self._tell([one, other, games, [[_fault_of(bot), bot.uses_solver] for bot in bots]])

        await contest.play(_LANES, report)

    async def final(self, one: int, other: int) -> str:
        assert self._contest
        games = await self._contest[1].play_final(one, other, FINAL_START)
        self._hall.clear()
        return games

    async def file(
        self, kind: str, lang: str, site: str, saved: dict[str, str]
    ) -> tuple[str, bytes]:
        results = read_results(as_fields(list(saved.items())))
        assert results
        say = partial(TEXTS.say, lang)
        if kind == "csv":
            return "chomp-tournament.csv", as_csv(results, real_names(results, say), lang)
        return "chomp-tournament.html", cross_table(results, site, lang, say).encode()

    async def _new_contest(self, names: list[str], seed: int) -> Contest:
        if self._contest:
            for bot in self._contest[1].bots:
                bot.leave_seat()
        for name in set(names) - self._checked.keys():
            self._choose(self._entrants[name])
        for name in self._checked.keys() - set(names):
            self._checked[name].leave_seat()
        await check_all([self._checked[name] for name in names], _LANES, lambda _place: None)
        bots = [self._checked.pop(name) for name in names]
        return Contest(bots, varied_starts(USUAL_GAMES // 2, seed), USUAL_GAMES, seed)

    def _choose(self, entrant: Entrant) -> None:
        if entrant.name in self._checked:
            self._checked[entrant.name].leave_seat()
        self._entrants[entrant.name] = entrant
        self._checked[entrant.name] = Contestant(self._hall, entrant, SECONDS_FOR_A_BITE)


def _check_count(name: str, found: Entrants, count: int) -> None:
    if not found.all:
        reasons = [Phrase(cause, name=file) for file, cause in found.left_out]
        raise TEXTS.refusal("class_has_none", name=name, reason=reasons[0] if reasons else "")
    if count > MOST_ENTRANTS:
        raise TEXTS.refusal("too_many_bots", name=name, count=count, limit=MOST_ENTRANTS)


def _fault_of(bot: Contestant) -> object:
    return bot.first_fault.as_data() if bot.first_fault else None
