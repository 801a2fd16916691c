"""Split a record's text into games, each a set of tags and the words of its main line."""

from __future__ import annotations

from more_games.xiangqi.notation import narrow, read_written
from more_games.xiangqi.texts import TEXTS

DEEPEST_VARIATION = 50
_RESULTS = {"1-0": "1-0", "0-1": "0-1", "1/2-1/2": "1/2-1/2", "½-½": "1/2-1/2", "*": "*"}
_RESULTS.update({"紅勝": "1-0", "红胜": "1-0", "黑勝": "0-1", "黑胜": "0-1", "和棋": "1/2-1/2"})
_WXF_HEADERS = (
    "FORMAT",
    "GAME",
    "RED",
    "BLACK",
    "RESULT",
    "DATE",
    "EVENT",
    "SITE",
    "FEN",
    "AUTHOR",
)
_BREAKS = " \t\u3000\u00a0,，、\ufeff\x1a"


class RawGame:
    """`tags` has lower-case names. `fault` names the text for a flaw that scanning found."""

    def __init__(self) -> None:
        self.tags: dict[str, str] = {}
        self.words: list[str] = []
        self.fault = ""
        self.has_begun = False
        self.has_ended = False


class Scanner:
    """Takes a line at a time, since comments and variations can span lines."""

    def __init__(self) -> None:
        self._games = [RawGame()]
        self._in_comment = False
        self._depth = 0

    def games(self) -> list[RawGame]:
        self._close_game()
        games = [g for g in self._games if g.words or g.fault or "fen" in g.tags or len(g.tags) > 1]
        if not games:
            raise TEXTS.refusal("no_game")
        return games

    def add_line(self, line: str) -> None:
        line = line.replace("\ufeff", "").strip()
        if not self._in_comment:
            line = self._take_headers(line)
        game = self._games[-1]
        if not line.strip():
            return
        if not (self._in_comment or self._depth):
            if game.has_ended and _opens_moves(narrow(line)):
                game = self._open_game()
            if game.has_ended or not (game.tags or game.has_begun or _has_moves(line)):
                return
        for word in self._main_line(line):
            self._add_word(game, word)

    def _close_game(self) -> None:
        if (self._in_comment or self._depth) and not self._games[-1].has_ended:
            self._games[-1].fault = "open_comment"
        self._in_comment, self._depth = False, 0

    def _open_game(self) -> RawGame:
        self._close_game()
        self._games.append(RawGame())
        return self._games[-1]

    def _tag(self, name: str, value: str) -> None:
        game = self._games[-1]
        if game.has_begun or game.has_ended or name.lower() in game.tags:
            game = self._open_game()
        game.tags[name.lower()] = value.strip()

    def _take_headers(self, line: str) -> str:
        """Take in PGN tags, a WXF header or a bare FEN, and return the rest of the line."""
        while line.startswith("[") and '"]' in line and ' "' in line[:40]:
            # An escaped quote does not end the value. Hiding escapes keeps every index as it is.
            end = line.replace("\\\\", "__").replace('\\"', "__").find('"]')
            end = end if end >= 0 else line.find('"]')
            tag, line = line[1:end], line[end + 2 :]
            name, _, value = tag.partition('"')
            self._tag(name.strip(), value.replace('\\"', '"').replace("\\\\", "\\"))
            line = line.strip()
        words = line.split(None, 1) + ["", ""]
        if words[0].rstrip(":") in _WXF_HEADERS and not self._depth:
            self._tag(words[0].rstrip(":"), words[1].split(";")[0])
            return ""
        if line.startswith("position fen "):
            line = line[13:]
        if line.split(" ")[0].count("/") >= 5 and "://" not in line and line[0] not in "{(;":
            fen, _, line = line.partition(" moves")
            self._tag("fen", fen)
        return line.replace("START{", " ").replace("START {", " ").replace("}END", " * ")

    def _main_line(self, line: str) -> list[str]:
        """Give the words that stand outside comments and variations."""
        kept = []
        for char in line:
            if self._in_comment:
                self._in_comment = char != "}"
            elif char == ";":
                break
            elif char in "{(（)）}":
                kept.append(" ")
                self._bracket(char)
            elif not self._depth:
                kept.append(" " if char in _BREAKS else char)
        return "".join(kept).split()

    def _bracket(self, char: str) -> None:
        if char == "{":
            self._in_comment = True
        elif char in "(（":
            self._depth += 1
            if self._depth > DEEPEST_VARIATION:
                raise TEXTS.refusal("too_deep", limit=DEEPEST_VARIATION)
        elif char != "}" and self._depth:
            self._depth -= 1
        else:
            self._games[-1].fault = "stray_bracket"

    def _add_word(self, game: RawGame, word: str) -> None:
        if game.has_ended:
            return
        word = _without_number(narrow(word))
        game.has_begun = True
        if word in _RESULTS or word.startswith(("===", "---")):
            game.has_ended = True
            if _RESULTS.get(word, "*") != "*":
                game.tags["result"] = _RESULTS[word]
        elif len(word) >= 8 and len(word) % 4 == 0 and word[0] > "~" and read_written(word[:4]):
            game.words += [word[start : start + 4] for start in range(0, len(word), 4)]
        elif word.strip("!?") and not word.startswith("$"):
            game.words.append(word)


def _without_number(word: str) -> str:
    """Drop the "12." or "12..." before a move. In "25.4" the digits are the move."""
    rest = word.lstrip("0123456789")
    if len(word) == 4 and word[2] == "." and word[3].isdigit():
        return word
    return rest.lstrip(".…") if rest[:1] in ".…" else word


def _has_moves(line: str) -> bool:
    """Tell the first line of a game that has no tags from a title."""
    words = "".join([" " if char in _BREAKS else char for char in narrow(line[:200])]).split()
    moves = [_without_number(word) for word in words]
    return (
        "{" in line
        or words[:1] == ["1."]
        or any(read_written(m) or read_written(m[:4]) for m in moves)
    )


def _opens_moves(line: str) -> bool:
    """Tell a new game that has no tags from a footer."""
    words = line[2:].split()
    return line.startswith("1.") and bool(words) and read_written(words[0]) is not None
