"""The Age of Empires II example, against its source.

aoe2techtree.csv holds figures from SiegeEngineers/aoe2techtree (MIT licence), at commit b34082d.
"""

from pathlib import Path

import pytest

from matchups.advice.availability import fielders_of
from matchups.combat import Arena
from matchups.combat.hit import hit_damage
from matchups.loader import load_game
from matchups.site.pages.unit_bars import UnitBars
from matchups.upgrading import upgraded
from matchups.wording.units import summary_line
from support import ROOT, read_csv

SOURCE = {row["name"]: row for row in read_csv(Path(__file__).parent / "aoe2techtree.csv")}


@pytest.fixture(scope="module")
def roster():
    return load_game(ROOT / "examples/age-of-empires-2").roster


def by_class(text):
    return dict(map(int, entry.split(":")) for entry in text.split())


def damage_in_the_game(attacker, target):
    """Each class of attack counts against a target with that class of armor, and a hit does at least 1."""
    attacks = by_class(SOURCE[attacker.name]["attacks"])
    if attacker.name == "Scout Cavalry":
        # The source has its attack of the Dark Age. The Feudal Age adds 2 to class 4, which is melee.
        attacks[4] += 2
    armors = by_class(SOURCE[target.name]["armors"])
    return max(1, sum(max(0, attacks[name] - armors[name]) for name in attacks.keys() & armors.keys()))


def test_every_hit_does_what_it_does_in_the_game(roster):
    units = roster.units.values()
    pairs = [(attacker, target) for attacker in units for target in units if SOURCE[attacker.name]["attacks"]]
    ours = {(a.id, b.id): hit_damage(a.weapons[0], b, roster.rules) for a, b in pairs}
    assert len(ours) == 60 * 64
    assert ours == {(a.id, b.id): damage_in_the_game(a, b) for a, b in pairs}


@pytest.mark.parametrize(
    ("attacker", "target", "hits"),
    [
        ("scorpion", "battering-ram", 44),  # 175 hit points, at 3 + 1
        ("war-elephant", "barracks", 27),  # 1,200, at 15 + 30
        ("champion", "barracks", 67),  # 1,200, at 14 + 4
        ("battering-ram", "castle", 34),  # 4,800, at 150 - 8
    ],
)
def test_hits_to_kill(roster, attacker, target, hits):
    assert Arena(roster.rules).matchup(roster.units[attacker], roster.units[target]).kill.hits == hits


def test_least_ranges(roster):
    stated = map(roster.base_of, roster.units.values())
    ours = {unit.name: unit.weapons[0].least_range for unit in stated if unit.weapons}
    assert ours == {name: float(row["least_range"]) for name, row in SOURCE.items() if row["attacks"]}


def test_each_civilisation_has_its_own_tree(roster):
    sides = set(roster.sides) - {""}
    for unit in roster.units.values():
        row = SOURCE[unit.name]
        expected = {row["only_for"]} if row["only_for"] else sides - set(row["lacked_by"].split())
        assert set(fielders_of(roster)[unit.id]) == expected, unit.name


def test_upgrades_reach_buildings_and_keep_to_a_civilisations_tree(roster):
    units = upgraded(roster, ["fletching", "plate-mail-armor"]).units
    castle = units["castle"].weapons[0]
    town_center = units["town-center"].weapons[0]
    assert (castle.damage, castle.range, town_center.damage, town_center.range) == (12, 9, 6, 6)
    # Goths have Scale Mail and Chain Mail, but not Plate Mail.
    assert (units["huskarl"].defense["pierce"], units["samurai"].defense["pierce"]) == (
        6 + 1 + 1,
        1 + 1 + 1 + 2,
    )


def test_the_words_of_its_players(roster):
    assert summary_line(roster, roster.units["pikeman"]) == "Castle Age infantry, spearman"
    assert summary_line(roster, roster.units["mangudai"]) == "Mongols Castle Age cavalry archer"


def test_a_unit_of_a_rare_role_is_compared_with_its_kind(roster):
    _, peers = UnitBars(roster).of(roster.units["skirmisher"])
    assert peers == "archers"
