"""The reasons for a verdict in words. The browser gets PHRASES."""

from collections.abc import Iterable

from matchups.advice.reasons import Reason
from matchups.roster import Roster
from matchups.wording.figures import number
from matchups.wording.labels import several

PHRASES = {
    "helpless": "{others} cannot hit back.",
    "bonus": "{units} do +{amount} damage against {tag}, so they kill one in {hits}.",
    "armor": "Armor cuts each hit on {units} from {full} to {taken}.",
    "multiplier": "{units} do {times} times the damage against {tag}, so they kill one in {hits}.",
    "betterArmor": "{units} have the better armor, which cuts each hit from {full} to {taken}.",
    "splash": "A blast from {units} hurts several at once.",
    "dodge": "{units} dodge {percent}% of hits.",
    "healing": "{units} heal as they fight.",
    "range": "{units} reach {far} against {near}, so they fire first.",
    "speed": "{units} are fast, so they take less fire.",
    "misses": "Many shots from {others} miss.",
    "firepower": "In all, the side with the {units} does {times} times the damage a second.",
    "toughness": "In all, the side with the {units} has {times} times the hit points.",
    "crowding": "Only part of a crowd of {others} can attack at once.",
    "overkill": "{others} waste hits on units that are already doomed.",
}


def reason_lines(roster: Roster, reasons: Iterable[Reason]) -> list[str]:
    lines = []
    for key, unit, other, values in reasons:
        words = {
            name: value if isinstance(value, str) else number(value, 1) for name, value in values.items()
        }
        if "hits" in words:
            words["hits"] += " hit" if values["hits"] == 1 else " hits"
        lines.append(PHRASES[key].format(units=several(roster, unit), others=several(roster, other), **words))
    return lines
