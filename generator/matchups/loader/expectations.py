"""The expectations that game.yaml states, as the pairs that they are about."""

from collections.abc import Iterator
from typing import Literal

from matchups import limits
from matchups.combat.hit import can_aim
from matchups.errors import Problems
from matchups.game import Expectation
from matchups.loader.layers import Merged
from matchups.loader.references import UnitIds
from matchups.loader.selection import check_selection, select
from matchups.roles import roles_of
from matchups.roster import Roster, Unit
from matchups.schema.records import ExpectationRecord, GameRecord, Selection

_VERBS: dict[Literal["beat", "match", "kill"], tuple[float, ...]] = {
    "beat": (0.7, 1),
    "match": (0.3, 0.7),
    "kill": (),
}


def check_expectations(merged: Merged, ids: UnitIds, problems: Problems) -> None:
    upgrades = merged.upgrades
    for node in merged.game.entries("expect"):
        for key in ("units", *_VERBS, "except"):
            check_selection(node, key, "an expectation", merged.units, ids, problems)
        for name, place in node.names("upgrades") + node.names("enemy_upgrades"):
            if upgrades.complete and name not in upgrades.nodes and name not in upgrades.removed:
                remedy = problems.suggest(name, upgrades.nodes, "Use an id from the upgrades folder.")
                problems.error(place, f"unknown upgrade '{name}' in an expectation", remedy)


def make_expectations(
    game: GameRecord, merged: Merged, roster: Roster, ids: UnitIds, problems: Problems
) -> Iterator[Expectation]:
    total = 0
    for record, node in zip(game.expect, merged.game.entries("expect"), strict=True):
        verbs = [verb for verb in _VERBS if getattr(record, verb)]
        if len(verbs) != 1:
            problems.error(
                node.place,
                "an expectation needs one of 'beat', 'match' and 'kill'",
                "Write one, and start another entry for each other.",
            )
            continue
        (verb,), others = verbs, getattr(record, verbs[0])
        bounds = (
            record.hits * (3 - len(record.hits))
            if verb == "kill"
            else [*record.chance, 1][:2]
            if record.chance
            else _VERBS[verb]
        )
        if verb == "match" and len(record.chance) == 1:
            bounds = sorted([record.chance[0], 1 - record.chance[0]])
        is_filtered = not all("ids" in one.model_fields_set for one in (record.units, others))
        pairs = _pairs(record, others, roster, ids, is_filtered=is_filtered)
        if bool(record.hits) != (verb == "kill") or (record.hits and record.chance):
            problems.error(
                node.place,
                "'hits' goes with 'kill', and 'chance' with 'beat' or 'match'",
                "Write it like: {units: [a], kill: [b], hits: 5}",
            )
        elif bounds[0] > bounds[1]:
            problems.error(node.place, "this range runs backwards", "Write its lower end first.")
        elif (total := total + len(pairs)) > limits.EXPECTED_PAIRS:
            problems.error(
                node.place,
                f"the expectations pass {limits.EXPECTED_PAIRS:,} pairs here",
                "Narrow their filters.",
            )
            return
        elif pairs:
            upgrades = tuple(record.upgrades), tuple(record.enemy_upgrades)
            yield Expectation(
                node.place, verb, pairs, bounds[0], bounds[1], upgrades, is_filtered, record.why
            )
        # A patch need not take back what its base expects of a unit that it removes.
        elif not merged.units.removed or node.place.file == merged.game.place.file:
            remedy = (
                "A filter pairs units of one level that can fight. The roles are: "
                f"{', '.join(sorted(set(roles_of(roster).values())))}."
            )
            problems.error(
                node.place, "this expectation matches no pair", remedy if is_filtered else "Name units."
            )


def _pairs(
    record: ExpectationRecord, others: Selection, roster: Roster, ids: UnitIds, *, is_filtered: bool
) -> tuple[tuple[str, str], ...]:
    left_out = {unit.id for unit in select(record.left_out, roster, ids)} if record.left_out else set()
    ours, theirs = (
        [u for u in select(one, roster, ids) if u.id not in left_out] for one in (record.units, others)
    )

    def aims(unit: Unit, other: Unit) -> bool:
        """Whatever the damage, so that taking it all away breaks the expectation and does not hide it."""
        return any(can_aim(weapon, other) and not weapon.effect for weapon in unit.weapons)

    def can_fight(unit: Unit, other: Unit) -> bool:
        are_peers = (
            roster.levels[unit.id] == roster.levels[other.id] and {unit.id, other.id} <= roster.playable
        )
        return (
            are_peers and unit is not other and aims(unit, other) and bool(record.kill or aims(other, unit))
        )

    return tuple((u.id, other.id) for u in ours for other in theirs if not is_filtered or can_fight(u, other))
