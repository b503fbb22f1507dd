"""Changed stats in words, such as "range 460 → 400 (−13%)"."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from matchups.ability_stats import is_of_ability, split_stat
from matchups.advice.changes import Changes, Difference
from matchups.decoding import printable
from matchups.english import counted, listed
from matchups.roster import Roster, Unit
from matchups.wording import numbers
from matchups.wording.labels import labels_of
from matchups.wording.units import cost_name
from matchups.wording.upgrades import is_per_tick, stat_name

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
    """The old and the new value are both empty where the label says it all."""
    percent: str = ""

    def __str__(self) -> str:
        values = f"{self.old} → {self.new}" if self.new else ""
        return " ".join(filter(None, [self.label, values, self.percent]))

    def led_by(self, words: str) -> "StatChange":
        return self._replace(label=f"{words} {self.label}".strip())


def unit_changes(changes: Changes, name: str, *, in_full: bool) -> list[StatChange]:
    """Its own stats, those of each weapon, and then the values that only the game's own files have."""
    by_owner = defaultdict(list)
    for change in changes.stats(name):
        if not _is_only_an_id(changes, change):
            by_owner[change.of, change.id].append(change)
    worded = stat_changes(changes, by_owner["unit", name], in_full=in_full)
    for weapon_id, label in _weapon_labels(changes.new.units[name]).items():
        stats = stat_changes(changes, by_owner["weapon", weapon_id], in_full=in_full)
        worded += [stat.led_by(label) for stat in stats]
    values = changes.source_values(name)
    if in_full or len(values) <= _MOST_SOURCE_VALUES:
        return worded + [StatChange(_text(value.key), _text(value.old), _text(value.new)) for value in values]
    return [*worded, StatChange(f"{counted(len(values), 'other value')} in the game's files")]


def _is_only_an_id(changes: Changes, change: Difference) -> bool:
    """Whether a change is to the ids that a rename alters, which mean nothing to players."""
    if change.of != "unit":
        return False
    if change.key == "weapons" and changes.former[change.id].id != change.id:
        return _shown(change.old, "weapons", changes.old) == _shown(change.new, "weapons", changes.new)
    return change.key in ("id", "aliases")


def _present_id(changes: Changes, old_id: str) -> str:
    """The id that a unit of the old roster has now."""
    if old_id in changes.new.units:
        return old_id
    return next((name for name, was in changes.former.items() if was.id == old_id), old_id)


def unit_notes(changes: Changes, name: str) -> list[str]:
    """What one step did to a unit, to its weapons and to the upgrades that it can have."""
    if name not in changes.former:
        return ["added"]
    worded = unit_changes(changes, name, in_full=True)
    for upgrade in changes.new.upgrades.values():
        if upgrade.touches(changes.new.units[name]):
            stats = upgrade_changes(changes, upgrade.id, in_full=False)
            worded += [stat.led_by(f"{upgrade.name}:") for stat in stats]
    return [str(stat) for stat in worded]


def upgrade_changes(changes: Changes, name: str, *, in_full: bool) -> list[StatChange]:
    if name not in changes.old.upgrades:
        return [StatChange("added")]
    if name not in changes.new.upgrades:
        return [StatChange("removed")]
    return stat_changes(
        changes, [change for change in changes.upgrades if change.id == name], in_full=in_full
    )


def rule_changes(changes: Changes) -> list[StatChange]:
    """The changes to the rules. New weights of the costs are told as one change, to the price's whole sum."""
    weights = [change for change in changes.rules if change.key.startswith("worth")]
    others = [change for change in changes.rules if change not in weights]
    worded = stat_changes(changes, others, in_full=True)
    # The weights also change, with no change to `worth`, when a unit loses its main cost.
    if changes.old.weights != changes.new.weights:
        return [*worded, StatChange("price", _price_sum(changes.old), _price_sum(changes.new))]
    return worded + stat_changes(changes, weights, in_full=True)


def stat_changes(changes: Changes, changed: Sequence[Difference], *, in_full: bool) -> list[StatChange]:
    """The changes to one unit, weapon or upgrade, or to the rules."""
    # A sum, such as a weapon's whole damage, says nothing beside its parts.
    with_parts = {change.key.partition(".")[0] for change in changed if "." in change.key}
    worded = []
    against_targets = []
    for change in changed:
        if change.key.startswith("damage_against."):
            against_targets.append(change)
        elif change.key not in with_parts:
            worded += _worded(changes, change, in_full=in_full)
    return worded + _damage_against_changes(changes, against_targets, in_full=in_full)


def _damage_against_changes(
    changes: Changes, changed: Sequence[Difference], *, in_full: bool
) -> list[StatChange]:
    """One line for all the targets whose damage changed from and to the same amounts."""
    before: dict[str, float | None] = {}
    after: dict[str, float | None] = {}
    for change in changed:
        target = _present_id(changes, change.key.removeprefix("damage_against."))
        # A renamed target comes twice: its old id loses an amount, and its new id gains one.
        before[target] = before.get(target) if change.old is None else change.old
        after[target] = after.get(target) if change.new is None else change.new
    targets = defaultdict(list)
    for target, amount in before.items():
        if amount != after[target]:
            targets[amount, after[target]].append(target)
    worded = []
    for (old, new), names in targets.items():
        label = f"damage against {_names(changes, names, in_full=in_full)}"
        worded.append(StatChange(label, _damage_text(old), _damage_text(new), _percent(old, new)))
    return worded


def _damage_text(amount: float | None) -> str:
    return "its usual damage" if amount is None else numbers.as_listed(amount)


def _worded(changes: Changes, change: Difference, *, in_full: bool) -> list[StatChange]:
    key = change.key.partition(".")[0]
    if key == "effects":
        return _effect_changes(changes, change, in_full=in_full)
    if is_of_ability(key):
        return [_ability_change(changes, change)]
    if key in _LISTS_OF_UNITS:
        return _list_changes(changes, change, key, in_full=in_full)
    if key == "description" and not in_full:
        return [StatChange("new description" if change.new else "description removed")]
    is_weapon_name = change.of == "weapon" and key == "name"
    label = "weapon name" if is_weapon_name else stat_name(changes.new, change.key)
    return [_value_change(changes, change, key, label)]


def _ability_change(changes: Changes, change: Difference) -> StatChange:
    """A change within an ability, which has a key such as heals.rate or auras.2.range."""
    label = stat_name(changes.new, change.key)
    ability, position, *_ = change.key.split(".")
    if ability == "auras" and position != "1":
        label += f" (aura {position})"
    key, _ = split_stat(change.key)
    if key.endswith((".unit", ".units")):
        return StatChange(label, _units_text(changes, key, change.old), _units_text(changes, key, change.new))
    return _value_change(changes, change, change.key, label)


def _units_text(changes: Changes, key: str, ids: str | tuple[str, ...] | None) -> str:
    """The unit that is summoned, or those that an ability is limited to."""
    if ids is None:
        return "none" if key == "summons.unit" else "any"
    return _names(changes, [ids] if isinstance(ids, str) else ids, in_full=True) if ids else "none"


def _effect_changes(changes: Changes, change: Difference, *, in_full: bool) -> list[StatChange]:
    """A change to an upgrade's effect, which has a key such as effects.2.add.defense.melee."""
    position, _, within_effect = change.key.removeprefix("effects.").partition(".")
    key, _, stat = within_effect.partition(".")
    versions = (changes.old.upgrades[change.id], changes.new.upgrades[change.id])
    has_several = any(len(upgrade.effects) > 1 for upgrade in versions)
    lead = f"effect {position}" if has_several else ""
    if key in _LISTS_OF_UNITS:
        return [line.led_by(lead) for line in _list_changes(changes, change, key, in_full=in_full)]
    label = f"{lead} {_EFFECTS.get(key, key)} {stat_name(changes.new, stat)}".strip()
    return [_value_change(changes, change, key, label)]


def _value_change(changes: Changes, change: Difference, key: str, label: str) -> StatChange:
    old = _shown(change.old, key, changes.old)
    new = _shown(change.new, key, changes.new)
    if old == new and key == "weapons":
        # The names are alike, so only the ids show the change.
        old = _shown(change.old, "", changes.old)
        new = _shown(change.new, "", changes.new)
    return StatChange(label, old, new, "" if key == "level" else _percent(change.old, change.new))


def _list_changes(changes: Changes, change: Difference, key: str, *, in_full: bool) -> list[StatChange]:
    """Such as "now built by Barracks" and "no longer built by Stable"."""
    old = [_present_id(changes, name) for name in change.old or ()]
    new = change.new or ()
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
    """The units of these ids as a list in words. An id that is no unit's is an armor class."""
    names = [labels_of(changes.new).get(name) or labels_of(changes.old).get(name, name) for name in ids]
    if in_full or len(names) <= _MOST_NAMES:
        return listed(names)
    named = names[: _MOST_NAMES - 1]
    return listed([*named, f"{len(names) - len(named):,} others"])


def _weapon_labels(unit: Unit) -> dict[str, str]:
    """Each weapon's label, by id. A unit's only weapon needs none, and two of one name are numbered."""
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
    percent = 100 * (new / old - 1)
    sign = "+" if percent > 0 else "−"
    return f"({sign}{numbers.number(abs(percent), 0)}%)"


def _shown(value: object, key: str, roster: Roster) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return numbers.as_listed(value * roster.rules.ticks_per_second if is_per_tick(key) else value)
    if not isinstance(value, tuple):
        return _text(value)
    if key == "weapons":
        value = tuple(roster.weapons[name].name if name in roster.weapons else name for name in value)
    return ", ".join(value) or "none"


def _text(value: object) -> str:
    """Any value as text that is on one line, and safe in a terminal."""
    words = [] if value is None else str(value).split()
    return printable(" ".join(words))[:_LONGEST_TEXT] or "none"
