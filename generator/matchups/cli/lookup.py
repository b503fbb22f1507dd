"""Finds the units, armies, upgrades and edits that a person typed."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from matchups import limits
from matchups.errors import MatchupsError
from matchups.roster import Roster, Unit
from matchups.upgrading import with_requirements
from matchups.wording.labels import labels_of
from matchups.wording.search import EXACT_RANKS, Match, letters, search

_MOST_NEAR = 8
_EDIT = re.compile(r"(?P<unit>[^:]+):(?P<stat>[^:]+): *(?P<value>-?[0-9]{0,13}\.?[0-9]+) *")


def find_unit(roster: Roster, typed: str) -> Unit:
    """The unit with this id, alias, name or job, in any case. Raises MatchupsError for none or several."""
    text = typed.strip().lower()
    if text in roster.units:
        return roster.units[text]
    # The ways to match, from the surest. The first that fits any unit decides.
    tests: list[Callable[[Unit], bool]] = [
        lambda unit: text in unit.aliases,
        lambda unit: text == unit.name.lower(),
        lambda unit: letters(text) in _spellings(roster, unit),
    ]
    matches = search(roster, typed)
    exact = _best_exact_ids(matches)
    tests.append(lambda unit: unit.id in exact)
    for test in tests:
        fitting = [unit for unit in roster.units.values() if test(unit)]
        fitting = [unit for unit in fitting if unit.id in roster.playable] or fitting
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            raise MatchupsError(
                f"'{typed}' fits several units. Use one of these ids:{_listed(roster, fitting)}"
            )
    near = [roster.units[match.unit_id] for match in matches[:_MOST_NEAR]] or _near(roster, letters(text))
    if near:
        raise MatchupsError(f"No unit is called '{typed}'. Did you mean:{_listed(roster, near)}")
    raise MatchupsError(f"No unit is called '{typed}'. Give a name or an id from the game's list of units.")


def _best_exact_ids(matches: list[Match]) -> set[str]:
    """The units that tie for the best match, if that is by a whole name or job."""
    if not matches or matches[0].rank >= EXACT_RANKS:
        return set()
    best = matches[0]
    return {
        match.unit_id
        for match in matches
        if match.rank == best.rank and match.is_unbuildable == best.is_unbuildable
    }


def _spellings(roster: Roster, unit: Unit) -> set[str]:
    return {letters(text) for text in (unit.name, unit.side + unit.name, labels_of(roster)[unit.id])} - {""}


def _near(roster: Roster, typed: str) -> list[Unit]:
    """The units whose name or id could have been mistyped as this."""
    by_word: dict[str, list[Unit]] = {}
    for unit in roster.units.values():
        for word in (letters(unit.name), unit.id):
            by_word.setdefault(word, []).append(unit)
    words = get_close_matches(typed, by_word, n=4)
    return list({unit.id: unit for word in words for unit in by_word[word]}.values())[:_MOST_NEAR]


def _listed(roster: Roster, units: list[Unit]) -> str:
    width = max(len(unit.id) for unit in units)
    return "".join(f"\n  {unit.id:{width}}  {labels_of(roster)[unit.id]}" for unit in units)


def find_army(roster: Roster, typed: str) -> dict[str, int]:
    """The counts by id of an army such as armpw:10,armrock:4. Raises MatchupsError."""
    army: dict[str, int] = {}
    for entry in filter(str.strip, typed.split(",")):
        name = entry
        count = "1"
        if ":" in entry:
            name, count = entry.rsplit(":", 1)
        # A number alone is a count whose colon was typed as a comma.
        if entry.strip().isdecimal() or not re.fullmatch(r"0*[1-9][0-9]{0,8}", count.strip()):
            raise MatchupsError(
                f"'{entry.strip()[:60]}' has no count of 1 to {limits.ARMY}. Write an army like UNIT:10, "
                "with commas between its units."
            )
        unit = find_unit(roster, name)
        army[unit.id] = army.get(unit.id, 0) + int(count)
    return army


def find_upgrades(roster: Roster, typed: str) -> frozenset[str]:
    """The ids of upgrades given by id or name, with commas between them. Raises MatchupsError."""
    words = [word.strip().lower() for word in typed.split(",") if word.strip()]
    named = {_upgrade_id(roster, word) for word in words}
    chosen = with_requirements(roster, named)
    for upgrade_id in sorted(chosen):
        if rivals := chosen.intersection(roster.upgrades[upgrade_id].excludes):
            raise MatchupsError(
                f"A player can have '{upgrade_id}' or '{min(rivals)}', never both. Leave one out."
            )
    return frozenset(named)


def _upgrade_id(roster: Roster, word: str) -> str:
    ids = {letters(upgrade.name): upgrade.id for upgrade in roster.upgrades.values()}
    ids |= {upgrade_id: upgrade_id for upgrade_id in roster.upgrades}
    if upgrade_id := ids.get(word) or ids.get(letters(word)):
        return upgrade_id
    if not roster.upgrades:
        hint = "The game has none."
    elif near := get_close_matches(word, roster.upgrades, n=4):
        hint = f"Did you mean: {', '.join(near)}?"
    else:
        hint = "Give an id from the data's upgrades."
    raise MatchupsError(f"No upgrade is called {word[:80]!r}. {hint}")


def find_edits(roster: Roster, typed: str) -> dict[str, dict[str, float]]:
    """New values by unit and stat, from text such as armpw:hit_points:300,corak:cost.metal:50."""
    edits: dict[str, dict[str, float]] = {}
    for entry in filter(str.strip, typed.split(",")):
        match = _EDIT.fullmatch(entry)
        if not match:
            raise MatchupsError(
                f"{entry[:60]!r} is no change. Write one like UNIT:hit_points:300, "
                "with the new value, and commas only between changes."
            )
        unit = find_unit(roster, match["unit"])
        stat = match["stat"].strip().lower()
        edits.setdefault(unit.id, {})[stat] = float(match["value"])
    return edits
