"""The balance of a roster in words, and as data for JSON."""

from typing import Any

from matchups.analysis.balance import Balance, Standing
from matchups.analysis.fair_prices import FairPrice
from matchups.roster import Roster
from matchups.wording.figures import number, significant
from matchups.wording.units import side_name

NOT_VALUED = (
    "Only fighting on open ground is valued. Scouting, raiding, building, repairing, stunning, stealth, "
    "transport and build time are not, and a unit whose worth lies in those gets no fair price."
)
_MOST_LISTED = 10
_FAIR_WITHIN = 1.1


def extremes(balance: Balance) -> dict[str, list[FairPrice]]:
    """The most underpriced and the most overpriced units, by heading."""
    under = [price for price in balance.prices if price.overpricing < 1 / _FAIR_WITHIN]
    over = [price for price in reversed(balance.prices) if price.overpricing > _FAIR_WITHIN]
    return {"Most underpriced": under[:_MOST_LISTED], "Most overpriced": over[:_MOST_LISTED]}


def price_text(price: float) -> str:
    return significant(price, 3)


def against_fair(price: FairPrice) -> str:
    """Such as "35% under its fair price"."""
    if not price.fair_price:
        return "no fair price"
    if price.overpricing >= 2:
        return f"{number(price.overpricing, 1)} times its fair price"
    share = number(abs(price.overpricing - 1) * 100, 0) if abs(price.overpricing - 1) >= 0.005 else ""
    return (
        f"{share}% {'under' if price.overpricing < 1 else 'over'} its fair price"
        if share
        else "at its fair price"
    )


def standing_text(standing: Standing) -> str:
    (one, other), (ours, theirs) = standing.sides, standing.wins
    level = "" if standing.level is None else f"Level {standing.level}: "
    return (
        f"{level}{one} wins {number(100 * ours / (ours + theirs), 0)}% of {ours + theirs:,} fights "
        f"against {other}."
    )


def balance_text(roster: Roster, balance: Balance) -> str:
    labels = roster.labels
    sections = {
        heading: [
            f"{labels[p.unit.id]}: costs {price_text(p.price)}, {against_fair(p)} of "
            f"{price_text(p.fair_price or 0)}"
            for p in prices
        ]
        for heading, prices in extremes(balance).items()
    }
    sections["Never worth building"] = [
        f"{labels[u.id]}: build {labels[better.id]}" for u, better in balance.outclassed
    ]
    sections["Without an answer"] = [
        f"{labels[u.id]}: none from {side_name(side, roster)}" for u, side in balance.unanswered
    ]
    sections["Side against side"] = list(map(standing_text, balance.standings))
    blocks = ["\n  ".join([heading, *(lines or ["None"])]) for heading, lines in sections.items()]
    return "\n\n".join([*blocks, NOT_VALUED])


def balance_data(balance: Balance) -> dict[str, Any]:
    """docs/commands.md gives the keys."""
    return {
        "units": [
            {
                "id": p.unit.id,
                "price": p.price,
                "fair_price": p.fair_price,
                "peers": [peer.id for peer in p.peers],
            }
            for p in balance.prices
        ],
        "outclassed": [{"id": unit.id, "by": better.id} for unit, better in balance.outclassed],
        "unanswered": [{"id": unit.id, "side": side} for unit, side in balance.unanswered],
        "sides": [standing._asdict() for standing in balance.standings],
    }
