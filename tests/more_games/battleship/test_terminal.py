import json
import subprocess
import sys

import pytest

from checks import mutations
from gamekit.jobs import finish
from gamekit.language import Refusal
from gamekit.seeded import Random
from gamekit.site.layout import ROOT
from more_games.battleship.ai import Computer
from more_games.battleship.core import CELLS, RULES
from more_games.battleship.fleets import fleet_from_cells, random_fleet

CLASSIC = RULES["classic"]
FLEET = json.dumps([ship.location for ship in random_fleet(CLASSIC, Random(1))])


def bench(folder, text, encoding="utf-8"):
    (folder / "fleets.json").write_text(text, encoding)
    command = [sys.executable, "-m", "more_games.battleship", "bench", folder / "fleets.json"]
    return subprocess.run(
        [*command, "--rules", "classic"], cwd=ROOT, capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_bench_shows_progress_and_ends_with_the_mean(tmp_path, encoding):
    result = bench(tmp_path, f"[{FLEET},\r\n{FLEET}]", encoding)
    assert 17 <= float(result.stdout.splitlines()[-1].split()[0]) < 75
    assert "2 of 2" in result.stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [(f"[{FLEET}, [[[0, 0]]]]", "fleet 2"), ("[]", "one or more"), ("[" * 5000, "not JSON")],
    ids=["illegal", "empty", "nested"],
)
def test_bench_names_what_is_wrong(tmp_path, text, cause):
    result = bench(tmp_path, text)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr


def test_damaged_fleets_are_refused_or_legal():
    refused = 0
    for text in mutations(FLEET, Random(2), 3000, ["1", "-1", "[]", "1.5", "null", "true", '""']):
        try:
            listed = json.loads(text)
        except ValueError:
            continue
        try:
            assert [ship.size for ship in fleet_from_cells(listed, CLASSIC)] == CLASSIC.sizes
        except Refusal:
            refused += 1
    assert refused > 30


def test_the_heat_map_is_close_to_the_true_chances():
    rules, random = RULES["polish"], Random(3)
    heat = finish(Computer().heat_map("polish", ["unknown"] * 100, rules.sizes))
    taken = [c for _ in range(200) for ship in random_fleet(rules, random) for c in ship.location]
    for ring in range(4):
        cells = [cell for cell in CELLS if min(*cell, 9 - cell[0], 9 - cell[1]) == ring]
        true_percent = sum(map(taken.count, cells)) / 2 / len(cells)
        assert sum(heat[10 * r + c] for r, c in cells) / len(cells) == pytest.approx(
            true_percent, abs=5
        )
