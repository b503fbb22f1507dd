"""Gives what was found of expectations as JSON. docs/commands.md gives the keys."""

from typing import TYPE_CHECKING, Any

from matchups.plays import written_squads

if TYPE_CHECKING:
    from matchups.advice.findings import Case, Outcome

_RESULTS = {"kill": "hits", "use": "worth", "even": "worth"}


def subject_data(case: "Case") -> dict[str, Any]:
    """Every subject has `unit` and `other`. They are ids, armies as they are written, or null."""
    expectation, subject = case
    if expectation.counts:
        ours, theirs = map(written_squads, case.armies(expectation.counts))
        return {"unit": ours, "other": theirs}
    data = {"unit": next(iter(subject.ours), None), "other": next(iter(subject.theirs), None)}
    return data if expectation.is_of_pairs else data | {"sides": subject.sides, "level": subject.level}


def broken_data(outcome: "Outcome") -> dict[str, Any]:
    expectation = outcome.expectation
    result = _RESULTS.get(expectation.verb, "chance")
    pairs = [subject_data(finding.case) | {result: finding.value} for finding in outcome.failed]
    for finding, tally in outcome.contradicted:
        pairs.append(
            subject_data(finding.case) | {result: finding.value, "played": tally.played, "won": tally.won}
        )
    return {**expectation.place._asdict(), "why": expectation.why, "pairs": pairs}
