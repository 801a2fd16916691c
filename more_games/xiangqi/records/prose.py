"""Tell a note from the game's moves by its wording, where no bracket sets it apart."""

from __future__ import annotations

from gamekit.fields import whole_number
from more_games.xiangqi.notation import narrow, plain, read_written
from more_games.xiangqi.records.words import (
    RESULT_OF,
    has_moves,
    is_move,
    pieces_of,
    resembles_move,
    split_words,
    without_number,
)

# Words with which a note turns to moves that were not played: "if", "instead", "could", "then".
_CUES = (
    "如 若 改 可 则 則 宜 或 倘 伏 应走 應走 考虑 考慮 准备 準備 "
    "变化 變化 变着 變著 走法 下法 选择 選擇"
)
_NO_CUES = "如下 如图 如圖 如此 如何 可惜"
_LEAD_INS = "如 若 则 則 改走 如走 若走 应走 應走 宜走 接走 误走 誤走 考虑 考慮"
_RESIGNS = "认输 認輸 认负 認負"
_IN_THE_GAME = "实战 實戰"
# After a move, these show that it is being talked about: "also", "is", "more", "not".
_COMMENTARY = "也亦是更较較不同则則的似虽雖为為"
COMMAS = "，,、"
COLONS = "：:"
_OPENERS = "(（"
_CLOSERS = ")）"
DIGITS = "0123456789０１２３４５６７８９"
NUMERALS = "一二三四五六七八九"
# A Chinese move by kinds of character: Piece, Number, and Direction or place.
_SHAPES = ("PNDN", "DPDN")
_SAMPLE = 200  # Of a line's characters, since one line may be a whole file.
_SHORTEST_SENTENCE = 6


def outside_brackets(line: str) -> str:
    """Give the start of a line, without its comments and variations."""
    kept = []
    depth = 0
    for char in line[:_SAMPLE]:
        if char == "{" or char in _OPENERS:
            depth += 1
        elif char == "}" or char in _CLOSERS:
            depth = max(0, depth - 1)
            kept.append(" ")
        elif not depth:
            kept.append(char)
    return "".join(kept).strip()


def stays_open(line: str) -> bool:
    """Tell whether a line opens a comment, or a variation that may go on in the next."""
    opened = sum(line.count(char) for char in _OPENERS)
    return "{" in line or opened > sum(line.count(char) for char in _CLOSERS)


def has_prose(line: str) -> bool:
    """Tell whether a line has more than moves, their numbers and marks, and a result."""
    for word in split_words(outside_brackets(line).partition(";")[0]):
        for piece in pieces_of(word):
            if not (piece[0] in "{$" or piece in RESULT_OF or read_written(piece)):
                return True
    return False


def is_bare(line: str) -> bool:
    """Tell whether a line has only moves, with spaces between them as in a table."""
    return not (has_prose(line) or has_comma(line) or "。" in line)


def _words_of(text: str) -> list[str]:
    """Leave out the move numbers, and the dots that stand for Red's move."""
    head = narrow(text[:4]).replace("、", ".")
    found = [without_number(narrow(word)) for word in split_words(head + text[4:])]
    return [word for word in found if word]


def move_number(line: str) -> int:
    """Give the 12 of a line that starts like "12. h2e2", even if that move has a slip in it."""
    number = whole_number(narrow(line[:8]).replace("、", ".").partition(".")[0])
    found = _words_of(line[:40]) if number else []
    return number if number and found and is_attempt(found[0]) else 0


def has_comma(line: str) -> bool:
    """Tell whether a comma follows a line's first word, as in "马二进三，车９平８"."""
    found = _words_of(line[:40])
    if not found:
        return False
    _, _, rest = narrow(line[:40]).partition(found[0])
    return rest.strip().startswith((",", "、", ";", ":"))


def has_cue(note: str) -> bool:
    for idiom in _NO_CUES.split():
        note = note.replace(idiom, "")
    return any(cue in note for cue in _CUES.split())


def is_unfinished(note: str) -> bool:
    """Tell whether a note's sentence goes on, as where its lines are wrapped."""
    return bool(note) and (note[-1] in COMMAS + COLONS + "；" or leads_in(note))


def _last_sentence(note: str) -> str:
    return note[-_SAMPLE:].split("。")[-1]


def is_amid_moves(note: str) -> bool:
    """Tell whether a note breaks off in a sentence that is about other moves."""
    sentence = _last_sentence(note)
    return is_unfinished(note) and (has_cue(sentence) or has_moves(sentence))


def leads_in(note: str) -> bool:
    """Tell whether a note announces moves that were not played, as "如改走：" does."""
    sentence = _last_sentence(note)
    if "以下" in sentence and any(word in sentence for word in _RESIGNS.split()):
        return True
    if sentence and sentence[-1] in COLONS:
        clause = "".join(split_words(sentence)[-1:])
        return has_cue(clause) and not any(word in clause for word in _IN_THE_GAME.split())
    return any(note.endswith(ending) for ending in _LEAD_INS.split())


def is_header(line: str) -> bool:
    """Tell whether a line is a name, a colon and a value, such as "布局: A10"."""
    name, colon, _ = narrow(line[:20]).partition(":")
    return bool(colon and name) and name[0] not in DIGITS + "({" and not is_attempt(name.strip())


def is_labelled(line: str) -> bool:
    """Tell whether a line begins like a footnote or an item of a list: "[1]" or "(2)"."""
    start = narrow(line[:4])
    return start.startswith(("(", "[")) and (")" in start or "]" in start) and "." not in start


def without_label(line: str) -> str:
    if is_labelled(line) and not stays_open(line):
        return outside_brackets(line) or line
    return line


def is_attempt(word: str) -> bool:
    """Tell whether a word begins with a move, or with one slip away from a move."""
    if is_move(word):
        return True
    if max(word[:4] + " ") <= "~":
        return resembles_move(word)
    if word.startswith("中炮") or (word[0] in _CUES and is_move(word[1:])):
        return False
    kinds = "".join([_kind_of(char) for char in plain(word[:5])])
    return any(_is_one_slip(kinds, shape) for shape in _SHAPES)


def _kind_of(char: str) -> str:
    for kind, chars in (("P", "KAEHRCP"), ("N", "123456789"), ("D", "+-=")):
        if char in chars:
            return kind
    return "?"


def _is_one_slip(kinds: str, shape: str) -> bool:
    is_changed = len([1 for mine, wanted in zip(kinds, shape) if mine == wanted]) >= 3
    is_short = any(kinds[:3] == shape[:at] + shape[at + 1 :] for at in range(4))
    is_long = any(kinds[:at] + kinds[at + 1 :] == shape for at in range(4))
    return is_changed or is_short or is_long or sorted(kinds[:4]) == sorted(shape)


def is_sentence(text: str) -> bool:
    """Tell whether a text that begins with no move is a note, whatever moves it names."""
    if text.startswith("【"):
        return True
    text = outside_brackets(text)
    found = _words_of(text)
    if not found or is_attempt(found[0]):
        return False
    if max(text) <= "~":
        return (
            text[0] not in DIGITS
            and len([word for word in found if word.strip(".:;").isalpha()]) >= 3
        )
    if has_cue(text):
        return True
    if any(is_move(word) for word in text.split()[1:]):
        return False  # Spaces set the game's own moves apart too.
    wording = [char for char in plain(text) if char > "~"]
    has_one_clause = has_comma(text) and not any(is_move(word) for word in found)
    return len(wording) >= _SHORTEST_SENTENCE or "。" in text or has_one_clause


def is_short_remark(word: str) -> bool:
    """Tell "出车正着" from a move with two slips, which would still end in a number."""
    kinds = [_kind_of(char) for char in plain(word[:8])]
    return word[0] > "~" and len(word) > 3 and kinds[-1] != "N" and not is_attempt(word)


def talks_of_its_move(line: str) -> bool:
    """Tell whether a line's first move is the subject of a sentence, as in "马二进三也可以"."""
    words_after = _joined_to_move(line)
    return bool(words_after) and words_after[0] in _COMMENTARY


def runs_into_sentence(line: str) -> bool:
    """Tell whether a line's first move is joined to any sentence, as in "马二进三保护中兵。"."""
    return bool(_joined_to_move(line)) and "。" in line


def may_talk_of_its_move(line: str) -> bool:
    return talks_of_its_move(line) or runs_into_sentence(line)


def _joined_to_move(line: str) -> str:
    found = _words_of(line[:40])
    pieces = pieces_of(found[0]) if found else []
    if len(pieces) != 2 or read_written(pieces[1]) or pieces[1] in RESULT_OF:
        return ""
    return "" if pieces[1].startswith("{") else pieces[1]


def first_moves(line: str) -> list[str]:
    """Give the moves that a line begins with."""
    moves = []
    for word in _words_of(line[:40]):
        for piece in pieces_of(word):
            if read_written(piece):
                moves.append(piece)
            elif piece[0] != "{":
                return moves
    return moves


def is_out_of_turn(move: str, played: list[str]) -> bool:
    """Chinese records write Red's numbers as characters, and Black's as digits."""
    sides = [word[-1] in NUMERALS for word in played[-2:] + [move]]
    if len(sides) == 2:
        return all(sides)
    return len(sides) == 3 and sides[0] != sides[1] == sides[2]
