"""Random numbers that are the same under CPython and MicroPython for the same seed."""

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
        return (((high & 32767) << 15) | (low & 32767)) % limit

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.below(_SPAN) / _SPAN

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]
