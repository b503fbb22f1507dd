"""Expectations, and the changes that tune a fight, in words."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from matchups.advice.expectations import Finding, broken, cases_of, findings
from matchups.advice.tuning import Dial, Setting, smallest_mend
from matchups.editing import Edits, written
from matchups.english import counted, listed
from matchups.game import Expectation, Game
from matchups.roster import Roster
from matchups.wording.figures import as_listed, number
from matchups.wording.labels import labels_of
from matchups.wording.upgrades import figure_name

_MOST_NAMED, _MOST_MENDED = 3, 8


def some_units(roster: Roster, ids: Iterable[str]) -> str:
    names = [labels_of(roster)[name] for name in dict.fromkeys(ids)]
    return listed(
        [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED:,} more"] if names[_MOST_NAMED + 1 :] else names
    )


def expectation_text(roster: Roster, expectation: Expectation) -> str:
    ours, theirs = (
        some_units(roster, ids)
        + (
            f" with {listed([roster.upgrades[u].name for u in upgrades if u in roster.upgrades])}"
            if upgrades
            else ""
        )
        for ids, upgrades in zip(zip(*expectation.pairs, strict=True), expectation.upgrades, strict=True)
    )
    text = f"{ours} must {expectation.verb} {theirs}"
    text += f" in {_wanted(expectation)}" if expectation.verb == "kill" else ""
    return f"{expectation.why.rstrip('.')} ({text})" if expectation.why else text


def _wanted(expectation: Expectation) -> str:
    low, high = as_listed(expectation.low), as_listed(expectation.high)
    if expectation.verb == "kill":
        return f"{low} to {high} hits" if low != high else counted(int(expectation.low), "hit")
    return f"{low} or more" if expectation.high == 1 else f"{low} to {high}"


def value_text(finding: Finding) -> str:
    if finding.case.expectation.verb == "kill":
        return counted(int(finding.value), "hit") if finding.value else "no kill"
    return "no win" if finding.value is None else f"a chance of {number(finding.value, 2)}"


def finding_text(roster: Roster, finding: Finding) -> str:
    expectation, unit, other = finding.case
    return (
        f"{labels_of(roster)[unit.id]} against {labels_of(roster)[other.id]}: {value_text(finding)}, "
        f"not {_wanted(expectation)}"
    )


def change_text(roster: Roster, dial: Dial, *values: Edits) -> str:
    """Such as "metal cost 141 → 105"."""
    parts = [
        f"{figure_name(roster, re.sub(r'^weapons.[0-9]+.', '', name))} "
        + " → ".join(number(edits[name] * dial.scale, 3) for edits in (dial.values, *values))
        for name in dial.values
    ]
    return ", ".join(dict.fromkeys(parts))


class Failure(NamedTuple):
    expectation: Expectation
    pairs: list[Finding]
    mend: Setting | None
    """Of the first pair."""
    text: str


def failures(game: Game) -> list[Failure]:
    """Each broken expectation once, with its worst pair and a count of the others."""
    roster, found = game.roster, list[Failure]()
    for expectation, pairs in broken(findings(roster, cases_of(roster, game.expectations))).items():
        is_mended = len(found) < _MOST_MENDED
        mend = smallest_mend(roster, pairs[0]) if is_mended else None
        lines = [
            f"{expectation.place}: broken: {expectation_text(roster, expectation)}",
            finding_text(roster, pairs[0]),
        ]
        if mend:
            who, change = labels_of(roster)[mend.dial.unit.id], change_text(roster, mend.dial, mend.edits)
            lines.append(
                f"The smallest mend is {who}: {change}. Try --edit {written(mend.dial.unit, mend.edits)}"
            )
        elif is_mended:
            lines.append("No change to one figure mends it")
        if pairs[1:]:
            lines.append(f"{len(pairs):,} of its {len(expectation.pairs):,} pairs fail")
        found.append(Failure(expectation, pairs, mend, "\n  ".join(lines)))
    return found
