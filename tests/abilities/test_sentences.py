"""Pages and commands say each ability in a plain sentence."""

import random
from dataclasses import replace

import pytest

import node
from matchups.loader import load_game
from matchups.roster import Aura
from matchups.wording.abilities import ability_lines
from matchups.wording.units import weapon_lines
from support import ROOT, matchups, parsed, text_of, write_game

WORDED = ROOT / "tests/abilities/worded"
SENTENCES = {
    "footman": [],
    "cleric": ["Heals one hurt friend within 6 for 14 hit points a second."],
    "medic": [
        "Heals one hurt friend within 2 for 1 hit point a second. It heals only units that count as living."
    ],
    "banner": ["Friends within 60 do 50% more damage."],
    "witch": [
        "Enemies within 5 take 25% longer to reload, lose 2 armor and lose 1 speed.",
        "Friends within 8 gain 10% range and do 1 more damage. That holds only for Footmen and Knights.",
        "Each hit of its Venom poisons for 16 DPS for 4 seconds.",
    ],
    "viper": ["Each hit poisons for 16 DPS for 4 seconds."],
    "frost": ["Each hit makes its target do 80% less damage and move 50% slower for 4 seconds."],
    "ogre": ["Each hit stuns for 1 second."],
    "spider": [
        "Hits build up paralysis and do no damage. "
        "A target is stunned once that reaches its hit points, for up to 10 seconds after the last hit."
    ],
    "ghoul": ["Each hit heals it by 60% of the damage done."],
    "knight": ["The first hit in a fight does 8 times the damage."],
    "necromancer": ["Summons 2 Skeletons at the start and every 10 seconds, while it has fewer than 6."],
}


@pytest.fixture(scope="module")
def worded():
    return load_game(WORDED)


def test_each_ability_has_its_sentence(worded):
    roster = worded.roster
    assert {name: ability_lines(roster, roster.units[name]) for name in SENTENCES} == SENTENCES


def test_a_weapon_that_does_no_damage_is_not_summed_up_by_it(worded):
    roster = worded.roster
    assert weapon_lines(roster.units["viper"], roster) == [("Venom", "hits every 1 s, range 6")]
    assert weapon_lines(roster.units["spider"], roster) == [("Web", "150 paralysis every 1 s, range 6")]


def random_aura(chance, ids):
    stats = [
        "damage",
        "damage.fire",
        "speed",
        "reload",
        "range",
        "defense",
        "defense.default",
        "damage_taken",
    ]
    stats += [
        "regeneration",
        "hit_points",
        "bonus",
        "bonus.light_cavalry",
        "damage_against.frost",
        "lifesteal",
    ]
    return {
        "range": chance.choice([0.5, 1, 1200]),
        "add": {stat: chance.choice([-2, 0, 0.125, 3]) for stat in chance.sample(stats, 2)},
        "multiply": {stat: chance.choice([0, 0.875, 1, 1.15, 3]) for stat in chance.sample(stats, 2)},
        "affects": chance.choice(["friends", "enemies"]),
        "units": sorted(chance.sample(ids, chance.choice([1, 4, 5, len(ids)]))),
    }


def test_the_browser_says_the_same(worded):
    roster = worded.roster
    chance = random.Random(1)
    ids = list(roster.units)
    cases = [(name, None) for name in ids] + [
        (chance.choice(ids), random_aura(chance, ids)) for _ in range(60)
    ]
    function = """(id, aura) => [
      abilityLines(roster, aura ? { ...unit(id), auras: [aura] } : unit(id)),
      weaponLines(roster, unit(id)),
    ]"""
    for (name, aura), in_browser in zip(cases, node.call(function, cases, worded), strict=True):
        unit = roster.units[name]
        if aura:
            unit = replace(unit, auras=(Aura(**aura | {"units": frozenset(aura["units"])}),))
        assert in_browser == [ability_lines(roster, unit), list(map(list, weapon_lines(unit, roster)))]


def test_many_types_go_by_the_tag_that_they_alone_have_in_their_side(tmp_path):
    body = "hit_points: 9, cost: {metal: 9}, tags: [light_horse]"
    riders = [f"r{number}: {{name: R{number}, side: Red, {body}}}" for number in range(5)]
    aura = "{range: 4, add: {defense: 1}, units: [r0, r1, r2, r3, r4]}"
    khan = f"khan: {{name: Khan, side: Blue, {body}, auras: [{aura}]}}"
    game = load_game(write_game(tmp_path, {"units/riders.yaml": "\n".join([*riders, khan])}))
    lines = ["Friends within 4 gain 1 armor. That holds only for units that count as light horse (Red)."]
    assert ability_lines(game.roster, game.roster.units["khan"]) == lines
    assert node.call("() => abilityLines(roster, unit('khan'))", [[]], game) == [lines]


def test_compare_lists_abilities_and_follows_a_what_if():
    said = matchups("compare", "cleric", "ghoul", "--data", WORDED, "--edit", "ghoul:lifesteal:0.25").output
    assert "Abilities\n  Cleric: Heals one hurt friend within 6 for 14 hit points a second.\n" in said
    assert "Ghoul: Each hit heals it by 25% of the damage done.\n" in said
    assert "Abilities" not in matchups("compare", "footman", "pikeman", "--data", WORDED).output


def test_the_sentences_follow_an_upgrade(worded):
    sentence = "Heals one hurt friend within 6 for 20 hit points a second."
    said = matchups("compare", "cleric", "footman", "--data", WORDED, "--left-upgrades", "herbs").output
    assert f"Upgraded Cleric: {sentence}" in said
    function = "() => abilityLines(roster, upgradedUnit(roster, unit('cleric'), ['herbs']))"
    assert node.call(function, [[]], worded) == [[sentence]]


def test_a_units_page_says_its_abilities_outside_any_fold(tmp_path):
    cleric = "cleric: {name: Cleric, hit_points: 50, cost: {metal: 50}, heals: {rate: 14, range: 6}}"
    site = tmp_path / "site"
    matchups("build", write_game(tmp_path / "game", {"units/cleric.yaml": cleric}), "--output", site)
    page = parsed(site / "unit/cleric.html")
    lines = page.xpath("//*[@id='abilities'][not(ancestor::details)]/li")
    assert [text_of(line) for line in lines] == SENTENCES["cleric"]
    assert "unarmed" not in text_of(page).lower()
    assert not parsed(site / "unit/tank.html").xpath("//*[@id='abilities']")


def test_a_unit_that_fights_by_its_abilities_is_not_called_harmless(worded):
    said = matchups("compare", "necromancer", "cleric", "footman", "--data", WORDED).output
    only_summons = "Necromancer has no weapon that can harm Footman, apart from its summons."
    assert only_summons in said
    assert "Necromancer cannot harm" not in said
    assert "Unarmed" not in said
    assert "Neither can harm" not in said
    function = """(id) => {
      const words = new PairWords(new Matchup(roster, [unit(id), unit("footman")], true));
      return [matchupCell(words, "kills").text, matchupCell(words, "gold_ratio").text, words.rangeNote()];
    }"""
    assert node.call(function, [["necromancer"], ["cleric"]], worded) == [
        [
            "Summons only",
            "Summons only",
            only_summons,
        ],
        ["Support only", "Cannot harm", "Cleric cannot harm Footman."],
    ]


def test_a_pair_with_no_duel_points_to_the_battle_that_counts_its_summons():
    said = matchups("compare", "cleric", "necromancer", "--data", WORDED).output
    no_duel = "No duel: Necromancer harms only by its summons, which count in a battle of armies."
    assert no_duel in said
    assert "'matchups battle cleric:10 necromancer:10'" in said
    verdict = """() => {
      const units = ["cleric", "necromancer"].map((id) => roster.units.find((unit) => unit.id === id));
      return new PairWords(new Matchup(roster, units)).verdict();
    }"""
    assert node.call(verdict, [[]], load_game(WORDED)) == [no_duel]
    fought = matchups("battle", "cleric:1", "necromancer:10", "--data", WORDED).output
    assert "The winning side loses nothing but summons." in fought
