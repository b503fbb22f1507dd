"""Every fight says who wins, or who cannot finish whom, and gives only reasons that are true of it."""

import json
import random

import pytest

import node
from matchups.advice.reasons import reasons
from matchups.combat.hit import mean_damage
from matchups.forecast.fights import Forecaster
from matchups.grades import grade
from matchups.loader import load_game
from support import ROOT, matchups

BUNDLED = ROOT / "data"
AGES = ROOT / "examples/age-of-empires-2"
IN_THE_BROWSER = """(left, right) => {
  const result = forecast(roster, [left, right].map(troops));
  const sentences = [headline, kitingText, survivorsText].map((say) => say(roster, result));
  sentences.push(shoreText(roster, result, {}));
  return [sentences.filter(Boolean).join(" "), reasonsFor(roster, result, {})];
}"""
GRADES = {
    0.04: -3,
    0.15: -2,
    0.16: -1,
    0.45: -1,
    0.46: 0,
    0.54: 0,
    0.55: 1,
    0.84: 1,
    0.85: 2,
    0.94: 2,
    0.95: 3,
}


@pytest.fixture(scope="module")
def games(ta):
    return {BUNDLED: ta, AGES: load_game(AGES)}


@pytest.fixture
def told(games):
    """The verdict and the reasons, which the command and the browser must word alike."""

    def tell(data, left, right):
        said = json.loads(matchups("battle", left, right, "--data", data, "--json").stdout)
        armies = [said["left"], said["right"]]
        assert node.call(IN_THE_BROWSER, [armies], games[data]) == [[said["text"], said["reasons"]]]
        return said["text"], said["reasons"]

    return tell


def test_the_scale_in_both_languages(ta):
    assert {chance: grade(chance) for chance in GRADES} == GRADES
    found = node.call("(chance) => gradeOf(roster, chance)", [[chance] for chance in GRADES], ta)
    assert found == list(GRADES.values())


@pytest.mark.parametrize(
    ("data", "left", "right", "words"),
    [
        (AGES, "castle:1", "knight:10", "1 Castle easily beats 10 Knights. It survives."),
        (BUNDLED, "armllt:1", "corck:1", "1 L.L.T. easily beats 1 Construction Kbot (Core). It is unhurt."),
        (BUNDLED, "armguard:1", "corroy:2", "They fight at the shore."),
        (BUNDLED, "armflash:9", "corroy:1", "If they meet at the shore, 9 Flashes beat 1 Enforcer"),
        (BUNDLED, "armpeep:1", "corfink:1", "1 Peeper and 1 Fink cannot finish each other."),
        (BUNDLED, "armpw:5,armpeep:1", "corak:1,corfink:1", "5 Peewees and 1 Peeper against 1 Fink."),
        (BUNDLED, "armfav:1", "corfus:5", "It is unhurt. It takes about "),
        (AGES, "archer:3", "samurai:3", "come out ahead even though the Archers kite them."),
    ],
)
def test_the_verdict(told, data, left, right, words):
    text, _ = told(data, left, right)
    assert words in text


def test_one_more_of_the_same_unit_wins_by_numbers_alone(told):
    _, why = told(AGES, "cavalier:11", "cavalier:10")
    assert why == ["Cavaliers have numbers on their side, 11 against 10."]


def test_splash_is_no_reason_against_one_unit(told):
    _, why = told(BUNDLED, "corstorm:2", "armwar:1")
    assert why
    assert "splash" not in " ".join(why)


def is_true(key, rules, ours, theirs):
    """Whether the first squad has this advantage over the second, from their stats alone."""
    unit, count = ours
    other, other_count = theirs
    guns = [weapon for weapon in unit.weapons if mean_damage(weapon, other, rules)]
    other_guns = [weapon for weapon in other.weapons if mean_damage(weapon, unit, rules)]

    def highest(weapons, stat):
        return max((getattr(weapon, stat) for weapon in weapons), default=0)

    other_splash = highest(other_guns, "splash") if count > 1 else 0
    return {
        "helpless": not other_guns,
        "numbers": count > other_count,
        "bonus": unit is not other and any(tag in weapon.bonus for weapon in guns for tag in other.tags),
        "armor": unit is not other and bool(unit.defense or unit.always_closed),
        "splash": other_count > 1 and highest(guns, "splash") > other_splash,
        "range": highest(guns, "range") > highest(other_guns, "range"),
        "leastRange": highest(other_guns, "least_range") > 0,
        "speed": unit.speed > other.speed,
        "healing": unit.regeneration > other.regeneration,
        "toughness": unit.hit_points > other.hit_points
        and unit.hit_points * count > other.hit_points * other_count,
        "firepower": unit is not other and bool(guns),
        "loneFirepower": count == 1 and unit is not other and bool(guns),
        "loneToughness": count == 1 and unit.hit_points > other.hit_points * other_count,
        "misses": unit is not other and bool(other_guns),
        "overkill": unit is not other and other_count > 1,
        "crowding": other_count > 1 and (unit is not other or other_count > count),
    }[key]


def random_fights(roster):
    """Forty fights of one type a side, about a fifth of them between the same type."""
    chance = random.Random(39)
    armed = [unit for unit in roster.units.values() if unit.armed]
    for _ in range(40):
        unit = chance.choice(armed)
        other = unit if chance.random() < 0.2 else chance.choice(armed)
        yield tuple([(one, chance.choice([1, 3, 10, 11, 24]))] for one in (unit, other))


@pytest.mark.parametrize("data", [BUNDLED, AGES])
def test_a_reason_applies_differs_between_the_sides_and_favours_the_winner(games, data):
    roster = games[data].roster
    forecaster = Forecaster(roster)
    seen = set()
    for fight in random_fights(roster):
        (result,) = forecaster.play([fight])
        (winner,), (loser,) = fight if result.winner == "left" else fight[::-1]
        found = reasons(forecaster, fight, result)
        assert len({reason.key for reason in found}) == len(found)
        for reason in found:
            ours, theirs = (loser, winner) if reason.favours_loser else (winner, loser)
            assert reason.unit is ours[0]
            assert is_true(reason.key, roster.rules, ours, theirs), (reason.key, ours[0].id, theirs[0].id)
            seen.add((reason.key, reason.favours_loser))
    assert len(seen) > 6
    assert any(favours_loser for _, favours_loser in seen)
