from chomp_app.worksheet.state import Worksheet
from chomp_driving import Chomp
from chomp_solver import winning_bites

# As commit d6cf86a prints them.
RELEASED = [
    ("sheet=7&sheet_level=easy&v=2", [[2, 1, 1], [3, 1], [4, 1], [3, 3], [4, 2], [3, 3, 2]]),
    ("sheet_level=easy", [[2, 1, 1], [3, 1], [4, 1], [3, 3], [4, 2], [3, 3, 2]]),
    (
        "sheet=2&sheet_level=medium",
        [[6, 3, 1], [5, 3, 3], [6, 4, 1], [5, 5, 2], [6, 6, 1], [6, 4, 3, 2]],
    ),
]
FIRST_NEW_SHEET = [[2, 1, 1, 1], [2, 2, 2], [4, 2], [5, 1], [6, 1], [4, 4]]


def positions(game):
    return [shape for shape, _ in game.state.shown().tasks()]


def test_a_worksheet_follows_its_seed_and_repeats_no_position():
    def shapes(seed):
        sheet = Worksheet()
        sheet.set_seed(seed)
        return [str(puzzle.shape) for puzzle in sheet.puzzles()]

    assert shapes("3") == shapes(" 3 ") != shapes("4")
    assert len(set(shapes("3"))) == 6


def test_a_released_link_keeps_its_positions():
    for link, shapes in RELEASED:
        game = Chomp(link)
        game.do("fill_in", "seed", str(game.state.shown().seed))
        game.reload()
        assert positions(game) == positions(Chomp(game.link())) == shapes
        assert Chomp(game.link()).mode("worksheet").series == 1


def test_new_easy_sheets_differ_and_use_many_positions():
    game = Chomp("mode=worksheet")
    sheets = []
    for seed in range(1, 31):
        game.do("fill_in", "seed", str(seed))
        sheets.append(positions(game))
    shapes = {str(shape): shape for sheet in sheets for shape in sheet}
    assert len({str(sheet) for sheet in sheets}) == 30
    assert len(shapes) >= 35
    assert all(len(winning_bites(shape)) == 1 for shape in shapes.values())
    assert positions(Chomp(game.link())) == sheets[-1]
    assert sheets[0] == FIRST_NEW_SHEET  # It is promised from now on, under both Pythons.


def test_own_positions_travel_in_the_link_with_all_their_answers():
    game = Chomp("mode=worksheet")
    game.do("fill_in", "positions", "5,3,2; 3,2,1")
    game.do("fill_in", "bars", "2x5")
    game.reload()
    sheet = Chomp(game.link()).state.shown()
    assert sheet.tasks() == [([5, 3, 2], []), ([3, 2, 1], [(0, 2), (1, 1), (2, 0)])]
    assert sheet.blank_bars() == [[5, 5], [5, 5]]


def test_a_fault_stands_until_its_own_box_is_mended():
    game = Chomp("sheet=3")
    sheet = game.state.shown()
    game.do("fill_in", "seed", "three")
    game.do("fill_in", "bars", "2x5")
    game.do("choose_level", "hard")
    assert "whole number" in str(sheet.fault())
    assert not sheet.has_link()
    game.do("fill_in", "seed", "3")
    assert sheet.fault() is None


def test_the_blank_bars_can_be_left_off():
    game = Chomp("sheet_bars=2x5")
    game.do("show_blank_bars", False)
    game.reload()
    assert Chomp(game.link()).state.shown().blank_bars() == []
    game.do("show_blank_bars", True)
    assert game.state.shown().blank_bars() == [[5, 5], [5, 5]]
