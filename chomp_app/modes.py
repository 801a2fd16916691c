"""The table of modes. docs/adding-a-mode.md shows how to add one."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from gamekit.fields import Fields


class Entry:
    """`state` is a class in `chomp_app`, and `view` one in `chomp_app.web`.

    A link names the mode with `mode=NAME`, or by holding a word of `link`, which is a key or a
    key with its value. No link or reload leads to a mode that `is_passing`.
    """

    def __init__(
        self, name: str, tab: str, state: str, view: str, link: str = "", is_passing: bool = False
    ) -> None:
        self.name = name
        self.tab = tab
        self.state = "chomp_app." + state
        self.view = "chomp_app.web." + view
        self.link = link
        self.is_passing = is_passing

    def is_named_in(self, fields: Fields) -> bool:
        for sign in self.link.split():
            key, _, value = sign.partition("=")
            if fields.has(key) and value in {"", fields.peek(key).lower()}:
                return True
        return False


_SHEET_KEYS = "sheet sheet_level sheet_series sheet_positions sheet_bars"

# The page starts with the first, the game. Of several that a link names, the last is shown.
# fmt: off
MODES = [
    Entry("play", "play", "play.PlayState", "play_view.PlayView"),
    Entry("shape", "play", "teaching.shaper.Shaper", "_shape_view.ShapeView", is_passing=True),
    Entry("puzzles", "puzzles", "puzzle_run.PuzzleRun", "puzzle_view.PuzzleView", "puzzle"),
    Entry("daily", "puzzles", "daily.Daily", "puzzle_view.PuzzleView", "puzzle=daily"),
    Entry("play_out", "puzzles", "_play_out.PlayOut", "_play_out_view.PlayOutView"),
    Entry("worksheet", "learn", "teaching.worksheet.Worksheet", "_worksheet_view.WorksheetView", _SHEET_KEYS),  # noqa: E501
    Entry("lessons", "learn", "teaching._lessons.Lessons", "_road_view.RoadView", "lesson"),
    Entry("stage", "learn", "teaching._stage.Stage", "_road_view.RoadView"),
    Entry("traps", "learn", "teaching._practice.Practice", "_road_view.RoadView"),
    Entry("explore", "learn", "teaching.explorer.Explorer", "explore_view.ExploreView"),
    Entry("bot", "learn", "teaching._bot.BotMode", "_bot_view.BotView"),
]
# fmt: on

# What a link must also hold, for each key that names no mode by itself.
NEEDED_WITH = {
    "level": "mode=puzzles",
    "shape": "puzzle",
    "topic": "mode=explore",
    "within": "mode=explore",
    "secret": "mode=explore",
}

# Links and saves of earlier releases use these names.
RELEASED_NAMES = {"learn": "lessons", "code": "bot", "print": "worksheet"}


def entry_of(name: str) -> Entry:
    for entry in MODES:
        if entry.name == name:
            return entry
    raise KeyError(f"{name} is not in the table of modes")


def load_class(path: str) -> Any:
    """A mode and its view are imported when it is opened, so that the page starts sooner."""
    module, _, name = path.rpartition(".")
    return getattr(__import__(module, None, None, [name]), name)
