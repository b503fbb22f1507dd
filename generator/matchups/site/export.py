"""The CSV exports. No cell can be a formula."""

import csv
import gzip
from collections.abc import Mapping
from functools import lru_cache
from io import StringIO

from matchups.advice.answers import Answer, Answers
from matchups.advice.results import UnitResults
from matchups.advice.wins import Win
from matchups.combat import Armament, Matchup
from matchups.forecast.result import Forecast
from matchups.roster import Roster
from matchups.wording.caveats import ESTIMATE, NAMES, armament_caveats, unit_caveats

_COLUMNS = "attacker", "target", "ticks", "seconds", "hits", "duel_winner", "duel_ticks", "duel_hit_points"
_FORECAST_COLUMNS = "forecast_winner", "attacker_count", "target_count", "attacker_health", "target_health"
_ANSWER_COLUMNS = (
    "unit",
    "answer",
    "side",
    "factory",
    "unit_count",
    "answer_count",
    "chance",
    "kites",
    "counter",
)


def export_lines(roster: Roster, results: UnitResults, *, command: bool) -> bytes:
    """A line for each unit that this one can harm. The roster's first unit brings the header."""
    if not results.lines:
        results.lines.update({n: _line(roster, m, results.forecasts[n]) for n, m in results.matchups.items()})
    changed = {} if command else results.without_command
    lines = list((results.lines | {n: _line(roster, *pair) for n, pair in changed.items()}).values())
    if results.unit is roster.in_order[0]:
        ratios = (f"{cost}_ratio" for cost in roster.costs)
        lines.insert(0, ",".join([*_COLUMNS, *ratios, *_FORECAST_COLUMNS, "caveats", "verdict", "chance\n"]))
    return "".join(lines).encode()


def packed_lines(roster: Roster, results: UnitResults, *, command: bool) -> bytes:
    """Gzip files that follow one another are one gzip file."""
    return gzip.compress(export_lines(roster, results, command=command), mtime=0)


def export_answers(answers: Mapping[str, Answers]) -> bytes:
    """A line for each win that a unit's page names."""
    text = StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_ANSWER_COLUMNS)
    writer.writerows(
        _answer_cells(enemy, answer, answer.win)
        for enemy, by_side in answers.items()
        for of_side in by_side.values()
        for answer in of_side
        if answer.win
    )
    return text.getvalue().encode()


def _answer_cells(enemy: str, answer: Answer, win: Win) -> list[object]:
    cells = {
        "unit": enemy,
        "answer": answer.unit,
        "side": _as_text(answer.side),
        "factory": answer.factory,
        "unit_count": win.enemy_number,
        "answer_count": win.number,
        "chance": f"{win.chance:.3f}",
        "kites": win.kites,
        "counter": "yes" if answer.is_counter else "no",
    }
    return [cells[column] for column in _ANSWER_COLUMNS]


def _as_text(word: str) -> str:
    return f"'{word}" if word.startswith(("=", "+", "-", "@")) else word


def export_units(roster: Roster) -> bytes:
    text = StringIO()
    writer = csv.writer(text, lineterminator="\n")
    keys = "level", "layer", "hit_points", "shield", "speed"
    costs = [f"cost.{cost}" for cost in roster.costs]
    writer.writerow(["id", "name", "side", "kind", *keys, *costs, "price", "buildable", "caveats"])
    for unit in roster.in_order:
        words = map(_as_text, (unit.name, unit.side, unit.kind))
        figures = [*(getattr(unit, key) for key in keys), *unit.cost.values(), roster.prices[unit.id]]
        cells = [f"{stat:.13g}" if isinstance(stat, float) else stat for stat in figures]
        notes = " ".join(NAMES[caveat] for caveat in unit_caveats([unit]))
        writer.writerow([unit.id, *words, *cells, "yes" if unit.id in roster.buildable else "no", notes])
    # Without the mark, Excel garbles names.
    return text.getvalue().encode("utf-8-sig")


def _caveats(matchup: Matchup) -> str:
    names = _caveat_names(matchup.armament) | _caveat_names(matchup.other_armament)
    return " ".join(sorted(names if matchup.exact else names | {NAMES[ESTIMATE]}))


@lru_cache(maxsize=1 << 12)
def _caveat_names(armament: Armament) -> frozenset[str]:
    return frozenset(NAMES[caveat] for caveat in armament_caveats(armament))


def _line(roster: Roster, matchup: Matchup, found: Forecast | None) -> str:
    """No id holds a comma or a quote."""
    unit, other, _, _, kill, _, duel, _ = matchup
    if not kill:
        return ""
    rules = roster.rules
    killing = f"{rules.tick_of(kill.tick)},{kill.tick / rules.steps_per_second:.10g},{kill.hits}"
    ending = (
        f"{matchup.winner_id},{rules.tick_of(duel.tick)},{duel.left or duel.other_left}" if duel else ",,"
    )
    ratios = "".join([f"{ratio:.9g}," if (ratio := matchup.ratio(cost)) else "," for cost in roster.costs])
    groups, odds = _forecast_cells(unit.id, other.id, found) if found else (",,,,", ",")
    return f"{unit.id},{other.id},{killing},{ending},{ratios}{groups},{_caveats(matchup)},{odds}\n"


def _forecast_cells(name: str, other: str, found: Forecast) -> tuple[str, str]:
    """Those before the caveats, and those after."""
    (health, other_health), chance = found.health, found.chance
    winner = name if health > other_health else other if health < other_health else "" if health else "draw"
    groups = f"{winner},{found.counts[0]},{found.counts[1]},{health:.3g},{other_health:.3g}"
    if chance is None:
        return groups, "unknown," if found.blind_spot else ","
    return groups, f"{winner if found.verdict else ''},{chance:.3f}"
