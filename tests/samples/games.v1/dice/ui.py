from more_games.dice.core import roll

from gamekit.language import Texts
from gamekit.seeded import Random
from gamekit.web import dom
from gamekit.web.page import Page

TEXTS = Texts({"en": {"sum": "Sum: {total}"}, "sv": {"sum": "Summa: {total}", "roll": "Slå"}})


class DicePage(Page):
    def __init__(self):
        super().__init__("dice", TEXTS)
        self.total = 0
        dom.on_click("roll", self.add_roll)

    def add_roll(self):
        self.total += roll(Random(dom.new_seed()))
        self.redraw()

    def draw(self):
        dom.set_text("message", self.say("sum", total=self.total))

    def save_fields(self):
        return [("total", self.total)]

    def read_save(self, fields):
        total = fields.number("total", 0)
        return lambda: setattr(self, "total", total)


DicePage().start()
