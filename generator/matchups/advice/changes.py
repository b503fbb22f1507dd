"""Finds the changed figures, and what they do to the matchups."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from math import isclose, log
from typing import Any, NamedTuple

from matchups.advice.availability import sides_with
from matchups.advice.fair_prices import FairPrice, fair_prices
from matchups.advice.results import Results
from matchups.combat import Matchup
from matchups.forecast.result import Forecast
from matchups.roster import Roster, Unit, Upgrade, Weapon

# A ratio this near 1 is 1, whatever the rounding of the square root.
_EVEN = 1e-9
# The change in the lead in health at which a forecast is worth telling: if its winner changes, and if not.
_SMALL_SWING, _LARGE_SWING = 0.02, 0.1


class Figure(NamedTuple):
    of: str
    """unit, weapon, upgrade, rules, or source for a unit's value that only the game's own files have"""
    id: str
    key: str
    old: Any
    new: Any


class Moved(NamedTuple):
    size: float
    old: Matchup
    new: Matchup
    cost: str = ""
    forecasts: tuple[Forecast | None, Forecast | None] = (None, None)


@dataclass
class Changes:
    old: Roster
    new: Roster
    figures: list[Figure] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    """The ids of the units whose own figures, weapons or rules changed."""
    fair_prices: dict[str, tuple[FairPrice | None, FairPrice | None]] = field(default_factory=dict)
    added: list[Unit] = field(default_factory=list)
    removed: list[Unit] = field(default_factory=list)
    forecasts: list[Moved] = field(default_factory=list)
    duels: list[Moved] = field(default_factory=list)
    hits: list[Moved] = field(default_factory=list)
    ratios: list[Moved] = field(default_factory=list)


def former_units(old: Roster, new: Roster) -> dict[str, Unit]:
    """What each unit was, by its new id."""
    names = {u.id: next((n for n in (u.id, *u.aliases) if n in old.units), None) for u in new.units.values()}
    return {name: old.units[was] for name, was in names.items() if was}


def changed_figures(old: Roster, new: Roster) -> Changes:
    """Without their consequences."""
    former = former_units(old, new)
    kept = {unit.id for unit in former.values()}
    are_rules_new = (old.rules, old.weights) != (new.rules, new.weights)
    figures = list(_figures(old, new, former))
    return Changes(
        old,
        new,
        figures=figures + list(_unused_values(old, new, former, figures)),
        changed=[
            name
            for name, was in former.items()
            if are_rules_new or _fighting(was) != _fighting(new.units[name])
        ],
        added=[unit for unit in new.units.values() if unit.id not in former],
        removed=[unit for unit in old.units.values() if unit.id not in kept],
    )


def touched_by(changes: Changes) -> dict[tuple[str, ...], list[Figure]]:
    """Each change to a unit or a weapon once, by the ids of the units that it touches."""
    roster, carriers = changes.new, defaultdict(list)
    for unit in roster.in_order:
        for name in dict.fromkeys(weapon.id for weapon in unit.weapons):
            carriers[name].append(unit.id)
    alike = defaultdict(list)
    for figure in (figure for figure in changes.figures if figure.of in ("unit", "weapon", "source")):
        alike[figure.of, figure.key, repr(figure.old), repr(figure.new)].append(figure)
    places, found = {unit.id: at for at, unit in enumerate(roster.in_order)}, defaultdict(list)
    for figures in alike.values():
        ids = {name for f in figures for name in (carriers[f.id] if f.of == "weapon" else [f.id])}
        found[tuple(sorted(ids, key=places.__getitem__))].append(figures[0])
    named = {name for ids in found for name in ids}
    # What is left has changed by the rules, or by an upgrade that it always has.
    if rest := tuple(sorted(set(changes.changed) - named, key=places.__getitem__)):
        found[rest] = []
    return found


def find_changes(before: Results, after: Results, *, everything: bool = True) -> Changes:
    """Consequences come largest first, with command weapons on. A unit is followed through its aliases.

    Without `everything`, one unit stands for all that a change touches.
    """
    old, new = before.roster, after.roster
    changes, former = changed_figures(old, new), former_units(old, new)
    if not everything:
        groups = [[name for name in ids if name in changes.changed] for ids in touched_by(changes)]
        changes.changed = list(
            dict.fromkeys(max(ids, key=sides_with(new).__getitem__) for ids in groups if ids)
        )
    if changes.changed:
        was_fair = fair_prices(old, before.table(True), [former[name].id for name in changes.changed])
        is_fair = fair_prices(new, after.table(True), changes.changed)
        changes.fair_prices = {
            name: (was_fair.get(former[name].id), is_fair.get(name)) for name in changes.changed
        }
    names = list(_affected_pairs(changes.changed, former))
    old_pairs = before.pairs([(former[name], former[other]) for name, other in names])
    new_pairs = after.pairs([(new.units[name], new.units[other]) for name, other in names])
    for (was, old_forecast), (now, new_forecast) in zip(old_pairs, new_pairs, strict=True):
        leads = [found.lead if found else 0 for found in (old_forecast, new_forecast)]
        swing = abs(leads[1] - leads[0])
        if swing >= _LARGE_SWING or (swing >= _SMALL_SWING and _sign(leads[0]) != _sign(leads[1])):
            changes.forecasts.append(Moved(swing, was, now, forecasts=(old_forecast, new_forecast)))
        _compare_pair(changes, was, now)
        _compare_hits(changes, was, now)
        if now.unit is not now.other:
            _compare_hits(changes, was.reversed(), now.reversed())
    for moves in (changes.duels, changes.hits, changes.ratios, changes.forecasts):
        moves.sort(key=lambda moved: (-moved.size, moved.new.unit.id, moved.new.other.id))
    return changes


def _figures(old: Roster, new: Roster, former: Mapping[str, Unit]) -> Iterator[Figure]:
    yield from _differences(
        "rules",
        "",
        asdict(old.rules) | {"costs": old.costs, "worth": old.worth},
        asdict(new.rules) | {"costs": new.costs, "worth": new.worth},
    )
    for name, was in former.items():
        if (before := old.stated(was)) != (after := new.stated(new.units[name])):
            yield from _differences("unit", name, _values(before), _values(after))
    for name in sorted(old.weapons.keys() & new.weapons.keys()):
        yield from _differences("weapon", name, _values(old.weapons[name]), _values(new.weapons[name]))
    present = {was.id: name for name, was in former.items()}
    for name in sorted(old.upgrades.keys() | new.upgrades.keys()):
        if name in old.upgrades and name in new.upgrades:
            then = _upgrade_values(old.upgrades[name], present)
            now = _upgrade_values(new.upgrades[name], {unit: unit for unit in former})
            yield from _differences("upgrade", name, then, now)
        else:
            names = (roster.upgrades[name].name if name in roster.upgrades else None for roster in (old, new))
            yield Figure("upgrade", name, "name", *names)


def _fighting(unit: Unit) -> Unit:
    return replace(unit, figures={}, description="", sight=None, build_time=None)


def _unused_values(
    old: Roster, new: Roster, former: Mapping[str, Unit], known: list[Figure]
) -> Iterator[Figure]:
    """Changes in the game's own files that none of our figures shows."""
    by_owner = defaultdict(list)
    for figure in known:
        by_owner[figure.of, figure.id].append(figure)
    for name, was in former.items():
        before, after = old.definitions.get(was.id), new.definitions.get(name)
        if before is not None and after is not None and before != after:
            ours = by_owner["unit", name] + [
                f for w in new.units[name].weapons for f in by_owner["weapon", w.id]
            ]
            for figure in _differences("source", name, before, after):
                if not any(_is_same_change(figure, other) for other in ours):
                    yield figure


def _is_same_change(theirs: Figure, ours: Figure) -> bool:
    try:
        (was, now), (our_was, our_now) = (map(float, (f.old or 0, f.new or 0)) for f in (theirs, ours))
    except (TypeError, ValueError):
        return (theirs.old, theirs.new) == (ours.old, ours.new)
    # Some figures are in another measure than the game's.
    scale = our_was / was if was and ours.key in ("speed", "shot_speed", "splash", "size") else 1
    return isclose(was * scale, our_was, rel_tol=1e-3) and isclose(now * scale, our_now, rel_tol=1e-3)


def _upgrade_values(upgrade: Upgrade, ids: Mapping[str, str]) -> dict[str, Any]:
    """`ids` has the units of both rosters, as one that comes or goes is no change to an upgrade."""
    effects = {
        str(place): vars(effect) | {"units": tuple(sorted(ids[name] for name in effect.units & ids.keys()))}
        for place, effect in enumerate(upgrade.effects, 1)
    }
    return vars(upgrade) | {"effects": effects}


def _values(item: Unit | Weapon) -> dict[str, Any]:
    values = {spec.name: getattr(item, spec.name) for spec in fields(item)}
    if isinstance(item, Unit):
        return values | {"weapons": tuple(weapon.id for weapon in item.weapons)}
    parts = {f"damage.{kind}": part for kind, part in values.pop("damage_parts").items()}
    return values | parts


def _differences(
    of: str, name: str, old: Mapping[str, Any], new: Mapping[str, Any], at: str = ""
) -> Iterator[Figure]:
    for key in {**old, **new}:
        was, now = old.get(key), new.get(key)
        if isinstance(was or {}, Mapping) and isinstance(now or {}, Mapping) and (was or now):
            yield from _differences(of, name, was or {}, now or {}, f"{at}{key}.")
        elif was != now:
            yield Figure(of, name, f"{at}{key}", was, now)


def _affected_pairs(changed: list[str], former: Mapping[str, Unit]) -> Iterator[tuple[str, str]]:
    """Each pair once, if one of its units has changed."""
    done = set()
    for name in changed:
        for other in former:
            if other not in done:
                yield name, other
        done.add(name)


def _compare_pair(changes: Changes, was: Matchup, now: Matchup) -> None:
    before, after = _lead(was), _lead(now)
    if _sign(before) != _sign(after) or bool(was.duel) != bool(now.duel):
        changes.duels.append(Moved(abs(after - before), was, now))
    for cost in changes.new.costs:
        old_ratio, new_ratio = was.ratio(cost) if cost in changes.old.costs else None, now.ratio(cost)
        if old_ratio and new_ratio and _sign(log(old_ratio), _EVEN) != _sign(log(new_ratio), _EVEN):
            changes.ratios.append(Moved(abs(log(new_ratio / old_ratio)), was, now, cost))


def _compare_hits(changes: Changes, was: Matchup, now: Matchup) -> None:
    before, after = (matchup.kill.hits if matchup.kill else 0 for matchup in (was, now))
    if before != after:
        changes.hits.append(Moved(abs(log(after / before)) if before and after else float("inf"), was, now))


def _lead(matchup: Matchup) -> float:
    """From 1 for an unhurt win, to -1 for a loss that does no harm."""
    duel = matchup.duel
    return duel.left / matchup.unit.hit_points - duel.other_left / matchup.other.hit_points if duel else 0


def _sign(value: float, tolerance: float = 0) -> int:
    return 1 if value > tolerance else -1 if value < -tolerance else 0
