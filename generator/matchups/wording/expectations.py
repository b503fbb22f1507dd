"""Puts expectations, and what was found of them, into words."""

from collections import defaultdict
from collections.abc import Iterable

from matchups.advice import findings
from matchups.advice.findings import Case, Contradiction, Finding, Outcome
from matchups.english import counted, listed
from matchups.game import Expectation, Subject
from matchups.measured import tally_of
from matchups.roster import Roster
from matchups.wording.forecasts import army_name
from matchups.wording.labels import labels_of
from matchups.wording.levels import level_name
from matchups.wording.numbers import as_listed, number
from matchups.wording.played import played_in_full
from matchups.wording.units import cost_name

_MOST_NAMED = 3
_OBSTACLES = {
    findings.NO_PRICE: "one has no price",
    findings.NO_WEAPON: "one has no weapon",
    findings.NO_HARM: "it does no harm",
    findings.NO_TROOPS: "a side has no troops by then",
    findings.NO_COUNTER: "nothing of its level or below can bring it to a fight",
    findings.NO_CONTACT: "they cannot get at each other",
    findings.NOT_A_FIGHTER: "it takes a unit that is bought to fight in open battle",
    findings.NO_ENEMY: "it has no fight that can be forecast",
    "selfDestructs": "the forecast leaves out how one of them does its harm",
    "stockpile": "the fight turns on how many missiles are ready",
    "submarines": "fights with submarines have no forecast",
    "strafing": "strafing aircraft have no forecast against the ground",
}


def some_units(roster: Roster, ids: Iterable[str]) -> str:
    """Names the first few of these units, and counts the rest."""
    return first_few([labels_of(roster)[name] for name in dict.fromkeys(ids)])


def first_few(names: list[str]) -> str:
    if len(names) <= _MOST_NAMED + 1:
        return listed(names)
    return listed([*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED:,} more"])


def expectation_text(roster: Roster, expectation: Expectation) -> str:
    """Such as "Spears stop horses (Pike must beat Rider)"."""
    if not expectation.subjects:
        text = "An expectation about units that were removed"
    elif expectation.verb == "even":
        text = _of_sides(roster, expectation)
    elif expectation.verb in ("counter", "use"):
        text = _of_units(roster, expectation)
    elif expectation.counts:
        ours, theirs = _armies(roster, Case(expectation, expectation.subjects[0]))
        our_upgrades, their_upgrades = (_with(roster, upgrades) for upgrades in expectation.upgrades)
        text = f"{ours}{our_upgrades} must {expectation.verb} {theirs}{their_upgrades}"
    else:
        text = _of_pairs(roster, expectation)
    if expectation.cost:
        text += f", for the same {cost_name(expectation.cost)}"
    return f"{expectation.why.rstrip('.')} ({text})" if expectation.why else text


def _of_sides(roster: Roster, expectation: Expectation) -> str:
    levels = dict.fromkeys(subject.level for subject in expectation.subjects)
    names = [level_name(roster, level) for level in levels if level is not None]
    when = f" at {listed(names)}" if names else ""
    return f"{first_few(_sides_in(expectation))}{_with(roster, expectation.upgrades[0])} must be even{when}"


def _sides_in(expectation: Expectation) -> list[str]:
    return list(dict.fromkeys(side for subject in expectation.subjects for side in subject.sides))


def _of_units(roster: Roster, expectation: Expectation) -> str:
    ids = dict.fromkeys(subject.ours[0] for subject in expectation.subjects)
    text = f"{some_units(roster, ids)}{_with(roster, expectation.upgrades[0])}"
    text += f" must {'each ' if len(ids) > 1 else ''}have a {expectation.verb}"
    if sides := _sides_in(expectation):
        text += f" from {'each of ' if len(sides) > 1 else ''}{first_few(sides)}"
    if enemy_upgrades := _with(roster, expectation.upgrades[1]):
        text += f", against enemies{enemy_upgrades}"
    return text


def _of_pairs(roster: Roster, expectation: Expectation) -> str:
    upgrades, enemy_upgrades = expectation.upgrades
    ours = dict.fromkeys(unit for unit, _ in expectation.pairs)
    theirs = dict.fromkeys(other for _, other in expectation.pairs)
    text = f"{some_units(roster, ours)}{_with(roster, upgrades)} must {expectation.verb} "
    text += f"{some_units(roster, theirs)}{_with(roster, enemy_upgrades)}"
    if expectation.verb == "kill":
        text += f" in {_wanted(expectation)}"
    has_every_pair = len(expectation.pairs) >= len(ours) * len(theirs) - len(ours.keys() & theirs.keys())
    return text if has_every_pair else f"{text}, each against those nearest its level"


def _with(roster: Roster, upgrades: Iterable[str]) -> str:
    names = [roster.upgrades[upgrade].name for upgrade in upgrades if upgrade in roster.upgrades]
    return f" with {listed(names)}" if names else ""


def _armies(roster: Roster, case: Case) -> list[str]:
    armies = zip((case.subject.ours, case.subject.theirs), case.expectation.counts, strict=True)
    return [
        army_name(roster, [(roster.units[name], count) for name, count in zip(ids, counts, strict=True)])
        for ids, counts in armies
    ]


def _wanted(expectation: Expectation) -> str:
    """The range that the result must be in, such as "2 to 3 hits" or "0.55 or more"."""
    if expectation.verb == "even":
        return f"within {as_listed(round(100 * (expectation.high - 1), 6))}%"
    if expectation.verb == "use":
        return f"{number(100 * expectation.low, 0)}% or more"
    low = as_listed(expectation.low)
    high = as_listed(expectation.high)
    if expectation.verb == "kill":
        return f"{low} to {high} hits" if low != high else counted(int(expectation.low), "hit")
    return f"{low} or more" if expectation.high == 1 else f"{low} to {high}"


def lead_percent(multiple: float, digits: int = 0) -> str:
    """How far the stronger side is ahead, given the multiple of its spending that either is a match for."""
    return f"{number(100 * (max(multiple, 1 / multiple) - 1), digits)}%"


def value_text(finding: Finding) -> str:
    expectation, subject = finding.case
    if finding.obstacle == findings.NO_PRICE and expectation.cost:
        return f"no result, as one costs no {cost_name(expectation.cost)}"
    if finding.value is None:
        return f"no result, as {_OBSTACLES[finding.obstacle]}"
    if expectation.verb == "kill":
        return counted(int(finding.value), "hit")
    # A near miss must not be rounded into the range that it misses.
    miss = max(expectation.low - finding.value, finding.value - expectation.high)
    more_digits = 2 if 0 < miss <= 0.005 else 0
    if expectation.verb == "even":
        leader = subject.sides[0 if finding.value >= 1 else 1]
        return f"a lead of {lead_percent(finding.value, more_digits)} for {leader}"
    if expectation.verb == "use":
        return f"at best it is worth {number(100 * finding.value, more_digits)}% of its price"
    return f"a chance of {number(finding.value, 2 + more_digits)}"


def subject_text(roster: Roster, case: Case) -> str:
    """Such as "Pike against Rider", "Crown against Wild at level 2" or "A counter to Rider"."""
    subject = case.subject
    if case.expectation.counts:
        return " against ".join(_armies(roster, case))
    if case.expectation.verb == "even":
        return " against ".join(subject.sides) + _at_level(roster, subject)
    names = " against ".join(labels_of(roster)[name] for name in subject.ids)
    if case.expectation.verb == "counter":
        return f"A counter to {names}" + "".join(f" from {side}" for side in subject.sides)
    return names


def _at_level(roster: Roster, subject: Subject) -> str:
    return "" if subject.level is None else f" at {level_name(roster, subject.level)}"


def finding_text(roster: Roster, finding: Finding) -> str:
    text = f"{subject_text(roster, finding.case)}: {value_text(finding)}"
    if finding.value is not None:
        text += f", not {_wanted(finding.case.expectation)}"
    if finding.rival:
        rival = labels_of(roster)[finding.rival]
        is_counter = finding.case.expectation.verb == "counter"
        text += f". {rival} comes nearest" if is_counter else f". A player would build {rival} in its place"
    if finding.setup and (played := played_in_full(tally_of(roster, finding.setup))):
        text += f". {played}"
    if finding.contest:
        mixes = zip(finding.case.subject.sides, finding.contest.mixes, strict=True)
        text += "".join(
            f". The best mix of {side} has {some_units(roster, mix.shares)}" for side, mix in mixes
        )
    return text


def contradiction_text(roster: Roster, contradiction: Contradiction) -> str:
    finding, tally = contradiction
    forecast = f"{subject_text(roster, finding.case)}: {value_text(finding)} by the forecast"
    return f"{forecast}, which the engine contradicts. {played_in_full(tally)}"


def failure_lines(roster: Roster, outcome: Outcome) -> list[str]:
    """What is wrong with a broken expectation: its worst case, and a count if more than one fails."""
    expectation = outcome.expectation
    if not expectation.subjects:
        return ["Change it, or write 'expect: null' in the patch to drop the expectations of its base"]
    if not outcome.tested:
        return ["None of its fights could be tested"]
    failed = outcome.failed
    lines = [finding_text(roster, finding) for finding in failed[:1]]
    if len(failed) > 1:
        cases = "pairs" if expectation.is_of_pairs else "cases"
        lines.append(f"{len(failed):,} of its {len(expectation.subjects):,} {cases} fail")
    return lines + [contradiction_text(roster, one) for one in outcome.contradicted[:_MOST_NAMED]]


def untested_texts(roster: Roster, outcome: Outcome) -> list[str]:
    """Names the cases that could not be tested, with one line for each reason."""
    names = defaultdict(list)
    for finding in outcome.untested:
        names[finding.obstacle].append(subject_text(roster, finding.case))
    return [f"{first_few(cases)}, as {_OBSTACLES[obstacle]}" for obstacle, cases in names.items()]
