"""Split a record's text into games, each a set of tags and the words of its main line."""

from __future__ import annotations

from gamekit.fields import whole_number
from more_games.xiangqi.notation import narrow, read_written
from more_games.xiangqi.texts import TEXTS

DEEPEST_VARIATION = 50
_LONGEST_LONE_MOVE = 8
_LONGEST_TAG = 5000
_RESULT_WORDS = {
    "1-0": "1-0 紅勝 红胜 紅方勝 红方胜 紅先勝 红先胜 先勝 先胜 黑負 黑负",
    "0-1": "0-1 黑勝 黑胜 黑方勝 黑方胜 紅先負 红先负 先負 先负 紅負 红负",
    "1/2-1/2": "1/2-1/2 ½-½ 和 和棋 和局 紅先和 红先和 先和",
    "*": "*",
}
_RESULTS = {word: result for result, words in _RESULT_WORDS.items() for word in words.split()}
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
            number = _leading_number(line)
            if number == 1 and (game.has_ended or len(game.words) > 1):
                game = self._open_game()
            elif number:  # A result in the middle of the moves must not cut them short.
                game.has_ended = False
            elif game.has_ended or self._is_prose(line):
                return
        for word in self._main_line(line):
            self._add_word(game, word)

    def _is_prose(self, line: str) -> bool:
        """Tell a title or a footer from moves. A short word on its own may be a mistyped move."""
        game, words = self._games[-1], _words(line)
        if _has_moves(line) or any(word in _RESULTS for word in words) or line.startswith("="):
            return False
        return not (game.tags or game.has_begun) or len(line.strip()) > _LONGEST_LONE_MOVE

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
        while line.startswith("[") and ' "' in line[:40] and '"]' in (head := line[:_LONGEST_TAG]):
            # An escaped quote does not end the value. Hiding escapes keeps every index as it is.
            end = head.replace("\\\\", "__").replace('\\"', "__").find('"]')
            end = end if end >= 0 else head.find('"]')
            tag, line = line[1:end], line[end + 2 :]
            name, _, value = tag.partition('"')
            self._tag(name.strip(), value.replace('\\"', '"').replace("\\\\", "\\"))
            line = line.strip()
        words = line.replace("：", " ", 1).replace(":", " ", 1).split(None, 1) + [""]
        if words[0] in _WXF_HEADERS and not self._depth:
            self._tag(words[0], line[len(words[0]) :].lstrip(":： ").split(";")[0])
            return ""
        for command in ("position fen ", "position startpos moves "):
            line = line[len(command) :] if line.startswith(command) else line
        if line.split(" ")[0].count("/") >= 5 and "://" not in line and line[0] not in "{(;":
            fen, _, line = line.partition(" moves")
            self._tag("fen", fen)
        return line.replace("START{", " ").replace("START {", " ").replace("}END", " * ")

    def _main_line(self, line: str) -> list[str]:
        """Give the words that stand outside comments and variations."""
        kept: list[str] = []
        for char in line:
            if self._in_comment:
                self._in_comment = char != "}"
            elif char == ";":
                break
            elif char in ")）" and not self._depth and "".join(kept[-1:]).isdigit():
                kept.append(".")  # As in "1) C2=5".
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
        elif word.strip("!?+-=/±∓") and not word.startswith("$"):
            game.words.append(word)


def _without_number(word: str) -> str:
    """Drop the "12." or "12..." before a move. In "25.4" the digits are the move."""
    rest = word.lstrip("0123456789")
    if len(word) == 4 and word[2] == "." and word[3].isdigit():
        return word
    return rest.lstrip(".…") if rest[:1] in ".…" else word


def _words(line: str) -> list[str]:
    return "".join([" " if char in _BREAKS else char for char in narrow(line[:200])]).split()


def _is_move(word: str) -> bool:
    """Chinese moves may run together, four characters each."""
    return bool(read_written(word) or (word > "~" and read_written(word[:4])))


def _has_moves(line: str) -> bool:
    """Tell whether a line has a move, a move number or a comment, however wrong the rest is."""
    words = _words(line)
    if "{" in line or (words and words[0][0].isdigit() and "." in words[0][:4]):
        return True
    return any(_is_move(_without_number(word.strip("()"))) for word in words)


def _leading_number(line: str) -> int:
    """Give the 12 of a line that starts like "12. h2e2", and 0 for any other line."""
    number, dot, rest = narrow(line.strip()[:40]).replace("、", ".", 1).partition(".")
    words = _words(rest)
    return (whole_number(number) or 0) if dot and words and _is_move(words[0]) else 0
