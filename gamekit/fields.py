"""The `key=value&key=value` text that links and saves are written in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Refusal, excerpt
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    Value = TypeVar("Value")

LINK_VERSION = 2
LONGEST_LINK = 20_000
LARGEST_NUMBER = 999_999_999
_ESCAPES = (("%", "%25"), ("&", "%26"), ("=", "%3D"), ("#", "%23"), (" ", "%20"), ("|", "%7C"))
_HEX = "0123456789abcdefABCDEF"


def whole_number(text: str) -> int | None:
    """Read up to nine plain digits. `int` would also take '5_5', '+5' and endless input."""
    if 0 < len(text) <= 9 and all("0" <= char <= "9" for char in text):
        return int(text)
    return None


def escape(text: str) -> str:
    for char, code in _ESCAPES:
        text = text.replace(char, code)
    return text


def unescape(text: str) -> str:
    """Undo percent-encoding. A '%' that starts no code stays as it is."""
    if "%" not in text:
        return text
    parts = text.split("%")
    data = bytearray(parts[0].encode())
    for part in parts[1:]:
        if len(part) >= 2 and part[0] in _HEX and part[1] in _HEX:
            data.append(int(part[:2], 16))
            data.extend(part[2:].encode())
        else:
            data.extend(("%" + part).encode())
    try:
        return str(data, "utf-8")
    except UnicodeError:
        return text


def join_fields(pairs: Sequence[tuple[str, object]]) -> str:
    """Empty values are left out."""
    return "&".join([f"{key}={escape(str(value))}" for key, value in pairs if value != ""])


def write_fields(pairs: Sequence[tuple[str, object]], version: int = 1) -> str:
    """Put the version last, so that a cut text is noticed."""
    return join_fields(list(pairs) + [("v", version)])


def as_fields(pairs: Sequence[tuple[str, object]]) -> Fields:
    text = join_fields(pairs)
    return Fields(text, len(text))


def write_flag(is_set: bool) -> str:
    """Give the value that `Fields.flag` reads."""
    return "1" if is_set else ""


class Fields:
    """Read such a text key by key. Every reader refuses a bad value and names its key."""

    def __init__(self, text: str, longest: int = LONGEST_LINK) -> None:
        if len(text) > longest:
            raise TEXTS.refusal("too_long", limit=longest)
        self._unread: dict[str, str] = {}
        for part in text.strip().lstrip("#").split("&"):
            if part.strip():
                self.add_field(part)
        version = self.number("v", 1, low=1)
        if version > LINK_VERSION:
            raise TEXTS.refusal("newer_version", version=version)

    def add_field(self, part: str) -> None:
        halves = part.split("=", 1)
        key = unescape(halves[0]).strip().lower()
        key = "v" if key == "version" else key
        if len(halves) == 1:
            raise TEXTS.refusal("no_value", name=excerpt(key))
        if key in self._unread:
            raise TEXTS.refusal("repeated_key", name=excerpt(key))
        self._unread[key] = unescape(halves[1]).strip()

    def put(self, key: str, value: str) -> None:
        """For a migration, which comes before any reader."""
        self._unread[key] = value

    def has(self, key: str) -> bool:
        return key in self._unread

    def peek(self, key: str) -> str:
        return self._unread.get(key, "")

    def text(self, key: str, default: str = "") -> str:
        return self._unread.pop(key, "") or default

    def items(self, key: str, separator: str = ",") -> list[str]:
        return [item.strip() for item in self.text(key).split(separator) if item.strip()]

    def choice(self, key: str, choices: Sequence[str], default: str) -> str:
        value = self.text(key).lower()
        if value and value not in choices:
            raise TEXTS.refusal(
                "bad_choice", name=key, value=excerpt(value), choices=", ".join(choices)
            )
        return value or default

    def flag(self, key: str) -> bool:
        return self.number(key, 0, high=1) == 1

    def number(self, key: str, default: int, low: int = 0, high: int = LARGEST_NUMBER) -> int:
        value = self.text(key)
        if not value:
            return default
        number = whole_number(value)
        if number is None or not low <= number <= high:
            raise TEXTS.refusal("bad_number", name=key, value=excerpt(value), low=low, high=high)
        return number

    def read(self, key: str, reader: Callable[[str], Value], default: str = "") -> Value:
        """Pass a value to a reader of the game's own, which may refuse it."""
        try:
            return reader(self.text(key, default))
        except Refusal as cause:
            raise TEXTS.refusal("bad_key", name=key, cause=cause) from None

    def is_finished(self) -> bool:
        return not self._unread

    def finish(self) -> None:
        """Refuse any key that no reader asked for, since it is probably misspelt."""
        if self._unread:
            raise TEXTS.refusal("unknown_key", name=excerpt(min(self._unread)))

    def unread_keys(self) -> list[str]:
        return sorted(self._unread)

    def unread_pairs(self) -> list[tuple[str, str]]:
        return sorted(self._unread.items())
