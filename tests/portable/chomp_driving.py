from chomp_app.ai import Computer
from chomp_app.state import ChompState
from chomp_app.teaching.texts import TEXTS as TEACHING_TEXTS
from chomp_app.texts import TEXTS
from chomp_core import chomp
from driving import Driver


class Chomp(Driver):
    def __init__(self, link=""):
        super().__init__(ChompState, TEXTS, Computer(), link)
        for language, table in TEACHING_TEXTS.table.items():
            self.texts.table[language].update(table)

    def bite(self, *labels):
        for label in labels:
            remark = self.bite_at((label // 10 - 1, label % 10 - 1))
        return remark

    def bite_at(self, bite):
        return self.do("take_bite", bite, chomp(self.state.shown().bar(), *bite))

    def undo(self):
        self.do("undo")

    def send(self):
        link = self.link()
        self.do("note_shared")
        return link

    def moves(self):
        return ",".join(self.state.match.moves[: self.state.match.at])

    def wins(self):
        return {name: count for name, count in self.state.score.wins.items() if count}

    def status(self):
        return self.state.shown().status(self.say)
