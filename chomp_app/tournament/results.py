"""The games of a tournament, and the standings that follow from them.

A pair's games are one text, since a page must store 100,000 of them. In it each bite is a letter,
and a sign ends each game. Of the pair, `one` moves first in the first game, and they take turns.
"""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from chomp_app.bots.fault import BotFault
    from chomp_app.match import Bite

    Shape = list[int]

MOST_ENTRANTS = 100
LEVEL_NAMES = {"(easy)": "easy", "(medium)": "medium", "(perfect)": "perfect"}
FINAL_START = [6] * 5
# `players` and `winner` are places in the list of names. If neither bot loads, nobody wins.
Game = namedtuple("Game", ("players", "start", "bites", "winner", "is_forfeit"))
# The forfeited games are among the lost.
Standing = namedtuple("Standing", ("rank", "bot", "won", "lost", "forfeited"))
_WINS = "<>"  # For one, and for the other.
_WALKOVERS = "()"
_NOBODY = "!"
_FIRST_LETTER = 64
_PODIUM = 3


def write_game(start: Shape, bites: Sequence[Bite], winner: int | None, is_forfeit: bool) -> str:
    """`winner` is 0 for one, and 1 for the other."""
    letters = "".join([chr(_FIRST_LETTER + row * start[0] + col) for row, col in bites])
    if winner is None:
        return letters + _NOBODY
    return letters + (_WALKOVERS if is_forfeit else _WINS)[winner]


def start_of(number: int, starts: Sequence[Shape]) -> Shape:
    """Each start is played twice, once from each side."""
    return starts[number // 2 % len(starts)]


def read_games(one: int, other: int, text: str, starts: Sequence[Shape]) -> list[Game]:
    games: list[Game] = []
    bites: list[Bite] = []
    for char in text:
        start = start_of(len(games), starts)
        if ord(char) >= _FIRST_LETTER:
            bites.append(divmod(ord(char) - _FIRST_LETTER, start[0]))
            continue
        players = (other, one) if len(games) % 2 else (one, other)
        winners = dict(zip(_WINS + _WALKOVERS, (one, other, one, other)))
        games.append(Game(players, start, bites, winners.get(char), char not in _WINS))
        bites = []
    return games


class Results:
    """A bot is its place in `names`. `final` is the two finalists and their games, once played."""

    def __init__(self, names: list[str], starts: list[Shape], games_for_a_pair: int) -> None:
        self.names = names
        self.starts = starts
        self.games_for_a_pair = games_for_a_pair
        self.rows = [[""] * len(names) for _ in names]  # The games, by one and the other.
        self.pairs_played = 0
        self.faults: dict[int, BotFault] = {}  # The first of each bot.
        self.solver_users: list[int] = []
        self.title = ""  # The name of the download.
        self.left_out: list[str] = []
        self.final: tuple[int, int, str] | None = None
        self._won = [0] * len(names)
        self._lost = [0] * len(names)
        self._forfeited = [0] * len(names)

    def add(self, one: int, other: int, text: str) -> None:
        if not text or self.has_met(one, other):
            return
        self.rows[one][other] = text
        self.pairs_played += 1
        for side, bot in enumerate((one, other)):
            won = _wins_in(text, side)
            self._won[bot] += won
            self._lost[bot] += self.games_for_a_pair - won
            self._forfeited[bot] += text.count(_WALKOVERS[1 - side]) + text.count(_NOBODY)

    def note_bot(self, bot: int, fault: BotFault | None, uses_solver: bool) -> None:
        if fault:
            self.faults[bot] = fault
        if uses_solver and bot not in self.solver_users and self.names[bot] not in LEVEL_NAMES:
            self.solver_users = sorted(self.solver_users + [bot])

    def pair_count(self) -> int:
        return len(self.names) * (len(self.names) - 1) // 2

    def is_complete(self) -> bool:
        return self.pairs_played == self.pair_count()

    def has_a_bite(self) -> bool:
        return any(len(text) > self.games_for_a_pair for row in self.rows for text in row)

    def has_met(self, bot: int, opponent: int) -> bool:
        return bool(self.rows[bot][opponent] or self.rows[opponent][bot])

    def wins(self, bot: int, opponent: int) -> int:
        return _wins_in(self.rows[bot][opponent], 0) + _wins_in(self.rows[opponent][bot], 1)

    def games(self, bot: int, opponent: int) -> list[Game]:
        one, other = (bot, opponent) if self.rows[bot][opponent] else (opponent, bot)
        return read_games(one, other, self.rows[one][other], self.starts)

    def standings(self) -> list[Standing]:
        """The best share of wins comes first, then the fewest forfeits. Equals share a rank."""
        merits = []
        for bot, won in enumerate(self._won):
            share = won / max(1, won + self._lost[bot])
            merits.append(((-share, self._forfeited[bot]), bot))
        table: list[Standing] = []
        ranks: dict[tuple[float, int], int] = {}
        for merit, bot in sorted(merits):
            rank = ranks.setdefault(merit, len(table) + 1)
            table.append(Standing(rank, bot, self._won[bot], self._lost[bot], self._forfeited[bot]))
        return table

    def contenders(self) -> list[Standing]:
        """List the bots that are in the first three, best first.

        Equals go by their games with each other. The computer's levels count only if a final
        needs them.
        """
        table = self.standings()
        pupils = [row for row in table if self.names[row.bot] not in LEVEL_NAMES]
        eligible = pupils if len(pupils) >= 2 else table
        last_rank = eligible[:_PODIUM][-1].rank
        best = [row for row in eligible if row.rank <= last_rank]

        def merit(row: Standing) -> tuple[int, int, int]:
            wins = sum([self.wins(row.bot, other.bot) for other in best if other.rank == row.rank])
            return row.rank, -wins, row.bot

        return [row for _, row in sorted([(merit(row), row) for row in best])]

    def finalists(self) -> tuple[int, int]:
        first, second = self.contenders()[:2]
        return first.bot, second.bot

    def final_games(self) -> list[Game]:
        if not self.final:
            return []
        one, other, text = self.final
        return read_games(one, other, text, [FINAL_START])

    def podium(self) -> list[tuple[int, int]]:
        """Pair each place with its bot. After a drawn final the table decides, and equals share."""
        best = self.contenders()
        ranks = [row.rank for row in best]
        places = [(ranks.index(row.rank) + 1, row.bot) for row in best]
        one, other = best[0].bot, best[1].bot
        winners = [game.winner for game in self.final_games()]
        if winners.count(one) == winners.count(other):
            return places
        if winners.count(other) > winners.count(one):
            one, other = other, one
        return [(1, one), (2, other)] + [(_PODIUM, bot) for _, bot in places[2:]]


def count_games(text: str) -> int:
    return _wins_in(text, 0) + _wins_in(text, 1) + text.count(_NOBODY)


def _wins_in(text: str, side: int) -> int:
    return text.count(_WINS[side]) + text.count(_WALKOVERS[side])
