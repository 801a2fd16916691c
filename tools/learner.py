"""A simulated learner, who knows only what Learn has shown and cannot ask the solver."""

from chomp_app.board.traps import family_of, key_of
from chomp_app.computer.ai import Computer
from chomp_app.computer.versus import Versus
from chomp_app.play.state import PlayState
from chomp_app.road.lessons import Lessons
from chomp_app.road.steps import STEPS, Road
from chomp_app.router import Router
from chomp_core import chomp, legal_bites, row_lengths
from gamekit.jobs import finish
from gamekit.seeded import Random

_RULES = {"two_rows": "two_rows", "arms": "equal_arms"}  # The family that each lesson explains.
_MOST_GAMES_AT_A_STEP = 200


class Learner:
    """It leaves any trap that it has seen a picture of, and otherwise bites at random.

    After each game, it forgets each picture with the chance `forgetting`, unless it saw or left
    that trap in the game. It never forgets a family's rule.
    """

    def __init__(self, seed: int, forgetting: float = 0) -> None:
        self.page = Router(seed)
        self.pictures: set[str] = set()
        self.families: set[str] = set()
        self.games: dict[str, int] = {}
        self._forgetting = forgetting
        self._random = Random(seed)
        self._memory = Random(seed + 1)
        self._computer = Computer()

    def walk(self, steps: tuple[str, ...] = STEPS) -> list[str]:
        """Play each step until it is done, and list the steps that are."""
        road = Road(self.page)
        for step in steps:
            self.page.act(road.open, step)
            self.games[step] = 0
            while step not in road.done() and self.games[step] < _MOST_GAMES_AT_A_STEP:
                self._play_step(step)
        return road.done()

    def wins_against_perfect(self, games: int) -> int:
        """Go first on 6x7 under Play, with no more learning."""
        game = self.page.game
        assert isinstance(game, PlayState)
        before = game.wins("you")
        for _ in range(games):
            self.page.act(game.start_with, "perfect")
            while not game.match.winner():
                self._bite()
        return game.wins("you") - before

    def _play_step(self, step: str) -> None:
        mode = self.page.shown()
        assert isinstance(mode, Versus)
        self.games[step] += 1
        met = set()
        while not mode.match.winner() and mode.match.is_at_end():
            met.add(key_of(self._bite()))
            if trap := mode.trap_shown():
                met.add(key_of(trap))
                self.pictures.add(key_of(trap))
        for key in sorted(self.pictures - met):
            if self._memory.uniform(0, 1) < self._forgetting:
                self.pictures.remove(key)
        if isinstance(mode, Lessons) and mode.ending_shown() == "win":
            self.page.act(mode.ask_hint)  # It asks why.
        if isinstance(mode, Lessons) and step in _RULES and mode.is_explained():
            self.families.add(_RULES[step])
        if isinstance(mode, Lessons) and mode.next_step() == "take-test":
            self.page.act(mode.take_test)
        else:
            self.page.act(mode.start_over)

    def _bite(self) -> list[int]:
        """Give the shape that the bite left."""
        bar = self.page.shown().bar()
        bites = legal_bites(bar)
        good = [bite for bite in bites if self._knows(row_lengths(chomp(bar, *bite)))]
        bite = self._random.choice(good or bites)
        self.page.act(self.page.take_bite, bite, chomp(bar, *bite))
        while (task := self.page.task()) and task.then:
            job = getattr(self._computer, task.job)(*task.arguments) if task.job else None
            self.page.take_answer(task, finish(job) if job else task.arguments)
        return row_lengths(chomp(bar, *bite))

    def _knows(self, shape: list[int]) -> bool:
        is_poison = shape == [1]
        return is_poison or key_of(shape) in self.pictures or family_of(shape) in self.families
