"""Checks the expectations in game.yaml, and works out the subjects of each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from math import inf
from typing import NamedTuple

from matchups import limits
from matchups.errors import Place, Problems
from matchups.game import EVEN_WITHIN, NEARLY_AS_GOOD, Expectation, Subject, Verb
from matchups.grades import WINS
from matchups.loader.expectation_forms import verb_of
from matchups.loader.merge import Merged
from matchups.loader.pairing import nearest_pairs
from matchups.loader.references import UnitIds
from matchups.loader.selection import check_selection, select
from matchups.loader.tree import Node
from matchups.roles import role_names_of
from matchups.roster import Roster, Unit
from matchups.schema.records import ExpectationRecord, GameRecord, Selection
from matchups.schema.values import BadValueError


class _Range(NamedTuple):
    low: float
    high: float


class _Squad(NamedTuple):
    name: str
    size: int


_USUAL_CHANCES = {"beat": _Range(0.7, 1), "match": _Range(0.3, 0.7), "counter": _Range(WINS, 1)}
# However lenient an expectation is, a unit with a use is worth this share of its price.
_LEAST_WORTH = 0.001
_SQUAD = re.compile(r"(?P<name>[^:]+?) *(: *(?P<size>0*[1-9][0-9]{0,8}))?")
_HOW_TO_WRITE_AN_ARMY = 'Write an army in quotes, like "footman:10,cleric:3".'


def check_expectations(merged: Merged, ids: UnitIds, problems: Problems) -> None:
    upgrades = merged.upgrades
    for node in merged.game.entries("expect"):
        if "army" in node.fields:
            _check_armies(node, ids)
        else:
            _check_selections(node, merged, ids, problems)
        for name, place in node.names("upgrades") + node.names("enemy_upgrades"):
            if upgrades.is_unknown(name):
                remedy = problems.suggest(name, upgrades.nodes, "Use an id from the upgrades folder.")
                problems.error(place, f"unknown upgrade '{name}' in an expectation", remedy)


def _check_armies(node: Node, ids: UnitIds) -> None:
    for army, place in node.names("army") + node.names("beat") + node.names("match"):
        squads = [_SQUAD.fullmatch(squad.strip()) for squad in army.split(",")]
        ids.check([(squad["name"], place) for squad in squads if squad], "an army")


def _check_selections(node: Node, merged: Merged, ids: UnitIds, problems: Problems) -> None:
    for name, place in node.names("beat") + node.names("match"):
        if ":" in name:
            remedy = "Write 'army' in place of 'units', with a count for each unit, or leave the counts out."
            problems.error(place, "only an army can be expected to fight an army", remedy)
            return
    for key in ("units", "beat", "match", "kill", "except"):
        check_selection(node, key, "an expectation", merged.units, ids, problems)


def make_expectations(
    game: GameRecord, merged: Merged, roster: Roster, ids: UnitIds, problems: Problems
) -> Iterator[Expectation]:
    room = limits.EXPECTED_PAIRS
    for record, node in zip(game.expect, merged.game.entries("expect"), strict=True):
        # A patch that removes all the units of its base's expectation still loads. `check` fails on it.
        may_be_empty = node.place.file != merged.game.place.file and bool(merged.units.removed)
        try:
            if not may_be_empty:
                _check_sides(record, roster, problems)
            expectation = _expectation(record, node.place, roster, ids, room)
        except BadValueError as error:
            problems.error(node.place, error.fault, error.remedy)
            continue
        room -= len(expectation.subjects)
        if room < 0:
            message = f"the expectations pass {limits.EXPECTED_PAIRS:,} pairs here"
            problems.error(node.place, message, "Narrow their filters.")
            return
        if expectation.subjects or may_be_empty:
            yield expectation
        else:
            message = f"this expectation matches no {'pair' if expectation.is_of_pairs else 'unit'}"
            problems.error(node.place, message, _how_to_match(expectation, roster))


def _expectation(
    record: ExpectationRecord, place: Place, roster: Roster, ids: UnitIds, room: int
) -> Expectation:
    """Raises BadValueError. `room` is how many more subjects the game's expectations may have."""
    verb = verb_of(record)
    wanted = _wanted_range(record, verb)
    if record.cost and record.cost not in roster.costs:
        remedy = f"Use one of: {', '.join(roster.costs)}."
        raise BadValueError(f"the game has no cost '{record.cost}'", remedy)
    armies = _armies(record, ids) if record.army else []
    subjects = _army_subjects(armies, roster) if armies else _subjects(record, verb, roster, ids)
    enemy_upgrades = record.upgrades if verb == "even" else record.enemy_upgrades
    selections = filter(None, (record.units, _opponents(record), record.left_out))
    return Expectation(
        place=place,
        verb=verb,
        subjects=_distinct(subjects, room),
        low=wanted.low,
        high=wanted.high,
        counts=tuple(tuple(army.values()) for army in armies),
        cost=record.cost,
        upgrades=(tuple(record.upgrades), tuple(enemy_upgrades)),
        is_filtered=_is_filtered(record),
        roles=tuple(role for selection in selections for role in selection.role),
        why=record.why,
        written=record.model_dump_json(exclude={"why"}),
    )


def _opponents(record: ExpectationRecord) -> Selection | None:
    return record.beat or record.match or record.kill


def _is_filtered(record: ExpectationRecord) -> bool:
    selections = filter(None, (record.units, _opponents(record)))
    return any("ids" not in selection.model_fields_set for selection in selections)


def _subjects(record: ExpectationRecord, verb: Verb, roster: Roster, ids: UnitIds) -> Iterable[Subject]:
    sides = _sides_by_key(roster)
    named_sides = [sides.get(key, key) for key in dict.fromkeys(record.sides)]
    if verb == "even":
        levels: Sequence[int | None] = record.level or [None]
        meetings = product(levels, combinations(named_sides, 2))
        return (Subject(sides=rivals, level=level) for level, rivals in meetings)
    ours = _chosen(record.units, record, roster, ids)
    if verb in ("counter", "use"):
        asked_of: list[tuple[str, ...]] = [(side,) for side in named_sides] or [()]
        return (Subject((unit.id,), sides=side) for unit in ours for side in asked_of)
    theirs = _chosen(_opponents(record), record, roster, ids)
    # Units named by id all meet each other. Those chosen by a filter meet only their nearest opponents.
    if _is_filtered(record):
        return (Subject((name,), (other,)) for name, other in nearest_pairs(roster, ours, theirs))
    return (Subject((unit.id,), (other.id,)) for unit in ours for other in theirs)


def _chosen(
    selection: Selection | None, record: ExpectationRecord, roster: Roster, ids: UnitIds
) -> list[Unit]:
    """The units of a selection, without those that the expectation leaves out."""
    assert selection
    left_out = {unit.id for unit in select(record.left_out, roster, ids)} if record.left_out else set()
    return [unit for unit in select(selection, roster, ids) if unit.id not in left_out]


def _sides_by_key(roster: Roster) -> dict[str, str]:
    return {side.lower(): side for side in roster.sides if side}


def _check_sides(record: ExpectationRecord, roster: Roster, problems: Problems) -> None:
    sides = _sides_by_key(roster)
    for key in record.sides:
        if key not in sides:
            otherwise = f"The sides are: {', '.join(sides.values())}." if sides else "Give the units a side."
            raise BadValueError(f"no unit has side '{key}'", problems.suggest(key, sides, otherwise))
    highest = max(roster.levels.values())
    if max(record.level, default=0) > highest:
        raise BadValueError(f"no unit has a level above {highest}", "Write a lower level, or leave it out.")


def _armies(record: ExpectationRecord, ids: UnitIds) -> list[dict[str, int]]:
    """Both armies, each as its counts by id. A unit that a patch removed keeps the id that was written."""
    opponents = _opponents(record)
    if not opponents or opponents.model_fields_set != {"ids"}:
        raise BadValueError("an army can only be expected to fight another army", _HOW_TO_WRITE_AN_ARMY)
    armies = []
    for squads in (record.army.lower().split(","), opponents.ids):
        army: dict[str, int] = {}
        for squad in map(_squad, filter(str.strip, squads)):
            name = ids.present.get(squad.name, squad.name)
            army[name] = army.get(name, 0) + squad.size
        if not 0 < sum(army.values()) <= limits.ARMY:
            raise BadValueError(f"an army holds from 1 to {limits.ARMY} units", _HOW_TO_WRITE_AN_ARMY)
        armies.append(army)
    return armies


def _squad(written: str) -> _Squad:
    match = _SQUAD.fullmatch(written.strip())
    if not match:
        raise BadValueError(f"{written.strip()[:60]!r} has no count of 1 or more", _HOW_TO_WRITE_AN_ARMY)
    return _Squad(match["name"], int(match["size"] or 1))


def _army_subjects(armies: list[dict[str, int]], roster: Roster) -> list[Subject]:
    """The one fight between two armies. There is none if a patch has removed one of their units."""
    ours, theirs = armies
    subject = Subject(tuple(ours), tuple(theirs))
    return [subject] if all(name in roster.units for name in subject.ids) else []


def _distinct(subjects: Iterable[Subject], room: int) -> tuple[Subject, ...]:
    """Each subject once, in order. It stops at one more than `room`, which shows that there are too many."""
    distinct: dict[Subject, None] = {}
    for subject in subjects:
        distinct[subject] = None
        if len(distinct) > room:
            break
    return tuple(distinct)


def _wanted_range(record: ExpectationRecord, verb: Verb) -> _Range:
    """The range in which the result must lie."""
    if verb == "even":
        most_ahead = 1 + (EVEN_WITHIN if record.within is None else record.within)
        return _Range(1 / most_ahead, most_ahead)
    if verb == "use":
        return _Range(NEARLY_AS_GOOD if record.within is None else max(_LEAST_WORTH, 1 - record.within), inf)
    hits = record.hits
    wanted = _Range(hits[0], hits[-1]) if verb == "kill" else _wanted_chance(record.chance, verb)
    if wanted.low > wanted.high:
        raise BadValueError("this range runs backwards", "Write its lower end first.")
    return wanted


def _wanted_chance(written: list[float], verb: Verb) -> _Range:
    if not written:
        return _USUAL_CHANCES[verb]
    if len(written) == 2:
        return _Range(*written)
    if verb == "match":
        return _Range(*sorted([written[0], 1 - written[0]]))
    return _Range(written[0], 1)


def _how_to_match(expectation: Expectation, roster: Roster) -> str:
    if not expectation.is_filtered:
        return "Name units."
    roles = ", ".join(sorted(set(role_names_of(roster).values())))
    differ = ", and the two must differ" if expectation.is_of_pairs else ""
    return f"Each filter must leave a unit{differ}. The roles are: {roles}."
