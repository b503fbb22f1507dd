"""Finds a unit from what a person typed."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from matchups import limits
from matchups.errors import MatchupsError
from matchups.roster import Roster, Unit
from matchups.upgrading import with_requirements
from matchups.wording.labels import labels_of
from matchups.wording.search import EXACT_RANKS, letters, search

_MOST_NEAR = 8


def find_unit(roster: Roster, typed: str) -> Unit:
    """The unit with this id, alias, name or job, in any case. Raises MatchupsError for none or several."""
    text = typed.strip().lower()
    if text in roster.units:
        return roster.units[text]
    tests: list[Callable[[Unit], bool]] = [
        lambda unit: text in unit.aliases,
        lambda unit: text == unit.name.lower(),
        lambda unit: letters(text) in _spellings(roster, unit),
    ]
    matches = search(roster, typed)
    exact = {m.unit_id for m in matches if m.rank < EXACT_RANKS and m[:2] == matches[0][:2]}
    tests.append(lambda unit: unit.id in exact)
    for test in tests:
        found = [unit for unit in roster.units.values() if test(unit)]
        found = [unit for unit in found if unit.id in roster.playable] or found
        if len(found) == 1:
            return found[0]
        if found:
            raise MatchupsError(
                f"'{typed}' fits several units. Use one of these ids:{_listed(roster, found)}"
            )
    if near := [roster.units[match.unit_id] for match in matches[:_MOST_NEAR]] or _near(
        roster, letters(text)
    ):
        raise MatchupsError(f"No unit is called '{typed}'. Did you mean:{_listed(roster, near)}")
    raise MatchupsError(f"No unit is called '{typed}'. Give a name or an id from the game's list of units.")


def _spellings(roster: Roster, unit: Unit) -> set[str]:
    return {letters(text) for text in (unit.name, unit.side + unit.name, labels_of(roster)[unit.id])} - {""}


def _near(roster: Roster, typed: str) -> list[Unit]:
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
        name, colon, count = entry.rpartition(":") if ":" in entry else (entry, "", "1")
        if not re.fullmatch(r"0*[1-9][0-9]{0,8}", count.strip()) or (not colon and name.strip().isdecimal()):
            raise MatchupsError(
                f"'{entry.strip()[:60]}' has no count of 1 to {limits.ARMY}. Write an army like UNIT:10, "
                "with commas between its units."
            )
        unit = find_unit(roster, name)
        army[unit.id] = army.get(unit.id, 0) + int(count)
    return army


def find_upgrades(roster: Roster, typed: str) -> frozenset[str]:
    """The ids of upgrades given by id or name, with commas between them. Raises MatchupsError."""
    known = {letters(u.name): u.id for u in roster.upgrades.values()} | {
        name: name for name in roster.upgrades
    }
    found = set()
    for word in filter(None, (word.strip().lower() for word in typed.split(","))):
        if not (name := known.get(word) or known.get(letters(word))):
            near = get_close_matches(word, roster.upgrades, n=4)
            hint = f"Did you mean: {', '.join(near)}?" if near else "Give an id from the data's upgrades."
            raise MatchupsError(
                f"No upgrade is called {word[:80]!r}. {hint if known else 'The game has none.'}"
            )
        found.add(name)
    chosen = with_requirements(roster, found)
    for one in sorted(chosen):
        if rivals := chosen.intersection(roster.upgrades[one].excludes):
            raise MatchupsError(f"A player can have '{one}' or '{min(rivals)}', never both. Leave one out.")
    return frozenset(found)


def find_edits(roster: Roster, typed: str) -> dict[str, dict[str, float]]:
    """By unit and figure, from such as armpw:hit_points:300,corak:cost.metal:50. Raises MatchupsError."""
    found: dict[str, dict[str, float]] = {}
    for entry in filter(str.strip, typed.split(",")):
        if not (parts := re.fullmatch(r"([^:]+):([^:]+): *(-?[0-9]{0,13}\.?[0-9]+) *", entry)):
            raise MatchupsError(
                f"{entry[:60]!r} is no change. Write one like UNIT:hit_points:300, "
                "with the new value, and commas only between changes."
            )
        found.setdefault(find_unit(roster, parts[1]).id, {})[parts[2].strip().lower()] = float(parts[3])
    return found
