"""Makes the list of all units, which a reader can search, filter and sort."""

from collections import Counter
from typing import NamedTuple

from matchups.advice.availability import has_movers
from matchups.combat.damage_rate import best_rate, main_range
from matchups.english import sentence_case
from matchups.game import WHOLE_PRICE
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit
from matchups.site.context import Choices, Context
from matchups.wording import numbers
from matchups.wording.caveats import marks
from matchups.wording.units import NO_VALUE, cost_name, shown_figures
from matchups.wording.weapons import against

_GROUPS = {"fighters": "Fighters", "mobile": "No buildings", "buildings": "Buildings"}


class UnitsPage(NamedTuple):
    headings: dict[str, str]
    rows: list[tuple[Unit, list[tuple[str, str]]]]
    """Each unit, with the text and the sort value of each of its cells."""
    filters: Choices
    groups: dict[str, list[str]]
    """By id, the values of the filter "Show" that keep the unit."""


class _Value(NamedTuple):
    number: float | None
    decimals: int
    marks: str = ""
    """The signs of its caveats."""
    remark: str = ""
    """Such as the one layer that a DPS is against."""


def unit_list(context: Context) -> bytes:
    roster = context.roster
    groups = {unit.id: _groups_of(roster, unit) for unit in roster.in_order}
    playable_first = sorted(roster.in_order, key=lambda unit: unit.id not in roster.playable)
    page = UnitsPage(
        headings=_headings(roster),
        rows=[(unit, [_cell(value) for value in _values(unit, roster)]) for unit in playable_first],
        filters=context.filter_choices(roster.in_order) | _group_filter(groups),
        groups=groups,
    )
    return context.render("units.html", "units.html", page)


def _headings(roster: Roster) -> dict[str, str]:
    """Each column's heading by its sort key, in the order of `_values`."""
    costs = {cost: sentence_case(cost_name(cost)) for cost in roster.costs}
    headings = costs | {"hit-points": "Hit points", "damage-rate": "DPS", "top-range": "Range"}
    if roster.costs:
        main_cost = _main_cost(roster)
        for key, heading in list(headings.items())[_first_column_per_cost(roster) :]:
            headings[f"{key}-per-{main_cost}"] = f"{heading} per {cost_name(main_cost)}"
    return headings | shown_figures(roster)


def _first_column_per_cost(roster: Roster) -> int:
    """The columns from here on are shown again, divided by the main cost. No cost is divided by itself."""
    return 1 if _main_cost(roster) in roster.costs else len(roster.costs)


def _groups_of(roster: Roster, unit: Unit) -> list[str]:
    # In a game that gives no speeds, nothing tells a building from a soldier.
    if has_movers(roster) and not unit.speed:
        return ["buildings"]
    is_fighter = unit.id in fighters_of(roster)
    return ["mobile", "fighters"] if is_fighter else ["mobile"]


def _group_filter(groups: dict[str, list[str]]) -> Choices:
    """Offers the groups that hold some units but not all."""
    sizes = Counter(group for of_unit in groups.values() for group in of_unit)
    offered = {group: label for group, label in _GROUPS.items() if 0 < sizes[group] < len(groups)}
    return {"show": offered} if offered else {}


def _main_cost(roster: Roster) -> str:
    """The first resource, or the whole price if some fighter costs none of that."""
    first = roster.costs[0]
    return first if all(unit.cost[first] for unit in fighters_of(roster).values()) else WHOLE_PRICE


def _values(unit: Unit, roster: Roster) -> list[_Value]:
    weapons = [weapon for weapon in unit.weapons if weapon.does_harm]
    dps, layer = best_rate(weapons, roster)
    values = [_Value(unit.cost[cost], decimals=6) for cost in roster.costs]
    values.append(_Value(unit.hit_points, decimals=0))
    values.append(
        _Value(dps if weapons else None, decimals=1, marks=marks(weapons), remark=against(layer, roster))
    )
    values.append(_Value(main_range(weapons, roster) if weapons else None, decimals=2))
    if roster.costs:
        price = roster.cost(unit, _main_cost(roster))
        values += [_per_cost(value, price) for value in values[_first_column_per_cost(roster) :]]
    own_stats = [key.removeprefix("figures.") for key in shown_figures(roster)]
    return values + [_Value(unit.figures.get(name), decimals=2) for name in own_stats]


def _per_cost(value: _Value, price: float) -> _Value:
    quotient = value.number / price if value.number is not None and price else None
    return _Value(quotient, decimals=2, marks=value.marks)


def _cell(value: _Value) -> tuple[str, str]:
    if value.number is None:
        return NO_VALUE, ""
    text = numbers.number(value.number, value.decimals) + value.marks + value.remark
    return text, f"{value.number:.12g}"
