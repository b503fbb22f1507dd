"""Why one unit beats another, in a few words."""

from matchups.combat import Matchup
from matchups.roster import Roster
from matchups.wording.figures import number
from matchups.wording.plurals import sentence_case

_CLEARLY = 1.2
# A blast this wide, beside the target's size, catches a good share of a neighbour.
_WIDE_BLAST = 1.25


def reason(roster: Roster, matchup: Matchup) -> str:
    """The first unit's two main advantages."""
    unit, other, ours, theirs = matchup[:4]
    if not matchup.rates:
        return "Heals as fast as one hurts it" if theirs.guns else "Cannot be hit back"
    blast = max(weapon.splash for weapon in ours.weapons)
    price = roster.prices[unit.id] / roster.prices[other.id]
    toughness = (unit.hit_points + unit.shield) / (other.hit_points + other.shield) / price
    damage = (
        matchup.rates[0].per_tick * other.hit_points / (matchup.rates[1].per_tick * unit.hit_points) / price
    )
    hits = [hit for hit, use in zip(ours.hits, ours.uses, strict=True) if not use.exclusion]
    taken = [hit for hit, use in zip(theirs.hits, theirs.uses, strict=True) if not use.exclusion]
    advantages = {
        "bonus damage": any(hit.damage() >= _CLEARLY * hit.amount and hit.bonus for hit in hits),
        "its armor stops most of each hit": all(2 * hit.damage() <= hit.amount for hit in taken),
        f"outranges it by {number(ours.range - theirs.range)}": ours.range > _CLEARLY * theirs.range,
        "splash": blast > _WIDE_BLAST * other.size > 0,
        "harder-hitting for the cost": damage >= _CLEARLY,
        "tougher for the cost": toughness >= _CLEARLY,
        "fewer and larger, so less crowded": price >= 2,
    }
    return sentence_case(", ".join([words for words, applies in advantages.items() if applies][:2]))
