"""Says each ability of a unit in a plain sentence. js/words/abilities.js is its twin."""

from collections.abc import Iterator

from matchups.english import listed, sentence
from matchups.roster import Aura, OnHit, Roster, Summoning, Unit, Weapon
from matchups.wording.labels import several, squad
from matchups.wording.numbers import number
from matchups.wording.upgrades import PER_TICK, stat_name

# More types of unit than this are not listed by name.
_MOST_NAMED = 4
PHRASES = {
    "heals": "Heals one hurt friend within {range} for {points} a second.",
    "healsOnly": "It heals only {units}.",
    "friends": "Friends within {range} {changes}.",
    "enemies": "Enemies within {range} {changes}.",
    "auraOnly": "That holds only for {units}.",
    "noTypes": "units that this site does not list",
    "tagged": "units that count as {tag}",
    "taggedOfSide": "units that count as {tag} ({side})",
    "manyTypes": "{count} types of unit, such as {units}",
    "summons": "Summons {units} at the start and every {time}, while it has fewer than {most}.",
    "ofWeapon": " of its {weapon}",
    "poisons": "Each hit{of} poisons for {rate} DPS for {time}.",
    "stuns": "Each hit{of} stuns for {time}.",
    "paralyses": (
        "Hits{of} build up paralysis and do no damage. "
        "A target is stunned once that reaches its hit points, for up to {time} after the last hit."
    ),
    "weakens": "Each hit{of} makes its target {changes} for {time}.",
    "stacks": "The effects of several hits add up.",
    "lifesteal": "Each hit{of} heals it by {percent}% of the damage done.",
    "charge": "The first hit{of} in a fight does {times} times the damage.",
    # A change to a stat follows "friends" or "makes its target". A few stats have verbs of their own.
    "more": "gain {amount} {stat}",
    "less": "lose {amount} {stat}",
    "more_damage": "do {amount} more damage",
    "less_damage": "do {amount} less damage",
    "more_damage_taken": "take {amount} more damage",
    "less_damage_taken": "take {amount} less damage",
    "more_speed": "move {amount} faster",
    "less_speed": "move {amount} slower",
    "more_reload": "take {amount} longer to reload",
    "less_reload": "take {amount} less time to reload",
    "more_regeneration": "regain {amount} more health a second",
    "less_regeneration": "regain {amount} less health a second",
}


def ability_lines(roster: Roster, unit: Unit) -> list[str]:
    """A line for each ability of the unit, and then for each of its weapons' abilities."""
    if not unit.has_abilities:
        return []
    lines = []
    if unit.heals:
        points = f"{number(unit.heals.rate)} hit point{'' if unit.heals.rate == 1 else 's'}"
        text = _say("heals", range=number(unit.heals.range), points=points)
        lines.append(text + _limit_text(roster, "healsOnly", unit.heals.units))
    lines += [_aura_line(roster, aura) for aura in unit.auras if changes_text(roster, aura)]
    if unit.summons:
        lines.append(_summons_line(roster, unit.summons))
    weapons = dict.fromkeys(unit.weapons)
    for weapon in weapons:
        of_weapon = _say("ofWeapon", weapon=weapon.name) if len(weapons) > 1 else ""
        lines += _weapon_lines(roster, weapon, of_weapon)
    return lines


def _say(key: str, **values: str) -> str:
    return sentence(PHRASES[key], values)


def _seconds_text(seconds: float) -> str:
    return f"{number(seconds)} second{'' if seconds == 1 else 's'}"


def _aura_line(roster: Roster, aura: Aura) -> str:
    text = _say(aura.affects, range=number(aura.range), changes=changes_text(roster, aura))
    return text + _limit_text(roster, "auraOnly", aura.units)


def _summons_line(roster: Roster, summons: Summoning) -> str:
    units = squad(roster, roster.units[summons.unit], summons.count)
    return _say("summons", units=units, time=_seconds_text(summons.every), most=number(summons.most))


def _limit_text(roster: Roster, key: str, ids: frozenset[str] | None) -> str:
    """A further sentence, with a space before it, if an ability is for only some units."""
    if ids is None or len(ids) == len(roster.units):
        return ""
    return " " + _say(key, units=_types_text(roster, [roster.units[name] for name in sorted(ids)]))


def _types_text(roster: Roster, units: list[Unit]) -> str:
    """A few types go by their names, and many by the tag that they alone have in the game or their side."""
    names = [several(roster, unit) for unit in units[:_MOST_NAMED]]
    if len(units) <= _MOST_NAMED:
        return listed(names) or PHRASES["noTypes"]
    ids = [unit.id for unit in units]
    side = units[0].side
    for tag in units[0].tags:
        tagged = [unit for unit in roster.units.values() if tag in unit.tags]
        if [unit.id for unit in tagged] == ids:
            return _say("tagged", tag=tag.replace("_", " "))
        if side and [unit.id for unit in tagged if unit.side == side] == ids:
            return _say("taggedOfSide", tag=tag.replace("_", " "), side=side)
    return _say("manyTypes", count=number(len(units)), units=listed(names[:2]))


def _weapon_lines(roster: Roster, weapon: Weapon, of_weapon: str) -> Iterator[str]:
    if weapon.on_hit:
        effects = list(_effect_sentences(roster, weapon, weapon.on_hit, of_weapon))
        if effects and weapon.on_hit.stacks:
            effects.append(PHRASES["stacks"])
        if effects:
            yield " ".join(effects)
    if weapon.lifesteal:
        yield _say("lifesteal", of=of_weapon, percent=number(100 * weapon.lifesteal))
    if weapon.first_hit_factor != 1:
        yield _say("charge", of=of_weapon, times=number(weapon.first_hit_factor))


def _effect_sentences(roster: Roster, weapon: Weapon, effect: OnHit, of_weapon: str) -> Iterator[str]:
    words = {"of": of_weapon, "time": _seconds_text(effect.seconds)}
    if effect.damage_per_second:
        yield _say("poisons", rate=number(effect.damage_per_second), **words)
    if effect.stun:
        yield _say("paralyses" if weapon.effect == "stun" else "stuns", **words)
    changes = changes_text(roster, effect)
    if changes:
        yield _say("weakens", changes=changes, **words)


def changes_text(roster: Roster, effect: Aura | OnHit) -> str:
    """Such as "do 60% less damage and move 50% slower". Empty if the effect changes no stat."""
    changes = []
    for stat, factor in sorted(effect.multiply.items()):
        if factor != 1:
            changes.append(_factor_text(roster, stat, factor))
    for stat, amount in sorted(effect.add.items()):
        if amount:
            changes.append(_addition_text(roster, stat, amount))
    return listed(changes)


def _factor_text(roster: Roster, stat: str, factor: float) -> str:
    direction = "more" if factor > 1 else "less"
    key = f"{direction}_{stat}" if f"{direction}_{stat}" in PHRASES else direction
    return _say(key, amount=f"{number(100 * abs(factor - 1), 1)}%", stat=stat_name(roster, stat))


def _addition_text(roster: Roster, stat: str, amount: float) -> str:
    direction = "more" if amount > 0 else "less"
    size = abs(amount) * (roster.rules.ticks_per_second if stat in PER_TICK else 1)
    # The other verbs, such as "move 2 faster", suit only a percentage.
    key = f"{direction}_{stat}" if stat in ("damage", "regeneration") else direction
    return _say(key, amount=number(size), stat=stat_name(roster, stat))
