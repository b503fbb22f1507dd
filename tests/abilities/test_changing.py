"""Upgrades, what-ifs, tuning and patch notes reach the numbers of abilities, and `rules.kiting` is obeyed."""

import json
import random

import pytest

import node
from matchups.ability_stats import ability_numbers
from matchups.advice.changes import Changes
from matchups.advice.forcing import can_force
from matchups.advice.stat_groups import stat_groups
from matchups.editing import edited
from matchups.errors import DataError, MatchupsError
from matchups.loader import load_game
from matchups.upgrading import upgraded
from matchups.wording.stat_changes import unit_notes
from support import matchups, write_files

GAME = """title: T
costs: [gold]
rules: {ticks_per_second: 10, kiting: false}
units:
  imp: {name: Imp, hit_points: 90, cost: {gold: 9}, speed: 0.2, weapons: [claw]}
  rider: {name: Rider, hit_points: 30, cost: {gold: 9}, speed: 0.6, weapons: [bow]}
  mage:
    name: Mage
    hit_points: 50
    cost: {gold: 9}
    weapons: [frost]
    heals: {rate: 10, range: 5, units: [imp]}
    auras: [{range: 4, multiply: {damage: 1.5}}, {range: 6, add: {speed: 0.1, defense: 1}}]
    summons: {unit: imp, count: 2, every: 10, most: 4}
weapons:
  claw: {name: Claw, damage: 6, reload: 1, range: 1}
  bow: {name: Bow, damage: 6, reload: 1, range: 12}
  frost: {name: Frost, damage: 1, reload: 1, range: 5, on_hit: {seconds: 4, multiply: {speed: 0.5}}}
upgrades:
  lore:
    name: Lore
    effects:
      - multiply: {heals.rate: 1.2, auras.range: 2}
        add: {auras.2.add.defense: 1, summons.most: 1, on_hit.damage_per_second: 3}
"""


@pytest.fixture
def folder(tmp_path):
    return write_files(tmp_path / "data", {"game.yaml": GAME})


def numbers_of(unit):
    return ability_numbers(unit) | ability_numbers(unit.weapons[0])


def test_an_upgrade_changes_the_numbers_that_a_unit_has(folder):
    roster = load_game(folder).roster
    units = upgraded(roster, ["lore"]).units
    assert dict(numbers_of(units["mage"]).items() - numbers_of(roster.units["mage"]).items()) == {
        "heals.rate": 12,
        "auras.1.range": 8,
        "auras.2.range": 12,
        "auras.2.add.defense": 2,
        "summons.most": 5,
        "on_hit.damage_per_second": 3,
    }
    assert not units["imp"].has_abilities


@pytest.mark.parametrize(
    ("change", "words"),
    [("summons.most: -4", "with 'summons.most' of 0"), ("summons.mots: 1", "Did you mean 'summons.most'")],
)
def test_a_bad_upgrade_of_an_ability_is_refused(tmp_path, change, words):
    with pytest.raises(DataError) as caught:
        load_game(write_files(tmp_path, {"game.yaml": GAME.replace("summons.most: 1", change)}))
    assert words in str(caught.value.problems[0])


@pytest.mark.parametrize(
    ("unit", "name", "value"),
    [
        ("imp", "heals.rate", 1),
        ("mage", "heals", 1),
        ("mage", "auras.3.range", 1),
        ("mage", "summons.count", 1.5),
    ],
)
def test_a_bad_edit_of_an_ability_is_refused_in_both_languages(folder, unit, name, value):
    game = load_game(folder)
    with pytest.raises(MatchupsError):
        edited(game.roster, {unit: {name: value}})
    is_refused = "(text) => { const made = withEdits(roster, text); return made.edited === roster; }"
    assert node.call(is_refused, [[f"{unit}:{name}:{value}"]], game) == [True]


IN_THE_PAGE = """(text) => {
  const { edited } = withEdits(roster, text);
  const mage = upgradedUnit(edited, edited.units.find(({ id }) => id === "mage"), ["lore"]);
  const numbers = ABILITIES.flatMap((key) => [mage, mage.weapons[0]].flatMap((owner) =>
    Object.entries(abilityNumbers(owner, key)).map(([entry, value]) => [`${key}.${entry}`, value])));
  return [Object.fromEntries(numbers), patchText(roster, text)];
}"""


def test_the_page_changes_abilities_as_python_does(folder, tmp_path):
    game = load_game(folder)
    chance = random.Random(1)
    names = [*numbers_of(game.roster.units["mage"]), "auras.range", "weapons.1.on_hit.seconds", "lifesteal"]
    cases = [{name: chance.randint(1, 9) for name in chance.sample(names, 4)} for _ in range(8)]
    texts = [[",".join(f"mage:{name}:{value}" for name, value in edits.items())] for edits in cases]
    for edits, (numbers, patch) in zip(cases, node.call(IN_THE_PAGE, texts, game), strict=True):
        roster = edited(game.roster, {"mage": edits})
        assert numbers == numbers_of(upgraded(roster, ["lore"]).units["mage"])
        saved = load_game(write_files(tmp_path / "patch", {"game.yaml": patch})).roster
        assert saved.units["mage"] == roster.units["mage"]


def test_both_languages_tune_the_same_numbers(folder):
    game = load_game(folder)
    units = game.roster.units
    names = [group.name for group in stat_groups(game.roster, units["mage"], [units["imp"]])]
    assert {"heals.rate", "auras.1.multiply.damage", "summons.every", "on_hit.seconds"} < set(names)
    assert "summons.most" not in names
    in_page = "() => statGroups(roster, unit('mage'), unit('imp')).map(({ name }) => name)"
    assert node.call(in_page, [[]], game) == [names]


def test_the_table_of_stats_shows_an_added_speed_by_the_second(folder):
    shown = "(stat) => [statLabel(roster, stat), statText(roster, stat, statIn(unit('mage'), stat))]"
    stat = {"slot": None, "key": "auras", "entry": "2.add.speed"}
    assert node.call(shown, [[stat]], load_game(folder)) == [["speed added by the aura (aura 2)", "1"]]


def test_patch_notes_name_each_change_to_an_ability(folder, tmp_path):
    patch = """extends: ../data
units: {mage: {heals: {rate: 15, units: [rider]}, summons: {unit: rider}}}
weapons: {claw: {on_hit: {seconds: 2, stun: true}}}
"""
    new = load_game(write_files(tmp_path / "patch", {"game.yaml": patch}))
    changes = Changes(load_game(folder).roster, new.roster)
    assert unit_notes(changes, "mage") == [
        "healing rate 10 → 15 (+50%)",
        "units that it heals Imp → Rider",
        "summons Imp → Rider",
    ]
    assert unit_notes(changes, "imp") == ["duration of the effect on a hit none → 2", "stuns none → yes"]


def test_a_summoner_is_affected_by_a_change_to_its_summons(folder):
    roster = load_game(folder).roster
    assert Changes(roster, edited(roster, {"imp": {"hit_points": 5}})).edited == {"imp", "mage"}


def test_nobody_kites_in_a_game_without_kiting_unless_asked_to(folder):
    def kiter(*options):
        output = matchups("battle", "rider:5", "imp:5", "--data", folder, "--json", *options).stdout
        return json.loads(output)["kites"]

    assert (kiter(), kiter("--kites", "either")) == (None, "left")
    game = load_game(folder)
    assert can_force(game.roster, game.roster.units["imp"], game.roster.units["rider"])
    assert node.call("() => canForce(roster, unit('imp'), unit('rider'))", [[]], game) == [True]
