"""Take away what course notes put around a position: LaTeX, words for "x", and a list's labels."""

from __future__ import annotations

from gamekit.fields import whole_number

_TIMES = ("\\times", "×", "*", "-by-", " by ", " gånger ")
# The longer come first, since they hold the shorter.
_LATEX = ("\\\\", "\\left", "\\right", "\\(", "\\)", "\\[", "\\]", "\\,", "\\;", "\\ ", "$", "~")
_BRACES = ("\\{", "\\}", "{", "}")
_HEADINGS = ("exercise", "problem", "task", "position", "question", "uppgift", "ställning")
_BULLETS = ("-", "–", "*", "•")


def plain(text: str) -> str:
    r"""Turn '3. $3\times 8$' into '3 x 8'."""
    return " ".join(plain_pieces(text)).strip()


def plain_pieces(line: str) -> list[str]:
    """Do the same to a line that may hold several positions, and divide it at their labels."""
    pieces = []
    for labelled in _between_labels(line.lower().replace(".(", ". (").split()):
        piece = " ".join(labelled).replace("$.", "$").replace(").", ")")
        for sign in _TIMES:
            piece = piece.replace(sign, "x")
        for command in _LATEX + _BRACES:
            piece = piece.replace(command, " ")
        pieces.append(piece)
    return pieces


def _between_labels(words: list[str]) -> list[list[str]]:
    """A number such as '3.' is a label if it begins the line, or counts on from one that did."""
    groups: list[list[str]] = [[]]
    next_label = ""
    if len(words) > 1 and words[0] in _HEADINGS and words[1][-1] in ".):":
        words = words[1:]
    for index, word in enumerate(words):
        number = whole_number(word[:-1]) if word[-1] in ".):" else None
        counts_on = word == next_label and index + 1 < len(words) and not _is_open(groups[-1])
        if number is not None and (index == 0 or counts_on):
            next_label = str(number + 1) + word[-1]
            groups.append([])
        elif _is_lettered(word) or word == "\\item" or (index == 0 and word in _BULLETS):
            groups.append([])
        else:
            groups[-1].append(word)
    return groups


def _is_open(words: list[str]) -> bool:
    text = "".join(words).replace("\\(", "")
    return text.rfind("(") > text.rfind(")")


def _is_lettered(word: str) -> bool:
    """Know 'a)', '(b)' and 'c.'."""
    label = word.lstrip("(")
    return len(label) == 2 and "a" <= label[0] <= "l" and label[1] in ".)"
