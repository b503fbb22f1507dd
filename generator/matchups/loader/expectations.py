"""Checks the expectations in game.yaml, and turns each into the pairs of units that it is about."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from matchups import limits
from matchups.errors import Place, Problems
from matchups.game import Expectation, Verb
from matchups.loader.merge import Merged
from matchups.loader.pairing import Pair, nearest_pairs
from matchups.loader.references import UnitIds
from matchups.loader.selection import check_selection, select
from matchups.roles import role_names_of
from matchups.roster import Roster
from matchups.schema.records import ExpectationRecord, GameRecord, Selection
from matchups.schema.values import BadValueError


class _Range(NamedTuple):
    low: float
    high: float


_VERBS: tuple[Verb, ...] = get_args(Verb)
_USUAL_CHANCES = {"beat": _Range(0.7, 1), "match": _Range(0.3, 0.7)}


def check_expectations(merged: Merged, ids: UnitIds, problems: Problems) -> None:
    upgrades = merged.upgrades
    for node in merged.game.entries("expect"):
        for key in ("units", *_VERBS, "except"):
            check_selection(node, key, "an expectation", merged.units, ids, problems)
        for name, place in node.names("upgrades") + node.names("enemy_upgrades"):
            if upgrades.is_unknown(name):
                remedy = problems.suggest(name, upgrades.nodes, "Use an id from the upgrades folder.")
                problems.error(place, f"unknown upgrade '{name}' in an expectation", remedy)


def make_expectations(
    game: GameRecord, merged: Merged, roster: Roster, ids: UnitIds, problems: Problems
) -> Iterator[Expectation]:
    room = limits.EXPECTED_PAIRS
    for record, node in zip(game.expect, merged.game.entries("expect"), strict=True):
        try:
            expectation = _expectation(record, node.place, roster, ids, room)
        except BadValueError as error:
            problems.error(node.place, error.fault, error.remedy)
            continue
        room -= len(expectation.pairs)
        if room < 0:
            message = f"the expectations pass {limits.EXPECTED_PAIRS:,} pairs here"
            problems.error(node.place, message, "Narrow their filters.")
            return
        # A patch that removes all the units of its base's expectation still loads. `check` fails on it.
        is_inherited = node.place.file != merged.game.place.file
        if expectation.pairs or (is_inherited and merged.units.removed):
            yield expectation
        else:
            problems.error(node.place, "this expectation matches no pair", _how_to_match(expectation, roster))


def _expectation(
    record: ExpectationRecord, place: Place, roster: Roster, ids: UnitIds, room: int
) -> Expectation:
    """Raises BadValueError. `room` is how many more pairs the game's expectations may have."""
    verb = _verb(record)
    wanted = _wanted_range(record, verb)
    opponents: Selection = getattr(record, verb)
    is_filtered = not all("ids" in selection.model_fields_set for selection in (record.units, opponents))
    pairs = _pairs(record, opponents, roster, ids, is_filtered=is_filtered)
    return Expectation(
        place=place,
        verb=verb,
        pairs=_distinct(pairs, room),
        low=wanted.low,
        high=wanted.high,
        upgrades=(tuple(record.upgrades), tuple(record.enemy_upgrades)),
        is_filtered=is_filtered,
        why=record.why,
        written=record.model_dump_json(exclude={"why"}),
    )


def _pairs(
    record: ExpectationRecord, opponents: Selection, roster: Roster, ids: UnitIds, *, is_filtered: bool
) -> Iterator[Pair]:
    """Units named by id all meet each other. Those chosen by a filter meet only their nearest opponents."""
    left_out = {unit.id for unit in select(record.left_out, roster, ids)} if record.left_out else set()
    ours = [unit for unit in select(record.units, roster, ids) if unit.id not in left_out]
    theirs = [unit for unit in select(opponents, roster, ids) if unit.id not in left_out]
    if is_filtered:
        return nearest_pairs(roster, ours, theirs)
    return ((unit.id, other.id) for unit in ours for other in theirs)


def _distinct(pairs: Iterator[Pair], room: int) -> tuple[Pair, ...]:
    """Each pair once, in order. It stops at one more than `room`, which shows that there are too many."""
    distinct: dict[Pair, None] = {}
    for pair in pairs:
        distinct[pair] = None
        if len(distinct) > room:
            break
    return tuple(distinct)


def _verb(record: ExpectationRecord) -> Verb:
    verbs = [verb for verb in _VERBS if getattr(record, verb)]
    if len(verbs) != 1:
        raise BadValueError(
            "an expectation needs one of 'beat', 'match' and 'kill'",
            "Write one, and start another entry for each other.",
        )
    return verbs[0]


def _wanted_range(record: ExpectationRecord, verb: Verb) -> _Range:
    """The range in which the hits to kill, or the chance to win, must lie."""
    if bool(record.hits) != (verb == "kill") or (record.hits and record.chance):
        raise BadValueError(
            "'hits' goes with 'kill', and 'chance' with 'beat' or 'match'",
            "Write it like: {units: [a], kill: [b], hits: 5}",
        )
    if record.hits:
        wanted = _Range(record.hits[0], record.hits[-1])
    elif not record.chance:
        wanted = _USUAL_CHANCES[verb]
    elif len(record.chance) == 2:
        wanted = _Range(*record.chance)
    elif verb == "match":
        wanted = _Range(*sorted([record.chance[0], 1 - record.chance[0]]))
    else:
        wanted = _Range(record.chance[0], 1)
    if wanted.low > wanted.high:
        raise BadValueError("this range runs backwards", "Write its lower end first.")
    return wanted


def _how_to_match(expectation: Expectation, roster: Roster) -> str:
    if not expectation.is_filtered:
        return "Name units."
    roles = ", ".join(sorted(set(role_names_of(roster).values())))
    return f"Each filter must leave a unit, and the two must differ. The roles are: {roles}."
