"""Links and game codes, as they leave the page and as they come back through chats and mail."""

from __future__ import annotations

from gamekit.fields import LONGEST_LINK, unescape

_LETTERS = "abcdefghijklmnopqrstuvwxyz_"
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
    """List the codes that a pasted text may mean: without its spaces, and then with them.

    Our own codes have no spaces, but one that is typed may have. The list is empty for no code.
    """
    if len(text) > LONGEST_LINK:
        return [text]
    text = text.replace("&amp;", "&")
    if "#" not in text and "%23" in text.partition("&")[0] and "://" in text:
        _, _, wrapped = text.partition("%23")  # A mail filter has wrapped it.
        text = unescape(wrapped.split("&")[0])
    elif "#" in text or "://" in text:
        _, _, text = text.partition("#")
    else:
        start = text.find("=")
        while start > 0 and text[start - 1].lower() in _LETTERS:
            start -= 1
        text = text[start:]
    squeezed = "".join([char for char in text if char not in _BREAKS])
    return [_without_tail(squeezed), _without_tail(text)] if "=" in text else []


def _without_tail(code: str) -> str:
    """Cut what follows the version, which is written last, or else the closing punctuation."""
    head, marker, tail = code.partition("&v=")
    rest = tail.lstrip("0123456789")
    if rest != tail and not rest.startswith("&"):
        return head + marker + tail[: len(tail) - len(rest)]
    code = code.strip()
    while code and code[-1] in _PUNCTUATION:  # MicroPython's rstrip works on bytes.
        code = code[:-1]
    return code
