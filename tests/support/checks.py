"""Checks for the tests that also run under MicroPython, and so cannot use pytest."""

import sys

IS_MICROPYTHON = sys.implementation.name == "micropython"


def refusal(action, *arguments):
    """Return the message of the ValueError that the call must raise."""
    try:
        action(*arguments)
    except ValueError as error:
        return str(error)
    raise AssertionError(f"{arguments} was not refused")


def mutations(text, random, count, alphabet='019-,x=&%#| \n[]{}()"+.aZé車\x00'):
    """Damage a text in the ways that editing, cutting and pasting do."""
    for _ in range(count):
        damaged = text
        for _ in range(1 + random.below(3)):
            start = random.below(len(damaged) + 1)
            end = start + random.choice([0, 1, 1, 2, 10, 1000])
            filler = random.choice(["", random.choice(alphabet), damaged[start:end] * 2, "9" * 30])
            damaged = damaged[:start] + filler + damaged[end:]
        yield damaged


def check_survives_damage(read, write, text, random, count=150):
    """A damaged text is refused with a cause, or gives something that writes and reads back."""
    from gamekit.language import Refusal

    refused = 0
    for damaged in mutations(text, random, count):
        try:
            written = write(read(damaged))
        except Refusal as cause:
            assert 10 < len(str(cause)) < 400, damaged
            refused += 1
        else:
            assert write(read(written)) == written, damaged
    assert refused > count // 10


def check_match_survives_damage(read_match, text, random, count=150):
    from gamekit.fields import Fields, write_fields

    def write(match):
        return write_fields(match.fields(False))

    check_survives_damage(lambda text: read_match(Fields(text)), write, text, random, count)
