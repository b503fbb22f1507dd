"""Changed stats in words, such as "range 460 → 400 (−13%)"."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from matchups.advice.changes import Changes, Figure
from matchups.decoding import printable
from matchups.english import counted, listed
from matchups.roster import Roster, Unit
from matchups.wording import numbers
from matchups.wording.labels import labels_of
from matchups.wording.units import cost_name
from matchups.wording.upgrades import PER_TICK, stat_name

# Short notes count the names in a list, and a unit's values from the game's own files, beyond these.
_MOST_NAMES = 4
_MOST_SOURCE_VALUES = 3
_LONGEST_TEXT = 200
_EFFECTS = {"add": "added", "multiply": "multiplier of", "set": "new value of"}
_LISTS_OF_UNITS = {"built_by": "built by", "replaces": "in place of", "units": "for"}


class StatChange(NamedTuple):
    label: str
    old: str = ""
    new: str = ""
    """Both are empty where the label says it all."""
    percent: str = ""

    def __str__(self) -> str:
        values = self.new and f"{self.old} → {self.new}"
        return " ".join(filter(None, [self.label, values, self.percent]))

    def led_by(self, words: str) -> "StatChange":
        return self._replace(label=f"{words} {self.label}".strip())


def unit_changes(changes: Changes, name: str, *, in_full: bool) -> list[StatChange]:
    """Its own stats, those of each weapon, and then the values that only the game's own files have."""
    by_owner = defaultdict(list)
    for figure in changes.stats(name):
        by_owner[figure.of, figure.id].append(figure)
    found = stat_changes(changes, by_owner["unit", name], in_full=in_full)
    for weapon_id, label in _weapon_labels(changes.new.units[name]).items():
        stats = stat_changes(changes, by_owner["weapon", weapon_id], in_full=in_full)
        found += [stat.led_by(label) for stat in stats]
    values = changes.source_values(name)
    if in_full or len(values) <= _MOST_SOURCE_VALUES:
        return found + [StatChange(_text(value.key), _text(value.old), _text(value.new)) for value in values]
    return [*found, StatChange(f"{counted(len(values), 'other value')} in the game's files")]


def unit_notes(changes: Changes, name: str) -> list[str]:
    """What one step did to a unit, to its weapons and to the upgrades that it can have."""
    if name not in changes.former:
        return ["added"]
    found = unit_changes(changes, name, in_full=True)
    for upgrade in changes.new.upgrades.values():
        if upgrade.touches(changes.new.units[name]):
            stats = upgrade_changes(changes, upgrade.id, in_full=False)
            found += [stat.led_by(f"{upgrade.name}:") for stat in stats]
    return [str(stat) for stat in found]


def upgrade_changes(changes: Changes, name: str, *, in_full: bool) -> list[StatChange]:
    if name not in changes.old.upgrades:
        return [StatChange("added")]
    if name not in changes.new.upgrades:
        return [StatChange("removed")]
    return stat_changes(changes, [f for f in changes.upgrades if f.id == name], in_full=in_full)


def rule_changes(changes: Changes) -> list[StatChange]:
    """The price is told by its sum, as a unit that loses its main cost changes that for all."""
    found = stat_changes(changes, [f for f in changes.rules if not f.key.startswith("worth")], in_full=True)
    if changes.old.weights != changes.new.weights:
        return [*found, StatChange("price", _price_sum(changes.old), _price_sum(changes.new))]
    return found + stat_changes(
        changes, [f for f in changes.rules if f.key.startswith("worth")], in_full=True
    )


def stat_changes(changes: Changes, changed: Sequence[Figure], *, in_full: bool) -> list[StatChange]:
    """The changes to one unit, weapon or upgrade, or to the rules."""
    # A sum says nothing beside its parts.
    with_parts = {figure.key.partition(".")[0] for figure in changed if "." in figure.key}
    found = []
    targets = defaultdict(list)
    for figure in changed:
        key, _, entry = figure.key.partition(".")
        if key == "damage_against":
            targets[figure.old, figure.new].append(entry)
        elif figure.key not in with_parts:
            found += _worded(changes, figure, in_full=in_full)
    for (old, new), names in targets.items():
        label = f"damage against {_names(changes, names, in_full=in_full)}"
        before, after = (
            "its usual damage" if amount is None else numbers.as_listed(amount) for amount in (old, new)
        )
        found.append(StatChange(label, before, after, _percent(old, new)))
    return found


def _worded(changes: Changes, figure: Figure, *, in_full: bool) -> list[StatChange]:
    key = figure.key.partition(".")[0]
    label = stat_name(changes.new, figure.key)
    lead = ""
    if key == "effects":
        _, place, key, *stat = figure.key.split(".", 3)
        upgrades = changes.old.upgrades[figure.id], changes.new.upgrades[figure.id]
        lead = f"effect {place}" if any(len(upgrade.effects) > 1 for upgrade in upgrades) else ""
        label = f"{lead} {_EFFECTS.get(key, key)} {stat_name(changes.new, ''.join(stat))}".strip()
    if key in _LISTS_OF_UNITS:
        return [stat.led_by(lead) for stat in _list_changes(changes, figure, key, in_full=in_full)]
    if (figure.of, key) == ("weapon", "name"):
        label = "weapon name"
    if key == "description" and not in_full:
        return [StatChange("new description" if figure.new else "description removed")]
    old = _shown(figure.old, key, changes.old)
    new = _shown(figure.new, key, changes.new)
    if old == new and key == "weapons":
        # The names are alike, so only the ids show the change.
        old = _shown(figure.old, "", changes.old)
        new = _shown(figure.new, "", changes.new)
    return [StatChange(label, old, new, "" if key == "level" else _percent(figure.old, figure.new))]


def _list_changes(changes: Changes, figure: Figure, key: str, *, in_full: bool) -> list[StatChange]:
    old = figure.old or ()
    new = figure.new or ()
    differing = {
        "now": [name for name in new if name not in old],
        "no longer": [name for name in old if name not in new],
    }
    return [
        StatChange(f"{when} {_LISTS_OF_UNITS[key]} {_names(changes, names, in_full=in_full)}")
        for when, names in differing.items()
        if names
    ]


def _names(changes: Changes, ids: Sequence[str], *, in_full: bool) -> str:
    """An id that is no unit's is an armor class."""
    names = [labels_of(changes.new).get(name) or labels_of(changes.old).get(name, name) for name in ids]
    if in_full or len(names) <= _MOST_NAMES:
        return listed(names)
    named = names[: _MOST_NAMES - 1]
    return listed([*named, f"{len(names) - len(named):,} others"])


def _weapon_labels(unit: Unit) -> dict[str, str]:
    """By id. A unit's only weapon needs no name, and two of one name are numbered."""
    names = {weapon.id: weapon.name for weapon in unit.weapons}
    if len(names) == 1:
        return dict.fromkeys(names, "")
    in_all = Counter(names.values())
    so_far = Counter[str]()
    labels = {}
    for weapon_id, name in names.items():
        so_far[name] += 1
        labels[weapon_id] = f"{name} ({so_far[name]})" if in_all[name] > 1 else name
    return labels


def _price_sum(roster: Roster) -> str:
    return " + ".join(
        cost_name(cost) if weight == 1 else f"{numbers.as_listed(weight)} × {cost_name(cost)}"
        for cost, weight in roster.weights.items()
    )


def _percent(old: object, new: object) -> str:
    if not (isinstance(old, int | float) and isinstance(new, int | float)):
        return ""
    if isinstance(old, bool) or old <= 0:
        return ""
    change = 100 * (new / old - 1)
    return f"({'+' if change > 0 else '−'}{numbers.number(abs(change), 0)}%)"


def _shown(value: object, key: str, roster: Roster) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return numbers.as_listed(value * roster.rules.ticks_per_second if key in PER_TICK else value)
    if isinstance(value, tuple) and key == "weapons":
        value = tuple(roster.weapons[name].name if name in roster.weapons else name for name in value)
    return (", ".join(value) or "none") if isinstance(value, tuple) else _text(value)


def _text(value: object) -> str:
    """On one line, and safe in a terminal."""
    words = [] if value is None else str(value).split()
    return printable(" ".join(words))[:_LONGEST_TEXT] or "none"
