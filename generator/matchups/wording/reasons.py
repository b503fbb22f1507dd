"""Puts the reasons for a verdict into words. The browser gets PHRASES, so that both say the same."""

from collections.abc import Iterable

from matchups.advice.ability_reasons import AbilityAdvantage
from matchups.advice.reasons import Reason
from matchups.english import sentence, sentence_case
from matchups.roster import Roster
from matchups.wording.abilities import changes_text
from matchups.wording.forecasts import army_name
from matchups.wording.labels import label_of, several
from matchups.wording.numbers import number

# Each can follow "even though" as it is. {others} is only ever the subject.
PHRASES = {
    "helpless": "{others} cannot hit back.",
    "bonus": "{units} do +{amount} damage against {tag}, so they kill one in {hits}.",
    "multiplier": "{units} do {times} times the damage against {tag}, so they kill one in {hits}.",
    "armor": "{units} have armor that cuts each hit from {full} to {taken}.",
    "betterArmor": "{units} have the better armor, which cuts each hit from {full} to {taken}.",
    "splash": "{units} hit several at once with splash damage.",
    "dodge": "{units} dodge {percent}% of hits.",
    "healing": "{units} heal as they fight.",
    "range": "{units} have the longer range, {far} against {near}.",
    "leastRange": "{others} cannot fire at what is inside their minimum range.",
    "speed": "{units} are faster.",
    "misses": "{others} miss more of their shots.",
    "numbers": "{units} have numbers on their side, {more} against {fewer}.",
    "fighters": "{units} have numbers on their side, {more} fighters against {fewer}.",
    "firepower": "{units} give their side {times} times the total DPS.",
    "toughness": "{units} give their side {times} times the total hit points.",
    "loneFirepower": "1 {unit} has {times} times the total DPS of the other side.",
    "loneToughness": "1 {unit} has {times} times the total hit points of the other side.",
    "crowding": "{others} are too crowded for all to attack at once.",
    "overkill": "{others} waste more of their hits on overkill.",
    # `s` ends a verb whose subject is the bearers of an ability.
    "heals": "the {bearers} heal{s} up to {total} a second.",
    "summons": "the {bearers} summon{s} {summoned}.",
    "poison": "the {bearers} poison{s} {their} targets for {amount} DPS.",
    "stun": "the {bearers} stun{s} {their} targets.",
    "lifesteal": "the {bearers} heal{s} by {percent}% of {their} damage.",
    "charge": "the {bearers} open{s} with a hit of {amount} times the damage.",
    "friendsAura": "the {bearers} make{s} friends nearby {changes}.",
    "enemiesAura": "the {bearers} make{s} enemies nearby {changes}.",
    "weakening": "the {bearers} make{s} {their} targets {changes}.",
    "leavesOutAbilities": "{reason}, not counting abilities.",
    "evenThough": "{units} come out ahead even though {reason}",
    "loneEvenThough": "The {unit} comes out ahead even though {reason}",
}


def reason_lines(roster: Roster, reasons: Iterable[Reason]) -> list[str]:
    return [_reason_line(roster, reason) for reason in reasons]


def _reason_line(roster: Roster, reason: Reason) -> str:
    if reason.armies:
        units, others = (army_name(roster, troops) for troops in reason.armies)
    else:
        units = several(roster, reason.unit)
        others = several(roster, reason.other)
    winners = several(roster, reason.other) if reason.has_lone_winner else "they"
    if reason.ability:
        text = _ability_text(roster, reason.ability)
    else:
        text = _stat_text(roster, reason, units, winners if reason.favours_loser else others)
    if reason.has_lone_winner:
        return PHRASES["loneEvenThough"].format(unit=label_of(roster, reason.other), reason=text)
    if reason.favours_loser:
        return PHRASES["evenThough"].format(units=others, reason=text)
    return sentence_case(text) if reason.ability else text


def _stat_text(roster: Roster, reason: Reason, units: str, others: str) -> str:
    words = {
        name: value if isinstance(value, str) else number(value, 1) for name, value in reason.values.items()
    }
    if "hits" in words:
        words["hits"] += " hit" if reason.values["hits"] == 1 else " hits"
    words["unit"] = label_of(roster, reason.unit)
    text = PHRASES[reason.key].format(units=units, others=others, **words)
    if reason.leaves_out_abilities:
        return PHRASES["leavesOutAbilities"].format(reason=text.removesuffix("."))
    return text


def _ability_text(roster: Roster, ability: AbilityAdvantage) -> str:
    bearer = ability.bearer
    words = {
        "amount": number(ability.amount),
        "total": number(ability.amount * ability.bearers),
        "percent": number(100 * ability.amount),
        "changes": changes_text(roster, ability.effect) if ability.effect else "",
        "summoned": several(roster, roster.units[bearer.summons.unit]) if bearer.summons else "",
    }
    if ability.bearers == 1:
        words |= {"bearers": label_of(roster, bearer), "s": "s", "their": "its"}
    else:
        words |= {"bearers": several(roster, bearer), "s": "", "their": "their"}
    return sentence(PHRASES[ability.key], words)
