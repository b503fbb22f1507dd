"""Random patches of a small game, against whole games that hold each part of the patch alone."""

import json
import random
import re
from collections import defaultdict
from copy import deepcopy
from functools import cache
from itertools import combinations, permutations

import pytest

import simulation
from matchups.advice.results import Results
from matchups.loader import load_game
from support import matchups, write_files

NAMES = [f"U{number}" for number in range(6)]
RULES = "Rules"
RESULTS = {
    **dict.fromkeys(["is now favoured", "was favoured", "now wins", "used to win"], 1),
    **dict.fromkeys(["is now even", "was even", "now draws", "used to draw"], 0),
    **dict.fromkeys(["is now behind", "was behind", "now loses", "used to lose"], -1),
    **dict.fromkeys(["now has no forecast", "had no forecast", "now has no result", "had no result"], None),
}
SENTENCE = re.compile(r"  (For the same gold|One on one), (\w+) (.+) against (.+) \((.+)\)\.")


def random_game(chance):
    weapons = {
        f"w{number}": {
            "name": f"W{number}",
            "damage": chance.randint(10, 20),
            "reload": chance.choice([0.5, 1]),
            "range": chance.choice([10, 60]),
            "damage_type": "cut",
            "damage_against": {chance.choice(NAMES).lower(): chance.randint(10, 30)},
        }
        for number in range(4)
    }
    units = {
        name.lower(): {
            "name": name,
            "cost": {"gold": chance.randint(80, 120)},
            "hit_points": chance.randint(80, 160),
            "speed": chance.choice([1, 2]),
            "level": 1 + place % 3,
            "tags": ["horse" if place % 2 else "foot"],
            "weapons": [chance.choice(list(weapons))],
        }
        for place, name in enumerate(NAMES)
    }
    rules = {"damage_factors": {"cut": {"horse": 1}}}
    return {"title": "T", "costs": ["gold"], "rules": rules, "units": units, "weapons": weapons}


def patched(game, chance, *, with_rules):
    game = deepcopy(game)

    def change(record, *keys):
        key = chance.choice(keys)
        record[key] = round(record[key] * chance.choice([0.6, 0.8, 1.25, 1.6]), 1)

    for unit in chance.sample(list(game["units"].values()), 3):
        change(*chance.choice([(unit, "hit_points", "speed"), (unit, "hit_points"), (unit["cost"], "gold")]))
    change(chance.choice(list(game["weapons"].values())), "damage", "reload", "range")
    if with_rules:
        change(game["rules"]["damage_factors"]["cut"], "horse")
    return game


def with_parts(old, new, parts):
    """The old game with these parts from the new one. Each unit gets a weapon of its own."""
    game = old | {"rules": (new if RULES in parts else old)["rules"], "units": {}, "weapons": {}}
    for name in old["units"]:
        source = new if name.upper() in parts else old
        unit = source["units"][name]
        game["units"][name] = unit | {"weapons": [name]}
        game["weapons"][name] = source["weapons"][unit["weapons"][0]]
    return game


def written(folder, game):
    return write_files(folder, {"game.yaml": json.dumps(game)})


def slow_results(folder):
    """By setting, unit and opponent. Duels are played tick by tick."""
    roster = load_game(folder).roster
    pairs = list(permutations(roster.units.values(), 2))
    found = {}
    for (unit, other), (_, forecast) in zip(pairs, Results(roster).pairs(pairs), strict=True):
        chance = forecast.chance
        standing = None if chance is None else (chance >= 0.55) - (chance <= 0.45)
        found["For the same gold", unit.name, other.name] = standing
        _, left, other_left = simulation.duel(unit, other, roster.rules)
        found["One on one", unit.name, other.name] = (left > 0) - (other_left > 0)
    return found


def read_notes(text):
    """By entry: each fight that it lists, and how many more it counts."""
    listed = defaultdict(set)
    counted = defaultdict(int)
    for line in text.splitlines():
        if not line.startswith(" "):
            entry = line.partition(":")[0]
        elif found := re.fullmatch(r"  (\d+) \w+ fights? turns?\.", line):
            counted[entry] = int(found[1])
        elif found := SENTENCE.fullmatch(line):
            setting, subject, now, opponents, closing = found.groups()
            was, *remarks = closing.split("; ")
            for other in re.split(", | and ", opponents):
                fight = setting, entry if subject == "it" else subject, other
                listed[entry].add((fight, RESULTS[was], RESULTS[now], tuple(remarks)))
    return listed, counted


def parts_named(remarks, opening, fight):
    words = {"its own changes": fight[1], "the opponent's changes": fight[2], "the new rules": RULES}
    said = "".join(remark for remark in remarks if remark.startswith(opening))
    return frozenset(part for phrase, part in words.items() if phrase in said)


@pytest.mark.parametrize("seed", range(6))
def test_short_and_full_notes_agree_and_every_cause_is_true(tmp_path, seed):
    chance = random.Random(seed)
    old = random_game(chance)
    new = patched(old, chance, with_rules=seed % 2)
    folders = written(tmp_path / "old", old), written(tmp_path / "new", new)
    short, counted = read_notes(matchups("diff", *folders).stdout)
    full, _ = read_notes(matchups("diff", *folders, "--all").stdout)

    assert short.keys() | counted.keys() == full.keys()
    for entry, fights in full.items():
        assert short[entry] <= fights
        assert counted[entry] == len(fights - short[entry])

    @cache
    def results_with(parts):
        return slow_results(
            written(tmp_path / "-".join(["part", *sorted(parts)]), with_parts(old, new, parts))
        )

    before = slow_results(folders[0])
    after = slow_results(folders[1])

    def is_enough(parts, fight):
        reached = results_with(frozenset(parts))[fight]
        is_past_even = (
            after[fight] == 0 and None not in (reached, before[fight]) and reached == -before[fight]
        )
        return reached == after[fight] or is_past_even

    def is_cause(parts, fight):
        fewer = [chosen for size in range(len(parts)) for chosen in combinations(parts, size)]
        return is_enough(parts, fight) and not any(is_enough(chosen, fight) for chosen in fewer)

    told = set()
    for entry, fights in full.items():
        for fight, was, now, remarks in fights:
            assert (was, now) == (before[fight], after[fight])
            cause = parts_named(remarks, "together with", fight) | {entry}
            assert is_cause(cause, fight)
            opposing = parts_named(remarks, "despite", fight)
            assert bool(opposing) == (results_with(cause)[fight] != now)
            assert not opposing or results_with(cause | opposing)[fight] != results_with(cause)[fight]
            told.add((entry, fight[0], frozenset(fight[1:])))

    expected = set()
    for fight in (fight for fight in before if before[fight] != after[fight]):
        setting, name, other = fight
        with_the_unit = [{name}, {name, other}, {name, RULES}, {name, other, RULES}]
        if any(is_cause(parts, fight) for parts in with_the_unit):
            expected.add((name, setting, frozenset(fight[1:])))
        if is_cause({RULES}, fight):
            expected.add((RULES, setting, frozenset(fight[1:])))
    assert expected
    assert told == expected
