from checks import IS_MICROPYTHON, check_match_survives_damage, check_survives_damage, refusal
from gamekit.fields import Fields, write_fields
from gamekit.jobs import finish
from gamekit.seeded import Random
from more_games.battleship.ai import LEVELS, Computer
from more_games.battleship.core import (
    CELLS,
    RULES,
    Rules,
    Sea,
    Ship,
    cell_name,
    cell_number,
    check_fleet,
    read_cell,
)
from more_games.battleship.fleets import fleet_from_cells, random_fleet, read_fleet, write_fleet
from more_games.battleship.match import Match, read_match

POLISH, CLASSIC = RULES["polish"], RULES["classic"]


def tidy_fleet(rules):
    """With no tries at all, the ships lie in rows A, C, E, G and I, from columns 1 and 6."""
    return random_fleet(rules, Random(0), tries=0)


def battle(rules):
    match = Match(rules, "easy", [tidy_fleet(rules), tidy_fleet(rules)])
    match.settle_fleet()
    return match


def test_cells_and_their_names():
    assert [read_cell(cell_name(cell)) for cell in CELLS] == CELLS
    assert (cell_name((0, 0)), read_cell(" j 10 ")) == ("A1", (9, 9))
    for text in ("", "K1", "A0", "A11", "1A", "A-1", "5"):
        assert "A1 to J10" in refusal(read_cell, text)


def test_a_ship_knows_its_surroundings():
    ship = Ship((0, 8), 2)
    assert ship.location == [(0, 8), (0, 9)]
    assert ship.location_around_ship == [(0, 7), (1, 7), (1, 8), (1, 9)]
    assert len(Ship((3, 3), 4, True).location_around_ship) == 14


def test_shots_answer_and_fill_the_chart():
    sea = Sea(tidy_fleet(POLISH), POLISH)
    assert [sea.shoot(read_cell(name)) for name in ("B9", "G1")] == ["miss", "hit"]
    assert sea.fleet[3].hits == [(6, 0)]
    assert [cell_name(c) for c in CELLS if sea.chart.marks[cell_number(c)] == "empty"] == [
        "F2",
        "H2",
    ]
    assert "shot already" in refusal(sea.shoot, (6, 0))
    assert (sea.shoot((6, 1)), len(sea.shots), sea.chart.marks.count("empty")) == ("sunk", 3, 7)
    assert sea.chart.afloat == [4, 3, 3, 2, 2, 1, 1, 1, 1]


def test_only_polish_hits_earn_another_shot():
    for rules, shooters in ((POLISH, [0, 0, 1]), (CLASSIC, [0, 1, 0])):
        match = battle(rules)
        for name in ("A1", "B9", "B8"):
            match.play(read_cell(name))
        assert match.shooters == shooters


def test_bad_fleets_say_why():
    def moved(bow):
        return [ship.location for ship in tidy_fleet(POLISH)[:-1]] + [bow]

    reasons = [
        ([(1, 4)], "Ship 10: It would touch"),
        ([(0, 0)], "overlap"),
        ([(10, 0)], "stick out"),
        ([(8, 8), (9, 9)], "straight"),
        ([(9, 8), (9, 9)], "sizes 4, 3"),
        ([(9, "9")], "[row, col]"),
        ([], "[row, col]"),
    ]
    for ship, reason in reasons:
        listed = [[list(cell) for cell in cells] for cells in moved(ship)]
        assert reason in refusal(fleet_from_cells, listed, POLISH)


def test_random_fleets_are_legal_and_survive_being_written():
    random = Random(11)
    for rules in [POLISH] * 5 + [CLASSIC] * 30:
        fleet = random_fleet(rules, random)
        check_fleet(fleet, rules)
        again = read_fleet(write_fleet(fleet).upper(), rules)
        assert [ship.location for ship in again] == [ship.location for ship in fleet]


def test_fleets_are_drawn_uniformly():
    """Two ships of 10 are parallel. 16 of the 72 legal pairs of lines put the first at an edge.

    Placing one ship after the other would give 2 in 10.
    """
    random, rules = Random(12), Rules("long", [10, 10], False, False)
    firsts = [max(random_fleet(rules, random)[0].bow) for _ in range(10_000)]
    assert abs((firsts.count(0) + firsts.count(9)) / len(firsts) - 16 / 72) < 0.011


def test_the_levels_differ_and_never_waste_a_shot():
    random, computer = Random(13), Computer()
    for rules in (POLISH, CLASSIC):
        fleets = [random_fleet(rules, random) for _ in range(2 if IS_MICROPYTHON else 40)]
        totals = []
        for level in LEVELS:
            totals.append(0)
            for sea in [Sea(fleet, rules) for fleet in fleets]:
                while not sea.is_cleared():
                    cell = computer.choose_shot(sea.chart, level, random)
                    assert sea.chart.marks[cell_number(cell)] == "unknown"
                    sea.shoot(cell)
                totals[-1] += len(sea.shots)
        assert IS_MICROPYTHON or totals[0] > totals[1] > totals[2]


def test_two_wounded_ships_at_once():
    for rules in (POLISH, CLASSIC):
        sea = Sea(tidy_fleet(rules), rules)
        for name in ("A1", "A2", "E1", "E2"):
            sea.shoot(read_cell(name))
        heat = finish(Computer().heat_map(rules.name, sea.chart.marks, sea.chart.afloat))
        assert min(heat[cell_number(read_cell(name))] for name in ("A3", "E3")) > 70
        assert finish(Computer().sink(sea, "hard", Random(1))) < 80


def test_a_challenge_holds_the_same_fleet_and_the_score():
    match = battle(POLISH)
    for ship in tidy_fleet(POLISH):
        for cell in ship.location:
            match.play(cell)
    assert match.winner() == 0
    assert "No battle" in refusal(match.play, (9, 9))
    challenge = read_match(Fields(write_fields(match.fields(True))), Random(1))
    assert write_fleet(challenge.fleets[1]) == write_fleet(match.fleets[1])
    assert (challenge.to_beat, challenge.is_challenge, challenge.moves) == (20, True, [])


def test_damaged_input_is_refused_or_understood():
    random, match = Random(14), battle(CLASSIC)
    match.play((0, 0))
    text = write_fields(match.fields(False))
    check_match_survives_damage(lambda fields: read_match(fields, random), text, random, 40)
    fleet = write_fleet(tidy_fleet(POLISH))
    check_survives_damage(lambda text: read_fleet(text, POLISH), write_fleet, fleet, random)
    check_survives_damage(read_cell, cell_name, "J10", random)
