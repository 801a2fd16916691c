"""Run a learner's bot: a Python file with `choose_bite(bar)`, which returns (row, col).

It may also have `game_over(won)`, which is called after each game.
"""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from chomp_app.bots.home import Home
from chomp_app.bots.source import has_own_game_over, stray_character
from chomp_app.bots.texts import TEXTS
from chomp_app.computer.ai import Computer
from chomp_app.computer.turn import allowed_bite
from chomp_app.match import Match
from chomp_core import chomp, row_lengths
from gamekit.language import excerpt

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from chomp_app.match import Bar, Bite
    from gamekit.jobs import Job

    Result = TypeVar("Result")

# The opponent, the bars, whether the start alternates, and the wins that it takes.
_Challenge = namedtuple("_Challenge", ("level", "sizes", "alternates", "wins_needed"))
CHALLENGES = {
    "legal": _Challenge("easy", [(1, 4), (4, 1), (2, 2), (3, 5), (6, 7), (7, 3)], True, 0),
    "easy": _Challenge("easy", [(6, 7)] * 20, True, 15),
    "square": _Challenge("perfect", [(side, side) for side in range(2, 8)], False, 6),
    "two_rows": _Challenge("perfect", [(2, cols) for cols in range(2, 12)], False, 10),
    "medium": _Challenge("medium", [(6, 7)] * 20, True, 13),
}
# The games in which a bot that learns shows it. Every kind of matchbox learner masters this bar.
_Training = namedtuple("_Training", ("level", "size", "rounds", "games_in_a_round"))
TRAINING = _Training("perfect", (3, 3), 20, 15)


class BotFault(Exception):
    """`cause` is a text's key and `values` fill it in. `bar` is the position, if there was one."""

    def __init__(self, cause: str, bar: Bar, **values: str) -> None:
        super().__init__(TEXTS.say("en", cause, **values))
        self.cause = cause
        self.bar = bar
        self.values = values
        self.name = ""  # The bot's.


class Bot:
    """`trace` words an error with the learner's own lines, which each Python does its own way."""

    def __init__(
        self,
        source: str | bytes,
        name: str,
        trace: Callable[[BaseException], str],
        names: dict[str, object] | None = None,
        home: Home | None = None,
    ) -> None:
        self._code = source if isinstance(source, str) else source.decode("utf-8", "replace")
        self._name = name
        self._trace = trace
        self._home = home or Home()
        space = self._home.names
        space.update(names or {})
        # The last argument keeps this file's `__future__` import from the bot.
        self._guarded([], lambda: exec(compile(source, name, "exec", 0, True), space))
        if not callable(space.get("choose_bite")):
            raise self._fault("bot_no_function", [])
        self._choose = space["choose_bite"]
        self.learns = callable(space.get("game_over")) and not has_own_game_over(self._code)

    def choose(self, bar: Bar) -> Bite:
        """The bot gets a copy, so that it cannot win by changing the bar."""
        bite = self._guarded(bar, lambda: self._choose([labels[:] for labels in bar]))
        if not (isinstance(bite, (tuple, list)) and [type(part) for part in bite] == [int, int]):
            raise self._fault("bot_not_a_bite", bar, bite=self._shown(bar, bite))
        row, col = bite
        try:
            chomp(bar, row, col)
        except ValueError as error:
            shown = self._shown(bar, bite)
            raise self._fault("bot_illegal", bar, bite=shown, reason=str(error)) from None
        return row, col

    def game_over(self, won: bool) -> None:
        if self.learns:
            self._guarded([], lambda: self._home.names["game_over"](won))

    def uses_solver(self) -> bool:
        return "chomp_solver" in self._home.modules

    def _shown(self, bar: Bar, bite: object) -> str:
        return excerpt(self._guarded(bar, lambda: repr(bite)), 60)

    def _fault(self, cause: str, bar: Bar, **values: str) -> BotFault:
        fault = BotFault(cause, bar, **values)
        fault.name = self._name
        return fault

    def _guarded(self, bar: Bar, call: Callable[[], Result]) -> Result:
        try:
            with self._home:
                return call()
        except BotFault as fault:
            raise self._fault(fault.cause, bar) from None
        except MemoryError:
            raise self._fault("bot_memory", bar) from None
        except (Exception, SystemExit) as error:
            raise self._error_fault(error, bar) from None

    def _error_fault(self, error: BaseException, bar: Bar) -> BotFault:
        trace = self._trace(error)
        if "\0" in self._code:  # As in UTF-16.
            return self._fault("bot_file_not_text", bar, name=self._name)
        # To MicroPython, “a” is a name.
        is_unreadable = isinstance(error, (SyntaxError, NameError))
        if is_unreadable and (stray := stray_character(self._code)):
            kind, line = stray
            return self._fault("bot_stray_" + kind, bar, trace=trace, line=str(line))
        return self._fault("bot_raised", bar, trace=trace)


def play_games(
    bot: Bot, opponent: Bot | str, sizes: list[tuple[int, int]], alternates: bool, seed: int
) -> Job[tuple[int, Match | None]]:
    """Play a game on each bar. Give the bot's wins, and the shortest game that it lost."""
    computer = Computer()
    won = 0
    shortest_loss = None
    for index, size in enumerate(sizes):
        opponent_starts = alternates and index % 2 == 1
        match = Match(size, "easy", "first" if opponent_starts else "second")
        while not match.winner():
            yield index / len(sizes)
            if not match.computer_moves_at(match.at):
                match.play(bot.choose(match.bar))
            elif isinstance(opponent, Bot):
                match.play(opponent.choose(match.bar))
            else:
                dice = (seed * 100_003 + index) * 1009 + match.at
                wanted = yield from computer.choose_move(row_lengths(match.bar), opponent, dice)
                match.play(allowed_bite(match.bar, wanted))
        has_won = match.winner() != match.computer
        bot.game_over(has_won)
        if isinstance(opponent, Bot):
            opponent.game_over(not has_won)
        if has_won:
            won += 1
        elif shortest_loss is None or match.at < shortest_loss.at:
            shortest_loss = match
    return won, shortest_loss
