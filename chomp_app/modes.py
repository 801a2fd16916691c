"""The table of modes. docs/adding-a-mode.md shows how to add one."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from gamekit.fields import Fields


class Entry:
    """`state` and `view` name two classes, each by its path from `chomp_app`.

    A link names the mode with `mode=NAME`, or by holding one of the keys in `link`.
    No link or save leads to a mode that `is_passing`.
    """

    def __init__(
        self, name: str, tab: str, state: str, view: str, link: str = "", is_passing: bool = False
    ) -> None:
        self.name = name
        self.tab = tab
        self.state = state
        self.view = view
        self.link = link
        self.is_passing = is_passing

    def is_named_in(self, fields: Fields) -> bool:
        return any(fields.has(key) for key in self.link.split())


_SHEET = "sheet sheet_level sheet_series sheet_positions sheet_bars sheet_blanks"

# The page starts with the first, the game. Of several that a link names, the last is shown.
MODES = [
    Entry("play", "play", "play.state.PlayState", "play.view.PlayView"),
    Entry("shape", "play", "play.shaper.Shaper", "play.shaper_view.ShapeView", is_passing=True),
    Entry("puzzles", "puzzles", "puzzles.state.Puzzles", "puzzles.view.PuzzleView", "puzzle"),
    Entry("worksheet", "teach", "worksheet.state.Worksheet", "worksheet.view.SheetView", _SHEET),
    Entry("lessons", "learn", "road.lessons.Lessons", "road.view.RoadView", "lesson"),
    Entry("stage", "learn", "road.stage.Stage", "road.view.RoadView"),
    Entry("traps", "learn", "road.practice.Practice", "road.view.RoadView"),
    Entry("explore", "teach", "explore.state.Explorer", "explore.view.ExploreView"),
    Entry("bot", "learn", "bots.state.BotMode", "bots.view.BotView"),
    Entry("tournament", "teach", "tournament.state.Tournament", "tournament.view.TournamentView"),
    Entry("teach", "teach", "teach.state.Teach", "teach.view.TeachView"),
    Entry("homework", "teach", "homework.setting.Setting", "homework.setting_view.SettingView"),
    Entry("tasks", "learn", "homework.tasks.Tasks", "homework.tasks_view.TasksView", "tasks reach"),
    Entry("marking", "teach", "marking.state.Marking", "marking.view.MarkingView", "handin"),
]

# For a mode with something new each day: the class that tells whether today's is still waiting.
REMINDERS = {
    "puzzles": "puzzles.days.Days",
}

# A pasted text may hold several links with this key, so its mode gets all of it as the value.
KEY_OF_MANY = "handin"

# What a link must also hold, for each key that names no mode by itself.
NEEDED_WITH = {
    "level": "mode=puzzles",
    "shape": "puzzle",
    "position": "mode=explore",
    "topic": "mode=explore",
    "within": "mode=explore",
    "secret": "mode=explore",
}


def entry_of(name: str) -> Entry:
    for entry in MODES:
        if entry.name == name:
            return entry
    raise KeyError(f"{name} is not in the table of modes")


def load_class(path: str) -> Any:
    """Import a class when it is first needed. Only the caller knows which kind it is."""
    module, _, name = path.rpartition(".")
    return getattr(__import__("chomp_app." + module, None, None, [name]), name)
