"""Puts the reasons for a verdict into words. The browser gets PHRASES, so that both say the same."""

from collections.abc import Iterable

from matchups.advice.reasons import Reason
from matchups.roster import Roster
from matchups.wording.labels import label_of, several
from matchups.wording.numbers import number

# Each starts with a name, so that it can follow "even though" as it is. {others} is only ever the subject.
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
    "firepower": "{units} give their side {times} times the total DPS.",
    "toughness": "{units} give their side {times} times the total hit points.",
    "loneFirepower": "1 {unit} has {times} times the total DPS of the other side.",
    "loneToughness": "1 {unit} has {times} times the total hit points of the other side.",
    "crowding": "{others} are too crowded for all to attack at once.",
    "overkill": "{others} waste more of their hits on overkill.",
    "evenThough": "{units} come out ahead even though {reason}",
}


def reason_lines(roster: Roster, reasons: Iterable[Reason]) -> list[str]:
    return [_reason_line(roster, reason) for reason in reasons]


def _reason_line(roster: Roster, reason: Reason) -> str:
    words = {
        name: value if isinstance(value, str) else number(value, 1) for name, value in reason.values.items()
    }
    if "hits" in words:
        words["hits"] += " hit" if reason.values["hits"] == 1 else " hits"
    words["unit"] = label_of(roster, reason.unit)
    units = several(roster, reason.unit)
    others = several(roster, reason.other)
    if not reason.favours_loser:
        return PHRASES[reason.key].format(units=units, others=others, **words)
    text = PHRASES[reason.key].format(units=units, others="they", **words)
    return PHRASES["evenThough"].format(units=others, reason=text)
