"""What follows a link's version: a teacher's additions, or the tail that a tracker has hung on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields, unescape
from gamekit.language import Refusal
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable

_SHORTEST_LIKENESS = 4  # A key with fewer letters is one slip away from too many others.
_LONGEST_KEY = 40


def without_foreign_keys(code: str, open_link: Callable[[Fields], None]) -> str:
    """After the version, keep only the keys that `open_link` reads, and their near misses."""
    head, marker, tail = code.partition("&v=")
    parts = tail.split("&")
    probe = _Probe(code)
    try:
        open_link(probe)
    except Refusal:
        likenesses = {likeness for key in probe.asked for likeness in _likenesses(key)}
        own = [part for part in parts[1:] if likenesses & _likenesses(_key_of(part))]
        return head + marker + "&".join(parts[:1] + own)
    return code


def _key_of(part: str) -> str:
    return unescape(part.split("=")[0][:_LONGEST_KEY]).strip().lower()


def _likenesses(key: str) -> set[str]:
    """Two keys share one of these if they begin alike, or are one slip of the finger apart."""
    if len(key) < _SHORTEST_LIKENESS:
        return {key}
    shortened = {key[:index] + key[index + 1 :] for index in range(len(key))}
    return shortened | {key, key[:_SHORTEST_LIKENESS] + "…"}


class _Probe(Fields):
    """It notes the keys that are asked for, and is always refused, so that nothing changes."""

    def __init__(self, code: str) -> None:
        self.asked: set[str] = set()
        super().__init__(code)

    def has(self, key: str) -> bool:
        self.asked.add(key)
        return super().has(key)

    def peek(self, key: str) -> str:
        self.asked.add(key)
        return super().peek(key)

    def text(self, key: str, default: str = "") -> str:
        self.asked.add(key)
        return super().text(key, default)

    def is_finished(self) -> bool:
        return False

    def finish(self) -> None:
        raise TEXTS.refusal("no_code")

    def add_field(self, part: str) -> None:
        if "=" in part and not super().has(_key_of(part)):
            super().add_field(part)
