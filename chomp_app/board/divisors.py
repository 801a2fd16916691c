"""The divisor game: take a divisor of a number, and its multiples go with it.

With two primes p and q, the divisor p**col * q**row is the block at (row, col). Its multiples are
then the blocks below it and to its right, so the game is Chomp, with 1 as the poison.
"""

from __future__ import annotations

from chomp_app.texts import TEXTS
from gamekit.fields import whole_number
from gamekit.language import excerpt


def read_number(text: str) -> int:
    """Read '2592', '2 592' or '2,592', if it can be played."""
    groups = text.replace(",", " ").replace("\u00a0", " ").replace("\u202f", " ").split()
    is_grouped = all(len(group) == 3 for group in groups[1:])
    number = whole_number("".join(groups)) if is_grouped else None
    if number is None or number < 2:
        raise TEXTS.refusal("not_for_divisors", text=excerpt(text))
    primes = [str(powers[1]) for powers in _prime_powers(number)]
    if len(primes) > 2:
        raise TEXTS.refusal("many_primes", number=number, primes=", ".join(primes))
    return number


def divisor_bar(number: int) -> list[list[str]]:
    """The smaller prime's powers make the first row, and the other's the first column."""
    across, down = (_prime_powers(number) + [[1]])[:2]
    return [[str(left * top) for top in across] for left in down]


def size_for(number: int) -> tuple[int, int]:
    bar = divisor_bar(number)
    return len(bar), len(bar[0])


def find_divisor(text: str, whole: list[list[str]], bar: list[list[str]]) -> tuple[int, int]:
    """Find the bite that takes a divisor from `bar`, which is what is left of `whole`."""
    label = text.strip()
    if label == "1":
        raise TEXTS.refusal("poisoned_divisors")
    for row, labels in enumerate(bar):
        if label in labels:
            return row, labels.index(label)
    is_gone = any(label in labels for labels in whole)
    raise TEXTS.refusal("already_eaten" if is_gone else "not_a_divisor")


def _prime_powers(number: int) -> list[list[int]]:
    """For 12, give [[1, 2, 4], [1, 3]]."""
    found = []
    prime = 2
    while number > 1:
        if prime * prime > number:
            prime = number
        powers = [1]
        while number % prime == 0:
            number //= prime
            powers.append(powers[-1] * prime)
        if len(powers) > 1:
            found.append(powers)
        prime += 1
    return found
