"""The CSV exports. They hold only ids, cost names and numbers, which need no quotes and are no formula."""

from matchups.combat import Matchup
from matchups.roster import Roster

WITH_COMMAND = "export/matchups.csv"
WITHOUT_COMMAND = "export/matchups-no-command.csv"


def header(roster: Roster) -> str:
    columns = [
        "attacker",
        "target",
        "ticks",
        "seconds",
        "hits",
        "duel_winner",
        "duel_ticks",
        "duel_hit_points",
    ]
    return ",".join([*columns, *(f"{cost}_ratio" for cost in roster.costs)]) + "\n"


def row(matchup: Matchup, roster: Roster) -> str:
    """Nothing if the attacker cannot harm the target."""
    unit, other, _, _, kill, _, duel, rates = matchup
    if not (kill and duel):
        return ""
    ratios = "," * len(roster.costs)
    if rates:
        ratios = "".join(
            [f",{ratio:.9g}" if (ratio := matchup.ratio(cost)) else "," for cost in roster.costs]
        )
    return (
        f"{unit.id},{other.id},{kill.tick},{kill.tick / roster.rules.ticks_per_second:.10g},{kill.hits},"
        f"{matchup.winner_id},{duel.tick},{duel.left or duel.other_left}{ratios}\n"
    )
