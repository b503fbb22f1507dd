"""Puts the balance of a roster into words."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from math import exp
from typing import NamedTuple

from matchups.advice.availability import alike_of
from matchups.advice.balance import Unanswered
from matchups.advice.fair_prices import FairPrice, dominates
from matchups.advice.mixes import Mix
from matchups.advice.standings import Standing
from matchups.english import listed, sentence_case
from matchups.game import EVEN_WITHIN
from matchups.roster import Roster, Unit
from matchups.support_roles import support_roles_of
from matchups.wording.expectations import lead_percent
from matchups.wording.labels import labels_of
from matchups.wording.levels import level_name
from matchups.wording.numbers import number
from matchups.wording.units import cost_name

_UNSEEN = (
    "Only fights on open ground count, one type of unit against another. Scouting, raiding, building, "
    "stealth, transport, terrain and build time do not, nor do units that shield each other. A unit whose "
    "worth lies in those gets no fair price."
)
_OF_SUPPORT = "A support unit counts only for what it does alone. Its own page says what it adds to an army."
MOST_LISTED = 10


class Listed(NamedTuple):
    """The units that have a fair price. One that several sides have under other names is listed once."""

    valued: list[FairPrice]
    """The most underpriced first."""
    dominant: list[FairPrice]
    useless: list[FairPrice]
    """The most overpriced first."""


class _Stage(NamedTuple):
    levels: list[int]
    standings: list[Standing]


def listed_prices(roster: Roster, prices: Iterable[FairPrice]) -> Listed:
    alike = alike_of(roster)
    firsts: dict[tuple[str, str], FairPrice] = {}
    for price in sorted(prices, key=lambda price: price.overpricing):
        if price.fair_price:
            firsts.setdefault((alike[price.unit.id].id, against_fair(price)), price)
    valued = list(firsts.values())
    dominant = [price for price in valued if dominates(roster, price)]
    return Listed(valued, dominant, [price for price in reversed(valued) if price.is_useless])


def unseen(roster: Roster) -> str:
    """What the best mixes and the fair prices leave out."""
    return f"{_UNSEEN} {_OF_SUPPORT}" if support_roles_of(roster) else _UNSEEN


def against_fair(price: FairPrice) -> str:
    """Such as "1.5 times too cheap"."""
    if not price.is_mispriced:
        return "about fair" if price.fair_price else "no fair price"
    times = max(price.overpricing, 1 / price.overpricing)
    fault = "too cheap" if price.is_too_cheap else "too expensive"
    return f"{number(times, 1 if times < 10 else 0)} times {fault}"


def fair_costs(roster: Roster, price: FairPrice) -> str:
    """Its fair price in the game's own resources."""
    costs = _priced_costs(roster, price.unit)
    if price.overpricing != 1:
        costs = {cost: float(f"{amount / price.overpricing:.2g}") for cost, amount in costs.items()}
    text = ", ".join(f"{number(amount)} {cost_name(cost)}" for cost, amount in costs.items())
    return f"{text} for {price.unit.squad}" if price.unit.squad > 1 else text


def _priced_costs(roster: Roster, unit: Unit) -> dict[str, float]:
    """The costs that make up the price of a whole squad. Supply is seldom one of them."""
    return {cost: unit.cost[cost] * unit.squad for cost in roster.weights if unit.cost[cost]}


def use_text(roster: Roster, price: FairPrice) -> str:
    """What a unit is for, or what a player builds in its place. It is empty if that is not known."""
    labels = labels_of(roster)
    if not price.use:
        return ""
    if not price.is_too_expensive:
        return f"At its best against {labels[price.use.enemies[0]]}"
    if not price.is_useless:
        return "Its side has nothing better"
    return f"Build {labels[price.use.rival]} instead" if price.use.rival else "It beats nothing for its price"


def price_verdict(roster: Roster, price: FairPrice) -> str:
    """What a unit's page says of its price."""
    if not price.is_mispriced:
        return "its price is about fair."
    text = f"its fair price is {fair_costs(roster, price)}, so it is {against_fair(price)}"
    return f"{text}, and never worth building." if price.is_useless else f"{text}."


def lacking_text(unanswered: Unanswered) -> str:
    """Such as "none from Grave or Wild"."""
    return f"none from {' or '.join(unanswered.sides) or 'any side'}"


def stages_of(roster: Roster, standings: Iterable[Standing]) -> dict[str, list[Standing]]:
    """By the name of their level. A level that changes no mix shares the entry of the one before it."""
    stages: list[_Stage] = []
    for (level, _), group in groupby(standings, lambda standing: (standing.level, standing.at_sea)):
        of_level = _once_each(list(group))
        if stages and _gist(stages[-1].standings) == _gist(of_level):
            stages[-1].levels.append(level)
        else:
            stages.append(_Stage([level], of_level))
    return {_stage_name(roster, stage): stage.standings for stage in stages}


def _once_each(standings: list[Standing]) -> list[Standing]:
    """Where sides are many, those with the same mix and the same standing share one entry."""
    if standings[0].sides[1]:
        return standings
    alike: dict[str, list[Standing]] = defaultdict(list)
    for standing in standings:
        alike[repr(_gist([standing._replace(sides=("Any", ""))]))].append(standing)
    return [
        first._replace(sides=(listed([one.sides[0] for one in (first, *others)]), ""))
        for first, *others in alike.values()
    ]


def _gist(standings: list[Standing]) -> object:
    """All that the page says of them, but for the units that are nearly as good."""
    mixes = [mix for standing in standings for _, mix in shown_mixes(standing)]
    shares = [{name: percent(share) for name, share in mix.shares.items()} for mix in mixes]
    return list(map(standing_text, standings)), shares


def _stage_name(roster: Roster, stage: _Stage) -> str:
    """Such as "Castle Age" or "T2 and T3, at sea"."""
    has_levels = len(set(roster.levels.values())) > 1 or stage.levels[0] in roster.level_names
    parts = [listed([level_name(roster, level) for level in stage.levels])] if has_levels else []
    if stage.standings[0].at_sea:
        parts.append("at sea")
    return sentence_case(", ".join(parts) or "all units")


def is_even(standing: Standing) -> bool:
    return exp(abs(standing.edge)) <= 1 + EVEN_WITHIN


def standing_text(standing: Standing) -> str:
    """Such as "Crown 12% ahead of Wild", with no verb, as a side's name may be a plural.

    It is empty where one army meets itself.
    """
    one, other = standing.sides
    lead = lead_percent(exp(standing.edge))
    if not one:
        return ""
    if not other:
        way = "ahead of" if standing.edge > 0 else "behind"
        return f"{one} {'even with' if is_even(standing) else f'{lead} {way}'} the average side"
    if is_even(standing):
        return f"{one} and {other} are even"
    leader, follower = (one, other) if standing.edge > 0 else (other, one)
    return f"{leader} {lead} ahead of {follower}"


def shown_mixes(standing: Standing) -> list[tuple[str, Mix]]:
    """Each side with its mix. That of all sides together is left out, unless it is the only one."""
    mixes = list(zip(standing.sides, standing.contest.mixes, strict=True))
    return mixes if standing.sides[1] else mixes[:1]


def percent(share: float) -> str:
    return f"{number(100 * share, 0)}%"
