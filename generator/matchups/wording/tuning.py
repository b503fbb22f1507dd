"""Puts suggested values into words, each as the user would type it into the file."""

from matchups.advice.stat_groups import FARTHEST, Stat, StatGroup, sharers_of
from matchups.advice.tuning import SafeRange
from matchups.editing import Edits
from matchups.roster import Roster
from matchups.wording.expectations import some_units
from matchups.wording.upgrades import stat_name

HOW_FAR = f"from a {FARTHEST}th of the present value to {FARTHEST} times it"
"""How far a search for a value looks."""


def change_text(roster: Roster, group: StatGroup, edits: Edits) -> str:
    """Such as "metal cost 141 → 105", or "gold cost 240 → 400 for a squad of 6"."""
    changed = [stat for stat in group.stats if stat.differs_in(edits)]
    parts = [
        f"{_stat_name(roster, stat)} {_typed(stat, stat.value)} → {_typed(stat, edits[stat.name])}"
        for stat in changed
    ]
    return ", ".join(parts) + _measure(group) + _sharing(roster, group, changed)


def range_text(roster: Roster, safe: SafeRange) -> str:
    """Such as "damage 20: 20 to 28"."""
    group = safe.group
    present = ", ".join(f"{_stat_name(roster, stat)} {_typed(stat, stat.value)}" for stat in group.stats)
    least = _end_text(group, safe.least)
    most = _end_text(group, safe.most)
    if group.stats[0].notation.is_rate:
        # The shortest reload is the highest rate of fire.
        least, most = most, least
    if least and most:
        span = f"{least} to {most}"
    elif least:
        span = f"{least} or more"
    elif most:
        span = f"{most} or less"
    else:
        span = "any"
    return f"{present}{_measure(group)}: {span}"


def _end_text(group: StatGroup, end: Edits | None) -> str:
    """One end of a safe range, such as "20/35" for two stats. It is empty for an open end."""
    return "/".join(_typed(stat, end[stat.name]) for stat in group.stats) if end else ""


def _typed(stat: Stat, value: float) -> str:
    """A value as the file would have it. It has no separator of thousands, which a file would misread."""
    written = stat.notation.to_file(value)
    # An edit holds six decimals, so a rescaled value comes back a little off.
    digits = 7 if stat.notation.scale == 1 and not stat.notation.is_rate else 4
    shortest = written if written % 1 == 0 else float(f"{written:.{digits}g}")
    return f"{shortest:.6f}".rstrip("0").rstrip(".")


def _stat_name(roster: Roster, stat: Stat) -> str:
    name = stat.notation.label or stat_name(roster, stat.key)
    has_several_weapons = stat.name.startswith("weapons.")
    return f"{stat.weapon.name} {name}" if stat.weapon and has_several_weapons else name


def _measure(group: StatGroup) -> str:
    """Names the measure, where the file's number is not the one that pages show."""
    if group.name == "price" and group.unit.squad > 1:
        return f" for a squad of {group.unit.squad}"
    if group.name == "speed" and group.stats[0].notation.scale == 1:
        return " a tick"
    return ""


def _sharing(roster: Roster, group: StatGroup, changed: list[Stat]) -> str:
    """Warns of a shared weapon, as a value typed into it would change its other carriers too."""
    carriers = sharers_of(roster, group.unit, changed)
    if not carriers:
        return ""
    return f", in its own copy of the weapon that it shares with {some_units(roster, carriers)}"
