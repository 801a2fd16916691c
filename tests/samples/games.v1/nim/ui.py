"""A game on the hooks of `MatchPage`, as they were first released."""

from gamekit.history import History
from gamekit.language import Texts
from gamekit.web import dom
from gamekit.web.match_page import MatchPage
from gamekit.web.move_list import MoveList

TEXTS = Texts({"en": {"wait": "Wait."}, "sv": {"wait": "Vänta."}})


class Match(History):
    def left(self, ply):
        return 10 - sum(map(int, self.moves[:ply]))

    def computer_moves_at(self, ply):
        return ply % 2 == 1 and self.left(ply) > 0

    def is_unfinished(self):
        return bool(self.moves) and self.left(len(self.moves)) > 0

    def fields(self, for_link):
        return self.history_fields(for_link)


class NimPage(MatchPage):
    def __init__(self):
        super().__init__("nim", TEXTS, "more_games.nim.ai")
        self.match = Match()
        self.state = self._state = self.action = "the page's own"
        self.opened = 0
        self.move_list = MoveList(lambda: self.match, self.changed)
        dom.on_click("take", self.take)
        dom.on_click("new-game", lambda: self.start_anew(Match()))

    def take(self):
        if self.match.computer_moves_at(self.match.at):
            self.remark("wait")
        else:
            self.play("2")

    def play(self, move):
        self.match.record(move)
        self.changed()

    def open_match(self, match):
        super().open_match(match)
        self.opened += 1
        self.notify("Welcome!", "resume", lambda: self.remark("wait"))

    def read_match(self, fields):
        match = Match()
        match.read_history(fields, match.record)
        return match

    def read_extras(self, fields):
        opened = fields.number("opened", 0)
        return lambda: setattr(self, "opened", opened)

    def extra_fields(self):
        return [("opened", self.opened)]

    def draw_match(self):
        self.show_status(f"{self.match.left(self.match.at)} left", f"Links: {self.opened}")
        self.move_list.draw(self.match.moves)

    def advance(self):
        match = self.match
        if match.computer_moves_at(match.at) and match.is_at_end():
            self.thinker.ask("choose_move", [match.left(match.at)], self.play)


NimPage().start()
