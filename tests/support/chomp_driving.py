from chomp_app import match
from chomp_app.bots import fault
from chomp_app.computer.ai import Computer
from chomp_app.router import Router
from chomp_app.texts import TEXTS
from chomp_core import chomp, row_lengths
from chomp_solver import winning_bites
from driving import Driver


def _chomp_with_a_new_rule(bar, row, col):
    if col == 0 and len(bar[0]) > 1:
        raise ValueError("too greedy")
    return chomp(bar, row, col)


class too_greedy:  # noqa: N801 (It is used as a function is. MicroPython has no contextlib.)
    """Within this, the rules are those of the learners' exercise."""

    def __enter__(self):
        match.chomp = fault.chomp = _chomp_with_a_new_rule

    def __exit__(self, *_error):
        match.chomp = fault.chomp = chomp


class Chomp(Driver):
    name = "chomp"

    def __init__(self, link="", **options):
        super().__init__(Router, TEXTS, Computer(), link, **options)

    @property
    def play(self):
        return self.state.game

    def mode(self, name):
        return self.state.open(name)

    def do(self, name, *arguments):
        """The action is the router's, or else the open mode's, the game's or one of its parts'."""
        play = self.play
        parts = (play.setup, play.lineup, play.lineup.opponent(), play.review())
        mode = self.state.shown()
        owners = (self.state, mode, getattr(mode, "desk", None), play) + parts
        owner = next(owner for owner in owners if hasattr(owner, name))
        self.state.act(getattr(owner, name), *arguments)
        return self.remark()

    def bite(self, *labels):
        remark = ""
        for label in labels:
            remark = self.bite_at((label // 10 - 1, label % 10 - 1))
        return remark

    def bite_at(self, bite):
        return self.do("take_bite", bite, chomp(self.state.shown().bar(), *bite))

    def win(self):
        """Play the open mode's game to the poison."""
        self.settle()
        while bites := winning_bites(row_lengths(self.state.shown().bar())):
            self.bite_at(bites[0])
            self.settle()

    def ask_for_the_bite(self):
        """The first press of Hint shows only the trap."""
        self.do("ask_next_hint")
        return self.do("ask_next_hint")

    def undo(self):
        self.do("undo")

    def moves(self):
        return ",".join(self.play.match.moves[: self.play.match.at])

    def wins(self):
        """Give the score, with the friend far away on the board, if there is one."""
        wins = {role: self.play.wins(role) for role in ("first", "second", "you", "computer")}
        if self.play.is_letter():
            for player in ("first", "second"):
                _, count = self.play.lineup.opponent().standing(player, self.say)
                wins[self.play.match.role(player)] = count
        return {role: count for role, count in wins.items() if count}

    def status(self):
        return self.state.shown().status(self.say)


def collected(game):
    """Outside Learn the shapes wait to be judged, so look at the collection as a player would."""
    mode = game.state.mode
    game.do("switch", "traps")
    game.settle()
    game.do("switch", mode)
    return sorted(game.state.collection().traps)
