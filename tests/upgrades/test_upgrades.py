"""Upgrades worked by hand: in Python, on the command line and in the browser's scripts."""

import json
import random

import pytest

import node
from matchups.combat import Arena
from matchups.errors import DataError
from matchups.loader import load_game
from matchups.schema.records import UnitRecord, WeaponRecord
from matchups.upgrading import UNIT_STATS, WEAPON_STATS, upgraded
from random_games import write_random_game
from support import contents, edit, exported, matchups, parsed, text_of, write_files
from upgraded_game import write_upgraded_game

# The attacker and its upgrades, the target and its upgrades, and the tick and the hits of the kill.
BY_HAND = [
    ("knight", "", "knight", "", 240, 13),  # 100 by 8s
    ("knight", "forging", "knight", "", 220, 12),  # by 9s
    ("knight", "casting", "knight", "", 140, 8),  # 10 × 1.5 + 1 − 2 is 14, with the requirement
    ("knight", "casting,forging", "knight", "casting", 140, 8),  # 110 by 14s
    ("knight", "", "knight", "casting", 260, 14),  # 110 by 8s; 100 × 1.1 is not over 110
    ("archer", "", "peasant", "", 60, 7),  # 25 by 4s, every 10 ticks
    ("archer", "fletching", "peasant", "", 40, 5),
    ("archer", "drill", "peasant", "", 54, 7),  # 0.9975 s is 9 ticks
    ("archer", "fletching", "knight", "barding", 490, 50),  # 5 − (2 + 1)
    ("knight", "", "knight", "barding", 240, 13),  # its melee armor stays 2
    ("peasant", "", "guard", "", 380, 20),  # the South's 60 by 3s
    ("archer", "", "peasant", "hardy", 70, 8),  # a unit with no side can choose a side's bonus
    ("guard", "drill,fletching", "peasant", "", 20, 4),  # no Drill for the South; 10 + 5 + 5 + 10
]


@pytest.fixture(scope="module")
def levy(tmp_path_factory):
    return write_upgraded_game(tmp_path_factory.mktemp("levy"))


@pytest.fixture(scope="module")
def levy_site(levy, tmp_path_factory):
    matchups("build", levy, "--strict", "-o", site := tmp_path_factory.mktemp("site"))
    return site


def printed(*arguments):
    return json.loads(matchups(*arguments, "--json").stdout)


@pytest.mark.parametrize(("attacker", "ours", "target", "theirs", "tick", "hits"), BY_HAND)
def test_in_python_and_on_the_command_line(levy, attacker, ours, target, theirs, tick, hits):
    roster = load_game(levy).roster
    units = (
        upgraded(roster, ours.split(",")).units[attacker],
        upgraded(roster, theirs.split(",")).units[target],
    )
    assert Arena(roster.rules).kill(*units)[:2] == (tick, hits)
    found = printed(
        "compare", attacker, target, "--data", levy, "--left-upgrades", ours, "--right-upgrades", theirs
    )
    kill = found["time_to_kill"][min(1, len(found["time_to_kill"]) - 1)]
    assert (kill["ticks"], kill["hits"]) == (tick, hits)


def test_in_the_browser(levy):
    function = """(attacker, ours, target, theirs) => {
      const [one, other] = [[attacker, ours], [target, theirs]].map(
        ([id, chosen]) => upgradedUnit(roster, unit(id), chosen.split(",")));
      const { kill } = new Armament(roster.rules, one, other);
      return [Number(kill.tick), kill.hits];
    }"""
    found = node.call(function, [case[:4] for case in BY_HAND], load_game(levy))
    assert found == [list(case[4:]) for case in BY_HAND]


def test_each_side_has_its_own(levy):
    said = matchups("compare", "knight", "knight", "--data", levy, "--left-upgrades", "Iron Casting").stdout
    # At 90 gold against 100, and with eight hits of 8 taken by tick 140.
    assert "24 Upgraded Knights beat 22 Knights" in said
    assert "Upgraded Knight wins in 14 s with 46 hit points left" in said
    assert (
        "Upgraded Knight: Forging (+1 damage); Iron Casting (+50% damage, +10% hit points, −10% gold cost)"
        in said
    )
    fight = "battle", "knight:10", "knight:10", "--data", levy
    assert printed(*fight)["verdict"] is None
    assert printed(*fight, "--right-upgrades", "casting")["verdict"] == "right"
    assert (
        "10 Left Knights beat 10 Right Knights"
        in printed(*fight, "--left-upgrades", "casting", "--right-upgrades", "barding")["text"]
    )
    costs = [
        printed("counter", "knight:10", "--data", levy, "--without", "archer,guard", *flags)["cheapest"][
            "cost"
        ]
        for flags in (["--upgrades", "casting"], [], ["--enemy-upgrades", "casting"])
    ]
    assert costs[0] < costs[1] < costs[2]
    assert "Did you mean: forging?" in matchups(*fight, "--left-upgrades", "forgin", status=1).stderr


def test_static_pages_have_only_the_automatic_ones(levy_site):
    assert exported(levy_site)["peasant", "guard"]["hits"] == "20"
    assert exported(levy_site)["archer", "peasant"]["hits"] == "7"
    assert "Without chosen upgrades" in text_of(parsed(levy_site / "tables/north.south.time.html"))
    archer, guard = (
        text_of(parsed(levy_site / f"unit/{n}.html").get_element_by_id("upgrades"))
        for n in ("archer", "guard")
    )
    assert "With Fletching, it kills a Peasant in 5 hits, not 7." in archer
    assert "Forging" not in archer
    assert "Hardy Folk +20% hit points · always on" in guard
    assert "With Barding, an Archer kills it in 100 hits, not 50." in text_of(
        parsed(levy_site / "unit/knight.html")
    )


def test_a_game_without_them_shows_no_trace(sample_site):
    assert not [
        name for name, page in contents(sample_site).items() if name.endswith(".html") and b"pgrade" in page
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("level: 1", "requires: casting", 3, "in a circle: forging -> casting -> forging"),
        ("[forging]", "[forge]", 10, "names 'forge', which is no upgrade. Did you mean 'forging'?"),
        ("add: {damage: 1}", "add: {damge: 1}", 6, "'damge', which is no stat. Did you mean 'damage'?"),
        ("cost.gold", "cost.iron", 12, "the game has no 'iron'"),
        ("[cavalry]", "[cavalier]", 6, "no unit has tag 'cavalier'. Did you mean 'cavalry'?"),
        ("[knight]", "[night]", 12, "unknown unit 'night'"),
        ("[North]", "[East]", 21, "no unit has side 'east'"),
        (", add: {damage: 1}", "", 6, "changes nothing"),
        ("add: {damage: 1}", "set: {hit_points: 0}", 6, "out of its range"),
        ("damage: 1.5", "damage: half", 12, "not a number"),
    ],
)
def test_mistakes(tmp_path, old, new, line, message):
    edit(write_upgraded_game(tmp_path) / "upgrades/all.yaml", old, new)
    with pytest.raises(DataError) as caught:
        load_game(tmp_path)
    (problem,) = caught.value.problems
    assert (problem.place.line, message in str(problem)) == (line, True), str(problem)


def test_an_effect_that_matches_no_unit_is_a_warning(tmp_path):
    edit(write_upgraded_game(tmp_path) / "upgrades/all.yaml", "[cavalry]", "[cavalry], side: North")
    assert (
        "all.yaml:6: warning: this effect of upgrade 'forging' matches no"
        in matchups("check", tmp_path).stderr
    )


def test_a_patch_and_its_notes(levy, tmp_path):
    changes = "forging: {cost: {gold: 99}, effects: [{units: {tags: cavalry}, add: {damage: 2}}]}"
    changes += "\ndrill: {remove: true}"
    write_files(tmp_path, {"game.yaml": f"extends: {levy}", "upgrades/new.yaml": changes})
    assert printed("diff", levy, tmp_path)["figures"] == [
        {"of": "upgrade", "id": "drill", "key": "name", "old": "Drill", "new": None},
        {"of": "upgrade", "id": "forging", "key": "cost.gold", "old": 150, "new": 99},
        {"of": "upgrade", "id": "forging", "key": "effects.1.add.damage", "old": 1, "new": 2},
    ]
    assert "Forging (upgrade): gold cost 150 → 99" in matchups("diff", levy, tmp_path).stdout


def test_the_bounds_are_the_schemas():
    for model, figures in (UnitRecord, UNIT_STATS), (WeaponRecord, WEAPON_STATS):
        for key, schema in model.model_json_schema()["properties"].items():
            forms = [form.get("additionalProperties", form) for form in schema.get("anyOf", [schema])]
            numbers = [
                form for form in forms if form.get("type") in ("number", "integer", ["number", "string"])
            ]
            assert bool(numbers) == (key in figures or key in ("shot_cost", "limit", "figures", "squad")), key
            for form in (form for form in numbers if "maximum" in form and key in figures):
                assert (form["maximum"], form["type"] == "integer") == figures[key][1:], key


EDITED = """(written) => {
  const { edited, edits } = withEdits(roster, written);
  const fights = edited.units.flatMap((one) => edited.units.map((other) => {
    const { sides: [{ kill }], duel } = new Matchup(edited, [one, other]);
    return [kill && Number(kill.tick), duel && duel.tick, one.price];
  }));
  return [patchText(roster, written), fights, edits.filter(({ fault }) => !fault).length];
}"""
EDITS = {
    "hit_points": [7, 123.5],
    "cost.metal": [1, 77],
    "shield": [0, 12],
    "defense": [-1, 2],
    "defense.cut": [3],
    "damage_taken.burn": [0.5],
    "resistance_levels": [2],
    "resistance_levels.cut": [-1, 3.5],
    "regeneration": [0.5],
    "damage": [13.122, 40],
    "damage.cut": [9],
    "reload": [0.3, 1.05],
    "weapons.2.damage": [17],
    "weapons.1.reload": [0.9],
    "burst": [2],
    "bonus.horse": [6],
    "wind_up": [0.4],
}


@pytest.mark.parametrize("seed", range(4))
def test_an_edit_in_the_page_equals_the_same_patch(tmp_path, seed):
    chance, game = random.Random(seed), write_random_game(tmp_path / "data", seed, units=7, defenses=True)
    always = "x: {name: X, automatic: true, effects: [{multiply: {damage: 1.1}, add: {defense: 1}}]}"
    write_files(game, {"upgrades/x.yaml": always})
    questions = [
        [
            ",".join(
                f"u{chance.randrange(7)}:{key}:{chance.choice(EDITS[key])}"
                for key in chance.sample(list(EDITS), 8)
            )
        ]
        for _ in range(5)
    ]
    for patch, fights, applied in node.call(EDITED, questions, load_game(game)):
        roster = load_game(write_files(tmp_path / "patch", {"game.yaml": patch})).roster
        arena, units = Arena(roster.rules), roster.units.values()
        built = [(arena.matchup(one, other), roster.price(one)) for one in units for other in units]
        assert fights == [[m.kill and m.kill.tick, m.duel and m.duel.tick, price] for m, price in built]
        assert applied
