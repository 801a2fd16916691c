"""Tell what the words of a record are: moves, mistyped moves, results, marks or remarks."""

from __future__ import annotations

from gamekit.fields import whole_number
from more_games.xiangqi.notation import narrow, plain, read_written

_RESULT_WORDS = {
    "1-0": "1-0 紅勝 红胜 紅方勝 红方胜 紅先勝 红先胜 先勝 先胜 黑負 黑负",
    "0-1": "0-1 黑勝 黑胜 黑方勝 黑方胜 紅先負 红先负 先負 先负 紅負 红负",
    "1/2-1/2": "1/2-1/2 ½-½ 和 和棋 和局 紅先和 红先和 先和",
    "*": "*",
}
RESULT_OF = {word: result for result, words in _RESULT_WORDS.items() for word in words.split()}
FOOTNOTES = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳※注註"
_MARKS = "!?+-=/±∓*。" + FOOTNOTES
_BREAKS = "\u3000\u00a0\u200b,，、；：\x1a"
_DIGITS = "0123456789"
_LONGEST_WORD = 25_000  # A whole game with no spaces.


def split_words(text: str) -> list[str]:
    return _spaced(text).split()


def _spaced(text: str) -> str:
    for char in _BREAKS:
        text = text.replace(char, " ")
    return text


def text_from(text: str, index: int, offset: int) -> str:
    """Give a text as it was written, from `offset` characters into its word number `index`."""
    rest = _spaced(text).split(None, index)[index]
    return text[len(text) - len(rest) + offset :]


def without_number(word: str) -> str:
    """Drop the "12." or "12..." before a move. In "25.4" the digits are the move."""
    rest = word.lstrip(_DIGITS)
    if len(word) == 4 and word[2] == "." and word[3] in _DIGITS:
        return word
    return _strip(rest, ".…") if rest[:1] in ".…" else word


def _strip(word: str, chars: str) -> str:
    """Like `lstrip`, which under MicroPython takes Chinese characters apart."""
    for index, char in enumerate(word):
        if char not in chars:
            return word[index:]
    return ""


def pieces_of(word: str) -> list[str]:
    """Part a word into the moves that run together in it. A mark comes back as a comment."""
    word = without_number(narrow(word[:_LONGEST_WORD]))
    if not word or word in RESULT_OF or (len(word) == 4 and word[3] in _DIGITS and word[0] > "9"):
        return [word] if word else []
    if _is_mark(word):
        return ["{" + word + "}"]
    if read_written(word):
        move = word.rstrip("!?")
        marks = word[len(move) :]
        return [move, "{" + marks + "}"] if marks else [move]
    return _unglue(word)


def _unglue(word: str) -> list[str]:
    chars = list(word)
    at = 0
    found: list[str] = []
    while at < len(chars):
        ahead = "".join(chars[at : at + 12])
        if found and "." in ahead[:4] and (rest := without_number(ahead)) != ahead:
            at += len(ahead) - len(rest)
        elif size := next((n for n in (4, 5) if len(ahead) >= n and read_written(ahead[:n])), 0):
            found.append(ahead[:size])
            at += size
        elif found and ahead[0] in _MARKS:
            found.append("{" + ahead[0] + "}")
            at += 1
        else:
            break
    rest = "".join(chars[at:])
    if not rest:
        return found
    if _is_mark(rest):
        return found + ["{" + rest + "}"]
    return found + [rest] if rest in RESULT_OF or max(rest) > "~" else [word]


def _is_mark(word: str) -> bool:
    """Such as "!?", "①" or "[1]"."""
    return not _strip(word, _MARKS) or (word[0] in "[注註" and not _strip(word, "[]注註" + _DIGITS))


def is_divider(line: str) -> bool:
    return not line.strip("=-_ ")


def _move_characters(word: str) -> int:
    return len([char for char in plain(word) if char in "KAEHRCP+-=123456789"])


def resembles_move(word: str) -> bool:
    """Tell whether a word is, or begins with, a move that may have one slip in it."""
    start = plain(word[:4])
    if len(start) < 3:
        return False
    if max(word[:4]) <= "~":
        has_digit = start[1] in _DIGITS or start[2] in _DIGITS
        return len(word) <= 6 and start[0] not in _DIGITS + "[(#$" and has_digit
    has_shape = start[0] in "KAEHRCP" or start[1] in "KAEHRCP+-=" or start[2] in "+-="
    is_name = word.startswith("中炮") or not start.strip("KAEHRCP")  # Of an opening or an ending.
    return has_shape and not is_name and _move_characters(word[:4]) >= 3


def is_remark(word: str) -> bool:
    """Tell whether a word beside moves is Chinese prose, and surely no move."""
    if word[0] <= "~" or resembles_move(word):
        return False
    return len(word) > 5 or not _move_characters(word)


def is_move(word: str) -> bool:
    """Tell whether a word is a move, or several, with or without a number and marks."""
    if word.startswith("中炮"):
        return False
    found = pieces_of(narrow(word[:24]).strip("()"))
    return bool(found and read_written(found[0]))


def has_moves(text: str) -> bool:
    return any(is_move(word) for word in split_words(text[:400]))


def starts_with_move(line: str) -> bool:
    words = split_words(line[:40])
    return bool(words) and is_move(words[0])


def is_prose(line: str) -> bool:
    """Tell a title or a note from moves, however wrong those are."""
    words = [narrow(word) for word in split_words(line[:40])]
    if not words or line[0] in FOOTNOTES:
        return True
    first = words[0]
    is_numbered = first[0] in _DIGITS and "." in first[:4]
    is_result = first in RESULT_OF and (len(words) == 1 or first[0] in "01*")
    is_open = line.count("(") > line.count(")") and first[0] == "("
    if is_numbered or is_result or is_open or "{" in line or resembles_move(_strip(first, ".…")):
        return False
    return not has_moves(line)


def leading_number(line: str) -> int:
    """Give the 12 of a line that starts like "12. h2e2", and 0 for any other line."""
    number, _, rest = narrow(line[:40]).replace("、", ".", 1).partition(".")
    if not whole_number(number):
        return 0
    return int(number) if starts_with_move(rest.replace("…", "").lstrip(". ")) else 0
