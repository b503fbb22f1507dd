"""Exact odds of dice battles, in which sorted dice are paired and the higher of a pair removes a troop."""

from collections import defaultdict
from fractions import Fraction
from math import comb, lcm, prod
from typing import NamedTuple

from matchups.game import DiceSet, Roll


class Fight(NamedTuple):
    """A fight to the last troop. Each figure is a whole number of parts in `scale`."""

    attacker_wins: int
    attackers_left: int
    defenders_left: int
    scale: int


def roll_odds(roll: Roll, *, attacker_wins_ties: bool) -> list[Fraction]:
    """The chance that the attacker loses 0, 1, 2 … troops. The defender loses the rest of the pairs.

    It goes down the faces from the highest, counting the ways that dice can show each one. A pair is
    settled by the first of its two dice to appear.
    """
    pairs = min(len(roll.attack), len(roll.defend))
    ways = {(0, 0, 0): 1}
    for face in range(max(*roll.attack, *roll.defend), 0, -1):
        attackers, defenders = (sum(sides >= face for sides in dice) for dice in roll)
        after: dict[tuple[int, int, int], int] = defaultdict(int)
        for (attack, defend, losses), count in ways.items():
            settled = max(attack, defend)
            for attack_now in range(attack, attackers + 1):
                attack_ways = count * comb(attackers - attack, attack_now - attack)
                for defend_now in range(defend, defenders + 1):
                    first_lost = max(settled, attack_now) if attacker_wins_ties else settled
                    lost = max(0, min(defend_now, pairs) - first_lost)
                    after[attack_now, defend_now, losses + lost] += attack_ways * comb(
                        defenders - defend, defend_now - defend
                    )
        ways = after
    total = prod(roll.attack) * prod(roll.defend)
    return [Fraction(ways.get((len(roll.attack), len(roll.defend), n), 0), total) for n in range(pairs + 1)]


def set_odds(dice: DiceSet) -> dict[tuple[int, int], list[Fraction]]:
    return {
        size: roll_odds(roll, attacker_wins_ties=dice.ties == "attacker") for size, roll in dice.rolls.items()
    }


def fight_odds(odds: dict[tuple[int, int], list[Fraction]], troops: int) -> dict[tuple[int, int], Fight]:
    """Every fight of up to `troops` a side, from the odds of each roll size."""
    most_attack, most_defend = max(odds)
    # Whole numbers over a power of one denominator spare the reducing that makes fractions slow.
    base = lcm(*(chance.denominator for chances in odds.values() for chance in chances))
    scales = [base**total for total in range(2 * troops + 1)]
    weights = {size: [int(p * base ** min(size)) for p in chances] for size, chances in odds.items()}
    fights = {}
    for attack in range(troops + 1):
        for defend in range(troops + 1):
            scale = scales[attack + defend]
            if not (attack and defend):
                fights[attack, defend] = Fight(scale * (attack > 0), scale * attack, scale * defend, scale)
                continue
            size = min(attack, most_attack), min(defend, most_defend)
            wins = attackers = defenders = 0
            for losses, weight in enumerate(weights[size]):
                then = fights[attack - losses, defend - min(size) + losses]
                wins += weight * then.attacker_wins
                attackers += weight * then.attackers_left
                defenders += weight * then.defenders_left
            fights[attack, defend] = Fight(wins, attackers, defenders, scale)
    return fights
