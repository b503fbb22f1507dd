"""The CSV exports. They hold only ids, cost names and numbers, so no cell can be a formula."""

import csv
from io import StringIO

from matchups.analysis.forecasts import PairForecast
from matchups.analysis.results import Row
from matchups.combat import Matchup
from matchups.roster import Roster

_COLUMNS = "attacker", "target", "ticks", "seconds", "hits", "duel_winner", "duel_ticks", "duel_hit_points"
_FORECAST_COLUMNS = "forecast_winner", "attacker_count", "target_count", "attacker_health", "target_health"


def export_lines(roster: Roster, row: Row, *, command: bool) -> bytes:
    """A line for each unit that this one can harm. The roster's first unit brings the header."""
    text = StringIO()
    writer = csv.writer(text, lineterminator="\n")
    if row.unit is roster.in_order[0]:
        writer.writerow([*_COLUMNS, *(f"{cost}_ratio" for cost in roster.costs), *_FORECAST_COLUMNS])
    pairs = {name: (matchup, row.forecasts[name]) for name, matchup in row.matchups.items()}
    pairs |= {} if command else row.without_command
    writer.writerows(
        [[*_cells(m, roster), *_forecast_cells(m, found)] for m, found in pairs.values() if m.kill]
    )
    return text.getvalue().encode()


def _cells(matchup: Matchup, roster: Roster) -> list[object]:
    unit, other, _, _, kill, _, duel, _ = matchup
    assert kill
    seconds = f"{kill.tick / roster.rules.ticks_per_second:.10g}"
    ratios = [f"{ratio:.9g}" if (ratio := matchup.ratio(cost)) else "" for cost in roster.costs]
    ending = (matchup.winner_id, duel.tick, duel.left or duel.other_left) if duel else ("", "", "")
    return [unit.id, other.id, kill.tick, seconds, kill.hits, *ending, *ratios]


def _forecast_cells(matchup: Matchup, found: PairForecast | None) -> tuple[object, ...]:
    if not found:
        return ("",) * len(_FORECAST_COLUMNS)
    lead = found.left_health - found.right_health
    winner = (
        matchup.unit.id if lead > 0 else matchup.other.id if lead < 0 else "" if found.left_health else "draw"
    )
    return winner, found.size, found.other_size, f"{found.left_health:.3g}", f"{found.right_health:.3g}"
