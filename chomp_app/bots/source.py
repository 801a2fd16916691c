"""A learner's code as text: what a word processor has done to it, and how it is indented."""

from __future__ import annotations

# What word processors and web pages put in place of the characters that Python knows.
_QUOTES = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'"}
_SPACES = {"\u00a0": " ", "\u202f": " ", "\u2007": " "}
_PLAIN = _QUOTES | _SPACES
_USUAL_INDENT = "    "
_OWN_HEADERS = ("def game_over(bar", "def game_over(board", "def game_over()")


def stray_character(code: str) -> tuple[str, int] | None:
    """Give the kind, "quote" or "space", and the line of the first one that Python cannot read."""
    for number, (line, plain) in enumerate(zip(code.split("\n"), mended(code).split("\n"))):
        for char, plain_char in zip(line, plain):
            if char != plain_char:
                return "quote" if char in _QUOTES else "space", number + 1
    return None


def mended(code: str) -> str:
    """Make such characters plain. Inside a string or a comment they may be meant, and stay."""
    if not any(char in code for char in _PLAIN):
        return code
    chars = list(code)
    at = 0
    while at < len(chars):
        is_stray = chars[at] in _PLAIN
        chars[at] = _PLAIN.get(chars[at], chars[at])
        if chars[at] == "#":
            while at < len(chars) and chars[at] != "\n":
                at += 1
        elif chars[at] in "'\"":
            at = _past_string(chars, at, is_stray)
        else:
            at += 1
    return "".join(chars)


def _past_string(chars: list[str], start: int, began_curly: bool) -> int:
    """Find where a string ends. One that began with a curly quote may end with one too."""
    quote = chars[start]

    def quotes_at(at: int, count: int) -> bool:
        found = [
            _QUOTES.get(char, char) if began_curly else char for char in chars[at : at + count]
        ]
        if found != [quote] * count:
            return False
        chars[at : at + count] = found
        return True

    width = 3 if quotes_at(start, 3) else 1
    at = start + width
    while at < len(chars) and (width == 3 or chars[at] != "\n"):
        if quotes_at(at, width):
            return at + width
        at += 2 if chars[at] == "\\" else 1
    return at


def indent_unit(code: str, line_number: int) -> str:
    """Give one step of indentation as the code has it around a line: a tab, or some spaces."""
    unit = ""
    is_after_header = False
    for number, line in enumerate(code.split("\n")):
        words = line.split("#")[0].strip()
        if not words:
            continue
        if unit and number >= line_number:
            break
        indent = line[: len(line) - len(line.lstrip(" \t"))]
        if is_after_header and indent:
            unit = "\t" if "\t" in indent else indent
        is_after_header = not indent and words.endswith(":")
    return unit or _USUAL_INDENT


def has_own_game_over(code: str) -> bool:
    """Tell whether `game_over` is a bot's own test of a bar, which must not be told who won."""
    lines = [line.split("#")[0].strip() for line in code.split("\n") if "game_over(" in line]
    if any(line.startswith("def game_over(won") for line in lines):
        return False
    is_called = any("game_over(" in line and not line.startswith("def ") for line in lines)
    return is_called or any(line.startswith(_OWN_HEADERS) for line in lines)
