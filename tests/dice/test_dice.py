from fractions import Fraction
from functools import cache

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matchups.dice.odds import fight_odds, roll_odds, set_odds
from matchups.game import Roll
from support import matchups


def icepool_odds(roll, attacker_wins_ties):
    pairs = min(map(len, roll))
    ours, theirs = (
        icepool.Pool([icepool.d(sides) for sides in hand]).highest(pairs).expand() for hand in roll
    )

    def losses(attack, defend):
        return sum(a < d or (a == d and not attacker_wins_ties) for a, d in zip(attack, defend, strict=True))

    die = icepool.map(losses, ours, theirs, star=False)
    return [die.probability(lost) for lost in range(pairs + 1)]


def test_published_rolls(ta):
    normal, balanced = map(set_odds, ta.dice.sets)
    assert normal[3, 2] == [Fraction(1445, 3888), Fraction(2611, 7776), Fraction(2275, 7776)]
    assert balanced[3, 2] == [Fraction(4139, 20384), Fraction(274871, 407680), Fraction(1021, 8320)]
    # As published by the online game that uses these dice, and as in its own trial of 100,000 rolls.
    for published in ([0.2036, 0.6740, 0.1224], [0.2026, 0.6743, 0.1231]):
        assert list(map(float, balanced[3, 2])) == pytest.approx(published, abs=0.0006)
    assert normal[3, 1][0] == balanced[3, 1][0] == Fraction(95, 144)


def test_icepool_agrees_on_the_bundled_sets(ta):
    for roll in {roll for dice in ta.dice.sets for roll in dice.rolls.values()}:
        assert roll_odds(roll, attacker_wins_ties=False) == icepool_odds(roll, False)


hands = st.lists(st.integers(1, 7), min_size=1, max_size=3).map(tuple)


@settings(max_examples=40)
@given(st.builds(Roll, hands, hands), st.booleans())
def test_icepool_agrees_on_any_dice(roll, ties):
    assert roll_odds(roll, attacker_wins_ties=ties) == icepool_odds(roll, ties)


def test_icepool_agrees_on_whole_fights(ta):
    odds = cache(lambda size: icepool_odds(ta.dice.sets[0].rolls[size], False))

    def roll(attack, defend):
        if not (attack and defend):
            return attack, defend
        size = min(attack, 3), min(defend, 2)
        weights = {(attack - n, defend - min(size) + n): int(p * 6**5) for n, p in enumerate(odds(size))}
        return icepool.Die(weights)

    end = icepool.Die([(7, 5)]).map(roll, star=True, repeat=12)
    wins, attackers, defenders, scale = fight_odds(set_odds(ta.dice.sets[0]), 7)[7, 5]
    assert Fraction(wins, scale) == end.marginals[1].probability(0)
    assert [Fraction(attackers, scale), Fraction(defenders, scale)] == [
        end.marginals[n].mean() for n in (0, 1)
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "troops: 5000\nsets: {a: {name: A}}",
            "dice.yaml:1: error: 'troops' of the dice file is '5000', over the limit",
        ),
        (
            "attack_dice: 6\ndefend_dice: 6\nsets: {a: {name: A, sides: 1000}}",
            "dice.yaml:3: error: these dice are too many",
        ),
        ("sets: {a: {name: A, rolls: [{attack: [6,6,6,6], defend: [6]}]}}", "has too many dice"),
        ("sets: {a: {name: A, sides: 0}}", "must be at least 1"),
    ],
)
def test_bad_dice_are_refused(game, text, message):
    (game / "dice.yaml").write_text(text)
    assert message in matchups("check", game, status=1).output
