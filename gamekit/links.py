"""Links and game codes, as they leave the page and as they come back through chats and mail."""

from __future__ import annotations

from gamekit.fields import LONGEST_LINK, unescape

_IN_KEYS = "abcdefghijklmnopqrstuvwxyz0123456789_"
_PUNCTUATION = ".,;:!?'\"`*)]>”’“»«。，」）"
# What mail and chat programs put in where they break a line.
_BREAKS = " \t\r\n>\u00a0\u00ad\u200b\u200e\u200f\ufeff"


def is_reachable(address: str) -> bool:
    """Tell whether somebody on another device could open this address."""
    scheme, _, rest = address.lower().partition("://")
    host = rest.split("/")[0]
    host = host[: host.find("]") + 1] if host.startswith("[") else host.split(":")[0]
    is_own = host in {"[::1]", "[::]", "0.0.0.0"} or host.split(".")[-1] == "localhost"
    return scheme in {"http", "https"} and not (is_own or host.startswith("127."))


def game_named_in(text: str) -> str:
    """Give the folder name of the side game that a link leads to, or ""."""
    address = text.split("#")[0]
    _, _, path = address.partition("more_games/")
    return path.split("/")[0]


def readings(text: str) -> list[str]:
    """List the codes that a pasted text may mean: without its spaces, with them, and cut at prose.

    Our own codes have no spaces, but one that is typed may have. The list is empty for no code.
    """
    if len(text) > LONGEST_LINK:
        return [text]
    code = _find_code(_tidied(text))
    if not code:
        return []
    codes = [_without_tail(_squeezed(code)), _without_tail(code)]
    cut = _without_tail(_squeezed(_before_prose(code)))
    return codes if cut in codes else codes + [cut]


def _tidied(text: str) -> str:
    """Undo what mail does to a link, and leave out addresses with no code, as in a signature."""
    words = _with_hash(text.replace("&amp;", "&")).split()
    return " ".join([word for word in words if "#" in word or "://" not in word.split("=")[0]])


def _with_hash(text: str) -> str:
    """A program may have written the link's "#" as %23. A mail filter encodes all the rest too."""
    if "=" not in text and "#" in text:
        return unescape(text)
    before, _, after = text.partition("%23")
    address = (before + ".").split()[-1]
    if "#" in address or ("=" in address and "://" not in address):  # It is in one of the values.
        return text
    first_part = after.split("&")[0]
    if "=" in first_part.partition(" ")[0]:
        return before + "#" + after
    return unescape(before + "#" + first_part) if "%3D" in first_part.upper() else text


def _find_code(text: str) -> str:
    """Prefer a code with its version, and then one after "#".

    There is only one answer, since a second guess could open just a piece of a damaged code.
    """
    starts = _code_starts(text)
    found = []
    for start, end in zip(starts, starts[1:] + [len(text)]):
        has_version = "&v=" in _squeezed(text[start:end])
        rank = (has_version, text[start - 1 : start] == "#", -start)
        found.append((rank, text[start:end] if has_version else text[start:]))
    return max(found)[1] if found else ""


def _code_starts(text: str) -> list[int]:
    """Find each key that has no "&" before it."""
    starts: list[int] = []
    equals = -1
    for piece in text.split("=")[:-1]:
        equals += len(piece) + 1
        _, mark, after_mark = piece.rpartition("#")
        before_key = _before_key(piece.rstrip())
        goes_on = " " not in before_key or _before_key(_squeezed(piece)).endswith("&")
        if mark and after_mark and not _before_key(_squeezed(after_mark)):
            starts.append(equals - len(after_mark))
        elif before_key != piece.rstrip() and not (starts and goes_on):
            starts.append(equals - len(piece) + len(before_key))
    return starts


def _before_key(text: str) -> str:
    return _stripped(text, _IN_KEYS + _IN_KEYS.upper())


def _before_prose(code: str) -> str:
    """Cut at the first word after the last value that cannot be a piece of it."""
    head, _, rest = code.rpartition("=")
    words = rest.split()
    for index, word in enumerate(words[1:], 1):
        has_digit = any("0" <= char <= "9" for char in word)
        if not (has_digit or words[index - 1].endswith(",")):
            return head + "=" + " ".join(words[:index])
    return code


def _without_tail(code: str) -> str:
    """Cut trackers, and any prose after the version, which is written last, or else punctuation."""
    parts = code.replace("?utm_", "&utm_").replace("?fbclid=", "&fbclid=").split("&")
    code = "&".join([part for part in parts if not _is_tracker(part.split("=")[0])])
    head, marker, tail = code.partition("&v=")
    rest = tail.lstrip("0123456789")
    if rest != tail and not rest.startswith("&"):
        return head + marker + tail[: len(tail) - len(rest)]
    return _stripped(code.strip(), _PUNCTUATION)


def _is_tracker(key: str) -> bool:
    return key.startswith("utm_") or key.endswith("clid")


def _squeezed(text: str) -> str:
    return "".join([char for char in text if char not in _BREAKS])


def _stripped(text: str, unwanted: str) -> str:
    """MicroPython's own rstrip works on bytes, and would cut a letter in two."""
    chars = list(text)
    while chars and chars[-1] in unwanted:
        chars.pop()
    return "".join(chars)
