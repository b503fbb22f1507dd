"""Finds units by name, role or description. js/words/search.js does the same, and forgives typos."""

import re
from typing import NamedTuple

from matchups.roles import fighters_of, role_names_of, roles_of
from matchups.roster import Roster, Unit
from matchups.wording.labels import labels_of
from matchups.wording.units import summary_line

EXACT_RANKS = 2
"""A match of a lower rank is by a whole name or job."""
_CLOSE_RANKS = 3
"""A match of a lower rank is at least by the start of a name or job."""
_BY_WORDS = 4
"""The rank of a match by several words, which may be anywhere in what is said of the unit."""
_OTHER_NAMES = {
    "missile silo": "nuke",
    "anti-air": "aa",
    "defence": "tower turret",
    "artillery tower": "artillery",
}


class Match(NamedTuple):
    is_unbuildable: bool
    rank: int
    standing: int
    """Within a rank, starting units come first, so that a commander leads its decoy. Then fighters."""
    untyped_share: float
    """Of its name's words, so that "gaul spearman" finds the Spearman before a rider with a spear."""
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
    names = [letters(role_names_of(roster)[unit.id]), letters(role)]
    words = [*names, _OTHER_NAMES.get(role, ""), *(job for job, applies in jobs.items() if applies)]
    return " ".join(dict.fromkeys(filter(None, [*words, *map(letters, unit.tags)])))


def _singulars(word: str) -> set[str]:
    return {
        word,
        *(re.sub(f"{end}$", new, word) for end, new in [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")]),
    }


def search(roster: Roster, typed: str) -> list[Match]:
    """The best first."""
    found = []
    for unit in roster.units.values() if letters(typed) else ():
        rank = _rank(roster, unit, typed)
        if rank is not None:
            match = Match(
                is_unbuildable=unit.id not in roster.playable,
                rank=rank,
                standing=_standing(roster, unit) if rank < _CLOSE_RANKS else 0,
                untyped_share=_untyped_share(unit.name, typed) if rank == _BY_WORDS else 0,
                label=labels_of(roster)[unit.id],
                unit_id=unit.id,
            )
            found.append(match)
    return sorted(found)


def _standing(roster: Roster, unit: Unit) -> int:
    if unit.starting:
        return 0
    return 1 if unit.id in fighters_of(roster) else 2


def _untyped_share(name: str, typed: str) -> float:
    forms = {form for word in typed.split() for form in _singulars(letters(word))}
    words = [letters(word) for word in name.split()]
    return sum(word not in forms for word in words) / max(1, len(words))


def _rank(roster: Roster, unit: Unit, typed: str) -> int | None:
    """The first of the ways in which the unit fits, or None if it does not."""
    whole = letters(typed)
    forms = _singulars(whole) - {""}
    name = letters(unit.name)
    jobs = job_words(roster, unit).split()
    about = f"{unit.name} {unit.id} {summary_line(roster, unit)} {unit.description}"
    known = [name, *jobs, *map(letters, about.split())]
    # Data from elsewhere may give a decoy the very name of the job that it imitates.
    is_decoy = name == "commander" and name not in jobs
    fits = [
        (name in forms or name.removeprefix("the") in forms) and not is_decoy,
        bool(forms.intersection(jobs) or (whole[2:] and letters(unit.id).endswith(whole))),
        name.startswith(whole) or any(form[2:] and job.startswith(form) for form in forms for job in jobs),
        whole in name,
        all(
            any(word in text or text in _singulars(word) for text in known)
            for word in map(letters, typed.split())
        ),
    ]
    return fits.index(True) if any(fits) else None
