"""The list of all units, to search, filter and sort."""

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
    filters: Choices
    groups: dict[str, list[str]]
    """By id, the values of the filter "Show" that keep the unit."""


def unit_list(context: Context) -> bytes:
    roster = context.roster
    headings = {cost: sentence_case(cost_name(cost)) for cost in roster.costs}
    headings |= {"hit-points": "Hit points", "damage-rate": "DPS", "top-range": "Range"}
    if roster.costs:
        main = _main_cost(roster)
        headings |= {
            f"{key}-per-{main}": f"{text} per {cost_name(main)}"
            for key, text in headings.items()
            if key != main and (main in roster.costs or key not in roster.costs)
        }
    headings |= shown_figures(roster)
    groups = {unit.id: _groups_of(roster, unit) for unit in roster.in_order}
    page = UnitsPage(
        headings=headings,
        rows=[
            (unit, _cells(unit, roster))
            for unit in sorted(roster.in_order, key=lambda u: u.id not in roster.playable)
        ],
        filters=context.filter_choices(roster.in_order) | _group_filter(groups),
        groups=groups,
    )
    return context.render("units.html", "units.html", page)


def _groups_of(roster: Roster, unit: Unit) -> list[str]:
    # In a game that states no speeds, nothing tells a building from a soldier.
    if has_movers(roster) and not unit.speed:
        return ["buildings"]
    is_fighter = unit.id in fighters_of(roster)
    return ["mobile", "fighters"] if is_fighter else ["mobile"]


def _group_filter(groups: dict[str, list[str]]) -> Choices:
    """Offers the groups that hold some units but not all."""
    sizes = Counter(group for found in groups.values() for group in found)
    offered = {group: label for group, label in _GROUPS.items() if 0 < sizes[group] < len(groups)}
    return {"show": offered} if offered else {}


def _main_cost(roster: Roster) -> str:
    """The whole price, where some fighter costs none of the first resource."""
    return (
        roster.costs[0] if all(u.cost[roster.costs[0]] for u in fighters_of(roster).values()) else WHOLE_PRICE
    )


def _cells(unit: Unit, roster: Roster) -> list[tuple[str, str]]:
    """The text and the sort value of each cell in a unit's row."""
    weapons = [weapon for weapon in unit.weapons if weapon.does_harm]
    mark, (rate, layer) = marks(weapons), best_rate(weapons, roster)
    values: list[tuple[float | None, int, str]] = [
        *((unit.cost[cost], 6, "") for cost in roster.costs),
        (unit.hit_points, 0, ""),
        (rate if weapons else None, 1, mark + against(layer, roster)),
        (main_range(weapons, roster) if weapons else None, 2, ""),
    ]
    if roster.costs:
        price = roster.cost(unit, main := _main_cost(roster))
        values += [
            (value / price if value is not None and price else None, 2, note.partition(" ")[0])
            for value, _, note in values[1 if main in roster.costs else len(roster.costs) :]
        ]
    values += [(unit.figures.get(key.partition(".")[2]), 2, "") for key in shown_figures(roster)]
    return [
        (NO_VALUE, "") if value is None else (numbers.number(value, decimals) + note, f"{value:.12g}")
        for value, decimals, note in values
    ]
