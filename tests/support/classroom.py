"""Pupils who do homework, and a teacher who marks it, with no browser."""

from chomp_app.homework.hand_in import HandIn
from chomp_app.marking.delivery import Delivery
from chomp_core import legal_bites, row_lengths
from chomp_driving import Chomp
from chomp_solver import winning_bites

HOMEWORK = "tasks=2x3;3x3&title=Friday&question=Why?"
WIN = "1:23,22,13,21,12"  # At 2x3.
LOSS = "1:21,12"


def pupil(name, link=HOMEWORK, seed=1):
    game = Chomp(link, seed=seed)
    game.do("set_name", name)
    return game


def play(game, wins=True):
    mode = game.state.shown()
    game.settle()
    while not mode.match.winner():
        bar = mode.bar()
        winning = winning_bites(row_lengths(bar))
        losing = [bite for bite in legal_bites(bar) if bite not in winning]
        game.bite_at(winning[0] if wins else (losing or winning)[0])
        game.settle()


def word(name, tries, work="1", revision=1, answer="", code=HOMEWORK):
    """Write a hand-in as a forger could."""
    hand_in = HandIn(work, revision, name, code)
    hand_in.tries = tries
    hand_in.answer = answer
    return hand_in.word()


def paste(teacher, text):
    teacher.do("switch", "marking")
    delivery = Delivery()
    delivery.read(text)
    teacher.do("take", delivery)
    teacher.settle()


def marked(text):
    teacher = Chomp(seed=99)
    paste(teacher, text)
    return teacher


def rows(teacher):
    """Give each row's name, and then each task's result and number of tries."""
    teacher.settle()
    table = teacher.mode("marking").table
    return [
        [row.name(teacher.say)] + [f"{mark.result()} {len(mark.tries)}" for mark in row.marks]
        for row in (table.rows if table else [])
    ]
