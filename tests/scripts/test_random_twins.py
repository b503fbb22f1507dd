"""Calculations that exist in both languages give the same results on the same seeded random inputs."""

import json
import random
from itertools import combinations_with_replacement

import pytest

import node
from matchups.advice.forcing import can_force
from matchups.combat import Arena
from matchups.combat.hit import hit_damage, hit_of, mean_damage
from matchups.forecast.fights import Forecaster, equal_counts
from matchups.grades import grade, standing
from matchups.loader import load_game
from matchups.site.cells import Cells
from matchups.upgrading import upgraded
from matchups.wording import numbers
from matchups.wording.labels import squad
from matchups.wording.levels import level_name
from matchups.wording.matchups import Narrator
from matchups.wording.search import search
from matchups.wording.units import weapon_lines
from random_games import write_random_game

WORDS = ["Wolf", "Archer", "Barracks", "Man-at-Arms", "Galley", "Spearman", "Heavy", "Noble", "Fox"]
# What an upgrade may add to, or multiply, each of these stats by.
CHANGES = {
    "add": {
        "hit_points": [5, 12.5],
        "damage": [1, 2.5],
        "defense": [1],
        "bonus.horse": [3],
        "resistance_levels": [1, -1],
        "resistance_levels.cut": [2],
    },
    "multiply": {
        "hit_points": [1.1, 0.9],
        "damage": [1.15, 2],
        "reload": [0.75, 1.2],
        "cost.metal": [0.8],
        "damage_taken.burn": [0.5],
        "resistance_levels.cut": [2],
    },
}


def add_rare_keys(records, keys, chance):
    for record in records.values():
        record.update({key: value for key, value in keys.items() if chance.random() < 0.15})


def random_upgrade(chance):
    operation = chance.choice(list(CHANGES))
    stats = chance.sample(list(CHANGES[operation]), 3)
    amounts = {stat: chance.choice(CHANGES[operation][stat]) for stat in stats}
    return {"name": "Upgrade", "effects": [{operation: amounts}]}


@pytest.fixture(scope="module", params=[1, 2])
def game(request, tmp_path_factory):
    """A random game with every rule, and also with names, levels, caveats and upgrades."""
    seed = request.param
    chance = random.Random(seed)
    rare_rules = {"shields_take_bonus": True, "defense_reduces_bonus": True, "least_damage_share": 0.1}
    folder = tmp_path_factory.mktemp("twins")
    write_random_game(folder, seed, 12, defenses=True, more_rules=rare_rules if seed == 2 else {})
    files = {
        name: json.loads((folder / name).read_text("utf-8"))
        for name in ("game.yaml", "units/u.yaml", "weapons/w.yaml")
    }
    for unit in files["units/u.yaml"].values():
        unit["name"] = " ".join(chance.sample(WORDS, 2))
        unit["level"] = chance.randint(1, 4)
    unit_keys = {"scripted": True, "dodge": 0.2, "self_destructs": True, "resistance_levels": {"cut": 2}}
    add_rare_keys(files["units/u.yaml"], unit_keys, chance)
    add_rare_keys(files["weapons/w.yaml"], {"scripted": True, "hit_chance": 0.8, "melee": True}, chance)
    files["game.yaml"]["level_names"] = {1: "Dark Age", 3: "T3"}
    files["game.yaml"]["upgrades"] = {f"up{number}": random_upgrade(chance) for number in range(6)}
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content), "utf-8")
    return load_game(folder)


def assert_same(function, in_python, cases, game=None):
    """Both functions take the arguments of each case. Python's tuples count as lists."""
    for case, in_page in zip(cases, node.call(function, cases, game), strict=True):
        assert in_page == json.loads(json.dumps(in_python(*case))), case


def pairs_of(game):
    return list(combinations_with_replacement(game.roster.units, 2))


def test_numbers():
    chance = random.Random(1)
    values = [round(10 ** chance.uniform(-4, 7), chance.randint(0, 6)) for _ in range(2000)]
    function = """(value, digits) =>
      [numberText(value, digits), numberText(value), significant(value, digits), pointsText(value)]"""

    def in_python(value, digits):
        texts = [numbers.number(value, digits), numbers.ratio(value)]
        return [*texts, numbers.significant(value, digits), numbers.points(value)]

    assert_same(function, in_python, [(value, chance.randint(1, 4)) for value in values])


def test_a_half_rounds_away_from_zero_however_small():
    assert node.call("numberText", [[0.00045], [-0.125], [0]]) == ["0.0005", "-0.13", "0"]


def test_grades(game):
    chance = random.Random(1)
    cases = [[round(chance.random(), chance.choice([2, 6]))] for _ in range(500)]
    function = "(odds) => [gradeOf(roster, odds), standingOf(roster, odds)]"
    assert_same(function, lambda odds: [grade(odds), standing(odds)], cases, game)


def test_hits(game):
    rules = game.roster.rules
    units = game.roster.units
    chance = random.Random(1)
    function = """(attacker, slot, target, length) => {
      const shot = [roster.rules, unit(attacker).weapons[slot], unit(target)];
      const hit = new Hit(...shot, length);
      return [canAim(shot[1], shot[2]) ? hit.damage().number : 0, hit.onShield.number, meanDamage(...shot)];
    }"""

    def in_python(attacker, slot, target, length):
        shot = (units[attacker].weapons[slot], units[target], rules)
        damage = hit_damage(*shot, length) or 0
        return [float(damage), float(hit_of(*shot, length).on_shield), mean_damage(*shot)]

    cases = [
        (attacker.id, slot, target, chance.randint(0, 200))
        for attacker in units.values()
        for slot in range(len(attacker.weapons))
        for target in units
    ]
    assert_same(function, in_python, cases, game)


def test_cells_and_caveats(game):
    roster = game.roster
    arena = Arena(roster.rules)
    narrator = Narrator(roster)
    cells = Cells(roster, narrator)
    forecaster = Forecaster(roster)
    function = """(...ids) => {
      const words = new PairWords(new Matchup(roster, ids.map(unit)));
      if (!words.matchup.duel) return words.verdict();
      const keys = ["kills", "dies", "duel", "metal_ratio", "forecast"];
      const cells = keys.map((key) => matchupCell(words, key));
      return [cells.map(({ text, detail }) => [text, detail ?? ""]), words.caveats, words.dissent()];
    }"""

    def in_python(one, other):
        matchup = arena.matchup(roster.units[one], roster.units[other])
        if not matchup.duel:
            return narrator.verdict(matchup)
        count, other_count = equal_counts(roster.prices[one], roster.prices[other])
        (forecast,) = forecaster.play([([(matchup.unit, count)], [(matchup.other, other_count)])])
        row = [cells.time(matchup), cells.time_to_die(matchup), cells.duel(matchup)]
        row += [cells.ratio("metal", matchup), cells.forecast(matchup, forecast)]
        caveats = sorted(str(caveat) for caveat in narrator.caveats(matchup) if caveat.mark == "*")
        return [[(cell.text, cell.detail) for cell in row], caveats, narrator.dissent(matchup, forecast)]

    assert_same(function, in_python, pairs_of(game), game)


def test_who_can_force_a_fight(game):
    roster = game.roster

    def in_python(*ids):
        one, other = map(roster.units.get, ids)
        return [can_force(roster, one, other), can_force(roster, other, one)]

    function = (
        "(one, other) => [canForce(roster, unit(one), unit(other)), canForce(roster, unit(other), unit(one))]"
    )
    assert not all(all(in_python(*pair)) for pair in pairs_of(game))
    assert_same(function, in_python, pairs_of(game), game)


def test_upgrades_and_resistance(game):
    chance = random.Random(1)
    function = """(id, chosen) => {
      const { hit_points, price, defense, damage_taken, weapons } = upgradedUnit(roster, unit(id), chosen);
      const guns = weapons.map((gun) => [gun.damage, gun.damage_parts, gun.reload, gun.bonus]);
      return [hit_points, price, defense, damage_taken, guns];
    }"""

    def in_python(name, chosen):
        unit = upgraded(game.roster, chosen).units[name]
        guns = [(weapon.damage, weapon.damage_parts, weapon.reload, weapon.bonus) for weapon in unit.weapons]
        return [unit.hit_points, game.roster.price(unit), unit.defense, unit.damage_taken, guns]

    upgrades = list(game.roster.upgrades)
    cases = [(name, chance.sample(upgrades, count)) for name in game.roster.units for count in (1, 2, 4)]
    assert_same(function, in_python, cases, game)


def test_a_unit_in_words(game):
    roster = game.roster
    chance = random.Random(1)
    function = """(id, count) => [
      squadText(unit(id), count),
      levelName(roster, unit(id).level),
      weaponLines(roster, unit(id)).map(([heading, text]) => [heading, text.replace(/[*]$/, "")]),
    ]"""

    def in_python(name, count):
        unit = roster.units[name]
        lines = [(heading, text.rstrip("*†‡¶°")) for heading, text in weapon_lines(unit, roster)]
        return [squad(roster, unit, count), level_name(roster, unit.level), lines]

    assert_same(function, in_python, [(name, chance.choice([1, 2, 1500])) for name in roster.units], game)


def test_search(game):
    """Only whole words are typed, as the page alone forgives typos."""
    chance = random.Random(1)
    names = [unit.name.lower().split() for unit in game.roster.units.values()]
    cases = [[" ".join(chance.sample(words, chance.randint(1, 2)))] for words in names]
    function = "(typed) => searchUnits(roster.units, typed).map(({ id }) => id).sort()"
    assert_same(
        function, lambda typed: sorted(match.unit_id for match in search(game.roster, typed)), cases, game
    )
