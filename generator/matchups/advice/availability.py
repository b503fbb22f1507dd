"""Works out which units a player can have and is likely to have at hand. That decides the order of all
advice.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from statistics import median

from matchups.combat.likeness import favoured_sets, fighter_class, named_by, named_by_effects
from matchups.forecast.table import GROUNDS, LAND, SEA
from matchups.roles import air_weapons, fighters_of, is_support, roles_of
from matchups.roster import Roster, Unit, per_roster

# An enemy usually brings the price of this many ordinary troops, but never more units than the second number.
_USUAL_ARMY = 12
_MOST_IN_AN_ARMY = 30
# Nobody brings a dozen giants, so an army costs no more than this many of the game's middling troops.
_DEAREST_ARMY = 48
# What no more than one side in so many has is a rarity.
_RARE = 4
# Units of these roles and kinds may be armed, but a player does not build them to fight.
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
    """The sides that have fighters of their own."""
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
    """Whether a side can have a unit. An empty side stands for any."""
    return not side or side in fielders_of(roster)[unit.id]


@per_roster
def factories_of(roster: Roster) -> dict[str, list[Unit]]:
    """The factories of each mobile unit: its own side's first, then those on land, then the earliest."""

    def order(unit: Unit, factory: Unit) -> tuple[bool, bool, int, float]:
        is_borrowed = factory.side != unit.side
        is_out_at_sea = GROUNDS[factory.layer] == SEA and GROUNDS[unit.layer] != SEA
        return is_borrowed, is_out_at_sea, roster.levels[factory.id], roster.prices[factory.id]

    def factories(unit: Unit) -> list[Unit]:
        builders = [roster.units[name] for name in unit.built_by if name in roster.playable]
        fixed = [builder for builder in builders if unit.speed and not builder.speed]
        return sorted(fixed, key=lambda factory: order(unit, factory))

    return {unit.id: factories(unit) for unit in roster.units.values()}


@per_roster
def alike_of(roster: Roster) -> dict[str, Unit]:
    """For each unit, the first that fights just as it does. Sides may share one unit under many names."""
    named = named_by(roster.weapons.values(), roster.rules) | named_by_effects(roster.in_order)
    limited_to = favoured_sets(roster.in_order)
    fighters = fighters_of(roster)
    firsts: dict[Hashable, Unit] = {}
    alike = {}
    for unit in roster.in_order:
        reached_by = tuple(unit.id in ids for ids in limited_to)
        key = (fighter_class(unit, named), reached_by, roster.levels[unit.id], unit.id in fighters)
        alike[unit.id] = firsts.setdefault(key, unit)
    return alike


@per_roster
def sides_with(roster: Roster) -> dict[str, int]:
    """For each unit, how many sides have it, or one with the same name or the same stats."""
    alike = alike_of(roster)
    units = roster.units.values()
    by_name: dict[str, set[str]] = defaultdict(set)
    by_stats: dict[str, set[str]] = defaultdict(set)
    for unit in units:
        sides = fielders_of(roster)[unit.id]
        by_name[unit.name].update(sides)
        by_stats[alike[unit.id].id].update(sides)
    return {unit.id: len(by_name[unit.name] | by_stats[alike[unit.id].id]) for unit in units}


def is_rare(roster: Roster, unit: Unit) -> bool:
    """Whether few of the game's sides have it."""
    return 0 < _RARE * sides_with(roster)[unit.id] <= len(sides_of(roster))


def needs_rare_building(roster: Roster, unit: Unit) -> bool:
    """Whether it comes only from factories that few sides have."""
    factories = factories_of(roster)[unit.id]
    return bool(factories) and all(is_rare(roster, factory) for factory in factories)


def rivals_of(roster: Roster, unit: Unit) -> frozenset[str]:
    """The ids of the units that it replaces, of those that they replace, and so on."""
    replaced = list(unit.replaces)
    for name in replaced:
        replaced += [other for other in roster.units[name].replaces if other not in replaced]
    return frozenset(replaced) - {unit.id}


@per_roster
def lines_of(roster: Roster) -> dict[str, frozenset[str]]:
    """For each unit, itself and all that a player cannot have beside it, whichever replaces the other."""
    lines = {name: {name} for name in roster.units}
    for unit in roster.units.values():
        for rival in rivals_of(roster, unit):
            lines[unit.id].add(rival)
            lines[rival].add(unit.id)
    return {name: frozenset(line) for name, line in lines.items()}


class NamedUnits:
    """The units that a list has named so far, so that it can leave out those that are much the same."""

    def __init__(self, roster: Roster) -> None:
        self._alike = alike_of(roster)
        self._lines = lines_of(roster)
        self._names: set[str] = set()
        self._alike_ids: set[str] = set()
        self._rival_ids: set[str] = set()

    def add(self, unit: Unit) -> None:
        self._names.add(unit.name)
        self._alike_ids.add(self._alike[unit.id].id)
        self._rival_ids |= self._lines[unit.id]

    def has_one_like(self, unit: Unit) -> bool:
        """Whether one has the same name or the same stats, or either of the two replaces the other."""
        return (
            unit.name in self._names
            or self._alike[unit.id].id in self._alike_ids
            or unit.id in self._rival_ids
        )


@per_roster
def has_movers(roster: Roster) -> bool:
    """Whether any fighter has a speed. In a game that gives none, standing still does not make a tower."""
    return any(unit.speed for unit in fighters_of(roster).values())


@per_roster
def anti_air_of(roster: Roster) -> set[str]:
    """The ids of the units that carry a weapon made for aircraft, whatever else they do."""
    return {name for name, unit in roster.units.items() if air_weapons(roster).intersection(unit.weapons)}


def has_other_work(roster: Roster, unit: Unit) -> bool:
    """Whether it is not built to fight, by the role that we work out or the role or kind in the data."""
    words = roles_of(roster)[unit.id], unit.role.lower(), unit.kind
    return is_support(roster, unit) or not _OTHER_WORK.isdisjoint(words)


def with_summons(roster: Roster, units: Iterable[Unit]) -> list[Unit]:
    """These units, what they summon, what that summons, and so on."""
    found = list(units)
    for unit in found:
        if unit.summons and all(other.id != unit.summons.unit for other in found):
            found.append(roster.units[unit.summons.unit])
    return found


def can_get_at(unit: Unit, other: Unit) -> bool:
    """Whether two units can meet, which one on land and one at sea cannot."""
    return {GROUNDS[unit.layer], GROUNDS[other.layer]} != {LAND, SEA}


@per_roster
def _usual_prices(roster: Roster) -> dict[int | None, float]:
    """The median price of the troops of each level. The key None has that of all levels together."""
    prices: dict[int | None, list[float]] = defaultdict(list)
    for name, unit in fighters_of(roster).items():
        if unit.speed or not has_movers(roster):
            prices[None].append(roster.prices[name])
            prices[roster.levels[name]].append(roster.prices[name])
    return {level: median(of_level) for level, of_level in prices.items()}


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
