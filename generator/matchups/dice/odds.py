"""Exact odds of dice battles, in which sorted dice are paired and the higher of a pair removes a troop."""

from collections import defaultdict
from fractions import Fraction
from math import comb, lcm, prod
from typing import NamedTuple

from matchups.game import DiceSet, Roll


class Fight(NamedTuple):
    """A fight to the last troop. Each result is a whole number of parts in `scale`."""

    attacker_wins: int
    attackers_left: int
    defenders_left: int
    scale: int


class _Showing(NamedTuple):
    """A roll part of the way down the faces: each side's dice that show so far, and the attacker's losses."""

    attack: int
    defend: int
    losses: int


def roll_odds(roll: Roll, *, attacker_wins_ties: bool) -> list[Fraction]:
    """The chance that the attacker loses 0, 1, 2 … troops. The defender loses the rest of the pairs.

    It goes down the faces from the highest, counting the ways that dice can show each one. A pair is
    settled by the first of its two dice to appear.
    """
    ways = {_Showing(0, 0, 0): 1}
    for face in range(max(*roll.attack, *roll.defend), 0, -1):
        ways = _ways_after_face(ways, roll, face, attacker_wins_ties)
    pairs = min(len(roll.attack), len(roll.defend))
    total = prod(roll.attack) * prod(roll.defend)
    endings = [_Showing(len(roll.attack), len(roll.defend), losses) for losses in range(pairs + 1)]
    return [Fraction(ways.get(ending, 0), total) for ending in endings]


def _ways_after_face(
    ways: dict[_Showing, int], roll: Roll, face: int, attacker_wins_ties: bool
) -> dict[_Showing, int]:
    """Lets any of the dice that have this face, and show no higher one, show it."""
    pairs = min(len(roll.attack), len(roll.defend))
    attack_dice = sum(sides >= face for sides in roll.attack)
    defend_dice = sum(sides >= face for sides in roll.defend)
    after: dict[_Showing, int] = defaultdict(int)
    for before, count in ways.items():
        for attack in range(before.attack, attack_dice + 1):
            attack_ways = count * comb(attack_dice - before.attack, attack - before.attack)
            # The attacker loses each later pair in which the defender's die now shows.
            settled = max(attack if attacker_wins_ties else before.attack, before.defend)
            for defend in range(before.defend, defend_dice + 1):
                losses = before.losses + max(0, min(defend, pairs) - settled)
                defend_ways = comb(defend_dice - before.defend, defend - before.defend)
                after[_Showing(attack, defend, losses)] += attack_ways * defend_ways
    return after


def set_odds(dice: DiceSet) -> dict[tuple[int, int], list[Fraction]]:
    """The odds of each roll, by its numbers of attacking and defending dice."""
    return {
        size: roll_odds(roll, attacker_wins_ties=dice.ties == "attacker") for size, roll in dice.rolls.items()
    }


def fight_odds(odds: dict[tuple[int, int], list[Fraction]], troops: int) -> dict[tuple[int, int], Fight]:
    """Every fight of up to `troops` a side, from the odds of each roll size."""
    most_attack, most_defend = max(odds)
    # Whole numbers over a power of one denominator spare the reducing that makes fractions slow.
    base = lcm(*(chance.denominator for chances in odds.values() for chance in chances))
    scales = [base**total for total in range(2 * troops + 1)]
    weights = {size: [int(chance * base ** min(size)) for chance in odds[size]] for size in odds}
    fights: dict[tuple[int, int], Fight] = {}
    for attack in range(troops + 1):
        for defend in range(troops + 1):
            scale = scales[attack + defend]
            if attack and defend:
                size = (min(attack, most_attack), min(defend, most_defend))
                fights[attack, defend] = _after_one_roll(fights, attack, defend, weights[size], scale)
            else:
                fights[attack, defend] = Fight(scale if attack else 0, scale * attack, scale * defend, scale)
    return fights


def _after_one_roll(
    smaller: dict[tuple[int, int], Fight], attack: int, defend: int, weights: list[int], scale: int
) -> Fight:
    """The weighted sum of the smaller fights that a roll leads to. `weights` go by the attacker's losses."""
    pairs = len(weights) - 1
    wins = 0
    attackers_left = 0
    defenders_left = 0
    for losses, weight in enumerate(weights):
        rest = smaller[attack - losses, defend - (pairs - losses)]
        wins += weight * rest.attacker_wins
        attackers_left += weight * rest.attackers_left
        defenders_left += weight * rest.defenders_left
    return Fight(wins, attackers_left, defenders_left, scale)
