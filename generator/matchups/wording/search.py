"""Finds units by name, role or description. js/words/search.js does the same, and forgives typos."""

import re
from typing import NamedTuple

from matchups.roles import fighters_of, role_names_of, roles_of
from matchups.roster import Roster, Unit
from matchups.wording.labels import labels_of
from matchups.wording.units import summary_line

# The ranks of a match, from the best: by a whole name, by a job or the end of an id, by the start of a name
# or job, by any part of a name, and by words that may be anywhere in what is said of the unit.
_BY_NAME, _BY_JOB, _BY_START, _BY_PART, _BY_WORDS = range(5)
EXACT_RANKS = _BY_START
"""A match of a lower rank is by a whole name or job."""
# Fewer letters than this would fit the end of an id, or the start of a job, by mere chance.
_FEWEST_LETTERS = 3
_SINGULAR_ENDINGS = {"s": "", "es": "", "ies": "y", "men": "man"}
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
    """The share of its name's words that were not typed, so "gaul spearman" puts the plain Spearman first."""
    label: str
    unit_id: str


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def job_words(roster: Roster, unit: Unit) -> str:
    """The words that players use for the unit's job, with spaces between them."""
    role = roles_of(roster)[unit.id]
    weapons = [weapon for weapon in unit.weapons if weapon.does_harm]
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
    """The word itself, and each word of which it could be the plural."""
    return {word, *(re.sub(f"{plural}$", singular, word) for plural, singular in _SINGULAR_ENDINGS.items())}


def search(roster: Roster, typed: str) -> list[Match]:
    """The units that fit what was typed, the best first."""
    if not letters(typed):
        return []
    matches = []
    for unit in roster.units.values():
        rank = _rank(roster, unit, typed)
        if rank is not None:
            match = Match(
                is_unbuildable=unit.id not in roster.playable,
                rank=rank,
                standing=_standing(roster, unit) if rank <= _BY_START else 0,
                untyped_share=_untyped_share(unit.name, typed) if rank == _BY_WORDS else 0,
                label=labels_of(roster)[unit.id],
                unit_id=unit.id,
            )
            matches.append(match)
    return sorted(matches)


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
    # Data from elsewhere may give a decoy the very name of the job that it imitates.
    is_decoy = name == "commander" and name not in jobs
    if (name in forms or name.removeprefix("the") in forms) and not is_decoy:
        return _BY_NAME
    if forms.intersection(jobs) or (len(whole) >= _FEWEST_LETTERS and letters(unit.id).endswith(whole)):
        return _BY_JOB
    long_forms = tuple(form for form in forms if len(form) >= _FEWEST_LETTERS)
    if name.startswith(whole) or any(job.startswith(long_forms) for job in jobs):
        return _BY_START
    if whole in name:
        return _BY_PART
    about = f"{unit.name} {unit.id} {summary_line(roster, unit)} {unit.description}"
    known = [name, *jobs, *map(letters, about.split())]
    return _BY_WORDS if all(_is_among(letters(word), known) for word in typed.split()) else None


def _is_among(word: str, known: list[str]) -> bool:
    singulars = _singulars(word)
    return any(word in text or text in singulars for text in known)
