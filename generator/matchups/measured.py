"""Finds which of the fights that the engine played still count, as their units have not changed since."""

import json
from collections import defaultdict
from hashlib import sha256

from matchups.game import for_fingerprint
from matchups.plays import Setup, Tally
from matchups.roster import Roster, per_roster


@per_roster
def _known_fingerprints(_: Roster) -> dict[str, str]:
    return {}


def unit_fingerprint(roster: Roster, unit_id: str) -> str:
    """A short hash of the rules and of one unit. It covers the values that only the engine reads, too."""
    known = _known_fingerprints(roster)
    if unit_id not in known:
        parts = [roster.rules, roster.units[unit_id], roster.definitions.get(unit_id)]
        text = json.dumps(parts, default=for_fingerprint, sort_keys=True)
        known[unit_id] = sha256(text.encode()).hexdigest()[:8]
    return known[unit_id]


def fingerprints_of(roster: Roster, setup: Setup) -> tuple[str, ...]:
    """That of each unit in a fight. A unit that is gone has an empty one."""
    return tuple(unit_fingerprint(roster, name) if name in roster.units else "" for name in setup.ids)


@per_roster
def tallies_of(roster: Roster) -> dict[Setup, Tally]:
    """The fights that were played with these very units and rules."""
    leads = defaultdict(list)
    for play in roster.plays:
        if play.fingerprints == fingerprints_of(roster, play.setup):
            leads[play.setup].append(play.lead)
    return {setup: Tally(tuple(of_setup)) for setup, of_setup in leads.items()}


def tally_of(roster: Roster, setup: Setup) -> Tally:
    """All the plays of a fight that still count, whichever way round they were written."""
    tallies = tallies_of(roster)
    leads = tallies.get(setup, Tally()).leads
    if setup.swapped() != setup:
        leads += tuple(-lead for lead in tallies.get(setup.swapped(), Tally()).leads)
    return Tally(leads)


def changed_units(roster: Roster) -> list[str]:
    """The ids of the units that have changed since their latest fight."""
    latest: dict[str, str] = {}
    for play in roster.plays:
        latest.update(zip(play.setup.ids, play.fingerprints, strict=True))
    return [
        name for name in roster.units if name in latest and latest[name] != unit_fingerprint(roster, name)
    ]
