"""A class's tournament in the page: its entrants, its games, the final and the results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots import texts as bot_texts
from chomp_app.bots.sandbox import Errand, Python
from chomp_app.computer.replay import Replay
from chomp_app.match import Match
from chomp_app.mode import Mode
from chomp_app.tournament import status
from chomp_app.tournament.final import Final
from chomp_app.tournament.results import LEVEL_NAMES
from chomp_app.tournament.roster import Roster, too_large
from chomp_app.tournament.run import Run
from chomp_app.tournament.saving import read_results
from chomp_app.tournament.shelf import Shelf
from chomp_app.tournament.texts import TEXTS
from chomp_app.tournament.words import real_names
from gamekit.fields import whole_number, write_flag
from gamekit.language import Phrase, excerpt, worded
from gamekit.seeded import Random

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from chomp_app.tournament.results import Game, Results
    from gamekit.fields import Fields
    from gamekit.language import Refusal, Say
    from gamekit.state import Task

_JOBS = "tournament.cpython.jobs.Jobs."
_REPLAY_SCREEN = "/replay"


class Tournament(Mode):
    """`scene` is "entrants", "live", "final", "results" or "replay".

    While a `run` is live, `results` are still those of the one before.
    """

    texts = TEXTS
    runner = "bots.web.runner.Runner"

    def __init__(self) -> None:
        self.python = Python()
        self.scene = "entrants"
        self.roster: Roster | None = None
        self.file_error: Refusal | None = None
        self.has_levels = False
        self.seed = "1"
        self.hides_names = False
        self.run: Run | None = None
        self.shelf = Shelf()
        self.pair_games: list[Game] = []
        self.game_number = 0
        self._replay: Replay | None = None
        self._final: Final | None = None
        self._runs = 0
        self._is_adding = False
        self._opening: tuple[str, object] | None = None  # A download's name, and its files.
        self._file: list[object] | None = None  # The kind, language and site of one to make.
        self._idle_match = Match()

    @classmethod
    def create(cls, router: Host) -> Tournament:
        router.add_texts(bot_texts.TEXTS)
        return cls()

    @property
    def results(self) -> Results | None:
        return self.shelf.shown

    def leave(self) -> None:
        self.stop()
        self.is_full_screen = False
        self._file = None
        if self.scene in {"final", "replay"}:
            self.show_results()

    # The entrants

    def open_class(self, name: str, files: object, problem: str = "") -> None:
        """`files` is a parcel for the sandbox, unless there was a `problem` with reading them."""
        if self.scene == "live":
            raise TEXTS.refusal("stop_first")
        if self._opening and self.roster:  # The sandbox may already have changed its own list.
            raise TEXTS.refusal("still_reading", name=self.opening_name())
        self.show_entrants()
        self._is_adding = False
        name = excerpt(name, 60)
        self.file_error = None
        if problem == "too_large":
            self.file_error = too_large(name)
        elif problem:
            self.file_error = TEXTS.refusal("class_unreadable", name=name)
        else:
            self._opening = (name, files)

    def add_hand_in(self, name: str, files: object, problem: str = "") -> None:
        self.open_class(name, files, problem)
        self._is_adding = self.roster is not None

    def show_entrants(self) -> None:
        self.stop()
        self.scene = "entrants"

    def add_levels(self, has_levels: bool) -> None:
        self.has_levels = has_levels

    def choose_seed(self, text: str) -> None:
        self.seed = text.strip()

    def hide_names(self, hides_names: bool) -> None:
        self.hides_names = hides_names

    def lose_python(self) -> None:
        """The pupils' files went with it."""
        self.stop()
        if self.scene == "final" and not self._final:
            self.show_results()
        self.roster = self.run = self._file = None

    def opening_name(self) -> str:
        return self._opening[0] if self._opening else ""

    def is_checking(self) -> bool:
        return self.roster is not None and self.roster.checked_count() < len(self.roster.entries)

    def can_start(self) -> bool:
        ticked = len(self.roster.ticked()) if self.roster else 0
        is_enough = ticked >= (1 if self.has_levels else 2)
        return is_enough and not (self._opening or self.is_checking())

    # The games

    def start(self) -> None:
        if not (self.roster and self.can_start() and self.scene == "entrants"):
            return
        seed = whole_number(self.seed or "1")
        if seed is None:
            raise TEXTS.refusal("bad_seed")
        self.roster.check_names()
        self._runs += 1
        self.run = Run(self._runs, self.roster, self.has_levels, seed)
        self.scene = "live"

    def stop(self) -> None:
        if self.scene == "live" and self.run:
            self._keep(self.run.results)
            self.scene = "results"

    def can_go_on(self) -> bool:
        return self.scene == "results" and self.run is not None and self.run.results is self.results

    def go_on(self) -> None:
        if self.can_go_on():
            self.scene = "live"

    def watch_final(self) -> None:
        if self.results and self.results.final:
            self._final = Final(self.results.final_games(), self.show_results)
            self.scene = "final"

    # The results

    def show_results(self) -> None:
        self._final = None
        self.scene = "results" if self.results else "entrants"

    def open_pair(self, bot: int, opponent: int) -> None:
        if self.results and self.results.has_met(bot, opponent):
            games = self.results.games(bot, opponent)
            self._replay = Replay(games[0].start, games[0].bites)
            self.pair_games = games
            self.game_number = 0
            self.scene = "replay"

    def open_game(self, number: int) -> None:
        game = self.pair_games[number]
        self._replay = Replay(game.start, game.bites)
        self.game_number = number

    def download(self, kind: str, lang: str, site: str) -> None:
        if self.python.is_out_of_reach():
            raise TEXTS.refusal("bot_no_python")
        self._file = [kind, lang, site]

    def is_making_file(self) -> bool:
        return self._file is not None

    def delete_results(self) -> None:
        self._keep(None)
        self.show_results()
        self.router.notify(Phrase("results_deleted"), label="restore_results", action=self.restore)

    def restore(self) -> None:
        if self.shelf.replaced:
            self._keep(self.shelf.replaced)
            self.show_results()

    def shown_results(self) -> Results | None:
        return self.run.results if self.scene == "live" and self.run else self.results

    def names(self, say: Say) -> list[str]:
        """Hidden names become numbers, in an order that tells nothing."""
        results = self.shown_results()
        names = real_names(results, say) if results else []
        if results and self.hides_names:
            random = Random(sum([len(name) for name in results.names]))
            pupils = [bot for bot, name in enumerate(results.names) if name not in LEVEL_NAMES]
            for number in range(len(pupils)):
                bot = pupils.pop(random.below(len(pupils)))
                names[bot] = say("hidden_name", number=number + 1)
        return names

    # The board

    def replay(self) -> Replay | None:
        return self._replay if self.scene == "replay" else None

    def _on_board(self) -> Replay | None:
        return self._final.replay if self.scene == "final" and self._final else self.replay()

    def _match(self) -> Match:
        replay = self._on_board()
        return replay.match if replay else self._idle_match

    def has_board(self) -> bool:
        return self._on_board() is not None

    def bar(self) -> Bar:
        return self._match().bar

    def size(self) -> tuple[int, int]:
        return self._match().size

    def last_bite(self) -> tuple[Bar, Bite] | None:
        return self._match().last_bite()

    def bite(self, bite: Bite, rest: Bar) -> None:
        raise TEXTS.refusal("only_watching")

    def marks(self) -> list[tuple[Bite, str]]:
        replay = self._on_board()
        return replay.marks() if replay else []

    def trap_shown(self) -> list[int]:
        replay = self.replay()
        return replay.missed_trap() if replay else []

    def trap_on_bar(self) -> list[int]:
        return self.trap_shown()

    def ending_shown(self) -> str:
        return "win" if self.scene == "final" and self._final and self._final.is_won() else ""

    def board_look(self) -> object:
        return self.scene, id(self.replay()), self.opening_name(), self.is_full_screen

    def status(self, say: Say) -> tuple[str, str]:
        names = self.names(say)
        results = self.shown_results()
        if replay := self.replay():
            first, second = [names[bot] for bot in self.pair_games[self.game_number].players]
            return say("pairing", first=first, second=second), replay.words([first, second], say)
        if self.scene == "final" and self._final:
            return self._final.status(names, say)
        if self.scene == "entrants" or not results:
            return say("tournament_title"), self._entrants_status(say)
        message, detail = status.of_results(self.scene, results, names, say)
        is_stuck = self.scene == "results" and not (results.is_complete() or self.can_go_on())
        return message, detail + " " + say("cannot_go_on") if is_stuck else detail

    def _entrants_status(self, say: Say) -> str:
        if self._opening and not self.python.is_out_of_reach():
            return say("class_reading", name=self.opening_name())
        if self.is_checking():
            return say("class_checking")
        return status.of_roster(self.roster, self.can_start(), self.has_levels, say)

    def task(self) -> Task | None:
        if self.scene == "final" and self._final:
            return self._final.task()
        replay = self.replay()
        return replay.task() if replay else None

    def errand(self) -> Errand | None:
        run = self.run
        if self._opening:
            name, files = self._opening
            return Errand(_JOBS + "read", [name, self._is_adding], self._take_class, parcel=files)
        if self._file:
            return Errand(_JOBS + "file", self._file, self._take_file, parcel=self.shelf.fields)
        if self.roster and self.is_checking():
            chosen = [[entry.key, entry.path] for entry in self.roster.entries]
            return Errand(_JOBS + "check", [chosen], lambda _nothing: None, self.roster.note_check)
        if run and self.scene == "live":
            arguments: list[object] = [run.number, run.keys, run.seed]
            return Errand(_JOBS + "play", arguments, self._take_table, run.note_pair)
        if run and run.results.is_complete():
            finalists: list[object] = list(run.results.finalists())
            return Errand(_JOBS + "final", finalists, self._take_final)
        return None

    def _take_class(self, found: dict[str, Any]) -> None:
        name = self.opening_name()
        self._opening = None
        if "refusal" in found:
            self.file_error = worded(found["refusal"])
            return
        if not (self.roster and self._is_adding):
            self.roster = Roster(name)
        self.roster.add(found)
        self.run = None

    def _take_file(self, _name: str) -> None:
        self._file = None

    def _take_table(self, _nothing: None) -> None:
        assert self.run
        self._keep(self.run.results)
        self._final = None
        self.scene = "final"
        if not self.run.results.has_a_bite():
            self.run = None
            self.show_results()

    def _take_final(self, games: str) -> None:
        assert self.run
        results = self.run.results
        one, other = results.finalists()
        results.final = (one, other, games)
        self.run = None
        if results is self.results:
            self._keep(results)
        if self.scene == "final":
            self.watch_final()

    # Its screens and its save

    def screen_name(self) -> str:
        return self.visit + (_REPLAY_SCREEN if self.scene == "replay" else "")

    def open_screen(self, name: str, fields: Fields) -> None:
        self.visit = name.replace(_REPLAY_SCREEN, "")
        if name.endswith(_REPLAY_SCREEN) and self._replay and self.scene == "results":
            self.scene = "replay"
        elif not name.endswith(_REPLAY_SCREEN) and self.scene == "replay":
            self.show_results()

    def save_fields(self) -> list[tuple[str, object]]:
        own: list[tuple[str, object]] = [("hidden_names", write_flag(self.hides_names))]
        return own + self.shelf.saved_fields

    def read_save(self, fields: Fields) -> Callable[[], None]:
        hides_names = fields.flag("hidden_names")
        results = read_results(fields)

        def put_in_force() -> None:
            self.hides_names = hides_names
            if not self.shelf.is_saved(results):
                self._keep(results)
                if self.scene != "live" and not (self.scene == "entrants" and self.roster):
                    self.show_results()

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        """Two tournaments cannot be joined, so the one from elsewhere can only be brought back."""
        if not self.results:
            return self.read_save(fields)
        fields.flag("hidden_names")
        results = read_results(fields)

        def put_in_force() -> None:
            if results and not self.shelf.is_saved(results):
                self.shelf.replaced = results

        return put_in_force

    def _keep(self, results: Results | None) -> None:
        """Each bot's games are a part of their own, since all would outgrow one."""
        if results is not self.results:
            self._replay = None
        self.shelf.put(results)
        keys = [key for key, _ in self.shelf.saved_fields if key.startswith("games_")]
        self.save_parts = {key: (key,) for key in keys}
