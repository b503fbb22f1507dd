"""Gives each unit its label, which is its name with whatever tells it from others of that name."""

from collections import defaultdict
from collections.abc import Callable

from matchups.english import sure_plural
from matchups.roles import role_names_of
from matchups.roster import Roster, Unit, per_roster
from matchups.wording.levels import level_name

NOT_BUILDABLE = "not buildable"
WHEREABOUTS = {"land": "on land", "air": "in the air", "surface": "on the water", "underwater": "under water"}


def label_of(roster: Roster, unit: Unit) -> str:
    """The unit's label, after a word such as Upgraded if its stats are not the roster's."""
    return f"{unit.variant} {labels_of(roster)[unit.id]}".lstrip()


def several(roster: Roster, unit: Unit) -> str:
    """The unit's label in the plural."""
    name = _plural_name(unit) or unit.name
    told_apart = labels_of(roster)[unit.id].removeprefix(unit.name)
    return f"{unit.variant} {name}{told_apart}".lstrip()


def has_plural(unit: Unit) -> bool:
    return bool(_plural_name(unit))


def _plural_name(unit: Unit) -> str | None:
    if unit.plural:
        return unit.plural
    # A unit of which a player can have only one is mostly a person, such as Hannibal Barca.
    return None if unit.limit == 1 else sure_plural(unit.name.removeprefix("The "))


def squad(roster: Roster, unit: Unit, count: int) -> str:
    """Such as "1 Wolf", "2 Wolves" or "2 × Barracks". squadText in js/words/forecast.js is its twin."""
    if count == 1:
        return f"1 {label_of(roster, unit)}"
    if has_plural(unit):
        return f"{count:,} {several(roster, unit)}"
    return f"{count:,} × {label_of(roster, unit)}"


@per_roster
def labels_of(roster: Roster) -> dict[str, str]:
    by_name = defaultdict(list)
    for unit in roster.units.values():
        by_name[unit.name.lower()].append(unit)
    return {unit.id: _told_apart(roster, unit, by_name[unit.name.lower()]) for unit in roster.units.values()}


def _told_apart(roster: Roster, unit: Unit, namesakes: list[Unit]) -> str:
    """The unit's name, and in brackets each trait that narrows its namesakes down further."""
    if unit.id in roster.playable:
        namesakes = [other for other in namesakes if other.id in roster.playable]
    traits: list[Callable[[Unit], str]] = [
        lambda one: "" if one.id in roster.playable else NOT_BUILDABLE,
        lambda one: one.side,
        lambda one: "" if one.level is None else level_name(roster, one.level),
        lambda one: role_names_of(roster)[one.id],
        lambda one: one.kind,
        lambda one: "" if one.layer == "land" else WHEREABOUTS[one.layer],
        lambda one: "" if one == namesakes[0] else f"variant {namesakes.index(one) + 1}",
    ]
    words = []
    for trait in traits:
        if len(namesakes) == 1:
            break
        alike = [other for other in namesakes if trait(other) == trait(unit)]
        if len(alike) < len(namesakes):
            words.append(trait(unit))
            namesakes = alike
    return f"{unit.name} ({', '.join(filter(None, words))})" if any(words) else unit.name
