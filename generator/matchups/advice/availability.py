"""What a player can have, and is likely to have at hand, which decides the order of all advice."""

from collections import defaultdict
from collections.abc import Hashable
from statistics import median
from typing import NamedTuple

from matchups.combat.likeness import fighter_class, named_by
from matchups.forecast.table import GROUNDS, LAND, SEA
from matchups.roles import air_weapons, fighters_of, roles_of
from matchups.roster import Roster, Unit, per_roster

_USUAL_ARMY = 12
_MOST_IN_AN_ARMY = 30
# Nobody brings a dozen giants, so an army costs no more than this many of the game's middling troops.
_DEAREST_ARMY = 48
# What no more than one side in so many has is a rarity.
_RARE = 4
_OTHER_WORK = frozenset(
    [
        "alternate mode",
        "builder",
        "commander",
        "factory",
        "healer",
        "scout",
        "spellcaster",
        "support",
        "worker",
    ]
)


@per_roster
def sides_of(roster: Roster) -> list[str]:
    """Those with fighters of their own."""
    named = {side for unit in fighters_of(roster).values() for side in (unit.side, *unit.fielded_by)}
    return [side for side in roster.sides if side and side in named]


@per_roster
def fielders_of(roster: Roster) -> dict[str, tuple[str, ...]]:
    """The sides that can have each unit.

    A side has its own units, those of no side, and what its own builders make. It does not have the
    products of a factory that it borrows from another side.
    """

    def fielders(unit: Unit) -> tuple[str, ...]:
        builders = [roster.units[name] for name in unit.built_by if name in roster.playable]
        owners = {unit.side, *(builder.side for builder in builders if builder.side)}
        return tuple(side for side in sides_of(roster) if side in owners or not unit.side)

    return {unit.id: unit.fielded_by or fielders(unit) for unit in roster.units.values()}


def can_field(roster: Roster, side: str, unit: Unit) -> bool:
    return not side or side in fielders_of(roster)[unit.id]


@per_roster
def factories_of(roster: Roster) -> dict[str, list[Unit]]:
    """Where each unit that moves comes from: its own side's first, then those on land, and the earliest."""

    def order(unit: Unit, factory: Unit) -> tuple[bool, bool, int, float]:
        is_borrowed = factory.side != unit.side
        is_out_at_sea = GROUNDS[factory.layer] == SEA != GROUNDS[unit.layer]
        return is_borrowed, is_out_at_sea, roster.levels[factory.id], roster.prices[factory.id]

    def factories(unit: Unit) -> list[Unit]:
        builders = [roster.units[name] for name in unit.built_by if name in roster.playable]
        fixed = [builder for builder in builders if unit.speed and not builder.speed]
        return sorted(fixed, key=lambda factory: order(unit, factory))

    return {unit.id: factories(unit) for unit in roster.units.values()}


@per_roster
def alike_of(roster: Roster) -> dict[str, Unit]:
    """For each unit, the first that fights just as it does. Sides may share one unit under many names."""
    named = named_by(roster.weapons.values(), roster.rules)
    fighters = fighters_of(roster)
    firsts: dict[Hashable, Unit] = {}
    alike = {}
    for unit in roster.in_order:
        key = (fighter_class(unit, named), roster.levels[unit.id], unit.id in fighters)
        alike[unit.id] = firsts.setdefault(key, unit)
    return alike


@per_roster
def sides_with(roster: Roster) -> dict[str, int]:
    """For each unit, how many sides have it, or one of its name or figures."""
    sides: dict[str, set[str]] = defaultdict(set)
    keys = {unit.id: (f" {unit.name}", alike_of(roster)[unit.id].id) for unit in roster.units.values()}
    for name, both in keys.items():
        for key in both:
            sides[key].update(fielders_of(roster)[name])
    return {name: len(sides[one] | sides[other]) for name, (one, other) in keys.items()}


def is_rare(roster: Roster, unit: Unit) -> bool:
    return 0 < _RARE * sides_with(roster)[unit.id] <= len(sides_of(roster))


def needs_rare_building(roster: Roster, unit: Unit) -> bool:
    factories = factories_of(roster)[unit.id]
    return bool(factories) and all(is_rare(roster, factory) for factory in factories)


def rivals_of(roster: Roster, unit: Unit) -> frozenset[str]:
    """What it replaces, what those replace, and so on."""
    found = list(unit.replaces)
    for name in found:
        found += [other for other in roster.units[name].replaces if other not in found]
    return frozenset(found) - {unit.id}


@per_roster
def lines_of(roster: Roster) -> dict[str, frozenset[str]]:
    """For each unit, itself and all that a player cannot have beside it, whichever replaces the other."""
    lines = {name: {name} for name in roster.units}
    for unit in roster.units.values():
        for rival in rivals_of(roster, unit):
            lines[unit.id].add(rival)
            lines[rival].add(unit.id)
    return {name: frozenset(line) for name, line in lines.items()}


def is_much_the_same(roster: Roster, unit: Unit, other: Unit) -> bool:
    """Whether a list that names one should leave out the other: a namesake, a twin or a rival."""
    alike = alike_of(roster)
    return (
        unit.name == other.name or alike[unit.id] is alike[other.id] or other.id in lines_of(roster)[unit.id]
    )


@per_roster
def has_movers(roster: Roster) -> bool:
    return any(unit.speed for unit in fighters_of(roster).values())


@per_roster
def anti_air_of(roster: Roster) -> set[str]:
    """Whatever else they do."""
    return {name for name, unit in roster.units.items() if air_weapons(roster).intersection(unit.weapons)}


def has_other_work(roster: Roster, unit: Unit) -> bool:
    """By the role that we work out, or by the role or kind that the data gives."""
    return not _OTHER_WORK.isdisjoint([roles_of(roster)[unit.id], unit.role.lower(), unit.kind])


def can_get_at(unit: Unit, other: Unit) -> bool:
    return {GROUNDS[unit.layer], GROUNDS[other.layer]} != {LAND, SEA}


class Detour(NamedTuple):
    """All is 0 for the ordinary ground troops that a player has when an enemy comes."""

    is_aside: bool
    """It flies, dives or cannot move, or is meant for buildings."""
    levels_later: int
    needs_rare_building: bool


def detour(roster: Roster, unit: Unit, enemy: Unit) -> Detour:
    role = roles_of(roster)[unit.id]
    is_siege = has_movers(roster) and not enemy.speed and role in ("siege", "artillery")
    return Detour(
        (has_movers(roster) and not unit.speed)
        or unit.layer in ("air", "underwater")
        or (unit.layer == "surface" and GROUNDS[enemy.layer] != SEA)
        or (role == "siege" and not is_siege),
        0
        if is_siege
        else max(0, roster.levels[unit.id] - max(roster.levels[enemy.id], _first_level(roster))),
        needs_rare_building(roster, unit),
    )


@per_roster
def _first_level(roster: Roster) -> int:
    return min((roster.levels[name] for name, unit in fighters_of(roster).items() if unit.speed), default=0)


@per_roster
def _usual_prices(roster: Roster) -> dict[int | None, float]:
    prices = defaultdict[int | None, list[float]](list)
    for name, unit in fighters_of(roster).items():
        for level in (None, roster.levels[name]) if unit.speed or not has_movers(roster) else ():
            prices[level].append(roster.prices[name])
    return {level: median(found) for level, found in prices.items()}


def usual_count(roster: Roster, unit: Unit) -> int:
    """How many of it an enemy is likely to bring: the price of a dozen usual troops of its level."""
    price = roster.prices[unit.id]
    if unit.starting or unit.unique or not price:
        return 1
    usual_prices = _usual_prices(roster)
    middling_price = usual_prices.get(None, price)
    price_at_its_level = usual_prices.get(roster.levels[unit.id], middling_price)
    budget = min(_USUAL_ARMY * price_at_its_level, _DEAREST_ARMY * middling_price)
    count = round(budget / price)
    count = min(count, unit.most_allowed or count, _MOST_IN_AN_ARMY if unit.speed else _USUAL_ARMY)
    return unit.squad * max(1, count // unit.squad)
