"""Writes patch notes: a line for each changed unit, and below it the fights that its changes turn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from matchups.advice.causes import RULES, Cause, Consequence
from matchups.advice.changes import Changes
from matchups.advice.consequences import Measure, Moved
from matchups.advice.fair_prices import FairPrice
from matchups.advice.opponents import meets, unlikeliness
from matchups.advice.results import PairResult
from matchups.advice.support import contributions_of
from matchups.english import counted, listed
from matchups.roster import Roster, Unit
from matchups.support_roles import helps_others
from matchups.wording import numbers
from matchups.wording.balance import against_fair
from matchups.wording.forecasts import outcome
from matchups.wording.labels import labels_of
from matchups.wording.stat_changes import (
    StatChange,
    rule_changes,
    stat_changes,
    unit_changes,
    upgrade_changes,
)
from matchups.wording.support import changed_contribution_text
from matchups.wording.units import cost_name, price_name, summary_line

# Short notes show no more than this many turned fights under one entry.
_MOST_FIGHTS = 12
# The words for each result of a fight that turns, after the patch and before it.
_NOW: dict[Measure, dict[float | None, str]] = {
    Measure.GROUPS: {
        1: "is now favoured",
        0: "is now even",
        -1: "is now behind",
        None: "now has no forecast",
    },
    Measure.DUEL: {1: "now wins", 0: "now draws", -1: "now loses", None: "now has no result"},
}
_WAS: dict[Measure, dict[float | None, str]] = {
    Measure.GROUPS: {1: "was favoured", 0: "was even", -1: "was behind", None: "had no forecast"},
    Measure.DUEL: {1: "used to win", 0: "used to draw", -1: "used to lose", None: "had no result"},
}


class Turn(NamedTuple):
    """One sentence, on the fights of a unit that turn alike and for the same reason."""

    unit_id: str
    opening: str
    opponents: dict[str, str]
    """Their names, by id."""
    closing: str

    def __str__(self) -> str:
        return f"{self.opening} {listed(list(self.opponents.values()))} {self.closing}"


class Entry(NamedTuple):
    """What changed in one unit, one upgrade or the rules, and what follows from that."""

    name: str
    stats: list[StatChange]
    unit_id: str = ""
    turns: Sequence[Turn] = ()
    """The fights that short notes show."""
    other_turns: Sequence[Turn] = ()
    details: Sequence[str] = ()
    """The smaller effects."""
    in_an_army: Sequence[str] = ()
    """For a unit that helps others, what it adds to an army now and what it added before."""


class NoteRow(NamedTuple):
    cells: tuple[str, ...]
    units: tuple[str, ...] = ()
    """The ids of the unit or pair that it is about, if the new game has them."""


class Section(NamedTuple):
    """A table that stands beside the entries."""

    title: str
    headings: tuple[str, ...]
    rows: list[NoteRow]
    total: int

    @property
    def more(self) -> int:
        return self.total - len(self.rows)


class _Effect(NamedTuple):
    """A consequence, and the cause for which it is listed under one entry."""

    moved: Moved
    cause: Cause


def fights_in(turns: Iterable[Turn]) -> int:
    return sum(len(turn.opponents) for turn in turns)


def other_turns_text(entry: Entry) -> str:
    """How many fights turn that short notes do not show."""
    count = fights_in(entry.other_turns)
    verb = "turns" if count == 1 else "turn"
    return f"{counted(count, 'other fight' if entry.turns else 'uncommon fight')} {verb}"


def entries(changes: Changes, consequences: Iterable[Consequence], *, in_full: bool = False) -> list[Entry]:
    """The rules, each unit, and each upgrade. `in_full` names every value and every unit in a list."""
    effects = _effects_by_part(consequences)
    listed_entries = [_with_effects(Entry("Rules", rule_changes(changes)), changes.new, effects[RULES])]
    for unit in changes.new.in_order:
        if unit.id in changes.former:
            stats = unit_changes(changes, unit.id, in_full=in_full)
            entry = Entry(labels_of(changes.new)[unit.id], stats, unit.id)
            entry = _with_effects(entry, changes.new, effects[unit.id])
            listed_entries.append(_with_contributions(entry, changes, in_full=in_full))
    listed_entries += _uncarried_weapons(changes, in_full=in_full)
    for name in dict.fromkeys(stat.id for stat in changes.upgrades):
        upgrade = changes.new.upgrades.get(name) or changes.old.upgrades[name]
        listed_entries.append(
            Entry(f"{upgrade.name} (upgrade)", upgrade_changes(changes, name, in_full=in_full))
        )
    return [entry for entry in listed_entries if entry.stats or entry.turns or entry.other_turns]


def _with_contributions(entry: Entry, changes: Changes, *, in_full: bool) -> Entry:
    """Says what a changed unit adds to an army. With no attack, that replaces its fights in short notes."""
    was = changes.former[entry.unit_id]
    now = changes.new.units[entry.unit_id]
    if not (entry.stats and entry.unit_id in changes.edited and helps_others(now)):
        return entry
    lines = [
        changed_contribution_text(changes.new, old, new)
        for new in contributions_of(changes.new).get(now.id, ())
        for old in contributions_of(changes.old).get(was.id, ())
        if (old.companion.id, old.companions, old.number) == (new.companion.id, new.companions, new.number)
    ]
    if lines and not (in_full or now.armed or now.summons):
        entry = entry._replace(other_turns=())
    return entry._replace(in_an_army=lines)


def _uncarried_weapons(changes: Changes, *, in_full: bool) -> list[Entry]:
    """An entry for each changed weapon that no unit's line shows, as no unit carried it in both versions."""
    carried = {
        weapon.id
        for name, was in changes.former.items()
        for weapon in changes.new.units[name].weapons
        if any(earlier.id == weapon.id for earlier in was.weapons)
    }
    by_weapon = defaultdict(list)
    for stat in changes.weapons:
        if stat.id not in carried:
            by_weapon[stat.id].append(stat)
    return [
        Entry(f"{changes.new.weapons[name].name} (weapon)", stat_changes(changes, changed, in_full=in_full))
        for name, changed in by_weapon.items()
    ]


def _effects_by_part(consequences: Iterable[Consequence]) -> defaultdict[str, list[_Effect]]:
    """Files each under every unit that helps to cause it, and under the rules if they are enough."""
    effects = defaultdict(list)
    for moved, causes in consequences:
        for name in dict.fromkeys(moved.ids):
            if cause := next((cause for cause in causes if name in cause.parts), None):
                is_seen_by_it = moved.measure is Measure.HITS or moved.ids[0] == name
                effects[name].append(_Effect(moved if is_seen_by_it else moved.reversed(), cause))
        if cause := next((cause for cause in causes if cause.parts == {RULES}), None):
            effects[RULES].append(_Effect(_as_the_gainer_sees_it(moved), cause))
    return effects


def _as_the_gainer_sees_it(moved: Moved) -> Moved:
    is_loss = moved.measure is not Measure.HITS and (moved.after or 0) < (moved.before or 0)
    return moved.reversed() if is_loss else moved


def _with_effects(entry: Entry, roster: Roster, effects: list[_Effect]) -> Entry:
    """Adds what follows from an entry's changes. Short notes show the fights that players meet most."""

    def rank(effect: _Effect) -> tuple[object, ...]:
        moved = effect.moved
        has_no_result = moved.before is None or moved.after is None
        is_reversal = {moved.before, moved.after} == {-1, 1}
        return has_no_result, unlikeliness(roster, *_units(moved)), not is_reversal

    shown: list[_Effect] = []
    others = []
    for effect in sorted((effect for effect in effects if effect.moved.measure in _NOW), key=rank):
        unit, other = _units(effect.moved)
        is_or_was_armed = unit.armed or effect.moved.old.matchup.unit.armed
        if is_or_was_armed and meets(roster, unit, other) and len(shown) < _MOST_FIGHTS:
            shown.append(effect)
        else:
            others.append(effect)
    smaller = [effect for effect in effects if effect.moved.measure not in _NOW]
    details = [_detail(roster, effect, entry.unit_id) for effect in smaller]
    return entry._replace(
        turns=_turns(roster, shown, entry.unit_id),
        other_turns=_turns(roster, others, entry.unit_id),
        details=[detail for detail in details if detail],
    )


def _units(moved: Moved) -> tuple[Unit, Unit]:
    return moved.new.matchup.unit, moved.new.matchup.other


def _turns(roster: Roster, effects: list[_Effect], owner: str) -> list[Turn]:
    """Gathers the fights that read alike into sentences. `owner` is the id of the entry's unit, if any.

    Fights in groups come first, as they decide games, and of each kind the best results.
    """

    def place(effect: _Effect) -> tuple[bool, bool, float]:
        after = effect.moved.after
        return effect.moved.measure is Measure.DUEL, after is None, -(after or 0)

    turns: dict[tuple[str, str, str], Turn] = {}
    for effect in sorted(effects, key=place):
        turn = _turn(roster, effect, owner)
        first_alike = turns.setdefault((turn.unit_id, turn.opening, turn.closing), turn)
        first_alike.opponents.update(turn.opponents)
    return list(turns.values())


def _turn(roster: Roster, effect: _Effect, owner: str) -> Turn:
    """The sentence for one fight."""
    moved, cause = effect
    name, other = moved.ids
    labels = labels_of(roster)
    setting = f"For the same {price_name(roster)}" if moved.measure is Measure.GROUPS else "One on one"
    subject = "it" if name == owner else labels[name]
    was = "had no winner" if _is_stalemate(moved, moved.old) else _WAS[moved.measure][moved.before]
    now = "now has no winner" if _is_stalemate(moved, moved.new) else _NOW[moved.measure][moved.after]
    remarks = [was, *_remarks(cause, owner, name)]
    return Turn(
        unit_id=name,
        opening=f"{setting}, {subject} {now} against",
        opponents={other: labels[other]},
        closing=f"({'; '.join(remarks)}).",
    )


def _is_stalemate(moved: Moved, result: PairResult) -> bool:
    return moved.measure is Measure.GROUPS and bool(result.forecast and result.forecast.outheals)


def _remarks(cause: Cause, owner: str, subject: str) -> list[str]:
    """What else has a share in a result, beside the changes of the entry that it stands under."""

    def named(parts: frozenset[str]) -> str:
        words = {subject: "its own changes", RULES: "the new rules"}
        return listed([words.get(part, "the opponent's changes") for part in sorted(parts, reverse=True)])

    remarks = []
    if helpers := cause.parts - {owner}:
        remarks.append(f"together with {named(helpers)}")
    if cause.despite:
        remarks.append(f"despite {named(cause.despite)}")
    return remarks


def _detail(roster: Roster, effect: _Effect, owner: str) -> str:
    """A line for a smaller effect. It is empty if the result reads the same as before."""
    moved, cause = effect
    old = _result_text(moved, moved.old)
    new = _result_text(moved, moved.new)
    if old == new:
        return ""
    line = f"{_detail_label(roster, moved, owner)}: {old} → {new}"
    remarks = _remarks(cause, owner, owner or moved.ids[0])
    return f"{line} ({'; '.join(remarks)})" if remarks else line


def _result_text(moved: Moved, result: PairResult) -> str:
    """Reads the measure that moved from the old or the new result."""
    if moved.measure is Measure.LEAD:
        return ", ".join(filter(None, outcome(result.forecast))).lower()
    if moved.measure is Measure.RATIO:
        return f"×{numbers.ratio(result.matchup.ratio(moved.cost) or 0)}"
    kill = result.matchup.kill
    return counted(kill.hits, "hit") if kill else "never"


def _detail_label(roster: Roster, moved: Moved, owner: str) -> str:
    if moved.measure is Measure.HITS:
        return _hits_label(roster, moved, owner)
    first, second = (labels_of(roster)[name] for name in moved.ids)
    what = "Groups" if moved.measure is Measure.LEAD else f"Value for {cost_name(moved.cost)}"
    return f"{what} against {second}" if owner else f"{what} of {first} against {second}"


def _hits_label(roster: Roster, moved: Moved, owner: str) -> str:
    attacker, target = moved.ids
    labels = labels_of(roster)
    opening = "To kill" if attacker == owner else f"For {labels[attacker]} to kill"
    if attacker == target:
        return f"{opening} another {labels[target]}"
    return f"{opening} {'it' if target == owner else labels[target]}"


def added_and_removed(changes: Changes) -> list[Section]:
    tables = {
        "Added units": [
            NoteRow((labels_of(changes.new)[unit.id], summary_line(changes.new, unit)), (unit.id,))
            for unit in changes.added
        ],
        "Removed units": [
            NoteRow((labels_of(changes.old)[unit.id], summary_line(changes.old, unit)))
            for unit in changes.removed
        ],
    }
    return [Section(title, ("Unit", "Role"), rows, len(rows)) for title, rows in tables.items() if rows]


def fair_price_sections(roster: Roster, prices: Iterable[tuple[FairPrice, FairPrice]]) -> list[Section]:
    """The table of fair prices that moved. It stands under no unit, as peers and opponents move them too."""
    rows = [
        NoteRow((labels_of(roster)[now.unit.id], against_fair(was), against_fair(now)), (now.unit.id,))
        for was, now in prices
        if against_fair(was) != against_fair(now)
    ]
    return [Section("Fair prices", ("Unit", "Before", "After"), rows, len(rows))] if rows else []


def untested(changes: Changes) -> list[str]:
    """A sentence for each kind of change whose fights the notes do not compare."""
    upgrades = [
        changes.new.upgrades.get(change.id) or changes.old.upgrades[change.id] for change in changes.upgrades
    ]
    sentences = []
    if changes.added or changes.removed:
        sentences.append("The fights of added and removed units are not compared.")
    if any(not upgrade.automatic for upgrade in upgrades):
        sentences.append("Fights are compared without the upgrades that a player chooses.")
    return sentences
