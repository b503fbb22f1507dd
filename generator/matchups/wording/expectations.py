"""Puts expectations, and what was found of them, into words."""

from collections import defaultdict
from collections.abc import Iterable

from matchups.advice.expectations import NO_CONTACT, NO_HARM, NO_PRICE, NO_WEAPON, Finding, Outcome
from matchups.english import counted, listed
from matchups.game import Expectation
from matchups.roster import Roster
from matchups.wording.labels import labels_of
from matchups.wording.numbers import as_listed, number

_MOST_NAMED = 3
_OBSTACLES = {
    NO_PRICE: "one has no price",
    NO_WEAPON: "one has no weapon",
    NO_HARM: "it does no harm",
    NO_CONTACT: "they cannot get at each other",
    "selfDestructs": "the forecast leaves out how one of them does its harm",
    "stockpile": "the fight turns on how many missiles are ready",
    "submarines": "fights with submarines have no forecast",
    "strafing": "strafing aircraft have no forecast against the ground",
}


def some_units(roster: Roster, ids: Iterable[str]) -> str:
    """Names the first few of these units, and counts the rest."""
    return _first_few([labels_of(roster)[name] for name in dict.fromkeys(ids)])


def _first_few(names: list[str]) -> str:
    if len(names) <= _MOST_NAMED + 1:
        return listed(names)
    return listed([*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED:,} more"])


def expectation_text(roster: Roster, expectation: Expectation) -> str:
    """Such as "Spears stop horses (Pike must beat Rider)"."""
    if expectation.pairs:
        upgrades, enemy_upgrades = expectation.upgrades
        ours = _side_text(roster, [unit for unit, _ in expectation.pairs], upgrades)
        theirs = _side_text(roster, [other for _, other in expectation.pairs], enemy_upgrades)
        text = f"{ours} must {expectation.verb} {theirs}"
        if expectation.verb == "kill":
            text += f" in {_wanted(expectation)}"
        if not _has_every_pair(expectation):
            text += ", each against those nearest its level"
    else:
        text = "An expectation about units that were removed"
    return f"{expectation.why.rstrip('.')} ({text})" if expectation.why else text


def _has_every_pair(expectation: Expectation) -> bool:
    """Whether each unit meets every opponent, and not only those nearest its level."""
    ours = {unit for unit, _ in expectation.pairs}
    theirs = {other for _, other in expectation.pairs}
    return len(expectation.pairs) >= len(ours) * len(theirs) - len(ours & theirs)


def _side_text(roster: Roster, ids: list[str], upgrades: Iterable[str]) -> str:
    names = [roster.upgrades[upgrade].name for upgrade in upgrades if upgrade in roster.upgrades]
    return some_units(roster, ids) + (f" with {listed(names)}" if names else "")


def _wanted(expectation: Expectation) -> str:
    """The range that the result must be in, such as "2 to 3 hits" or "0.55 or more"."""
    low = as_listed(expectation.low)
    high = as_listed(expectation.high)
    if expectation.verb == "kill":
        return f"{low} to {high} hits" if low != high else counted(int(expectation.low), "hit")
    return f"{low} or more" if expectation.high == 1 else f"{low} to {high}"


def value_text(finding: Finding) -> str:
    expectation = finding.case.expectation
    if finding.value is None:
        return f"no result, as {_OBSTACLES[finding.obstacle]}"
    if expectation.verb == "kill":
        return counted(int(finding.value), "hit")
    # A near miss must not be rounded into the range that it misses.
    is_near_miss = not finding.holds and expectation.low <= round(finding.value, 2) <= expectation.high
    return f"a chance of {number(finding.value, 4 if is_near_miss else 2)}"


def pair_text(roster: Roster, finding: Finding) -> str:
    return " against ".join(labels_of(roster)[name] for name in finding.case.ids)


def finding_text(roster: Roster, finding: Finding) -> str:
    wanted = "" if finding.value is None else f", not {_wanted(finding.case.expectation)}"
    return f"{pair_text(roster, finding)}: {value_text(finding)}{wanted}"


def untested_texts(roster: Roster, outcome: Outcome) -> list[str]:
    """Names the pairs that could not be tested, with one line for each reason."""
    pairs = defaultdict(list)
    for finding in outcome.untested:
        pairs[finding.obstacle].append(pair_text(roster, finding))
    return [f"{_first_few(names)}, as {_OBSTACLES[obstacle]}" for obstacle, names in pairs.items()]
