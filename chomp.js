// Generated from the sources: edit those, then run `python serve.py` to refresh this.
(() => {
"use strict";

const SOURCES = {
"__future__.py": `annotations = None
`,
"chomp_app/__init__.py": `"""What Chomp adds to its rules: opponents, puzzles, lessons and their panels."""
`,
"chomp_app/ai.py": `"""The computer's three levels, and the analysis behind hints and reviews."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_solver import Solver, after_bite
from gamekit.seeded import Random

if TYPE_CHECKING:
    from collections.abc import Iterable

    from gamekit.jobs import Job

# Game lengths for this many shapes, a little more than those within 9x9, are quick in the page.
MOST_SHAPES_FOR_PLIES = 50_000
# The lower levels play perfectly only once the bar is down to this many blocks.
SIGHT = {"easy": 3, "medium": 14}


class Computer:
    """Keeps its last solver, which goes on serving as the bar shrinks."""

    def __init__(self) -> None:
        self._solver: Solver | None = None
        self._work: Iterable[float] = ()
        self._has_plies = False

    def prepare(self, shape: list[int]) -> Job[None]:
        """Solve ahead, while the player is still thinking."""
        yield from self._solve(shape)

    def choose_move(self, shape: list[int], level: str, seed: int) -> Job[tuple[int, int]]:
        random = Random(seed)
        if level == "perfect" or sum(shape) <= SIGHT[level]:
            solver = yield from self._solve(shape)
            return random.choice(solver.best_bites(shape))
        bites = [(row, col) for row, length in enumerate(shape) for col in range(length)][1:]
        if level == "medium":
            outcomes = [(bite, after_bite(shape, *bite)) for bite in bites]
            bites = (
                [bite for bite, rest in outcomes if _is_plainly_lost(rest)]
                or [bite for bite, rest in outcomes if not _is_plainly_won(rest)]
                or bites
            )
        # The smaller of two random bites, or most games would be over in three moves.
        first, second = random.choice(bites), random.choice(bites)
        return (
            first if sum(after_bite(shape, *first)) >= sum(after_bite(shape, *second)) else second
        )

    def analyse(self, shapes: list[list[int]]) -> Job[list[list[list[tuple[int, int]]]]]:
        """For each shape of one game, largest first, give [winning bites, best bites]."""
        answers = []
        for shape in shapes:
            solver = yield from self._solve(shape)
            answers.append([solver.winning_bites(shape), solver.best_bites(shape)])
            yield len(answers) / len(shapes)
        return answers

    def _solve(self, shape: list[int]) -> Job[Solver]:
        solver = Solver(shape)
        wants_plies = solver.size <= MOST_SHAPES_FOR_PLIES
        if not (self._solver and self._solver.covers(shape) and self._has_plies >= wants_plies):
            self._solver, self._has_plies = solver, wants_plies
            self._work = solver.count_plies() if wants_plies else solver.find_lost()
        # With \`yield from\`, dropping this job would close the work that the next job can finish.
        for share in self._work:  # noqa: UP028
            yield share
        return self._solver


def _is_plainly_lost(shape: list[int]) -> bool:
    """Know the lone poison and the L with equal arms, where the other player can mirror."""
    return shape[0] == len(shape) and sum(shape) == 2 * len(shape) - 1


def _is_plainly_won(shape: list[int]) -> bool:
    is_l_or_line = sum(shape) == shape[0] + len(shape) - 1
    return (is_l_or_line or shape[0] == len(shape)) and not _is_plainly_lost(shape)
`,
"chomp_app/lessons.py": `"""Three lessons that are played on the board: the square, two rows, and strategy stealing."""

from __future__ import annotations

from chomp_app.match import Match
from chomp_app.texts import TEXTS
from chomp_core import row_lengths
from chomp_solver import best_bite, winning_bites

SIZES = {"square": (5, 5), "two_rows": (2, 6), "stealing": (3, 4)}
NAMES = ("square", "two_rows", "stealing")


class Lesson(Match):
    """The student moves first, and only a bite that follows the lesson is taken."""

    def __init__(self, name: str) -> None:
        super().__init__(SIZES[name], "perfect")
        self.name = name

    def stage(self) -> str:
        """Name the text that goes with the position."""
        if self.name == "stealing":
            return "stealing_" + ("start", "wait", "steal", "done")[self.at]
        if self.winner():
            return self.name + "_done"
        return self.name + ("_go_on" if self.at else "_start")

    def is_done(self) -> bool:
        return self.stage().endswith("_done")

    def right_bites(self) -> list[tuple[int, int]]:
        """List the bites that the lesson allows now, for the student or the computer."""
        shape = row_lengths(self.bar)
        if self.is_done():
            return []
        if self.stage() == "stealing_start":
            return [(self.size[0] - 1, self.size[1] - 1)]
        return [best_bite(shape)] if self.computer_moves_at(self.at) else winning_bites(shape)

    def play(self, bite: tuple[int, int]) -> None:
        if bite not in self.right_bites():
            raise TEXTS.refusal(self.name + "_wrong", block=self.label(bite))
        super().play(bite)
        if self.stage() == "stealing_steal":
            # Go back to the whole bar, where the student can take the computer's answer first.
            self.bars[self.at] = self.bars[0]
`,
"chomp_app/match.py": `"""A game of Chomp: its settings and its bites."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.notation import read_bite, read_size
from chomp_core import COLS, ROWS, block_label, check_winner, chomp, create_chocolate_bar
from gamekit.history import History
from gamekit.language import Refusal
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from gamekit.fields import Fields

OPPONENTS = ("friend", "easy", "medium", "perfect")
PLAYERS = ("first", "second")
LONGEST_SIDE_IN_PAGE = max(12, ROWS, COLS)


class Match(History):
    """\`bars[n]\` is the bar after n bites, and \`bites[n]\` is the bite taken from it."""

    def __init__(
        self,
        size: tuple[int, int] = (ROWS, COLS),
        opponent: str = "friend",
        computer: str = "second",
    ) -> None:
        super().__init__()
        self.size = size
        self.opponent = opponent
        self.computer = computer
        self.bars = [create_chocolate_bar(*size)]
        self.bites: list[tuple[int, int]] = []

    @property
    def bar(self) -> list[list[str]]:
        return self.bars[self.at]

    def label(self, bite: tuple[int, int]) -> str:
        return block_label(bite[0], bite[1], *self.size)

    def play(self, bite: tuple[int, int]) -> None:
        self.bars = self.bars[: self.at + 1] + [chomp(self.bar, *bite)]
        self.bites = self.bites[: self.at] + [bite]
        self.record(self.label(bite))

    def play_label(self, text: str) -> None:
        self.play(read_bite(text, self.bar, self.size))

    def player(self) -> str:
        """Name the player to move: "first" or "second"."""
        return PLAYERS[self.at % 2]

    def winner(self) -> str | None:
        return PLAYERS[(self.at - 1) % 2] if check_winner(self.bar) else None

    def is_computer(self, player: str) -> bool:
        return self.opponent != "friend" and player == self.computer

    def computer_moves_at(self, ply: int) -> bool:
        return self.is_computer(PLAYERS[ply % 2]) and not check_winner(self.bars[ply])

    def is_unfinished(self) -> bool:
        return bool(self.moves) and not check_winner(self.bars[len(self.moves)])

    def fields(self, for_link: bool) -> list[tuple[str, object]]:
        size: list[tuple[str, object]] = [("size", f"{self.size[0]}x{self.size[1]}")]
        computer = "first" if self.computer == "first" else ""
        players: list[tuple[str, object]] = [("opponent", self.opponent), ("computer", computer)]
        return size + self.history_fields(for_link) + players


def read_match(fields: Fields) -> Match:
    try:
        size = read_size(fields.text("size", f"{ROWS}x{COLS}"), LONGEST_SIDE_IN_PAGE)
    except Refusal as cause:
        raise TEXTS.refusal("bad_key", name="size", cause=cause) from None
    opponent = fields.choice("opponent", OPPONENTS, "friend")
    match = Match(size, opponent, fields.choice("computer", PLAYERS, "second"))
    match.read_history(fields, match.play_label)
    return match
`,
"chomp_app/notation.py": `"""Read blocks and sizes as people type them."""

from __future__ import annotations

from chomp_app.texts import TEXTS
from chomp_core import POISON, has_block
from gamekit.fields import whole_number
from gamekit.language import excerpt

_LONGEST_INPUT = 100


def _read_pair(text: str, separators: str) -> tuple[int, int] | None:
    """Read two numbers with spaces or one separator between them."""
    if len(text) > _LONGEST_INPUT:
        return None
    parts = text.split()
    for separator in separators:
        if separator in text:
            parts = text.split(separator)
    numbers = [whole_number(part.strip()) for part in parts]
    if len(numbers) != 2 or numbers[0] is None or numbers[1] is None:
        return None
    return numbers[0], numbers[1]


def read_bite(text: str, bar: list[list[str]], size: tuple[int, int]) -> tuple[int, int]:
    """Turn '23', '2 3', '2,3' or '2-3' into (1, 2), if that block of \`bar\` can be eaten."""
    text = text.strip()
    if text.upper() == POISON:
        raise TEXTS.refusal("poisoned")
    pair = _read_pair(" ".join(text) if len(text) == 2 else text, ",-")
    if pair is None and whole_number(text) is None:
        raise TEXTS.refusal("not_a_number")
    if pair is None and max(size) > 9:
        raise TEXTS.refusal("needs_dash")
    if pair is None or not (1 <= pair[0] <= size[0] and 1 <= pair[1] <= size[1]):
        raise TEXTS.refusal("not_on_bar", rows=size[0], cols=size[1])
    row, col = pair[0] - 1, pair[1] - 1
    if (row, col) == (0, 0):
        raise TEXTS.refusal("poisoned")
    if not has_block(bar, row, col):
        raise TEXTS.refusal("already_eaten")
    return row, col


def read_rectangle(text: str) -> tuple[int, int]:
    """Turn '6x7' into (6, 7)."""
    size = _read_pair(text, "xX×*")
    if size is None:
        raise TEXTS.refusal("not_a_size", text=excerpt(text))
    if 0 in size:
        raise TEXTS.refusal("empty_size")
    return size


def read_size(text: str, longest_side: int) -> tuple[int, int]:
    """Read the size of a bar that can be played on."""
    size = read_rectangle(text)
    if size == (1, 1):
        raise TEXTS.refusal("only_poison")
    if max(size) > longest_side:
        raise TEXTS.refusal("too_large", limit=longest_side)
    return size
`,
"chomp_app/puzzles.py": `"""“Find the winning bite”: positions that are generated from a level and a number."""

from __future__ import annotations

from chomp_core import create_chocolate_bar
from chomp_solver import after_bite, winning_bites
from gamekit.seeded import Random

# The level's bar, and the fewest and most blocks that a puzzle leaves of it.
LEVELS = {"easy": ((3, 4), 4, 8), "medium": ((4, 6), 10, 16), "hard": ((6, 7), 20, 34)}


class Puzzle:
    """A shape with exactly one winning bite."""

    def __init__(self, level: str, number: int) -> None:
        self.level = level
        self.number = number
        self.size, fewest, most = LEVELS[level]
        random = Random(number)
        rows, cols = self.size
        while True:
            shape = sorted([random.below(cols + 1) for _ in range(rows)], reverse=True)
            self.shape = [length for length in shape if length]
            if not fewest <= sum(shape) <= most or min(shape[0], len(self.shape)) < 2:
                continue
            bites = winning_bites(self.shape)
            # Making an L with equal arms is the first trick that anyone learns.
            if len(bites) == 1 and (level == "easy" or bites[0] != (1, 1)):
                self.solution = bites[0]
                return

    def bar(self) -> list[list[str]]:
        whole = create_chocolate_bar(*self.size)
        return [whole[row][:length] for row, length in enumerate(self.shape)]

    def refutation(self, bite: tuple[int, int]) -> tuple[int, int]:
        """Give the answer that wins against a wrong bite."""
        return winning_bites(after_bite(self.shape, *bite))[0]
`,
"chomp_app/score.py": `"""The wins so far: between friends, and against the computer."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chomp_app.match import Match
    from gamekit.fields import Fields

_NAMES = ("first", "second", "you", "computer")


def name_of(player: str, match: Match) -> str:
    """Tell under which name the first or second player's wins are counted."""
    if match.opponent == "friend":
        return player
    return "computer" if match.is_computer(player) else "you"


class Score:
    """A game gives one point, however often its end is undone and played again."""

    def __init__(self) -> None:
        self.wins = dict.fromkeys(_NAMES, 0)
        self.holder = ""  # Who has the current game's point.

    def award(self, name: str) -> None:
        if self.holder:
            self.wins[self.holder] = max(0, self.wins[self.holder] - 1)
        self.wins[name] += 1
        self.holder = name

    def fields(self) -> list[tuple[str, object]]:
        wins: list[tuple[str, object]] = [("wins_" + n, self.wins[n] or "") for n in _NAMES]
        return wins + [("point", self.holder)]


def read_score(fields: Fields) -> Score:
    score = Score()
    score.wins = {name: fields.number("wins_" + name, 0) for name in _NAMES}
    score.holder = fields.choice("point", _NAMES, "")
    return score
`,
"chomp_app/texts.py": `"""Chomp's texts in English and Swedish. The page's fixed English texts stand in index.html."""

from gamekit.language import Texts

ENGLISH = {
    "poisoned": "The top-left block is poisoned, so nobody may choose it.",
    "already_eaten": "That block is already eaten.",
    "not_on_bar": "That block is not on the bar, which has {rows} rows and {cols} columns.",
    "not_a_number": "That is not a number of a block: give its row and column, such as 23.",
    "needs_dash": "That block is not on the bar as written: put a dash after the row, as in 2-10.",
    "not_a_size": "“{text}” is not a size: give rows and columns, such as 6x7.",
    "empty_size": "A bar needs at least one row and one column.",
    "only_poison": "A 1x1 bar is only the poison, so there is nothing to play.",
    "too_large": "A side can be {limit} blocks at most.",
    "turn_first": "The first player turn to select!",
    "turn_second": "The second player turn to select!",
    "winner_first": "The winner is the first player!",
    "winner_second": "The winner is the second player!",
    "first": "First player",
    "second": "Second player",
    "poison_block": "P, poisoned",
    "mark_win": "winning bite",
    "mark_hint": "suggested bite",
    "mark_wrong": "losing bite",
    "invitation": "Choose a block. Whoever leaves only the poison wins.",
    "ate": "{who} ate {block}.",
    "wait": "Wait for the computer's bite.",
    "hint_wins": "Hint: {block} wins.",
    "hint_resists": "Hint: no bite wins against perfect play. Try {block} to hold out.",
    "analysing": "Working it out…",
    "winning_first": "The first player is winning.",
    "winning_second": "The second player is winning.",
    "winning_bites": "Winning bites: {blocks}.",
    "no_winning_bite": "Every bite loses.",
    "flawless": "Nobody threw a win away.",
    "mistake": "Move {number}: {block} threw the win away. {blocks} would have won.",
    "or": " or ",
    "puzzle_task": "Find the winning bite!",
    "puzzle_name": "Puzzle {number}. Exactly one bite wins.",
    "puzzle_solved": "Right!",
    "puzzle_why": "After {block}, every answer loses.",
    "puzzle_wrong": "{block} loses: the opponent answers {answer}. Try again.",
    "square": "The square",
    "square_start": "Bite 22. That leaves an L with two equal arms.",
    "square_go_on": "Mirror the computer: make the two arms equal again.",
    "square_wrong": "{block} does not leave an L with two equal arms.",
    "square_done": "You always had an answer, so the last bite was yours. Any square is won so.",
    "two_rows": "Two rows",
    "two_rows_start": "Bite 26. That leaves the top row one block longer than the bottom row.",
    "two_rows_go_on": "Make the top row exactly one block longer again.",
    "two_rows_wrong": "{block} does not leave the top row exactly one block longer.",
    "two_rows_done": "Any bite breaks the pattern, and you can mend it, down to the lone poison.",
    "stealing": "Strategy stealing",
    "stealing_start": "Why can the first player win on any bar? Bite only the corner, 34.",
    "stealing_wait": "If that bite wins, we are done. If not, the computer has a winning answer.",
    "stealing_steal": "Its answer, {block}, eats the corner too. On a new bar, steal that bite!",
    "stealing_wrong": "Not {block}: take the marked block.",
    "stealing_done": "Now the computer is stuck where you were. Either the corner wins, or you "
    "steal the answer to it. So the first player can always win, though this never says how.",
}

SWEDISH = {
    "poisoned": "Blocket uppe till vänster är förgiftat, så ingen får välja det.",
    "already_eaten": "Det blocket är redan uppätet.",
    "not_on_bar": "Det blocket finns inte på kakan, som har {rows} rader och {cols} kolumner.",
    "not_a_number": "Det är inte ett nummer på ett block: ange rad och kolumn, till exempel 23.",
    "needs_dash": "Det blocket finns inte på kakan: sätt ett streck efter raden, som i 2-10.",
    "not_a_size": "”{text}” är ingen storlek: ange rader och kolumner, till exempel 6x7.",
    "empty_size": "En kaka behöver minst en rad och en kolumn.",
    "only_poison": "En kaka på 1x1 är bara giftet, så det finns inget att spela om.",
    "too_large": "En sida kan vara högst {limit} block.",
    "turn_first": "Första spelarens tur att välja!",
    "turn_second": "Andra spelarens tur att välja!",
    "winner_first": "Vinnare är den första spelaren!",
    "winner_second": "Vinnare är den andra spelaren!",
    "first": "Första spelaren",
    "second": "Andra spelaren",
    "poison_block": "P, förgiftat",
    "mark_win": "vinnande tugga",
    "mark_hint": "föreslagen tugga",
    "mark_wrong": "förlorande tugga",
    "invitation": "Välj ett block. Den som lämnar kvar bara giftet vinner.",
    "ate": "{who} åt {block}.",
    "wait": "Vänta på datorns tugga.",
    "hint_wins": "Tips: {block} vinner.",
    "hint_resists": "Tips: ingen tugga vinner mot perfekt spel. Prova {block} för att hålla ut.",
    "analysing": "Räknar…",
    "winning_first": "Första spelaren står på vinst.",
    "winning_second": "Andra spelaren står på vinst.",
    "winning_bites": "Vinnande tuggor: {blocks}.",
    "no_winning_bite": "Varje tugga förlorar.",
    "flawless": "Ingen slarvade bort en vinst.",
    "mistake": "Drag {number}: {block} slarvade bort vinsten. {blocks} hade vunnit.",
    "or": " eller ",
    "puzzle_task": "Hitta den vinnande tuggan!",
    "puzzle_name": "Problem {number}. Exakt en tugga vinner.",
    "puzzle_solved": "Rätt!",
    "puzzle_why": "Efter {block} förlorar varje svar.",
    "puzzle_wrong": "{block} förlorar: motståndaren svarar {answer}. Försök igen.",
    "square": "Kvadraten",
    "square_start": "Ta 22. Då återstår ett L med två lika långa armar.",
    "square_go_on": "Spegla datorn: gör armarna lika långa igen.",
    "square_wrong": "{block} lämnar inte ett L med två lika långa armar.",
    "square_done": "Du hade alltid ett svar, så sista tuggan blev din. Så vinns varje kvadrat.",
    "two_rows": "Två rader",
    "two_rows_start": "Ta 26. Då blir den övre raden ett block längre än den nedre.",
    "two_rows_go_on": "Gör den övre raden exakt ett block längre igen.",
    "two_rows_wrong": "{block} lämnar inte den övre raden exakt ett block längre.",
    "two_rows_done": "Varje tugga bryter mönstret och du kan laga det, tills bara giftet är kvar.",
    "stealing": "Strategistöld",
    "stealing_start": "Varför kan första spelaren vinna på varje kaka? Ta bara hörnet, 34.",
    "stealing_wait": "Om den tuggan vinner är vi klara. Annars har datorn ett vinnande svar.",
    "stealing_steal": "Svaret, {block}, äter också hörnet. Här är en ny kaka: stjäl den tuggan!",
    "stealing_wrong": "Inte {block}: ta det markerade blocket.",
    "stealing_done": "Nu sitter datorn fast där du satt. Antingen vinner hörnet, eller så stjäl du "
    "svaret på det. Första spelaren kan alltså alltid vinna, men beviset säger inte hur.",
    "bar": "Chokladkaka",
    "modes": "Läge",
    "play": "Spela",
    "puzzles": "Problem",
    "learn": "Lär dig",
    "hint": "Tips",
    "analysis": "Visa vinnande tuggor",
    "review": "Genomgång",
    "perfect": "Dator: perfekt",
    "computer_first": "Datorn börjar",
    "size": "Kakans storlek, rader × kolumner",
    "use_size": "Använd",
    "reset_score": "Nollställ poängen",
    "level": "Svårighet",
    "level_easy": "Lätt",
    "level_medium": "Medel",
    "level_hard": "Svår",
    "streak": "Rätt i rad",
    "best_streak": "Rekord",
    "next_puzzle": "Nästa problem",
    "show_answer": "Visa svaret",
    "next_lesson": "Nästa lektion",
    "restart_lesson": "Börja om",
    "rule_bite": "Turas om att välja ett block. Du äter det och allt nedanför och till höger.",
    "rule_poison": "Ingen får välja det förgiftade blocket P. Den som lämnar kvar bara P vinner.",
    "rule_keys": "Med tangentbord: piltangenterna flyttar, Enter eller mellanslag tar en tugga.",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH})
`,
"chomp_app/web/__init__.py": `"""The panels of Chomp's page."""
`,
"chomp_app/web/analysis_view.py": `"""Hints, the analysis view and the review. The worker's answers are kept by shape."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import PLAYERS
from chomp_core import check_winner, row_lengths
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.web.page import ChompPage
    from gamekit.web.dom import Element


class AnalysisView:
    def __init__(self, page: ChompPage) -> None:
        self._page = page
        self.is_on = False
        self._answers: dict[str, list[list[tuple[int, int]]]] = {}
        self._hint_for: list[list[str]] | None = None
        self._reviewed: list[list[str]] | None = None
        self._review_drawn: list[tuple[int, str]] = []
        dom.on_click("hint", self._ask_hint)
        dom.on_change("analysis", lambda _value: self._toggle())
        dom.on_child(dom.by_id("review-list"), "click", "button", self._show_mistake)

    def forget_match(self) -> None:
        self._answers = {}
        self._hint_for = self._reviewed = None

    def request(self) -> bool:
        """Ask the worker for what is to be shown but not yet known. Return whether there is any."""
        match = self._page.match
        bars = [match.bar] if self.is_on or self._hint_for is match.bar else []
        if self._is_finished():
            bars = match.bars[: len(match.moves)]
        shapes = [row_lengths(bar) for bar in bars if not (check_winner(bar) or self._answer(bar))]

        def remember(answers: list[list[list[list[int]]]]) -> None:
            for shape, answer in zip(shapes, answers):
                self._answers[str(shape)] = [[(row, col) for row, col in bites] for bites in answer]
            self._page.draw()
            self._page.advance()

        if shapes:
            self._page.thinker.ask("analyse", [shapes], remember)
        return bool(shapes)

    def describe(self) -> str:
        match, say = self._page.match, self._page.say
        is_hint = self._hint_for is match.bar
        if match.winner() or not (is_hint or self._shows_winning_bites()):
            return ""
        answer = self._answer(match.bar)
        if not answer:
            return say("analysing")
        winning, best = answer
        if is_hint:
            return say("hint_wins" if winning else "hint_resists", block=match.label(best[0]))
        leader = say("winning_" + PLAYERS[(match.at + (not winning)) % 2])
        blocks = ", ".join(match.label(bite) for bite in winning)
        return leader + " " + say("winning_bites" if winning else "no_winning_bite", blocks=blocks)

    def marks(self) -> list[tuple[tuple[int, int], str]]:
        match = self._page.match
        answer = self._answer(match.bar)
        if not answer:
            return []
        marks = [(bite, "win") for bite in answer[0] if self._shows_winning_bites()]
        if self._reviewed is match.bar and match.at in self.mistakes():
            marks.append((match.bites[match.at], "wrong"))
        if self._hint_for is match.bar:
            marks.append((answer[1][0], "win" if answer[0] else "hint"))
        return marks

    def mistakes(self) -> list[int]:
        """List the plies of a finished game at which a player could win and did not."""
        match = self._page.match
        plies = range(len(match.moves) if self._is_finished() else 0)
        answers = [(ply, self._answer(match.bars[ply])) for ply in plies]
        return [
            ply for ply, known in answers if known and known[0] and match.bites[ply] not in known[0]
        ]

    def draw(self) -> None:
        match, say = self._page.match, self._page.say
        dom.by_id("analysis").checked = self.is_on
        dom.enable("hint", not match.winner() and not match.computer_moves_at(match.at))
        dom.show("review", self._is_finished())
        entries = [(ply, self._describe_mistake(ply)) for ply in self.mistakes()]
        if self._is_finished():
            is_known = all(self._answer(bar) for bar in match.bars[: len(match.moves)])
            dom.set_text(
                "review-note", "" if entries else say("flawless" if is_known else "analysing")
            )
        if entries != self._review_drawn:
            self._review_drawn = entries
            dom.by_id("review-list").replaceChildren()
            for ply, text in entries:
                dom.add(dom.add(dom.by_id("review-list"), "li"), "button", text=text).value = ply

    def _answer(self, bar: list[list[str]]) -> list[list[tuple[int, int]]]:
        """Give [winning bites, best bites], or nothing if they are not known yet."""
        return self._answers.get(str(row_lengths(bar)), [])

    def _is_finished(self) -> bool:
        return bool(self._page.match.moves) and not self._page.match.is_unfinished()

    def _shows_winning_bites(self) -> bool:
        return self.is_on or self._reviewed is self._page.match.bar

    def _describe_mistake(self, ply: int) -> str:
        match, say = self._page.match, self._page.say
        blocks = say("or").join(match.label(bite) for bite in self._answer(match.bars[ply])[0])
        return say("mistake", number=ply + 1, block=match.moves[ply], blocks=blocks)

    def _ask_hint(self) -> None:
        self._hint_for = self._page.match.bar
        self._page.changed()

    def _toggle(self) -> None:
        self.is_on = not self.is_on
        self._page.changed()

    def _show_mistake(self, button: Element) -> None:
        self._page.match.go_to(int(button.value))
        self._reviewed = self._page.match.bar
        self._page.changed()
`,
"chomp_app/web/bar_view.py": `"""What is drawn on and around the bar's blocks: the preview, marks, tooth marks and crumbs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_core import has_block, row_lengths
from gamekit.web import dom
from gamekit.web.grid import CELL, Grid, position

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.web.dom import Element, Event


class BarView:
    def __init__(
        self,
        print_bar: Callable[[list[list[str]]], None],
        choose: Callable[[int, int], object],
        say: Callable[[str], str],
    ) -> None:
        self._print_bar = print_bar
        self._say = say
        self._holder = dom.by_id("gameboardHolder")
        self._grid = Grid(self._holder, choose)
        self._grid.cursor = (1, 1)
        self._bar: list[list[str]] = []
        self._size = (0, 0)
        self._marked: list[Element] = []
        self._holder.addEventListener("pointerover", self._on_pointer)
        self._holder.addEventListener("pointerleave", lambda _event: self._preview(None))
        self._holder.addEventListener("focusout", lambda _event: self._preview(None))
        dom.on_child(self._holder, "focusin", CELL + ":focus-visible", self._preview)

    def draw(
        self, bar: list[list[str]], size: tuple[int, int], marks: list[tuple[tuple[int, int], str]]
    ) -> None:
        """Show a bar. A mark is a bite and its kind: "win", "hint", "wrong" or "aim"."""
        if (bar, size) != (self._bar, self._size):
            self._rebuild(bar, size)
        for block in self._marked:
            block.removeAttribute("data-mark")
            block.ariaLabel = None
        self._marked = []
        self._grid.cell(0, 0).ariaLabel = self._say("poison_block")
        for (row, col), kind in marks:
            for block in self._blocks_from(row, col) if kind == "aim" else []:
                self._mark(block, "aimed")
            block = self._grid.cell(row, col)
            self._mark(block, kind)
            if kind != "aim":
                block.ariaLabel = bar[row][col] + ", " + self._say("mark_" + kind)

    def _mark(self, block: Element, kind: str) -> None:
        block.setAttribute("data-mark", kind)
        self._marked.append(block)

    def _rebuild(self, bar: list[list[str]], size: tuple[int, int]) -> None:
        had_focus = self._grid.has_focus()
        self._drop_crumbs(self._bar if size == self._size else [], bar)
        self._bar, self._size = bar, size
        dom.by_id("wrapper").style.cssText = f"--rows: {size[0]}; --cols: {size[1]}"
        self._holder.className = "long-labels" if max(size) > 9 else ""
        self._print_bar(bar)
        lengths = row_lengths(bar) + [0]
        for row, length in enumerate(lengths[:-1]):
            if length < size[1]:
                self._grid.cell(row, length - 1).classList.add("bitten-right")
            for col in range(lengths[row + 1], length if row + 1 < size[0] else 0):
                self._grid.cell(row, col).classList.add("bitten-below")
        self._grid.move_to(self._grid.cursor[0], self._grid.cursor[1], had_focus)

    def _drop_crumbs(self, before: list[list[str]], after: list[list[str]]) -> None:
        """Let what was just eaten fade away, as one strip a row."""
        layer = dom.by_id("crumbs")
        layer.replaceChildren()
        for row, labels in enumerate(before):
            left = len(after[row]) if has_block(after, row, 0) else 0
            if left < len(labels):
                area = f"{row + 1} / {left + 1} / auto / {len(labels) + 1}"
                dom.add(layer, "span").style.gridArea = area

    def _blocks_from(self, row: int, col: int) -> list[Element]:
        return dom.find_all(f".row:nth-child(n+{row + 1}) > :nth-child(n+{col + 1})", self._holder)

    def _on_pointer(self, event: Event) -> None:
        self._preview(event.target.closest(CELL))

    def _preview(self, chosen: Element) -> None:
        """Show what a bite at \`chosen\` would eat."""
        for block in dom.find_all(".doomed", self._holder):
            block.classList.remove("doomed")
        if chosen and position(chosen) != (0, 0):
            for block in self._blocks_from(*position(chosen)):
                block.classList.add("doomed")
`,
"chomp_app/web/lesson_panel.py": `"""The lessons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.lessons import NAMES, Lesson
from chomp_app.web.panel import Panel
from gamekit.history import replay
from gamekit.language import Refusal
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.web.page import ChompPage
    from gamekit.fields import Fields

_GUIDED_STAGES = ("square_start", "two_rows_start", "stealing_start", "stealing_steal")
_READING_MS = {"stealing_wait": 2500}


class LessonPanel(Panel):
    def __init__(self, page: ChompPage) -> None:
        super().__init__(page)
        self._lesson = Lesson(NAMES[0])
        dom.on_child(dom.by_id("lessons"), "click", "button", lambda tab: self._open(tab.value))
        dom.on_click("restart-lesson", lambda: self._open(self._lesson.name))
        dom.on_click("next-lesson", lambda: self._open(NAMES[NAMES.index(self._lesson.name) + 1]))

    def bar(self) -> list[list[str]]:
        return self._lesson.bar

    def size(self) -> tuple[int, int]:
        return self._lesson.size

    def marks(self) -> list[tuple[tuple[int, int], str]]:
        is_guided = self._lesson.stage() in _GUIDED_STAGES
        return [(bite, "hint") for bite in self._lesson.right_bites()] if is_guided else []

    def status(self) -> tuple[str, str]:
        lesson, say = self._lesson, self.page.say
        last = lesson.moves[-1] if lesson.moves else ""
        detail = say(lesson.stage(), block=last)
        if lesson.stage().endswith("_go_on"):
            who = say("you" if lesson.computer_moves_at(lesson.at) else "computer")
            detail = say("ate", who=who, block=last) + " " + detail
        return say(lesson.name), detail

    def draw(self) -> None:
        for name in NAMES:
            dom.press("lesson-" + name, name == self._lesson.name)
        dom.enable("next-lesson", self._lesson.name != NAMES[-1])

    def take_bite(self, bite: tuple[int, int], wins: bool) -> None:
        lesson = self._lesson
        if lesson.is_done():
            return
        if lesson.computer_moves_at(lesson.at):
            self.page.remark("wait")
            return
        try:
            lesson.play(bite)
        except Refusal as reason:
            self.page.remark(reason.key, **reason.values)
            return
        self.page.changed()

    def advance(self) -> None:
        lesson, page = self._lesson, self.page
        if lesson.computer_moves_at(lesson.at) and not lesson.is_done():
            [bite] = lesson.right_bites()
            page.timer.start(
                _READING_MS.get(lesson.stage(), 200),
                lambda: page.aim_and_bite(bite, lambda: lesson.play(bite)),
            )

    def save_fields(self) -> list[tuple[str, object]]:
        return [("lesson", self._lesson.name), ("lesson_moves", ",".join(self._lesson.moves))]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        lesson = Lesson(fields.choice("lesson", NAMES, NAMES[0]))
        replay(fields.items("lesson_moves"), lesson.play_label)
        return lambda: setattr(self, "_lesson", lesson)

    def _open(self, name: str) -> None:
        self._lesson = Lesson(name)
        self.page.changed()
`,
"chomp_app/web/page.py": `"""Chomp's page: one bar, and three panels that take turns to own it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import Match, read_match
from chomp_app.texts import TEXTS
from chomp_app.web.bar_view import BarView
from chomp_app.web.play_panel import PlayPanel
from gamekit.web import dom
from gamekit.web.match_page import MatchPage

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.web.panel import Panel
    from gamekit.fields import Fields
    from gamekit.web.match_page import AnyMatch

MODES = ("play", "puzzles", "learn")
_AIM_MS = 550


class ChompPage(MatchPage):
    match: Match

    def __init__(
        self,
        print_bar: Callable[[list[list[str]]], None],
        select_block: Callable[[list[list[str]], int, int, ChompPage], None],
    ) -> None:
        super().__init__("chomp", TEXTS, "chomp_app.ai")
        self.match = Match()
        self._mode = "play"
        self._play = PlayPanel(self)
        self._panels: dict[str, Panel] = {"play": self._play}
        self._aim: tuple[int, int] | None = None
        self._remark: tuple[str, dict[str, object]] | None = None
        self._view = BarView(
            print_bar, lambda row, col: select_block(self._panel().bar(), row, col, self), self.say
        )
        dom.on_child(dom.by_id("modes"), "click", "button", lambda tab: self._switch(tab.value))

    def take_bite(self, bite: tuple[int, int], wins: bool) -> None:
        """Hand a legal bite to the panel, which may still turn it down."""
        self._panel().take_bite(bite, wins)

    def remark(self, key: str, **values: object) -> None:
        """Show a passing text under the message, until something changes."""
        self._remark = (key, values)
        self.draw()

    def aim_and_bite(self, bite: tuple[int, int], take: Callable[[], None]) -> None:
        """Show the computer's bite for a moment before it vanishes."""

        def bite_now() -> None:
            take()
            self.changed()

        self._aim = bite
        self.draw()
        self.timer.start(_AIM_MS, bite_now)

    def interrupt(self) -> None:
        super().interrupt()
        self._aim = self._remark = None

    def advance(self) -> None:
        self._panel().advance()

    def draw_match(self) -> None:
        panel = self._panel()
        for mode in MODES:
            dom.press("mode-" + mode, mode == self._mode)
        dom.by_id("game").setAttribute("data-mode", self._mode)
        message, detail = panel.status()
        dom.set_text("message", message)
        if self._remark:
            detail = self.say(self._remark[0], **self._remark[1])
        dom.set_text("detail", detail)
        self._view.draw(
            panel.bar(), panel.size(), [(self._aim, "aim")] if self._aim else panel.marks()
        )
        panel.draw()

    def read_match(self, fields: Fields) -> Match:
        return read_match(fields)

    def set_match(self, match: AnyMatch) -> None:
        super().set_match(match)
        self._mode = "play"
        self._play.forget_match()

    def open_link(self, fields: Fields) -> None:
        if fields.has("puzzle"):
            put_in_force = self._panel("puzzles").read_link(fields)
            fields.finish()
            put_in_force()
            self._mode = "puzzles"
        else:
            super().open_link(fields)

    def link_fields(self) -> list[tuple[str, object]]:
        return self._panel().link_fields()

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        mode = fields.choice("mode", MODES, "play")
        saved = ["play"] + [
            name for name, key in (("puzzles", "puzzle"), ("learn", "lesson")) if fields.has(key)
        ]
        steps = [self._panel(name).read_save(fields) for name in saved]

        def put_in_force() -> None:
            self._mode = mode
            for step in steps:
                step()

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        pairs: list[tuple[str, object]] = [("mode", self._mode)]
        for mode in sorted(self._panels):
            pairs += self._panels[mode].save_fields()
        return pairs

    def _panel(self, mode: str = "") -> Panel:
        """Import the other panels only when they are wanted, so that the page starts sooner."""
        mode = mode or self._mode
        if mode == "puzzles" and mode not in self._panels:
            from chomp_app.web.puzzle_panel import PuzzlePanel

            self._panels[mode] = PuzzlePanel(self)
        if mode == "learn" and mode not in self._panels:
            from chomp_app.web.lesson_panel import LessonPanel

            self._panels[mode] = LessonPanel(self)
        return self._panels[mode]

    def _switch(self, mode: str) -> None:
        self._mode = mode
        self.changed()
`,
"chomp_app/web/panel.py": `"""What the page asks of the panel that owns the bar."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.web.page import ChompPage
    from gamekit.fields import Fields


class Panel:
    def __init__(self, page: ChompPage) -> None:
        self.page = page

    def bar(self) -> list[list[str]]:
        raise NotImplementedError

    def size(self) -> tuple[int, int]:
        """Give the rows and columns of the whole bar."""
        raise NotImplementedError

    def status(self) -> tuple[str, str]:
        """Give the message and the line below it."""
        raise NotImplementedError

    def marks(self) -> list[tuple[tuple[int, int], str]]:
        raise NotImplementedError

    def draw(self) -> None:
        """Draw the panel's own controls."""
        raise NotImplementedError

    def take_bite(self, bite: tuple[int, int], wins: bool) -> None:
        """Take a bite that the player chose, or turn it down with a remark."""
        raise NotImplementedError

    def advance(self) -> None:
        """Set the computer to work, if there is work for it."""

    def save_fields(self) -> list[tuple[str, object]]:
        raise NotImplementedError

    def read_save(self, fields: Fields) -> Callable[[], None]:
        raise NotImplementedError

    def link_fields(self) -> list[tuple[str, object]]:
        return self.page.match.fields(for_link=True)

    def read_link(self, fields: Fields) -> Callable[[], None]:
        return self.read_save(fields)
`,
"chomp_app/web/play_panel.py": `"""The game itself: players, score, settings, the move list and the computer's turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.match import LONGEST_SIDE_IN_PAGE, PLAYERS, Match
from chomp_app.notation import read_size
from chomp_app.score import Score, name_of, read_score
from chomp_app.web.analysis_view import AnalysisView
from chomp_app.web.panel import Panel
from chomp_core import check_winner, chomp, row_lengths
from gamekit.language import Refusal
from gamekit.web import dom
from gamekit.web.move_list import MoveList

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.web.page import ChompPage
    from gamekit.fields import Fields
    from gamekit.web.dom import Event


class PlayPanel(Panel):
    def __init__(self, page: ChompPage) -> None:
        super().__init__(page)
        self._score = Score()
        self._analysis = AnalysisView(page)
        self._move_list = MoveList(lambda: page.match, page.changed)
        self._size_drawn = (0, 0)
        dom.on_click("new-game", lambda: self._start_anew(page.match.size))
        dom.on_click("reset-score", self._reset_score)
        dom.on_change("opponent", lambda _value: self._set_players())
        dom.on_change("computer-first", lambda _value: self._set_players())
        dom.on_child(dom.by_id("presets"), "click", "button", lambda size: self._resize(size.value))
        dom.by_id("size-form").addEventListener("submit", self._on_size_form)

    def forget_match(self) -> None:
        self._score.holder = ""
        self._analysis.forget_match()

    def bar(self) -> list[list[str]]:
        return self.page.match.bar

    def size(self) -> tuple[int, int]:
        return self.page.match.size

    def marks(self) -> list[tuple[tuple[int, int], str]]:
        return self._analysis.marks()

    def status(self) -> tuple[str, str]:
        match, say = self.page.match, self.page.say
        winner = match.winner()
        parts = [self._analysis.describe()]
        if match.computer_moves_at(match.at):
            parts = [parts[0] or say("thinking" if match.is_at_end() else "looking_back")]
        if match.at:
            who = say(name_of(PLAYERS[(match.at - 1) % 2], match))
            parts.insert(0, say("ate", who=who, block=match.moves[match.at - 1]))
        detail = " ".join(parts).strip() or say("invitation")
        return say("winner_" + winner if winner else "turn_" + match.player()), detail

    def draw(self) -> None:
        match = self.page.match
        winner = match.winner()
        for player in PLAYERS:
            name = name_of(player, match)
            dom.set_text("name-" + player, self.page.say(name))
            dom.set_text("wins-" + player, str(self._score.wins[name]))
            state = "won" if winner else "turn"
            is_active = player == (winner or match.player())
            dom.by_id("player-" + player).setAttribute("data-state", state if is_active else "")
        dom.by_id("opponent").value = match.opponent
        dom.by_id("computer-first").checked = match.computer == "first"
        dom.by_id("computer-first").disabled = match.opponent == "friend"
        if self._size_drawn != match.size:
            self._size_drawn = match.size
            dom.by_id("size").value = f"{match.size[0]}x{match.size[1]}"
        mistakes = self._analysis.mistakes()
        self._move_list.draw(
            [move + "?" * (ply in mistakes) for ply, move in enumerate(match.moves)]
        )
        self._analysis.draw()

    def take_bite(self, bite: tuple[int, int], wins: bool) -> None:
        match = self.page.match
        if match.computer_moves_at(match.at):
            self.page.remark("wait" if match.is_at_end() else "looking_back")
            return
        self._play(bite, wins)
        self.page.changed()

    def advance(self) -> None:
        match, page = self.page.match, self.page
        if self._analysis.request() or match.opponent == "friend":
            return
        if match.computer_moves_at(match.at) and match.is_at_end():
            question = [row_lengths(match.bar), match.opponent, dom.new_seed()]
            page.thinker.ask("choose_move", question, self._on_reply)
        elif match.opponent == "perfect":
            page.thinker.ask("prepare", [row_lengths(match.bar)], None)
        else:
            page.thinker.warm_up()

    def save_fields(self) -> list[tuple[str, object]]:
        return self._score.fields() + [("analysis", "1" if self._analysis.is_on else "")]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        score, is_on = read_score(fields), fields.flag("analysis")

        def put_in_force() -> None:
            self._score = score
            self._analysis.is_on = is_on

        return put_in_force

    def _on_reply(self, reply: list[int]) -> None:
        bite = (reply[0], reply[1])
        wins = check_winner(chomp(self.bar(), *bite))
        self.page.aim_and_bite(bite, lambda: self._play(bite, wins))

    def _play(self, bite: tuple[int, int], wins: bool) -> None:
        match = self.page.match
        if wins:
            self._score.award(name_of(match.player(), match))
        match.play(bite)

    def _start_anew(self, size: tuple[int, int]) -> None:
        self.page.start_anew(Match(size, self.page.match.opponent, self.page.match.computer))

    def _reset_score(self) -> None:
        self._score = Score()
        self.page.changed()

    def _set_players(self) -> None:
        """The game on the board goes on, so that a class can hand a position to the computer."""
        self.page.match.opponent = dom.by_id("opponent").value
        self.page.match.computer = "first" if dom.by_id("computer-first").checked else "second"
        self.page.changed()

    def _on_size_form(self, event: Event) -> None:
        event.preventDefault()
        self._resize(js.guards.clip(dom.by_id("size").value, 200))

    def _resize(self, text: str) -> None:
        try:
            size = read_size(text, LONGEST_SIDE_IN_PAGE)
        except Refusal as cause:
            dom.set_text("size-error", cause.explain(self.page.language))
            return
        dom.set_text("size-error", "")
        self._start_anew(size)
`,
"chomp_app/web/puzzle_panel.py": `"""Puzzles, with a streak of those solved at the first try."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.puzzles import LEVELS, Puzzle
from chomp_app.web.panel import Panel
from chomp_core import block_label, chomp
from gamekit.fields import LARGEST_NUMBER
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.web.page import ChompPage
    from gamekit.fields import Fields

_STATES = ("fresh", "missed", "shown", "solved")
# A streak of this length moves the player up a level.
_PROMOTIONS = {("easy", 3): "medium", ("medium", 7): "hard"}


class PuzzlePanel(Panel):
    def __init__(self, page: ChompPage) -> None:
        super().__init__(page)
        self._puzzle = Puzzle("easy", 1 + dom.new_seed() % 9000)
        self._state = "fresh"
        self._streak = self._best_streak = 0
        dom.on_change("level", self._next)
        dom.on_click("next-puzzle", self._skip_or_go_on)
        dom.on_click("show-answer", lambda: self._fail("shown"))

    def bar(self) -> list[list[str]]:
        bar = self._puzzle.bar()
        return chomp(bar, *self._puzzle.solution) if self._state == "solved" else bar

    def size(self) -> tuple[int, int]:
        return self._puzzle.size

    def marks(self) -> list[tuple[tuple[int, int], str]]:
        return [(self._puzzle.solution, "win")] if self._state == "shown" else []

    def status(self) -> tuple[str, str]:
        say = self.page.say
        message = say("puzzle_solved" if self._state == "solved" else "puzzle_task")
        if self._state in {"shown", "solved"}:
            return message, say("puzzle_why", block=self._label(self._puzzle.solution))
        return message, say("puzzle_name", number=self._puzzle.number)

    def draw(self) -> None:
        dom.by_id("level").value = self._puzzle.level
        dom.set_text("streak", str(self._streak))
        dom.set_text("best-streak", str(self._best_streak))
        dom.enable("show-answer", self._state in {"fresh", "missed"})

    def take_bite(self, bite: tuple[int, int], wins: bool) -> None:
        if self._state == "solved":
            return
        if bite == self._puzzle.solution:
            self._streak += self._state == "fresh"
            self._best_streak = max(self._best_streak, self._streak)
            self._state = "solved"
            self.page.changed()
            return
        self._fail("missed")
        answer = self._label(self._puzzle.refutation(bite))
        self.page.remark("puzzle_wrong", block=self._label(bite), answer=answer)

    def link_fields(self) -> list[tuple[str, object]]:
        return [("puzzle", self._puzzle.number), ("level", self._puzzle.level)]

    def read_link(self, fields: Fields) -> Callable[[], None]:
        puzzle = _read_puzzle(fields)
        return lambda: self._set(puzzle, "fresh", self._streak, self._best_streak)

    def save_fields(self) -> list[tuple[str, object]]:
        progress: list[tuple[str, object]] = [("state", self._state), ("streak", self._streak)]
        return self.link_fields() + progress + [("best_streak", self._best_streak)]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        puzzle, state = _read_puzzle(fields), fields.choice("state", _STATES, "fresh")
        streak, best_streak = fields.number("streak", 0), fields.number("best_streak", 0)
        return lambda: self._set(puzzle, state, streak, best_streak)

    def _set(self, puzzle: Puzzle, state: str, streak: int, best_streak: int) -> None:
        self._puzzle, self._state = puzzle, state
        self._streak, self._best_streak = streak, best_streak

    def _label(self, bite: tuple[int, int]) -> str:
        return block_label(bite[0], bite[1], *self.size())

    def _fail(self, state: str) -> None:
        self._state = state
        self._streak = 0
        self.page.changed()

    def _skip_or_go_on(self) -> None:
        level = self._puzzle.level
        if self._state != "solved":
            self._streak = 0
        self._next(_PROMOTIONS.get((level, self._streak), level))

    def _next(self, level: str) -> None:
        self._puzzle = Puzzle(level, self._puzzle.number % LARGEST_NUMBER + 1)
        self._state = "fresh"
        self.page.changed()


def _read_puzzle(fields: Fields) -> Puzzle:
    return Puzzle(fields.choice("level", sorted(LEVELS), "easy"), fields.number("puzzle", 1))
`,
"chomp_core.py": `"""The rules of Chomp. The same file runs under CPython and in the page.

A *bar* is a list of rows, top first, and a row is a list of block labels.
A *bite* is a (row, col) pair, counted from 0. The block at (0, 0) is poisoned.
"""

ROWS = 6
COLS = 7
POISON = "P"


def block_label(row: int, col: int, rows: int, cols: int) -> str:
    """Name a block by its row and column, counted from 1: '23', or '10-12' on a large bar."""
    separator = "-" if max(rows, cols) > 9 else ""
    return f"{row + 1}{separator}{col + 1}"


def create_chocolate_bar(rows: int, cols: int) -> list[list[str]]:
    """Return a whole bar."""
    if rows < 1 or cols < 1:
        raise ValueError(f"a bar needs at least one row and one column, not {rows}x{cols}")
    bar = [[block_label(row, col, rows, cols) for col in range(cols)] for row in range(rows)]
    bar[0][0] = POISON
    return bar


def has_block(bar: list[list[str]], row: int, col: int) -> bool:
    """Tell whether the block at (row, col) is still there."""
    return 0 <= row < len(bar) and 0 <= col < len(bar[row])


def chomp(bar: list[list[str]], row: int, col: int) -> list[list[str]]:
    """Return what is left when (row, col) is eaten, with all below it and to its right."""
    if row < 0 or col < 0:
        raise ValueError(f"({row}, {col}) has a negative index: rows and columns count from 0")
    if not has_block(bar, row, col):
        raise ValueError(f"there is no block at ({row}, {col})")
    if (row, col) == (0, 0):
        raise ValueError("the block at (0, 0) is poisoned and cannot be chosen")
    rest = [labels[:] if index < row else labels[:col] for index, labels in enumerate(bar)]
    return [labels for labels in rest if labels]


def check_winner(bar: list[list[str]]) -> bool:
    """Tell whether only the poison is left, so that whoever bit last has won."""
    return len(bar) == 1 and len(bar[0]) == 1


def row_lengths(bar: list[list[str]]) -> list[int]:
    """Return the bar's shape, which is all that matters to strategy."""
    return [len(labels) for labels in bar]


def legal_bites(bar: list[list[str]]) -> list[tuple[int, int]]:
    """List every bite that may be taken, in reading order."""
    return [(row, col) for row, labels in enumerate(bar) for col in range(len(labels))][1:]
`,
"chomp_solver.py": `"""Perfect play at Chomp. docs/solver.md explains the method.

A *shape* is a list of row lengths, top first. It is *lost* if the player to move loses it.
A *bite* is (row, col), counted from 0. A shape's *parents* are the shapes one bite before it.
The shapes that fit inside a given one are numbered, so that a *set* of them is one big integer.
"""

TYPE_CHECKING = False  # Not imported from typing, so that bare MicroPython can run this file.
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

LONGEST_SIDE = 200
MOST_SHAPES = 601_080_390  # Those within 16x16.
MOST_SHAPES_FOR_PLIES = 200_000  # A little more than those within 10x10.
_SHAPES_PER_STEP = 200_000


def winning_bites(lengths: "Sequence[int]") -> list[tuple[int, int]]:
    """List every bite that wins, sorted. There is none if the player to move loses."""
    solver = Solver(lengths)
    for _ in solver.find_lost():
        pass
    return solver.winning_bites(lengths)


def best_bite(lengths: "Sequence[int]") -> tuple[int, int]:
    """Win fastest or resist longest. On a large shape: win, or else eat little."""
    solver = Solver(lengths)
    for _ in solver.count_plies() if solver.size <= MOST_SHAPES_FOR_PLIES else solver.find_lost():
        pass
    return solver.best_bites(lengths)[0]


def after_bite(lengths: "Sequence[int]", row: int, col: int) -> list[int]:
    return [
        n if index < row else min(n, col) for index, n in enumerate(lengths) if index < row or col
    ]


def check_size(rows: int, cols: int) -> None:
    """Refuse a rectangle that holds too many shapes to solve."""
    if max(rows, cols) > LONGEST_SIDE:
        raise ValueError(
            f"{rows}x{cols} is too large to solve: a side may be {LONGEST_SIDE} at most"
        )
    shapes = 1
    for index in range(1, rows + 1):
        shapes = shapes * (cols + index) // index
    if shapes > MOST_SHAPES:
        raise ValueError(
            f"{rows}x{cols} is too large to solve: it holds more positions than 16x16's 601 million"
        )


def _checked(lengths: "Sequence[int]") -> list[int]:
    shape = list(lengths)
    if not all(isinstance(length, int) and length >= 0 for length in shape):
        raise ValueError("row lengths must be whole numbers, and not negative")
    if any(shape[row] > shape[row - 1] for row in range(1, len(shape))):
        raise ValueError("a row cannot be longer than the row above it")
    if not shape or not shape[0]:
        raise ValueError("a position needs at least the poisoned block")
    return [length for length in shape if length]


def _transposed(shape: "Sequence[int]") -> list[int]:
    return [sum(1 for length in shape if length > col) for col in range(shape[0])]


class Solver:
    """Solves every shape that fits inside \`lengths\`.

    Run \`find_lost\` or \`count_plies\` to the end, then ask. Both are generators that pause often,
    yielding the share of the work that is done.
    """

    def __init__(self, lengths: "Sequence[int]") -> None:
        shape = _checked(lengths)
        check_size(len(shape), shape[0])
        # The recursion is as deep as there are rows, so stand a tall shape on its side.
        self._flipped = len(shape) > shape[0]
        self._outer = _transposed(shape) if self._flipped else shape
        self._starts = _block_starts(self._outer)
        self.size = self._starts[0][-1]
        self._lost = b""
        self.plies: list[int] = []

    def covers(self, lengths: "Sequence[int]") -> bool:
        shape = self._upright(lengths)
        return len(shape) <= len(self._outer) and all(
            length <= self._outer[row] for row, length in enumerate(shape)
        )

    def find_lost(self) -> "Generator[float, None, None]":
        """Find the lost shapes, whole sets at a time."""
        everything_but_the_empty_shape = (1 << self.size) - 2
        sieve = _Sieve(self._starts, self.size)
        lost = yield from sieve.solve_in_steps(0, self._outer[0], everything_but_the_empty_shape, 0)
        self._lost = lost.to_bytes(self.size // 8 + 1, "little")

    def count_plies(self) -> "Generator[float, None, None]":
        """Find how long each game lasts. The count is even exactly where the shape is lost."""
        plies = [-1] * (self.size + 1)  # The extra entry ends the scan.
        number = plies.index(-1, 1)
        steps = 0
        while number < self.size:
            shape = self._shape(number)
            children = self._children(shape, number)
            count = plies[number] = 1 + max([plies[child] for child in children] + [-1])
            for parent in self._parents(shape, number):
                if not 0 <= plies[parent] <= count:
                    plies[parent] = count + 1
            steps += 1
            if steps % 100 == 0:
                yield number / self.size
            number = plies.index(-1, number + 1)
        self.plies = plies

    def winning_bites(self, lengths: "Sequence[int]") -> list[tuple[int, int]]:
        return [bite for bite, child in self._options(lengths) if self._is_lost(child)]

    def best_bites(self, lengths: "Sequence[int]") -> list[tuple[int, int]]:
        """List the bites that are equally best."""
        options = self._options(lengths)
        if not options:
            raise ValueError("only the poison is left, so there is no bite to take")
        winning = [option for option in options if self._is_lost(option[1])]
        costs = [
            (bite, self.plies[child] if self.plies else sum(after_bite(lengths, *bite)))
            for bite, child in winning or options
        ]
        best = (min if winning else max)(cost for _, cost in costs)
        return [bite for bite, cost in costs if cost == best]

    def game_length(self, lengths: "Sequence[int]") -> int:
        """Count the bites to come, when the winner hurries and the loser stalls."""
        return self.plies[self._number(self._upright(lengths))]

    def _upright(self, lengths: "Sequence[int]") -> list[int]:
        shape = _checked(lengths)
        return _transposed(shape) if self._flipped else shape

    def _is_lost(self, number: int) -> bool:
        if self.plies:
            return self.plies[number] % 2 == 0
        return bool(self._lost[number >> 3] >> (number & 7) & 1)

    def _options(self, lengths: "Sequence[int]") -> list[tuple[tuple[int, int], int]]:
        """Pair each bite with the number of the shape that it leaves."""
        shape = self._upright(lengths)
        bites = [(row, col) for row, length in enumerate(shape) for col in range(length)][1:]
        numbers = [self._number(after_bite(shape, row, col)) for row, col in bites]
        if self._flipped:
            bites = [(col, row) for row, col in bites]
        return sorted(zip(bites, numbers))

    def _number(self, shape: "Sequence[int]") -> int:
        return sum(self._starts[row][length] for row, length in enumerate(shape))

    def _shape(self, number: int) -> list[int]:
        """Undo \`_number\`. The shape comes padded with empty rows."""
        shape = []
        for starts in self._starts:
            length = 0
            while starts[length + 1] <= number:
                length += 1
            number -= starts[length]
            shape.append(length)
        return shape

    def _children(self, shape: list[int], number: int) -> list[int]:
        """Going up a column, each bite cuts one more row than the bite below it."""
        children = []
        for col in range(shape[0]):
            child = number
            for row in range(len(shape) - 1, -1 if col else 0, -1):
                if shape[row] > col:
                    child += self._starts[row][col] - self._starts[row][shape[row]]
                    children.append(child)
        return children

    def _parents(self, shape: list[int], number: int) -> list[int]:
        """A bite leaves a run of equal rows. Let each such run grow back in every way."""
        parents = []
        for top, width in enumerate(shape):
            widest = min(shape[top - 1], self._outer[top]) if top else self._outer[0]
            growing = [(number, widest)]
            row = top
            while growing and row < len(shape) and shape[row] == width:
                starts = self._starts[row]
                growing = [
                    (parent + starts[length] - starts[width], length)
                    for parent, above in growing
                    for length in range(width + 1, min(above, self._outer[row]) + 1)
                ]
                parents += [parent for parent, _ in growing]
                row += 1
        return parents


def _block_starts(outer: list[int]) -> list[list[int]]:
    """starts[row][n] counts the ways to fill the rows from \`row\` down with that row under n long.

    So it is where *block* n starts: the shapes of those rows whose first has length n.
    """
    table = []
    below = [0, 1]
    for longest in reversed(outer):
        starts = [0]
        for length in range(longest + 1):
            starts.append(starts[-1] + below[min(length + 1, len(below) - 1)])
        table.append(starts)
        below = starts
    return list(reversed(table))


class _Sieve:
    """The set operations. A set "at \`row\`" holds shapes of the rows from that one down."""

    def __init__(self, starts: list[list[int]], size: int) -> None:
        self._starts = starts
        self._size = size
        self._last_row = len(starts) - 1
        self._sizes = [[row[n + 1] - row[n] for n in range(len(row) - 1)] for row in starts]
        self._masks = [[(1 << size) - 1 for size in row] for row in self._sizes]

    def solve(self, row: int, cap: int, free: int) -> int:
        """Find the lost shapes among \`free\`: those up to \`cap\` wide that no higher bite wins."""
        if row == self._last_row:
            return free & -free
        starts, sizes, masks = self._starts[row], self._sizes[row], self._masks[row]
        lost = won = length = 0
        while free:
            block = free & masks[length]
            free >>= sizes[length]
            block ^= block & won
            if block:
                if block & (block - 1):  # A lone shape has nothing to bite down to: it is lost.
                    block = self.solve(row + 1, length, block)
                lost |= block << starts[length]
                if free:
                    won |= self.widen(block, row + 1, length, cap)
            length += 1
        return lost

    def solve_in_steps(
        self, row: int, cap: int, free: int, first: int
    ) -> "Generator[float, None, int]":
        """Do as \`solve\` does, with pauses. Generators are slow, so small sets go to \`solve\`."""
        if row == self._last_row or free >> _SHAPES_PER_STEP == 0:
            return self.solve(row, cap, free)
        starts, sizes, masks = self._starts[row], self._sizes[row], self._masks[row]
        lost = won = length = 0
        while free:
            block = free & masks[length]
            free >>= sizes[length]
            block ^= block & won
            if block:
                block = yield from self.solve_in_steps(
                    row + 1, length, block, first + starts[length]
                )
                lost |= block << starts[length]
                if free:
                    won |= self.widen(block, row + 1, length, cap)
                yield (first + starts[length + 1]) / self._size
            length += 1
        return lost

    def widen(self, shapes: int, row: int, width: int, cap: int) -> int:
        """Find every shape, at most \`cap\` wide, that lands in \`shapes\` when cut to \`width\`."""
        starts = self._starts[row]
        top = min(cap, len(starts) - 2)
        if width >= top:
            return shapes
        full_width = shapes >> starts[width]
        if not full_width:
            return shapes
        if row == self._last_row:
            return shapes | (2 << top) - (1 << width)
        below = self.widen(full_width, row + 1, width, top)
        masks = self._masks[row]
        for length in range(width + 1, top + 1):
            shapes |= (below & masks[length]) << starts[length]
        return shapes
`,
"chomp_ui.py": `"""Chomp in the browser: draw the bar, and bite it on a click.

This file and chomp_core.py are the whole game. What stands around the bar (the computer, undo,
puzzles, saving) belongs to \`ChompPage\`, in chomp_app/web/.
"""

from __future__ import annotations

import js

from chomp_app.web.page import ChompPage
from chomp_core import check_winner, chomp


def print_chocolate_bar(gameboard: list[list[str]]) -> None:
    """Build the bar inside #gameboardHolder: a .row for each row, a button for each block."""
    holder = js.document.getElementById("gameboardHolder")
    holder.replaceChildren()
    for row, labels in enumerate(gameboard):
        row_element = js.document.createElement("div")
        row_element.className = "row"
        row_element.role = "row"
        for col, label in enumerate(labels):
            block = js.document.createElement("button")
            block.textContent = label
            block.setAttribute("data-row", row)
            block.setAttribute("data-col", col)
            # The bar is a single tab stop, with arrow keys to move between its cells.
            block.role = "gridcell"
            block.tabIndex = -1
            row_element.append(block)
        holder.append(row_element)


def select_block(gameboard: list[list[str]], row: int, col: int, page: ChompPage) -> None:
    """Eat the block that the player clicked, and show what is left."""
    try:
        rest = chomp(gameboard, row, col)
    except ValueError:  # Eaten blocks have no button, so this can only be the poison.
        page.remark("poisoned")
        return
    # The page notes the bite, redraws with print_chocolate_bar, and lets the computer answer.
    page.take_bite((row, col), wins=check_winner(rest))


def main() -> None:
    ChompPage(print_chocolate_bar, select_block).start()


if __name__ == "__main__":
    main()
`,
"gamekit/__init__.py": `"""What two or more games need. The modules at this level are pure."""
`,
"gamekit/fields.py": `"""The \`key=value&key=value\` text that links and saves are written in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import excerpt
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Sequence

VERSION = 1
LONGEST_LINK = 20_000
LARGEST_NUMBER = 999_999_999
_ESCAPES = (("%", "%25"), ("&", "%26"), ("=", "%3D"), ("#", "%23"), (" ", "%20"), ("|", "%7C"))
_HEX = "0123456789abcdefABCDEF"


def whole_number(text: str) -> int | None:
    """Read up to nine plain digits. \`int\` would also take '5_5', '+5' and endless input."""
    if 0 < len(text) <= 9 and all("0" <= char <= "9" for char in text):
        return int(text)
    return None


def escape(text: str) -> str:
    for char, code in _ESCAPES:
        text = text.replace(char, code)
    return text


def unescape(text: str) -> str:
    """Undo percent-encoding. A '%' that starts no code stays as it is."""
    if "%" not in text:
        return text
    parts = text.split("%")
    data = bytearray(parts[0].encode())
    for part in parts[1:]:
        if len(part) >= 2 and part[0] in _HEX and part[1] in _HEX:
            data.append(int(part[:2], 16))
            data.extend(part[2:].encode())
        else:
            data.extend(("%" + part).encode())
    try:
        return str(data, "utf-8")
    except UnicodeError:
        return text


def write_fields(pairs: Sequence[tuple[str, object]]) -> str:
    """Leave out empty values, and put the version last so that a cut text is noticed."""
    written = [f"{key}={escape(str(value))}" for key, value in pairs if value != ""]
    return "&".join(written + [f"v={VERSION}"])


class Fields:
    """Read such a text key by key. Every reader refuses a bad value and names its key."""

    def __init__(self, text: str, longest: int = LONGEST_LINK) -> None:
        if len(text) > longest:
            raise TEXTS.refusal("too_long", limit=longest)
        self._unread: dict[str, str] = {}
        for part in text.strip().lstrip("#").split("&"):
            if part.strip():
                self._add(part)
        version = self.number("v", 1, low=1)
        if version > VERSION:
            raise TEXTS.refusal("newer_version", version=version)

    def _add(self, part: str) -> None:
        halves = part.split("=", 1)
        key = unescape(halves[0]).strip().lower()
        key = "v" if key == "version" else key
        if len(halves) == 1:
            raise TEXTS.refusal("no_value", name=excerpt(key))
        if key in self._unread:
            raise TEXTS.refusal("repeated_key", name=excerpt(key))
        self._unread[key] = unescape(halves[1]).strip()

    def has(self, key: str) -> bool:
        return key in self._unread

    def text(self, key: str, default: str = "") -> str:
        return self._unread.pop(key, "") or default

    def items(self, key: str, separator: str = ",") -> list[str]:
        return [item.strip() for item in self.text(key).split(separator) if item.strip()]

    def choice(self, key: str, choices: Sequence[str], default: str) -> str:
        value = self.text(key).lower()
        if value and value not in choices:
            raise TEXTS.refusal(
                "bad_choice", name=key, value=excerpt(value), choices=", ".join(choices)
            )
        return value or default

    def flag(self, key: str) -> bool:
        return self.number(key, 0, high=1) == 1

    def number(self, key: str, default: int, low: int = 0, high: int = LARGEST_NUMBER) -> int:
        value = self.text(key)
        if not value:
            return default
        number = whole_number(value)
        if number is None or not low <= number <= high:
            raise TEXTS.refusal("bad_number", name=key, value=excerpt(value), low=low, high=high)
        return number

    def finish(self) -> None:
        """Refuse any key that no reader asked for, since it is probably misspelt."""
        if self._unread:
            raise TEXTS.refusal("unknown_key", name=excerpt(min(self._unread)))
`,
"gamekit/history.py": `"""A game's moves, with a cursor for undo and redo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Refusal, excerpt
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields


class History:
    """\`at\` is the number of moves on the board; the moves after it can be redone."""

    def __init__(self) -> None:
        self.moves: list[str] = []
        self.at = 0

    def computer_moves_at(self, ply: int) -> bool:
        """Tell whether the computer is the one to move after \`ply\` moves."""
        raise NotImplementedError

    def record(self, move: str) -> None:
        self.moves = self.moves[: self.at] + [move]
        self.at += 1

    def go_to(self, ply: int) -> None:
        self.at = ply

    def drop_undone(self) -> None:
        self.moves = self.moves[: self.at]

    def is_at_end(self) -> bool:
        return self.at == len(self.moves)

    def undo_target(self) -> int | None:
        """Find the last turn of a person, since the computer would only move again."""
        for ply in range(self.at - 1, -1, -1):
            if not self.computer_moves_at(ply):
                return ply
        return None

    def redo_target(self) -> int | None:
        for ply in range(self.at + 1, len(self.moves) + 1):
            if ply == len(self.moves) or not self.computer_moves_at(ply):
                return ply
        return None

    def history_fields(self, for_link: bool) -> list[tuple[str, object]]:
        """A link holds the moves on the board. A save also holds those that were undone."""
        if for_link:
            return [("moves", ",".join(self.moves[: self.at]))]
        return [("moves", ",".join(self.moves)), ("at", "" if self.is_at_end() else self.at)]

    def read_history(self, fields: Fields, play: Callable[[str], None]) -> None:
        replay(fields.items("moves"), play)
        self.go_to(fields.number("at", len(self.moves), high=len(self.moves)))


def replay(moves: list[str], play: Callable[[str], object]) -> None:
    """Play moves that came from outside, and say which one is wrong."""
    for index, move in enumerate(moves):
        try:
            play(move)
        except Refusal as cause:
            raise TEXTS.refusal(
                "bad_move", number=index + 1, move=excerpt(move), cause=cause
            ) from None
`,
"gamekit/jobs.py": `"""Long work is written as a *job*: a generator that yields now and then and returns its answer.

The pauses let a caller show progress or give up, and let MicroPython collect its garbage.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeVar

    Answer = TypeVar("Answer")
    Job = Generator[float, None, Answer]


def finish(job: Job[Answer], on_progress: Callable[[float], None] | None = None) -> Answer:
    """Run a job to its end. It yields the share of its work that is done, from 0 to 1."""
    while True:
        try:
            share = next(job)
        except StopIteration as stop:
            answer: Answer = stop.value
            return answer
        if on_progress:
            on_progress(share)
`,
"gamekit/language.py": `"""Texts in several languages, and errors that can explain themselves in any of them."""

from __future__ import annotations


class Texts:
    """A table of texts by language and key. \`{name}\` in a text is filled in by keyword."""

    def __init__(self, table: dict[str, dict[str, str]]) -> None:
        self.table = table

    def say(self, language: str, key: str, **values: object) -> str:
        words = {
            name: value.explain(language) if isinstance(value, Refusal) else value
            for name, value in values.items()
        }
        return self.table[language][key].format(**words)

    def refusal(self, key: str, **values: object) -> Refusal:
        return Refusal(self, key, values)


class Refusal(ValueError):
    """Bad input, with its cause. \`str()\` gives the cause in English."""

    def __init__(self, texts: Texts, key: str, values: dict[str, object]) -> None:
        super().__init__(texts.say("en", key, **values))
        self.texts = texts
        self.key = key
        self.values = values

    def explain(self, language: str) -> str:
        return self.texts.say(language, self.key, **self.values)


def excerpt(text: str, longest: int = 24) -> str:
    """Make outside text short and harmless enough to quote in a message."""
    shown = "".join(char if _is_printable(ord(char)) else "?" for char in text[:longest])
    return shown + "..." if len(text) > longest else shown


def _is_printable(code: int) -> bool:
    return not (code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000)
`,
"gamekit/saves.py": `"""Keep one game's save in the browser's storage, without ever writing over a damaged one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields
from gamekit.language import Refusal
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Storage(Protocol):
        def read(self, key: str, longest: int) -> str | None: ...
        def write(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...


LONGEST_SAVE = 500_000


class SaveSlot:
    """A save lives under \`chomp/NAME\`. If that is unreadable, under \`chomp/NAME+\`, and so on."""

    def __init__(self, storage: Storage, name: str) -> None:
        self._storage = storage
        self.first_key = "chomp/" + name
        self._key = self.first_key

    def load(self, restore: Callable[[Fields], None]) -> Refusal | None:
        """Pass the first readable save to \`restore\`. Return why an earlier one was not."""
        self._key = self.first_key
        damage = None
        while True:
            text = self._storage.read(self._key, LONGEST_SAVE + 1)
            if text is None:
                return damage
            try:
                restore(_read_whole(text))
                return damage
            except Refusal as refusal:
                damage = damage or refusal
                self._key += "+"

    def store(self, text: str) -> bool:
        return len(text) <= LONGEST_SAVE and self._storage.write(self._key, text)

    def discard_damaged(self) -> None:
        """Free the first key, for the next \`store\`."""
        while self._key != self.first_key:
            self._storage.remove(self._key)
            self._key = self._key[:-1]
        self._storage.remove(self._key)


def _read_whole(text: str) -> Fields:
    last_field = text.split("&")[-1].strip()
    if len(text) <= LONGEST_SAVE and not (last_field.startswith("v=") and last_field[2:]):
        raise TEXTS.refusal("cut_short")
    return Fields(text, LONGEST_SAVE)
`,
"gamekit/seeded.py": `"""Random numbers that are the same under CPython and MicroPython for the same seed."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    Item = TypeVar("Item")

_SPAN = 1 << 30


class Random:
    """Two multiply-with-carry generators of 15 bits each.

    Every value stays below 2**30, from where MicroPython's integers start to allocate.
    """

    def __init__(self, seed: int) -> None:
        # Without this stirring, neighbouring seeds would give related streams.
        for _ in range(3):
            seed = (seed * 0x9E3779B97F4A7C15 + 1) % (1 << 64)
            seed ^= seed >> 29
        self._high = 1 + seed % 1_000_000_000
        self._low = 1 + (seed >> 32) % 1_000_000_000

    def below(self, limit: int) -> int:
        """Return one of 0 to limit - 1."""
        high = self._high = 32760 * (self._high & 32767) + (self._high >> 15)
        low = self._low = 32730 * (self._low & 32767) + (self._low >> 15)
        return ((high & 32767) << 15 | low & 32767) % limit

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.below(_SPAN) / _SPAN

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]
`,
"gamekit/texts.py": `"""The texts that every game shares. A page's fixed English texts stand in its HTML."""

from gamekit.language import Texts

ENGLISH = {
    "language": "English",
    "too_long": "It is longer than {limit} characters.",
    "newer_version": "It has format version {version}, which needs a newer release of the game.",
    "cut_short": "It is cut short.",
    "no_value": "The key “{name}” has no value.",
    "repeated_key": "The key “{name}” is given twice.",
    "unknown_key": "The key “{name}” is unknown.",
    "bad_key": "The key “{name}” is wrong. {cause}",
    "bad_choice": "“{name}” cannot be “{value}”. Use one of: {choices}.",
    "bad_number": "“{name}” cannot be “{value}”. Use a whole number from {low} to {high}.",
    "bad_move": "Move {number} ({move}) is wrong. {cause}",
    "bad_link": "This link cannot be opened. {cause}",
    "bad_save": "The saved game cannot be opened, and is left untouched. {cause}",
    "discard_save": "Discard it",
    "not_saved": "The browser's storage is blocked or full. You can play, but nothing is saved.",
    "put_aside": "Your unfinished game was put aside.",
    "shelf_full": "{limit} games are put aside already. Discard one first.",
    "started_anew": "A new game has started.",
    "way_back": "Back to your earlier game",
    "resume": "Resume",
    "discard": "Discard",
    "aside_game": "Game {number}, moves played: {moves}",
    "copied": "The link is copied.",
    "copy_by_hand": "Copy the link from the box.",
    "thinking": "The computer is thinking…",
    "looking_back": "This is an earlier position, with the computer to move.",
    "computer": "Computer",
    "you": "You",
}

SWEDISH = {
    "language": "Svenska",
    "too_long": "Texten är längre än {limit} tecken.",
    "newer_version": "Formatet har version {version}, som kräver en nyare utgåva av spelet.",
    "cut_short": "Texten är avklippt.",
    "no_value": "Nyckeln ”{name}” saknar värde.",
    "repeated_key": "Nyckeln ”{name}” anges två gånger.",
    "unknown_key": "Nyckeln ”{name}” är okänd.",
    "bad_key": "Nyckeln ”{name}” är fel. {cause}",
    "bad_choice": "”{name}” kan inte vara ”{value}”. Använd något av: {choices}.",
    "bad_number": "”{name}” kan inte vara ”{value}”. Använd ett heltal från {low} till {high}.",
    "bad_move": "Drag {number} ({move}) är fel. {cause}",
    "bad_link": "Länken går inte att öppna. {cause}",
    "bad_save": "Det sparade partiet går inte att öppna och lämnas orört. {cause}",
    "discard_save": "Släng det",
    "not_saved": "Webbläsarens lagring är spärrad eller full. Du kan spela, men inget sparas.",
    "put_aside": "Ditt oavslutade parti har lagts undan.",
    "shelf_full": "{limit} partier är redan undanlagda. Släng ett först.",
    "started_anew": "Ett nytt parti har börjat.",
    "way_back": "Tillbaka till ditt förra parti",
    "resume": "Fortsätt",
    "discard": "Släng",
    "aside_game": "Parti {number}, spelade drag: {moves}",
    "copied": "Länken är kopierad.",
    "copy_by_hand": "Kopiera länken från rutan.",
    "thinking": "Datorn tänker…",
    "looking_back": "Det här är en tidigare ställning, med datorn vid draget.",
    "computer": "Dator",
    "you": "Du",
    "games": "Spel",
    "close": "Stäng",
    "new_game": "Nytt spel",
    "undo": "Ångra",
    "redo": "Gör om",
    "moves": "Drag",
    "first_move": "Till början",
    "previous_move": "Föregående drag",
    "next_move": "Nästa drag",
    "last_move": "Till slutet",
    "play_on": "Spela vidare härifrån",
    "rules": "Regler",
    "settings": "Inställningar",
    "opponent": "Motståndare",
    "friend": "En vän",
    "easy": "Dator: lätt",
    "medium": "Dator: medel",
    "share": "Kopiera länk",
    "link": "Länk",
    "aside": "Undanlagda partier",
}

TEXTS = Texts({"en": ENGLISH, "sv": SWEDISH})
`,
"gamekit/web/__init__.py": `"""The parts that run only in the browser."""
`,
"gamekit/web/dom.py": `"""Short names for the few things that every page does with the DOM."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Element = Any
    Event = Any


def by_id(name: str) -> Element:
    return js.document.getElementById(name)


def find_all(selector: str, parent: Element = None) -> list[Element]:
    return list((parent or js.document).querySelectorAll(selector))


def add(parent: Element, tag: str, classes: str = "", text: str = "") -> Element:
    """Append a new element. Text goes in as text, never as HTML."""
    element = js.document.createElement(tag)
    if classes:
        element.className = classes
    if text:
        element.textContent = text
    parent.append(element)
    return element


def set_text(name: str, text: str) -> None:
    """Leave an unchanged text alone, or a screen reader would announce it again."""
    element = by_id(name)
    if element.textContent != text:
        element.textContent = text


def show(name: str, visible: bool) -> None:
    by_id(name).hidden = not visible


def enable(name: str, enabled: bool) -> None:
    """Grey a button out. Unlike \`disabled\`, this lets it keep the keyboard's focus."""
    by_id(name).ariaDisabled = "false" if enabled else "true"


def press(name: str, pressed: bool) -> None:
    by_id(name).ariaPressed = "true" if pressed else "false"


def on_click(name: str, action: Callable[[], object]) -> None:
    button = by_id(name)
    button.addEventListener("click", lambda _event: button.ariaDisabled == "true" or action())


def on_change(name: str, action: Callable[[str], object]) -> None:
    """Pass a control's new value to \`action\`."""
    control = by_id(name)
    control.addEventListener("change", lambda _event: action(control.value))


def on_child(
    parent: Element, kind: str, selector: str, action: Callable[[Element], object]
) -> None:
    """Serve all children that match, present and future, with one listener."""

    def dispatch(event: Event) -> None:
        child = event.target.closest(selector)
        if child:
            action(child)

    parent.addEventListener(kind, dispatch)


def has_modifier(event: Event) -> bool:
    """Tell whether a key press is one of the browser's own shortcuts."""
    return bool(event.ctrlKey or event.metaKey or event.altKey)


def new_seed() -> int:
    return int(js.Math.random() * 999_999_999)


class Timer:
    """One pending action at a time: starting a new one drops the old."""

    def __init__(self) -> None:
        self._handle = 0

    def start(self, milliseconds: int, action: Callable[[], object]) -> None:
        self.cancel()
        self._handle = js.window.setTimeout(action, milliseconds)

    def cancel(self) -> None:
        js.window.clearTimeout(self._handle)
`,
"gamekit/web/grid.py": `"""Make a board one tab stop with arrow keys: the ARIA grid pattern."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.web.dom import Element, Event

CELL = "[data-row]"
ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
_FAR = 1000
_JUMPS = {"Home": (0, -_FAR), "End": (0, _FAR), "PageUp": (-_FAR, 0), "PageDown": (_FAR, 0)}


def add_row(holder: Element) -> Element:
    row = dom.add(holder, "div", "row")
    row.role = "row"
    return row


def make_cell(button: Element, row: int, col: int) -> Element:
    button.role = "gridcell"
    button.tabIndex = -1
    button.setAttribute("data-row", row)
    button.setAttribute("data-col", col)
    return button


def position(cell: Element) -> tuple[int, int]:
    return int(cell.getAttribute("data-row")), int(cell.getAttribute("data-col"))


class Grid:
    """The holder's children are rows, and theirs are cells. Rows may differ in length."""

    def __init__(self, holder: Element, choose: Callable[[int, int], object]) -> None:
        self.holder = holder
        self.cursor = (0, 0)
        self._tab_stop: Element = None
        dom.on_child(holder, "click", CELL, lambda cell: choose(*position(cell)))
        dom.on_child(holder, "focusin", CELL, lambda cell: self.move_to(*position(cell), False))
        holder.addEventListener("keydown", self._on_key)

    def cell(self, row: int, col: int) -> Element:
        return self.holder.children.item(row).children.item(col)

    def has_focus(self) -> bool:
        return bool(self.holder.contains(js.document.activeElement))

    def move_to(self, row: int, col: int, focus: bool) -> None:
        """Put the tab stop on the nearest cell that exists."""
        row = max(0, min(row, self.holder.childElementCount - 1))
        col = max(0, min(col, self.holder.children.item(row).childElementCount - 1))
        if self._tab_stop:
            self._tab_stop.tabIndex = -1
        self.cursor = (row, col)
        self._tab_stop = self.cell(row, col)
        self._tab_stop.tabIndex = 0
        if focus:
            self._tab_stop.focus()

    def _on_key(self, event: Event) -> None:
        step = ARROWS.get(event.key) or _JUMPS.get(event.key)
        if not step or event.altKey or event.metaKey:
            return
        event.preventDefault()
        if event.ctrlKey and event.key in {"Home", "End"}:
            step = (step[1], step[1])
        self.move_to(self.cursor[0] + step[0], self.cursor[1] + step[1], True)
`,
"gamekit/web/lazy_pyscript.py": `"""Put off compiling PyScript's \`pyscript\` package until something uses it.

PyScript imports that package before every page's script, which takes a tenth of the start-up.
The games need only \`js\`. The loader imports this first, and \`from pyscript import ...\` still works.
"""

import sys


class _Placeholder:
    def __getattr__(self, name: str) -> object:
        if sys.modules.get("pyscript") is self:  # type: ignore[comparison-overlap]
            del sys.modules["pyscript"]
        return getattr(__import__("pyscript"), name)


sys.modules["pyscript"] = _Placeholder()  # type: ignore[assignment]
`,
"gamekit/web/match_page.py": `"""What the turn-based games' pages add: links, games put aside, and the computer's turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.fields import LONGEST_LINK, Fields, escape, unescape, write_fields
from gamekit.language import Refusal
from gamekit.texts import TEXTS
from gamekit.web import dom
from gamekit.web.page import Page
from gamekit.web.thinker import Thinker

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from gamekit.language import Texts
    from gamekit.web.dom import Element

    class AnyMatch(Protocol):
        moves: list[str]

        def fields(self, for_link: bool) -> list[tuple[str, object]]: ...
        def is_unfinished(self) -> bool: ...


MOST_PUT_ASIDE = 100
# The tab that made the move answers it. Another tab steps in only if that one has gone quiet.
_OTHER_TAB_PATIENCE_MS = 6000


class MatchPage(Page):
    """A game adds \`read_match\`, \`read_extras\`, \`extra_fields\`, \`draw_match\` and \`advance\`."""

    match: AnyMatch

    def __init__(self, name: str, texts: Texts, computer_module: str) -> None:
        super().__init__(name, texts)
        self.thinker = Thinker(computer_module)
        self.timer = dom.Timer()
        self._put_aside: list[str] = []
        self._shelf_drawn: tuple[str, list[str]] = ("", [])
        dom.on_click("share", self._share)
        dom.on_child(dom.by_id("aside-list"), "click", "button", self._on_shelf_button)
        js.window.addEventListener("hashchange", lambda _event: self._open_link())

    def read_match(self, fields: Fields) -> AnyMatch:
        raise NotImplementedError

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        """Like \`read_save\`, for what a save holds beside the match."""
        raise NotImplementedError

    def extra_fields(self) -> list[tuple[str, object]]:
        raise NotImplementedError

    def draw_match(self) -> None:
        raise NotImplementedError

    def advance(self) -> None:
        """Set the computer to work, if there is work for it."""
        raise NotImplementedError

    def set_match(self, match: AnyMatch) -> None:
        self.match = match

    def link_fields(self) -> list[tuple[str, object]]:
        return self.match.fields(for_link=True)

    def interrupt(self) -> None:
        self.thinker.cancel()
        self.timer.cancel()

    def changed(self) -> bool:
        """Follow any change of state. Return whether it could be saved."""
        self.interrupt()
        dom.show("link", False)
        self.draw()
        self.advance()
        return self.save()

    def start_anew(self, match: AnyMatch) -> None:
        """Begin another game, with a way back in case the click was a slip."""
        earlier = self.match
        self.dismiss()
        if earlier.is_unfinished():
            self.notify(self.say("started_anew"), "way_back", lambda: self._return_to(earlier))
        self.set_match(match)
        self.changed()

    def open_match(self, match: AnyMatch) -> None:
        """Take on a game from outside. An unfinished one is put aside, unless this continues it."""
        if self.match.is_unfinished() and not _continues(match, self.match):
            text = self._put_match_aside()
            self.notify(self.say("put_aside"), "way_back", lambda: self._resume(text))
        self.set_match(match)

    def open_link(self, fields: Fields) -> None:
        match = self.read_match(fields)
        fields.finish()
        self.open_match(match)

    def read_save(self, fields: Fields) -> Callable[[], None]:
        match = self.read_match(fields)
        apply_extras = self.read_extras(fields)
        put_aside = [unescape(item) for item in fields.items("aside", "|")]
        if len(put_aside) > MOST_PUT_ASIDE:
            raise TEXTS.refusal("shelf_full", limit=MOST_PUT_ASIDE)

        def put_in_force() -> None:
            self.set_match(match)
            self._put_aside = put_aside
            apply_extras()

        return put_in_force

    def save_fields(self) -> list[tuple[str, object]]:
        shelf = "|".join(escape(text) for text in self._put_aside)
        return self.match.fields(for_link=False) + self.extra_fields() + [("aside", shelf)]

    def begin(self) -> None:
        if not self._open_link():
            self.draw()
            self.advance()

    def follow_other_tab(self) -> None:
        self.interrupt()
        self.draw()
        self.timer.start(_OTHER_TAB_PATIENCE_MS, self.advance)

    def draw(self) -> None:
        self.draw_match()
        if self._shelf_drawn != (self.language, self._put_aside):
            self._shelf_drawn = (self.language, self._put_aside[:])
            self._draw_shelf()

    def _open_link(self) -> bool:
        text = js.guards.link(LONGEST_LINK + 1)
        if not text:
            return False
        try:
            self.open_link(Fields(text))
        except Refusal as cause:
            self.notify(self.say("bad_link", cause=cause))
            return False
        # Once the game is saved, a reload must resume it and not open the link again.
        if self.changed():
            js.guards.clearLink()
        return True

    def _share(self) -> None:
        link = js.location.href.split("#")[0] + "#" + write_fields(self.link_fields())
        box = dom.by_id("link")
        box.hidden = False
        box.value = link
        box.select()
        js.guards.copy(
            link, lambda done: self.notify(self.say("copied" if done else "copy_by_hand"))
        )

    def _put_match_aside(self) -> str:
        text = write_fields(self.match.fields(for_link=False))
        if text not in self._put_aside:
            if len(self._put_aside) >= MOST_PUT_ASIDE:
                raise TEXTS.refusal("shelf_full", limit=MOST_PUT_ASIDE)
            self._put_aside.append(text)
        return text

    def _return_to(self, match: AnyMatch) -> None:
        self._resume(write_fields(match.fields(for_link=False)))

    def _resume(self, text: str) -> None:
        """Swap the game on the board for an earlier one."""
        try:
            match = self.read_match(Fields(text))
            self._discard(text)
            if self.match.is_unfinished():
                self._put_match_aside()
        except Refusal as cause:
            self.notify(self.say("bad_save", cause=cause))
            return
        self.set_match(match)
        self.changed()

    def _discard(self, text: str) -> None:
        self._put_aside = [other for other in self._put_aside if other != text]

    def _on_shelf_button(self, button: Element) -> None:
        text = self._put_aside[int(button.value)]
        self.dismiss()
        if button.name == "resume":
            self._resume(text)
        else:
            self._discard(text)
            self.changed()

    def _draw_shelf(self) -> None:
        dom.show("aside", bool(self._put_aside))
        shelf = dom.by_id("aside-list")
        shelf.replaceChildren()
        for index, text in enumerate(self._put_aside):
            item = dom.add(shelf, "li")
            moves = (
                len(text.split("moves=")[-1].split("&")[0].split(",")) if "moves=" in text else 0
            )
            dom.add(item, "span", text=self.say("aside_game", number=index + 1, moves=moves))
            for name in ("resume", "discard"):
                button = dom.add(item, "button", text=self.say(name))
                button.name = name
                button.value = index


def _continues(later: AnyMatch, earlier: AnyMatch) -> bool:
    """Tell whether \`later\` is the same game, as far on or further: the case of play by message."""

    def settings(match: AnyMatch) -> list[tuple[str, object]]:
        return [pair for pair in match.fields(for_link=False) if pair[0] not in {"moves", "at"}]

    same_start = later.moves[: len(earlier.moves)] == earlier.moves
    return same_start and settings(later) == settings(earlier)
`,
"gamekit/web/move_list.py": `"""The move list, with undo, redo and the buttons that step through a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom
from gamekit.web.grid import ARROWS

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.history import History
    from gamekit.web.dom import Element, Event


def _targets(history: History) -> dict[str, int | None]:
    """Give the ply that each button leads to, or None where it leads nowhere."""
    can_go_back, can_go_on = history.at > 0, not history.is_at_end()
    return {
        "undo": history.undo_target(),
        "redo": history.redo_target(),
        "first-move": 0 if can_go_back else None,
        "previous-move": history.at - 1 if can_go_back else None,
        "next-move": history.at + 1 if can_go_on else None,
        "last-move": len(history.moves) if can_go_on else None,
    }


class MoveList:
    def __init__(self, history: Callable[[], History], changed: Callable[[], object]) -> None:
        self._history = history
        self._changed = changed
        self._list = dom.by_id("moves")
        self._labels: list[str] = []
        self._current: Element = None
        for name in _targets(history()):
            self._wire(name)
        dom.on_click("play-on", self._play_on)
        dom.on_child(self._list, "click", "button", lambda button: self._go_to(int(button.value)))
        self._list.addEventListener("keydown", self._on_key)

    def draw(self, labels: list[str]) -> None:
        history = self._history()
        for name, target in _targets(history).items():
            dom.enable(name, target is not None)
        dom.show("play-on", not history.is_at_end() and history.computer_moves_at(history.at))
        self._draw_labels(labels)
        if self._current:
            self._current.ariaCurrent = None
            self._current.tabIndex = -1
        if labels:
            self._current = self._list.children.item(max(0, history.at - 1)).firstElementChild
            self._current.ariaCurrent = "step" if history.at else None
            self._current.tabIndex = 0
            self._list.scrollTop = self._current.offsetTop - self._list.clientHeight / 2

    def _draw_labels(self, labels: list[str]) -> None:
        """Keep the entries that are unchanged, so that a long game stays quick."""
        kept = 0
        while kept < min(len(labels), len(self._labels)) and labels[kept] == self._labels[kept]:
            kept += 1
        for _ in self._labels[kept:]:
            self._list.lastElementChild.remove()
        for index in range(kept, len(labels)):
            button = dom.add(dom.add(self._list, "li"), "button", text=labels[index])
            button.value = index + 1
            button.tabIndex = -1
        self._labels = labels[:]

    def _wire(self, name: str) -> None:
        dom.on_click(name, lambda: self._go_to(_targets(self._history())[name]))

    def _go_to(self, ply: int | None) -> None:
        if ply is not None:
            self._history().go_to(ply)
            self._changed()

    def _play_on(self) -> None:
        self._history().drop_undone()
        self._changed()
        dom.by_id("undo").focus()

    def _on_key(self, event: Event) -> None:
        if event.key in ARROWS and not dom.has_modifier(event):
            event.preventDefault()
            name = "next-move" if sum(ARROWS[event.key]) > 0 else "previous-move"
            self._go_to(_targets(self._history())[name])
            self._current.focus()
`,
"gamekit/web/page.py": `"""What every page does: speak the player's language, give notices, save and resume."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.fields import write_fields
from gamekit.language import Texts
from gamekit.saves import SaveSlot
from gamekit.texts import TEXTS
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from gamekit.web.dom import Event

_LANGUAGE_TAGS = {"zh": "zh-Hant"}


class Page:
    """A game's page fills in \`read_save\`, \`save_fields\` and \`draw\`, and then calls \`start\`."""

    def __init__(self, name: str, texts: Texts) -> None:
        self._texts = Texts(
            {language: dict(TEXTS.table[language], **own) for language, own in texts.table.items()}
        )
        self._origin = next(language for language in texts.table if language != "en")
        self._chosen_language = ""
        self._language = "en"
        self._slot = SaveSlot(js.guards.storage, name)
        self._notice_action: Callable[[], object] | None = None
        self._warned_of_storage = False
        dom.on_click("language", self._switch_language)
        dom.on_click("notice-close", self.dismiss)
        dom.on_click("notice-action", self._act_on_notice)
        js.window.addEventListener("storage", self._on_storage)

    def read_save(self, fields: Fields) -> Callable[[], None]:
        """Check a save, changing nothing, and return the function that puts it in force."""
        raise NotImplementedError

    def save_fields(self) -> list[tuple[str, object]]:
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        """Show the game that was loaded."""
        self.draw()

    def follow_other_tab(self) -> None:
        """Show the game that another tab has just saved."""
        self.draw()

    def start(self) -> None:
        damage = self._slot.load(self._restore)
        self._translate()
        if damage:
            self.notify(self.say("bad_save", cause=damage), "discard_save", self._discard_damaged)
        self.begin()
        js.document.documentElement.setAttribute("data-ready", "")

    def save(self) -> bool:
        stored = self._slot.store(
            write_fields(self.save_fields() + [("lang", self._chosen_language)])
        )
        if not stored and not self._warned_of_storage and dom.by_id("notice").hidden:
            self._warned_of_storage = True
            self.notify(self.say("not_saved"))
        return stored

    @property
    def language(self) -> str:
        return self._language

    def say(self, key: str, **values: object) -> str:
        return self._texts.say(self._language, key, **values)

    def notify(
        self, text: str, label: str = "", action: Callable[[], object] | None = None
    ) -> None:
        """Show a notice, with a button if there is an action. \`label\` is that button's text key."""
        self._notice_action = action
        dom.show("notice", True)
        dom.show("notice-action", action is not None)
        dom.set_text("notice-action", self.say(label) if label else "")
        dom.set_text("notice-text", text)

    def dismiss(self) -> None:
        dom.show("notice", False)
        dom.set_text("notice-text", "")

    def _act_on_notice(self) -> None:
        action, self._notice_action = self._notice_action, None
        self.dismiss()
        if action:
            action()

    def _restore(self, fields: Fields) -> None:
        language = fields.choice("lang", ("en", self._origin), "")
        put_in_force = self.read_save(fields)
        fields.finish()
        self._chosen_language = language
        put_in_force()

    def _discard_damaged(self) -> None:
        self._slot.discard_damaged()
        self.save()

    def _on_storage(self, event: Event) -> None:
        if event.key and event.key.startswith(self._slot.first_key):
            self._slot.load(self._restore)
            self._translate()
            self.follow_other_tab()

    def _other_language(self) -> str:
        return self._origin if self._language == "en" else "en"

    def _switch_language(self) -> None:
        self._chosen_language = self._other_language()
        self.dismiss()
        self._translate()
        self.save()
        self.draw()

    def _browser_language(self) -> str:
        codes = [str(tag).split("-")[0].lower() for tag in js.navigator.languages]
        return next(code for code in codes + ["en"] if code in self._texts.table)

    def _translate(self) -> None:
        """Put the fixed texts into the language. The English ones are kept from the HTML."""
        self._language = self._chosen_language or self._browser_language()
        english = self._texts.table["en"]
        table = self._texts.table[self._language]
        for marker, field in (("data-text", "textContent"), ("data-label", "ariaLabel")):
            for element in dom.find_all(f"[{marker}]"):
                key = element.getAttribute(marker)
                if key not in english:
                    english[key] = getattr(element, field)
                setattr(element, field, table[key])
        js.document.documentElement.lang = _LANGUAGE_TAGS.get(self._language, self._language)
        other = self._other_language()
        dom.set_text("language", TEXTS.say(other, "language"))
        dom.by_id("language").lang = _LANGUAGE_TAGS.get(other, other)
`,
"gamekit/web/thinker.py": `"""Let a game's computer think in a worker, so that the page never waits for it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gamekit.web.dom import Event


class Thinker:
    """Calls the jobs of the class \`Computer\` in \`module\`. Arguments and answers travel as JSON."""

    def __init__(self, module: str) -> None:
        self._module = module
        self._worker: Any = None
        self._ticket = 0
        self._on_answer: Callable[[Any], object] | None = None

    def warm_up(self) -> None:
        """Start the worker before it is needed."""
        if self._worker is None:
            self.ask("", [], None)

    def ask(
        self, job: str, arguments: Sequence[object], on_answer: Callable[[Any], object] | None
    ) -> None:
        """Start a job in place of the running one."""
        if self._worker is None:
            self._worker = js.loader.startWorker()
            self._worker.addEventListener("message", self._receive)
        self._ticket += 1
        self._on_answer = on_answer
        self._worker.postMessage(json.dumps([self._module, self._ticket, job, arguments]))

    def cancel(self) -> None:
        """Stop the job whose answer is awaited. One that only prepares may go on."""
        if self._on_answer:
            self.ask("", [], None)

    def _receive(self, event: Event) -> None:
        ticket, answer = json.loads(event.data)
        if ticket == self._ticket and self._on_answer:
            on_answer, self._on_answer = self._on_answer, None
            on_answer(answer)
`,
"gamekit/web/worker.py": `"""The worker's side of a Thinker: run one job at a time, a step per turn of the event loop."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from gamekit.jobs import Job


class Worker:
    """Both methods tell the loader whether to schedule another step."""

    def __init__(self) -> None:
        self._computer: object = None
        self._job: Job[object] | None = None
        self._ticket = 0
        self._stepping = False

    def receive(self, request: str) -> bool:
        module, self._ticket, method, arguments = json.loads(request)
        if self._computer is None:
            self._computer = __import__(module, None, None, ["Computer"]).Computer()
        self._job = getattr(self._computer, method)(*arguments) if method else None
        was_stepping, self._stepping = self._stepping, True
        return not was_stepping

    def step(self) -> bool:
        if self._job is not None:
            try:
                next(self._job)
            except StopIteration as stop:
                self._job = None
                js.postMessage(json.dumps([self._ticket, stop.value]))
        self._stepping = self._job is not None
        return self._stepping
`,
"more_games/__init__.py": `"""The games that stand beside Chomp."""
`,
"typing.py": `TYPE_CHECKING = False
`,
};

const PINS = {
  "id": "8ae371ae4324",
  "files": {
    "core-C9KDLldu.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/core-C9KDLldu.js",
      "integrity": "sha256-br0/2fE/qnhZ9UvtUwTFMtqKGU//vhS68Zhq8aHxfdY="
    },
    "core.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/core.js",
      "integrity": "sha256-48aZLGYlYwQj2Ocg67ps/h0q16nkvnIkoeSjxS7cjQc="
    },
    "deprecations-manager-UpAPKqCb.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/deprecations-manager-UpAPKqCb.js",
      "integrity": "sha256-hTpI6BSv561/2T2N+iCr45ktepGZT4Xrl7gGzX1xLFI="
    },
    "donkey-4Hrqd7WZ.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/donkey-4Hrqd7WZ.js",
      "integrity": "sha256-v0y11+Xd4AOnn37OnyXa4X2aqsq06Eu7CjzJVwo9/6E="
    },
    "error-D2315lOB.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/error-D2315lOB.js",
      "integrity": "sha256-hy2bkbKxuig/xtDZivHkne3r+hoCbBUmXXEuX4Slme4="
    },
    "py-editor-C4XsZtn7.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/py-editor-C4XsZtn7.js",
      "integrity": "sha256-TcMEf/X79paQsEtM9oTuqpgthphCoiMUuBFvywChrYk="
    },
    "py-game-DWiCrr7a.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/py-game-DWiCrr7a.js",
      "integrity": "sha256-AsVQNkrfKi3GpSNGU8eBn5cHxzqNbjMw3yjw1HdBDVM="
    },
    "py-terminal-CwQ6kcjg.js": {
      "url": "https://cdn.jsdelivr.net/npm/@pyscript/core@0.7.31/dist/py-terminal-CwQ6kcjg.js",
      "integrity": "sha256-ERQh3QofGF61sDcbj4IW/L0kFdmkszXF8zaNGHtv1xY="
    },
    "micropython.mjs": {
      "url": "https://cdn.jsdelivr.net/npm/@micropython/micropython-webassembly-pyscript@1.28.0-6/micropython.mjs",
      "integrity": "sha256-jEBng2zltxrt2sAxXCX3O2Qjmf2y4ulKzqYS9gdHsho="
    },
    "micropython.wasm": {
      "url": "https://cdn.jsdelivr.net/npm/@micropython/micropython-webassembly-pyscript@1.28.0-6/micropython.wasm",
      "integrity": "sha256-P3BUgsl0mMskyQJ1szA42aLRhoQ52CFgAtkKdb3SiZc="
    }
  }
};

// Python cannot catch a JavaScript exception, so each call that may throw is wrapped here.
// Python reaches these as js.guards.

const attempt = (action, otherwise) => {
  try {
    return action();
  } catch {
    return otherwise;
  }
};

// Cut before crossing into Python, whose strings cannot hold half a surrogate pair.
const clip = (text, longest) => text?.slice(0, longest).toWellFormed() ?? null;

globalThis.guards = {
  clip,
  storage: {
    read: (key, longest) => attempt(() => clip(localStorage.getItem(key), longest), null),
    write: (key, text) => attempt(() => (localStorage.setItem(key, text), true), false),
    remove: (key) => attempt(() => localStorage.removeItem(key)),
  },
  link: (longest) => clip(location.hash.slice(1), longest),
  clearLink: () => attempt(() => history.replaceState(null, "", location.href.split("#")[0])),
  copy(text, done) {
    const copying = attempt(() => navigator.clipboard.writeText(text)) ?? Promise.reject();
    copying.then(() => done(true), () => done(false));
  },
};

// The loader: find the runtime, start PyScript from it, and hand it the page's script.
// The packer puts SOURCES and PINS above this. docs/architecture.md tells why each step is needed.

const root = document.documentElement;
const ownAddress = document.currentScript.src;

const FAILURES = {
  en: {
    runtime: "The game needs its Python runtime, which could not be downloaded. Go online and " +
      "reload, or run “python serve.py” once in the game's folder to install it for offline play.",
    error: "Something went wrong in the game. Reload the page to carry on from your last move.",
  },
  sv: {
    runtime: "Spelet behöver sin Python-miljö, som inte gick att hämta. Anslut till nätet och " +
      "ladda om, eller kör ”python serve.py” en gång i spelets mapp för att installera den.",
    error: "Något gick fel i spelet. Ladda om sidan för att fortsätta från ditt senaste drag.",
  },
};

function fail(kind, detail) {
  if (root.hasAttribute("data-failed")) return;
  root.setAttribute("data-failed", kind);
  const language = root.hasAttribute("data-ready") ? root.lang : navigator.language;
  const box = document.getElementById("failure");
  box.firstElementChild.textContent = (FAILURES[language.slice(0, 2)] ?? FAILURES.en)[kind];
  box.lastElementChild.textContent = String(detail?.message ?? detail);
  box.hidden = false;
}

const addScript = (properties) =>
  document.head.append(Object.assign(document.createElement("script"), properties));

// An inline module starts several times sooner than one at a blob: or data: address.
const runModule = (code) => new Promise((done) => {
  const event = `ran-${Math.random()}`;
  addEventListener(event, done);
  addScript({ type: "module", textContent: `${code}\n;dispatchEvent(new Event("${event}"));` });
});

function unpack({ modules, wasm }) {
  if (Uint8Array.fromBase64) return { modules, wasm: Uint8Array.fromBase64(wasm) };
  return { modules, wasm: Uint8Array.from(atob(wasm), (char) => char.charCodeAt(0)) };
}

async function download() {
  const runtime = { modules: {} };
  await Promise.all(Object.entries(PINS.files).map(async ([name, { url, integrity }]) => {
    const response = await fetch(url, { integrity });
    if (name.endsWith(".wasm")) runtime.wasm = await response.arrayBuffer();
    else runtime.modules[name] = await response.text();
  }));
  return runtime;
}

// Take the first runtime there is: inside this script, in the installed file, or on jsDelivr.
// A server that has none sets chompRuntime to null, which saves the request for the file.
async function findRuntime() {
  if (globalThis.chompRuntime === undefined) {
    const src = new URL("chomp-runtime.js", ownAddress);
    await new Promise((done) => addScript({ src, onload: done, onerror: done }));
  }
  return globalThis.chompRuntime?.id === PINS.id ? unpack(chompRuntime) : download();
}

// The page and its worker both start Python with this, so it uses nothing from outside itself.
async function startPython({ program, wasm, files }, runModule, options) {
  // MicroPython fetches its WebAssembly. A `fetch` of its own hands it the bytes that we hold.
  globalThis.wasmReply = new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  await runModule(`const fetch = async () => wasmReply;${program}`);
  const python = await loadMicroPython({ ...options, url: "micropython.wasm" });
  for (const [path, text] of Object.entries(files)) {
    python.FS.mkdirTree("/" + path.split("/").slice(0, -1).join("/"));
    python.FS.writeFile("/" + path, text);
  }
  return python;
}

// The worker only pumps messages: gamekit/web/worker.py decides what they mean. It returns to the
// event loop after every step, so that garbage is collected and a new request can replace the old.
function workerMain() {
  onmessage = ({ data: kit }) => {
    const runModule = (code) =>
      import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    const started = startPython(kit, runModule).then((python) => {
      python.runPython("from gamekit.web.worker import Worker\nworker = Worker()");
      return python.globals.get("worker");
    });
    const pump = new MessageChannel();
    const run = (action) => started.then(action).then(
      (busy) => busy && pump.port2.postMessage(0),
      reportError,
    );
    pump.port1.onmessage = () => run((worker) => worker.step());
    onmessage = ({ data: request }) => run((worker) => worker.receive(request));
  };
}

function startWorker(kit) {
  const worker = new Worker(URL.createObjectURL(new Blob([`${startPython}\n(${workerMain})()`])));
  worker.onerror = (event) => fail("error", event);
  worker.postMessage(kit);
  return worker;
}

async function startPage(runtime) {
  const folder = root.dataset.folder ?? "";
  const gameOf = (path) => path.match(/^more_games\/\w+\//)?.[0] ?? "";
  const isNeeded = (path) => !path.startsWith("chomp") && !gameOf(path) || gameOf(path) === folder;
  const files = Object.fromEntries(Object.entries(SOURCES).filter(([path]) => isNeeded(path)));
  const kit = { program: runtime.modules["micropython.mjs"], wasm: runtime.wasm, files };

  // PyScript imports MicroPython from jsDelivr. The import map sends it to ours.
  const imports = {
    [PINS.files["micropython.mjs"].url]: "data:text/javascript,export const {loadMicroPython}=loader",
  };
  addScript({ type: "importmap", textContent: JSON.stringify({ imports }) });

  // Python starts while PyScript is still loading, and then takes over its output streams.
  let streams = {};
  const python = startPython(kit, runModule, {
    linebuffer: false,
    stdout: (bytes) => streams.stdout?.(bytes),
    stderr: (bytes) => streams.stderr?.(bytes),
  }).then((started) => (started.runPython("import gamekit.web.lazy_pyscript"), started));
  globalThis.loader = {
    loadMicroPython: (options) => ((streams = options), python),
    startWorker: () => startWorker(kit),
  };

  const script = document.querySelector('script[type="mpy"]');
  script.textContent = SOURCES[folder + script.getAttribute("src")];
  script.removeAttribute("src");

  // PyScript's other chunks are an editor, a terminal and the like, which no page here uses.
  const core = Object.entries(runtime.modules).find(([name]) => name.startsWith("core-"))[1];
  await runModule(core.replace(/import\("\.\/[\w-]+\.js"\)/g, "Promise.resolve({})"));
  globalThis[Symbol.for("@pyscript/core")].hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => (console.error(error.message ?? error), fail("error", error));
  });
  await python;
}

addEventListener("error", (event) => event.error && fail("error", event.error));
addEventListener("unhandledrejection", (event) => fail("error", event.reason));
findRuntime().then(startPage, (error) => fail("runtime", error));
})();
