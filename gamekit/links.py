"""Links and game codes, as they leave the page and as they come back through chats and mail."""

from __future__ import annotations

from gamekit.fields import LONGEST_LINK, unescape

_IN_KEYS = "abcdefghijklmnopqrstuvwxyz0123456789_"
_PUNCTUATION = ".,;:!?'\"`*)]>”’“»«。，」）"
_BLANK_LINE = "  "  # A text box makes a space of each line break.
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
    """List the codes that a pasted text may mean, from the likeliest. It is empty for no code.

    Our own codes have no spaces, but one that is typed or wrapped may have, and prose may follow.
    """
    if len(text) > LONGEST_LINK:
        return [text]
    code = _find_code(tidied(text))
    if not code:
        return []
    codes = [_squeezed(code), code]
    paragraph = _before_blank_line(code)
    wholes = [code]
    if paragraph != code:
        codes.insert(0, _squeezed(paragraph))
        wholes.append(paragraph)
    for least_words in (2, 1):  # The last value may be wrapped in the middle of a word.
        for whole in wholes:
            cut = _before_prose(whole, least_words)
            if cut != code:
                codes.append(_squeezed(cut))
    return [_without_tail(reading) for reading in codes]


def tidied(text: str) -> str:
    """Undo what mail does to a link, and leave out addresses with no code, as in a signature."""
    text = _with_hash(text.replace("&amp;", "&")).replace("\r", "")
    paragraphs = []
    for paragraph in text.split("\n\n" if "\n" in text else _BLANK_LINE):
        words = [word for word in paragraph.split() if not _is_bare_address(word)]
        paragraphs.append(" ".join(words))
    return _BLANK_LINE.join(paragraphs).strip()


def _is_bare_address(word: str) -> bool:
    return "#" not in word and "://" in word.split("=")[0]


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
        if has_version:
            found.append((rank, text[start:end]))
        elif text[end - 1] == "#":  # Another link follows, and its address is no part of this one.
            found.append((rank, text[start:end].rsplit(" ", 1)[0]))
        else:
            found.append((rank, text[start:]))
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
        if mark and after_mark and not _before_key(_squeezed(after_mark).replace("-", "")):
            starts.append(equals - len(after_mark))
        elif before_key != piece.rstrip() and not (starts and goes_on):
            starts.append(equals - len(piece) + len(before_key))
    return starts


def _before_key(text: str) -> str:
    return _stripped(text, _IN_KEYS + _IN_KEYS.upper())


def _before_blank_line(code: str) -> str:
    """Cut at a blank line after the last value, unless a list goes on past it."""
    head, _, rest = code.rpartition("=")
    value, _, after = rest.partition(_BLANK_LINE)
    goes_on = not value or value.endswith(",") or after.lstrip().startswith(",")
    return code if goes_on else head + "=" + value


def _before_prose(code: str, least_words: int) -> str:
    """Cut at the first word after the last value that cannot be a piece of it."""
    head, _, rest = code.rpartition("=")
    words = rest.split()
    for index, word in enumerate(words[least_words:], least_words):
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
