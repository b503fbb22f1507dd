"""Finds units by name, role or description. js/words/search.js does the same, and forgives typos."""

import re
from typing import NamedTuple

from matchups.roles import fighters_of, roles_of
from matchups.roster import Roster, Unit
from matchups.wording.labels import labels_of
from matchups.wording.units import summary_line

EXACT_RANKS = 2
"""A match of a lower rank is by a whole name or job."""
_OTHER_NAMES = {
    "missile silo": "nuke",
    "anti-air": "aa",
    "defence": "tower turret",
    "artillery tower": "artillery",
}


class Match(NamedTuple):
    is_unbuildable: bool
    rank: int
    is_no_fighter: bool
    label: str
    unit_id: str


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def job_words(roster: Roster, unit: Unit) -> str:
    """What players call its job."""
    role, weapons = roles_of(roster)[unit.id], [weapon for weapon in unit.weapons if weapon.does_harm]
    jobs = {
        "antiair": any(weapon.targets == ("air",) for weapon in weapons),
        "antinuke": any(weapon.effect == "intercept" for weapon in unit.weapons),
        "plane": unit.layer == "air",
        "tank": bool(weapons) and unit.kind == "vehicle",
    }
    words = [letters(role), _OTHER_NAMES.get(role, ""), *(job for job, applies in jobs.items() if applies)]
    return " ".join(dict.fromkeys(filter(None, [*words, *map(letters, unit.tags)])))


def _singulars(word: str) -> set[str]:
    return {
        word,
        *(re.sub(f"{end}$", new, word) for end, new in [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")]),
    }


def search(roster: Roster, typed: str) -> list[Match]:
    """The best first."""
    whole, forms, found = letters(typed), _singulars(letters(typed)) - {""}, []
    for unit in roster.units.values() if whole else ():
        name, jobs = letters(unit.name), job_words(roster, unit).split()
        about = f"{unit.name} {unit.id} {summary_line(roster, unit)} {unit.description}"
        known = [name, *jobs, *map(letters, about.split())]
        is_decoy = name == "commander" and name not in jobs
        fits = [
            (name in forms or name.removeprefix("the") in forms) and not is_decoy,
            bool(forms.intersection(jobs) or (whole[2:] and letters(unit.id).endswith(whole))),
            name.startswith(whole)
            or any(form[2:] and job.startswith(form) for form in forms for job in jobs),
            whole in name,
            all(
                any(word in text or text in _singulars(word) for text in known)
                for word in map(letters, typed.split())
            ),
        ]
        if any(fits):
            found.append(
                Match(
                    unit.id not in roster.playable,
                    fits.index(True),
                    any(fits[:3]) and unit.id not in fighters_of(roster),
                    labels_of(roster)[unit.id],
                    unit.id,
                )
            )
    return sorted(found)
