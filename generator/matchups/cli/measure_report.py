"""Writes what a run of `measure` came to, in words and as JSON."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from matchups.advice.expectations import outcomes_of
from matchups.advice.findings import Outcome
from matchups.advice.played import attempts_of
from matchups.english import counted
from matchups.game import Game
from matchups.measuring.session import Session
from matchups.measuring.surprises import Surprise, surprises_in
from matchups.plays import Setup, written_squads
from matchups.roster import Roster
from matchups.wording.expectations import contradiction_text, expectation_text, first_few
from matchups.wording.labels import labels_of
from matchups.wording.numbers import number

_MOST_SURPRISES = 10


class Counters(NamedTuple):
    """What the engine made of the wins that pages name. Each is the id of a unit and that of its enemy."""

    confirmed: list[tuple[str, str]]
    needed_more: list[tuple[str, str]]
    """These won, but only with more units than the forecast gave."""
    lost: list[tuple[str, str]]


class Report(NamedTuple):
    roster: Roster
    engine: str
    path: Path
    played: int
    remaining: int | None
    """The fights that are still wanted. It is None if the run was stopped."""
    counters: Counters
    contradicted: list[Outcome]
    unplayable: dict[Setup, str]
    surprises: list[Surprise]


def report_of(game: Game, session: Session, engine: str, path: Path, *, is_finished: bool) -> Report:
    roster = session.roster
    return Report(
        roster=roster,
        engine=engine,
        path=path,
        played=len(session.plays),
        remaining=session.count_wanted() if is_finished else None,
        counters=_counters(roster),
        contradicted=[outcome for outcome in outcomes_of(roster, game.expectations) if outcome.contradicted],
        unplayable=session.unplayable,
        surprises=surprises_in(roster),
    )


def _counters(roster: Roster) -> Counters:
    """A close win that has yet to be played again is in no list."""
    counters = Counters([], [], [])
    for enemy, by_unit in attempts_of(roster).items():
        for unit, attempts in by_unit.items():
            last = attempts[-1].tally
            if not last.is_unbeaten:
                counters.lost.append((unit, enemy))
            elif not last.plays_wanted:
                has_never_lost = all(attempt.tally.is_unbeaten for attempt in attempts)
                (counters.confirmed if has_never_lost else counters.needed_more).append((unit, enemy))
    return counters


def as_text(report: Report) -> str:
    blocks = [_summary_lines, _unplayable_lines, _contradiction_lines, _surprise_lines]
    return "\n\n".join(filter(None, ("\n".join(block(report)) for block in blocks)))


def _summary_lines(report: Report) -> Iterator[str]:
    played = f"Played {counted(report.played, 'fight')} in {report.engine}."
    yield f"{played} Commit {report.path}, and the site will show them." if report.played else played
    confirmed, needed_more, lost = map(len, report.counters)
    if confirmed or needed_more or lost:
        yield (
            f"Of the counters played so far, {confirmed:,} won as forecast, {needed_more:,} needed more "
            f"units, and {lost:,} lost and are no longer named."
        )
    if report.remaining is None:
        yield "The run was stopped. Run it again to carry on."
    elif report.remaining:
        yield f"Run it again to play at least {report.remaining:,} more."
    else:
        yield "Nothing is left to play."


def _unplayable_lines(report: Report) -> Iterator[str]:
    labels = labels_of(report.roster)
    by_reason = defaultdict(list)
    for setup, reason in report.unplayable.items():
        ours, theirs = (" and ".join(labels[name] for name, _ in army) for army in (setup.left, setup.right))
        by_reason[reason.rstrip(".")].append(f"{ours} against {theirs}")
    if by_reason:
        yield "These could not be played:"
    for reason, fights in by_reason.items():
        yield f"  {first_few(fights)}: {reason}"


def _contradiction_lines(report: Report) -> Iterator[str]:
    if report.contradicted:
        yield "The engine contradicts these expectations, so 'matchups check' fails:"
    for outcome in report.contradicted:
        yield f"  {outcome.expectation.place}: {expectation_text(report.roster, outcome.expectation)}"
        yield from (f"    {contradiction_text(report.roster, one)}" for one in outcome.contradicted)


def _surprise_lines(report: Report) -> Iterator[str]:
    if not report.surprises:
        yield "Of the units that have met three opponents, none is far from its forecast."
        return
    yield "These did far better or worse than forecast, so their stats may not tell the whole story:"
    for unit, extra_lead, opponents in report.surprises[:_MOST_SURPRISES]:
        way = "better" if extra_lead > 0 else "worse"
        amount = f"by {number(100 * abs(extra_lead), 0)}% of an army's health"
        label = labels_of(report.roster)[unit.id]
        yield f"  {label} ({unit.id}): {way} {amount}, against {opponents} opponents"
    if len(report.surprises) > _MOST_SURPRISES:
        yield f"  and {len(report.surprises) - _MOST_SURPRISES:,} more, which --json lists"


def as_data(report: Report) -> dict[str, Any]:
    """docs/commands.md gives the keys."""
    counters = {
        name: [{"answer": unit, "unit": enemy} for unit, enemy in pairs]
        for name, pairs in report.counters._asdict().items()
    }
    return {
        "engine": report.engine,
        "file": str(report.path),
        "played": report.played,
        "remaining": report.remaining,
        **counters,
        "contradicted": [
            outcome.expectation.place._asdict() | {"why": outcome.expectation.why}
            for outcome in report.contradicted
        ],
        "unplayable": [
            {"left": written_squads(setup.left), "right": written_squads(setup.right), "reason": reason}
            for setup, reason in report.unplayable.items()
        ],
        "surprises": [
            {"unit": unit.id, "extra_lead": round(extra_lead, 3), "opponents": opponents}
            for unit, extra_lead, opponents in report.surprises
        ],
    }
