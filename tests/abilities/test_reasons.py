"""A forecast gives abilities as its reasons, and says when healing stops a fight."""

import random

import pytest

import node
from matchups.advice.reasons import reasons
from matchups.forecast.fights import Forecaster, troops_of
from matchups.loader import load_game
from matchups.wording.forecasts import fight_verdict, outcome
from matchups.wording.reasons import reason_lines
from random_games import write_random_game
from support import ROOT

WORDED = ROOT / "tests/abilities/worded"


@pytest.fixture(scope="module")
def roster():
    return load_game(WORDED).roster


def played(roster, left, right):
    """The verdict, the reasons and the cell, with nobody kiting."""
    forecaster = Forecaster(roster, kites=None)
    fight = troops_of(roster, left), troops_of(roster, right)
    (result,) = forecaster.play([fight])
    why = reason_lines(roster, reasons(forecaster, fight, result))
    return fight_verdict(roster, fight, result), why, outcome(result)


def why(roster, left, right):
    return played(roster, left, right)[1]


@pytest.mark.parametrize(
    ("army", "footmen", "reason"),
    [
        ({"footman": 6, "cleric": 3}, 6, "The Clerics heal up to 42 a second."),
        ({"footman": 9, "banner": 1}, 10, "The Banner makes friends nearby do 50% more damage."),
        ({"footman": 5, "viper": 5}, 9, "The Vipers poison their targets for 16 DPS."),
        ({"frost": 10}, 8, "The Frost Mages make their targets do 80% less damage and move 50% slower."),
        ({"ogre": 10}, 10, "The Ogres stun their targets."),
        ({"footman": 6, "spider": 4}, 9, "The Spiders stun their targets."),
        ({"ghoul": 1}, 1, "The Ghoul heals by 60% of its damage."),
        ({"knight": 10}, 10, "The Knights open with a hit of 8 times the damage."),
        ({"footman": 5, "necromancer": 3}, 10, "The Necromancers summon Skeletons."),
    ],
)
def test_an_ability_that_wins_the_fight_is_a_reason_from_either_side(roster, army, footmen, reason):
    assert reason in why(roster, army, {"footman": footmen})
    assert reason in why(roster, {"footman": footmen}, army)


def test_a_lone_winner_is_spoken_of_as_one(roster):
    assert why(roster, {"frost": 1}, {"footman": 1})[-1].startswith("The Frost Mage comes out ahead even ")


def test_the_losers_ability_follows_even_though(roster):
    assert why(roster, {"ghoul": 10}, {"footman": 16})[-1] == (
        "Footmen come out ahead even though the Ghouls heal by 60% of their damage."
    )


@pytest.mark.parametrize(
    ("left", "right", "word"),
    [
        ({"ghoul": 12}, {"ghoul": 10}, "heal"),
        ({"footman": 10, "banner": 3}, {"footman": 10, "banner": 1}, "friends"),
        ({"footman": 10, "cleric": 2}, {"footman": 8, "cleric": 2}, "heal"),
        # Medics heal only the living.
        ({"skeleton": 30, "medic": 1}, {"footman": 8}, "heal"),
        # Two hit points a second decide nothing.
        ({"footman": 20, "medic": 2}, {"footman": 10}, "heal"),
    ],
)
def test_an_ability_is_no_reason_if_it_is_shared_or_does_not_apply_or_matter(roster, left, right, word):
    lines = why(roster, left, right)
    assert lines
    assert word not in " ".join(lines)


def test_a_reason_says_so_if_abilities_change_its_numbers(roster):
    bonus = "Pikemen do +30 damage against cavalry, so they kill one in 5 hits, not counting abilities."
    assert bonus in why(roster, {"pikeman": 10, "banner": 1}, {"knight": 8})
    assert "Footmen have numbers on their side, 20 against 5." in why(roster, {"footman": 20}, {"ogre": 5})
    assert "Footmen have numbers on their side, 20 against 2, not counting abilities." in why(
        roster, {"footman": 20}, {"necromancer": 2}
    )


@pytest.mark.parametrize("enemy", ["viper", "necromancer", "spider"])
def test_poison_summons_and_stuns_hit_back(roster, enemy):
    assert "cannot hit back" not in " ".join(why(roster, {"footman": 20}, {enemy: 2}))


def test_armies_of_the_same_troops_go_by_their_whole_names(roster):
    lines = why(roster, {"footman": 20}, {"footman": 5, "cleric": 2})
    assert lines == ["20 Footmen have numbers on their side, 20 fighters against 5."]


def test_unarmed_support_is_not_counted_as_numbers(roster):
    assert (
        why(roster, {"footman": 6, "cleric": 3}, {"footman": 6})[0] == "The Clerics heal up to 42 a second."
    )


def test_a_fight_that_healing_stops_says_so(roster):
    verdict, lines, cell = played(roster, {"footman": 1}, {"cleric": 4})
    assert verdict == (
        "No winner: 1 Footman against 4 Clerics is a stalemate. Healing outruns all the damage to 4 Clerics."
    )
    assert (lines, cell) == ([], ("No winner", "healing outruns damage"))
    both = {"footman": 1, "cleric": 3}
    assert played(roster, both, both)[0].endswith(" Healing outruns all the damage on both sides.")


def test_a_stalemate_has_no_odds_though_one_army_has_lost_more(roster):
    fight = troops_of(roster, {"cleric": 20}), troops_of(roster, {"footman": 12})
    (result,) = Forecaster(roster, kites=None).play([fight])
    assert result.lead < 0
    assert result.outheals == ("left",)
    assert (result.chance, result.winner, result.verdict, result.is_close) == (None, None, None, False)


IN_BROWSER = """(left, right) => {
  const field = { kites: [] };
  const result = forecast(roster, [left, right].map(troops), field);
  const cell = matchupCell({ roster, marks: "", forecast: result }, "forecast");
  return [headline(roster, result), reasonsFor(roster, result, field), [cell.text, cell.detail ?? ""]];
}"""


@pytest.mark.parametrize("seed", [None, 1])
def test_the_browser_gives_the_same_reasons(tmp_path, seed):
    game = load_game(write_random_game(tmp_path, seed, abilities=True) if seed else WORDED)
    chance = random.Random(3)

    def army():
        names = chance.sample(list(game.roster.units), chance.randint(1, 2))
        return {name: chance.randint(1, 9) for name in names}

    cases = [(army(), army()) for _ in range(5)]
    if not seed:
        both = {"footman": 1, "cleric": 3}
        cases += [({"footman": 1}, {"cleric": 4}), (both, both)]
        cases += [({"footman": 9}, {"footman": 5, "cleric": 3})]
    for armies, in_browser in zip(cases, node.call(IN_BROWSER, cases, game), strict=True):
        verdict, lines, cell = played(game.roster, *armies)
        assert in_browser == [verdict, lines, list(cell)], armies
