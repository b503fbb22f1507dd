"""Writes the CSV exports. No cell of theirs can be taken for a formula by a spreadsheet."""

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
    "played",
    "won",
)


def export_lines(roster: Roster, results: UnitResults, *, command: bool) -> bytes:
    """A line for each unit that this one can harm. The roster's first unit brings the header."""
    # The two exports share most of their lines, so the first one keeps them for the second.
    if not results.lines:
        for other_id, matchup in results.matchups.items():
            results.lines[other_id] = _line(roster, matchup, results.forecasts[other_id])
    lines = dict(results.lines)
    if not command:
        for other_id, (matchup, forecast) in results.without_command.items():
            lines[other_id] = _line(roster, matchup, forecast)
    header = _header(roster) if results.unit is roster.in_order[0] else ""
    return (header + "".join(lines.values())).encode()


def _header(roster: Roster) -> str:
    ratios = [f"{cost}_ratio" for cost in roster.costs]
    return ",".join([*_COLUMNS, *ratios, *_FORECAST_COLUMNS, "caveats", "verdict", "chance"]) + "\n"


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
        "played": win.tally.played,
        "won": win.tally.won,
    }
    return [cells[column] for column in _ANSWER_COLUMNS]


def _as_text(word: str) -> str:
    """An apostrophe keeps a spreadsheet from running a user's word as a formula."""
    return f"'{word}" if word.startswith(("=", "+", "-", "@")) else word


def export_units(roster: Roster) -> bytes:
    text = StringIO()
    writer = csv.writer(text, lineterminator="\n")
    keys = "level", "layer", "hit_points", "shield", "speed"
    costs = [f"cost.{cost}" for cost in roster.costs]
    writer.writerow(["id", "name", "side", "kind", *keys, *costs, "price", "buildable", "caveats"])
    for unit in roster.in_order:
        words = map(_as_text, (unit.name, unit.side, unit.kind))
        stats = [*(getattr(unit, key) for key in keys), *unit.cost.values(), roster.prices[unit.id]]
        cells = [f"{stat:.13g}" if isinstance(stat, float) else stat for stat in stats]
        notes = " ".join(NAMES[caveat] for caveat in unit_caveats([unit]))
        writer.writerow([unit.id, *words, *cells, "yes" if unit.id in roster.buildable else "no", notes])
    # Without a byte-order mark, Excel garbles names.
    return text.getvalue().encode("utf-8-sig")


def _caveats(matchup: Matchup) -> str:
    names = _caveat_names(matchup.armament) | _caveat_names(matchup.other_armament)
    return " ".join(sorted(names if matchup.exact else names | {NAMES[ESTIMATE]}))


@lru_cache(maxsize=1 << 12)
def _caveat_names(armament: Armament) -> frozenset[str]:
    return frozenset(NAMES[caveat] for caveat in armament_caveats(armament))


def _line(roster: Roster, matchup: Matchup, forecast: Forecast | None) -> str:
    """One pair's line, or nothing if the attacker cannot kill. No id holds a comma, so none is quoted."""
    kill = matchup.kill
    if not kill:
        return ""
    rules = roster.rules
    ids = f"{matchup.unit.id},{matchup.other.id}"
    killing = f"{rules.tick_of(kill.tick)},{kill.tick / rules.steps_per_second:.10g},{kill.hits}"
    ending = ",,"
    if duel := matchup.duel:
        ending = f"{matchup.winner_id},{rules.tick_of(duel.tick)},{duel.left or duel.other_left}"
    ratios = "".join([f"{ratio:.9g}," if ratio else "," for ratio in map(matchup.ratio, roster.costs)])
    groups, odds = _forecast_cells(matchup, forecast) if forecast else (",,,,", ",")
    return f"{ids},{killing},{ending},{ratios}{groups},{_caveats(matchup)},{odds}\n"


def _forecast_cells(matchup: Matchup, forecast: Forecast) -> tuple[str, str]:
    """The forecast's five cells before the caveats, and its two cells after them."""
    health, other_health = forecast.health
    count, other_count = forecast.counts
    if forecast.winner:
        winner = matchup.unit.id if forecast.winner == "left" else matchup.other.id
    else:
        # Sides that both keep their health could not finish each other, which is not a draw.
        winner = "" if health else "draw"
    groups = f"{winner},{count},{other_count},{health:.3g},{other_health:.3g}"
    if forecast.chance is None:
        return groups, "unknown," if forecast.blind_spot else ","
    return groups, f"{winner if forecast.verdict else ''},{forecast.chance:.3f}"
