"""Puts the balance of a roster into words."""

from matchups.advice.balance import Balance, Standing
from matchups.advice.fair_prices import FairPrice
from matchups.english import sentence_case
from matchups.roster import Roster, Unit
from matchups.support_roles import support_roles_of
from matchups.wording.levels import level_name
from matchups.wording.numbers import number
from matchups.wording.units import cost_name

NOT_VALUED = (
    "Only fighting on open ground is valued. Scouting, raiding, building, repairing, stunning, stealth, "
    "transport and build time are not, and a unit whose worth lies in those gets no fair price."
)
_NOT_VALUED_WITH_SUPPORT = (
    "Only fighting on open ground is valued. Scouting, raiding, building, stealth, transport and build time "
    "are not, and a unit whose worth lies in those gets no fair price. Support units get none either, and "
    "their pages say what they add to an army."
)
_MOST_LISTED = 10
# A range of fair prices is given as one number if its ends are within this factor of each other.
_ONE_NUMBER_WITHIN = 1.2


def not_valued(roster: Roster) -> str:
    """What a fair price leaves out."""
    return _NOT_VALUED_WITH_SUPPORT if support_roles_of(roster) else NOT_VALUED


def extremes(balance: Balance) -> dict[str, list[FairPrice]]:
    """The most underpriced and the most overpriced units, by heading."""
    under = [price for price in balance.once_each if price.is_mispriced and price.overpricing < 1]
    over = [price for price in reversed(balance.once_each) if price.is_mispriced and price.overpricing > 1]
    return {"Most underpriced": under[:_MOST_LISTED], "Most overpriced": over[:_MOST_LISTED]}


def against_fair(price: FairPrice) -> str:
    """Such as "1.5 times too cheap"."""
    if not price.is_mispriced:
        return "about fair" if price.fair_price else "no fair price"
    times = max(price.overpricing, 1 / price.overpricing)
    fault = "too cheap" if price.overpricing < 1 else "too expensive"
    return f"{number(times, 1 if times < 10 else 0)} times {fault}"


def fair_costs(roster: Roster, price: FairPrice) -> str:
    """In the game's own resources, as a range where its peers disagree."""
    low, high = (end / price.price for end in (price.low, price.high))
    scales = (low, high) if high / low > _ONE_NUMBER_WITHIN else (1 / price.overpricing,)
    return ", ".join(
        f"{' to '.join(dict.fromkeys(_rounded(amount * scale) for scale in scales))} {cost_name(cost)}"
        for cost, amount in _priced_costs(roster, price.unit).items()
    )


def _priced_costs(roster: Roster, unit: Unit) -> dict[str, float]:
    """The costs that make up its price. Supply is seldom one of them."""
    return {cost: unit.cost[cost] for cost in roster.weights if unit.cost[cost]}


def _rounded(amount: float) -> str:
    return number(float(f"{amount:.2g}"))


def standing_text(roster: Roster, standing: Standing) -> str:
    one, other = standing.sides
    ours, theirs = standing.wins
    level = "" if standing.level is None else f"{sentence_case(level_name(roster, standing.level))}: "
    return (
        f"{level}{one} wins {number(100 * ours / (ours + theirs), 0)}% of {ours + theirs:,} fights "
        f"against {other or 'the others'}."
    )
