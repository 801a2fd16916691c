"""Whatever a seat sends, it costs only its own bot."""

import json

import pytest

from chomp_app.bots.cpython.players import SeatedBot
from chomp_app.bots.cpython.seats import Hall
from chomp_app.bots.cpython.waiting import run
from chomp_app.bots.fault import BotFault
from chomp_app.bots.texts import TEXTS
from chomp_core import create_chocolate_bar


class Pythons:
    def __init__(self):
        self.running = set()

    def start(self, number):
        self.running.add(number)

    def send(self, number, text):
        pass

    def end(self, number):
        self.running.remove(number)


def outcome_of(*messages):
    """Ask a loaded bot for a bite, and let its seat say these things."""
    hall = Hall(Pythons())
    outcome = []

    async def ask():
        try:
            bar = create_chocolate_bar(2, 2)
            outcome.append(await SeatedBot(hall, "a", {}, "a.py", 4).choose(bar))
        except BotFault as fault:
            outcome.append(fault.words(lambda key, **values: TEXTS.say("en", key, **values)))

    run(ask())
    for message in (["answer", None], ["answer", False], *messages):
        hall.hear(1, message if isinstance(message, str) else json.dumps(message))
    hall.tick(5)
    [only] = outcome
    return only


def test_a_sound_answer_is_taken_once():
    assert outcome_of(["answer", [[1, 1], False]], ["answer", [[0, 1], False]]) == (1, 1)


@pytest.mark.parametrize(
    ("messages", "words"),
    [
        ([], "took over 4 s"),
        ([["answer", [[0, 0], False]]], "poisoned"),
        ([["answer", [[1.0, 1], False]]], "whole numbers"),
        ([["answer", 1]], "crashed"),
        (["[" * 100_000], "crashed"),
        ([["fault", ["champion", {}]]], "crashed"),
        ([["fault", ["bot_raised", {"cause": 1, "trace": "\x1b[2J\ud800"}]]], "error.\n?[2J?"),
        ([["megabytes", "a"]], "crashed"),
        ([["print", "a"]] * 2000, "crashed"),
    ],
)
def test_anything_else_is_a_fault(messages, words):
    assert words in outcome_of(*messages)


def test_the_seats_that_are_needed_last_make_room():
    pythons = Pythons()
    hall = Hall(pythons, 250)
    for next_use in (0, 9, 2, 5):
        hall.take_seat().next_use = next_use
    assert pythons.running == {1, 2, 3, 4}
    hall.take_seat()
    assert pythons.running == {1, 3, 4, 5}
    hall.hear(1, '["megabytes", 400]')
    hall.tick(0.1)
    assert pythons.running == {1, 5}
