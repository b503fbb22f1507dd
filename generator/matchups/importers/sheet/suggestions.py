"""Suggests keys that an unknown heading may mean. They are offered to the user, and never taken unasked."""

import re

from matchups.importers.sheet.columns import CHANGE, meaning_of, split_heading

_SUGGESTIONS = {
    r"(rate of fire|fire rate|attack (speed|rate)|rof|rate)": ["reload", "attacks_per_second"],
    r"(summon|spawn) (cooldown|interval|time)": ["summons.every"],
    r".*(cooldown|interval|reload|repeat time|attack time).*": ["reload"],
    r"((display|troop|creature) name|troop|title|label|key)": ["name"],
    r"(max )?(life|health|hp|hit points)": ["hit_points"],
    r"(atk|(ground|melee|base) (attack|damage)|damage per (hit|shot))": ["damage"],
    r"dps": ["damage"],
    r"((move|movement|walk|max) )?(speed|velocity)|movement rate": ["speed_per_second", "speed"],
    r"accuracy": ["hit_chance"],
    r"evasion": ["dodge"],
    r"min(imum)? (attack )?range": ["least_range"],
    r"reach": ["range"],
    r"max shields?": ["shield"],
    r"(splash|aoe|area|blast)( radius| range| of effect)?": ["splash"],
    r"(train|training|build) time": ["build_time"],
    r"(hp |health )?regen": ["regeneration"],
    r"shield regen( rate)?": ["shield_regeneration"],
    r"(attack delay|prepare time)": ["wind_up"],
    r"crit chance": ["critical_chance"],
    r"crit mult(iplier)?": ["critical_factor"],
    r"(squad size|units per \w+)": ["squad"],
    r"(type|class|category)": ["kind", "tags"],
    r"(tag|attributes|armou?r (type|class|classes))": ["tags"],
    r"(attack|dmg|damage) (type|kind|class)": ["damage_type"],
    r"weapon name": ["weapon"],
    r"vision": ["sight"],
    r"(age|tech level)": ["level"],
    r"(flying|flies|movement|domain|is (air|flying)( unit)?)": ["layer"],
    r"(target|hits|can (hit|attack|target)( air)?|hits air)": ["targets"],
    r"(supply|pop|population)": ["cost.supply"],
    r"(heals?|healing)( rate| amount| power)?|hps": ["heals.rate", "regeneration"],
    r"(heal|healing) (range|radius)": ["heals.range"],
    r"life ?(steal|leech|drain)|leech|vampirism": ["lifesteal"],
    r"slow(s|ing)?( amount)?": ["on_hit.slow"],
    r"stuns?": ["on_hit.stun_seconds", "on_hit.stun"],
    r"stun (duration|time|length)": ["on_hit.stun_seconds"],
    r"(do ?t|poison|burn|bleed)( dps| damage)?|damage over time": ["on_hit.damage_per_second"],
    r"(do ?t|poison|burn|bleed|slow|effect|debuff) (duration|time|length)": ["on_hit.seconds"],
    r"(charge|first (hit|strike))( bonus)?": ["first_hit_bonus", "first_hit_factor"],
    r"(charge|first (hit|strike)) mult(iplier)?": ["first_hit_factor"],
    r"aura radius": ["aura.range"],
    r"aura (effect|bonus)|buff": ["aura"],
    r"summon|spawns?|summoned unit": ["summons"],
    r"(summon|spawn) (count|amount)": ["summons.count"],
    r"max (summons|spawns)|(summon|spawn) (limit|cap)": ["summons.most"],
}
# How a column's name may end without changing what it holds, as in range_m or speed16.
_ENDING = r" ?\d+$| (s|seconds|ms|m|mps|ticks|frames|rpm|pct)$"
_NOTES = {
    r"dps": "As damage, it needs a reload of 1",
    r"slow(s|ing)?( amount)?": "That is the share of its speed that the target loses",
    r"(charge|first (hit|strike))( bonus)?": "A bonus of 100% is a factor of 2",
    r"extends|inherits|parent|base": "Inheritance needs a source_filter",
    r"rate of fire|fire rate|attack (speed|rate)|rof|rate": "A reload is the seconds between attacks",
}


def suggested_keys(heading: str) -> list[str]:
    """The keys to offer, likeliest first. Of a nested key, such as stats.maxHealth, only the end counts."""
    if change := CHANGE.fullmatch(heading.strip().lower()):
        operation, stat = change.groups()
        keys = ["attacks_per_second"] if is_rate_of_fire(stat) else suggested_keys(stat)
        return [f"{operation}.{key}" for key in keys]
    words = _plain_words(heading)
    measure = split_heading(heading).measure
    if measure in ("rpm", "/min", "/minute", "per minute") and "reload" in _listed_for(words):
        return ["attacks_per_minute"]
    known = meaning_of(heading) or meaning_of(words)
    return _listed_for(words) or ([known.column.written] if known else [])


def is_rate_of_fire(heading: str) -> bool:
    """Whether a heading such as "Attack speed" may count attacks, where our reload counts seconds."""
    return "attacks_per_second" in suggested_keys(heading)


def may_be_an_effect(heading: str) -> bool:
    """Whether a column of a table of upgrades seems to say what they do, in words or as a bare stat."""
    is_prose = re.fullmatch(
        r"(effect|change|modifier|benefit|stat|amount|value)s?|.*does", _plain_words(heading)
    )
    return bool(is_prose or suggested_keys(heading))


def suggestion_text(heading: str, keys: list[str]) -> str:
    """The hint beside a question about a column, such as "Perhaps damage"."""
    words = _plain_words(heading)
    parts = [f"Perhaps {' or '.join(keys)}"] if keys else []
    if keys != ["attacks_per_minute"] and not CHANGE.fullmatch(heading.lower()):
        parts += [note for pattern, note in _NOTES.items() if re.fullmatch(pattern, words)]
    return ". ".join(parts)


def _plain_words(heading: str) -> str:
    words = split_heading(heading).words.rpartition(".")[2].replace("_", " ").rstrip("?: ")
    return re.sub(_ENDING, "", words)


def _listed_for(words: str) -> list[str]:
    return next((keys for pattern, keys in _SUGGESTIONS.items() if re.fullmatch(pattern, words)), [])
