"""The lines that describe a game: PGN tags, WXF and Chinese headers, and a bare FEN."""

from __future__ import annotations

from more_games.xiangqi.fen import LONGEST_FEN, START
from more_games.xiangqi.records.prose import stays_open
from more_games.xiangqi.records.words import (
    RESULT_OF,
    is_move,
    leading_number,
    split_words,
    starts_with_move,
)

_LONGEST_TAG = 5000
_LONGEST_ROW = 30_000  # A whole game and its FEN on one line.
_FEWEST_SLASHES = 5
_PLACEMENT_CHARS = "/0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_SPELLINGS = {
    "Title": "标题 標題",
    "Event": "EVENT 赛事 賽事 比赛 比賽",
    "Date": "DATE 日期",
    "Site": "SITE 地点 地點",
    "Round": "轮次 輪次",
    "Red": "RED 红方 紅方",
    "Black": "BLACK 黑方",
    "Result": "RESULT 结果 結果",
    "Author": "AUTHOR 作者",
    "Format": "FORMAT",
    "Game": "GAME",
    "FEN": "FEN",
}
_CAPTIONS = ("着法", "著法", "招法", "实战", "實戰", "实战着法", "實戰著法", "moves")
_SIDES = ("红", "紅", "黑", "红方", "紅方", "黑方")
_NAMES = {word: name for name, words in _SPELLINGS.items() for word in words.split()}


def begins_tag(line: str) -> bool:
    return line.startswith("[") and ' "' in line[:40].partition("]")[0]


def cut_tag(line: str) -> tuple[str, str, str] | None:
    """Give the name and value of the PGN tag that a line starts with, and the rest of the line."""
    if not begins_tag(line):
        return None
    head = line[:_LONGEST_TAG]
    # An escaped quote does not end the value. Hiding escapes keeps every index as it is.
    hidden = head.replace("\\\\", "__").replace('\\"', "__")
    end = hidden.find('"]') if '"]' in hidden else head.find('"]')
    if end < 0 and not line.endswith("]"):
        return None
    if end >= 0:
        tag = line[1:end]
        rest = line[end + 2 :]
    else:
        tag = line[1:-1].rstrip('" ')
        rest = ""
    name, _, value = tag.partition('"')
    return name.strip(), value.replace('\\"', '"').replace("\\\\", "\\"), rest.strip()


def read_header(line: str) -> list[tuple[str, str]]:
    """Give the tags of a line such as "RED a ; 1200" or "红方: 甲"."""
    parts = line.replace("：", ":", 1).replace(":", " ", 1).split(None, 1)
    name = _NAMES.get(parts[0]) if parts else None
    if not name or (line[0] > "~" and ":" not in line[:5] and "：" not in line[:5]):
        return []
    value = line[len(parts[0]) :].strip()
    if value[:1] in ":：":
        value = value[1:]
    details = ""
    if line[0] <= "~":
        value, _, details = value.partition(";")
    value = value.strip()
    details = details.strip("; \t")
    tags = [(name, RESULT_OF.get(value, value) if name == "Result" else value)]
    if details:
        tags.append((name + "Details", details))
    return tags


def cut_position(line: str) -> tuple[str, str, str]:
    """Give what stands before a line's FEN, the FEN if there is one, and what follows it."""
    title, bars, moves = line.replace("|startpos|", "||").partition("||")
    if bars and starts_with_move(moves):
        return title + "|", START, moves
    placement = _placement_in(line)
    if not placement:
        return line, "", ""
    before, _, after = line.partition(placement)
    if before.strip().endswith(("|", "｜")) or before[1:].endswith(";"):  # It is a table's row.
        after = after.replace(before.strip()[-1], " ")
        before = before.strip()[:-1] + "|"
    elif stays_open(before) or ";" in before:
        return line, "", ""
    after = after.replace("|", " ").replace(" moves", " ", 1)
    fields = [placement]
    for word in split_words(after[:LONGEST_FEN]):
        is_side = len(fields) == 1 and not (word[0] in "{1" or is_move(word))
        if not (is_side or word == "-" or word.isdigit()):
            break
        fields.append(word)
        after = after.partition(word)[2]
    return before.strip(), " ".join(fields), after.strip()


def _placement_in(line: str) -> str:
    """Find the ranks of a FEN, even a damaged one. They always have some empty points."""
    if line.count("/") < _FEWEST_SLASHES or "://" in line:
        return ""
    chars = [char if char in _PLACEMENT_CHARS else " " for char in line[:_LONGEST_ROW]]
    runs = [run for run in "".join(chars).split() if run.count("/") >= _FEWEST_SLASHES]
    return next((run for run in runs if any(char.isdigit() for char in run)), "")


def without_caption(line: str) -> str:
    """Drop a "着法:" or "第2回合:" before the game's own moves, which would pass for a header."""
    name, _, moves = line[:20].replace("：", ":", 1).partition(":")
    name = name.strip().lower()
    is_caption = name in _CAPTIONS or (name.startswith("第") and name.endswith("回合"))
    is_game = name.startswith("第") and name.endswith("局") and leading_number(moves.strip())
    return (moves + line[20:]).strip() if moves and (is_caption or is_game) else line


def has_labelled_moves(line: str) -> bool:
    """Tell whether a line is like "红方：炮二平五", which may be a name, a note or the game."""
    if "：" not in line[:20] and ":" not in line[:20]:
        return False
    found = [word for word in split_words(line[:80].replace(":", " ")) if not word.endswith("回合")]
    moves = [word for word in found if word not in _SIDES]
    if not moves or found[0] not in _SIDES:
        return False
    # A shorter word is a name, such as 马三进, and a longer one talks of its move.
    return all(word[0] > "~" and 4 <= len(word) <= 6 and is_move(word) for word in moves)
