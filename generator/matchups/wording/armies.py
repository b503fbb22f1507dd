"""An army in words."""

from matchups.forecast.fights import Army
from matchups.roster import Roster
from matchups.wording.caveats import UNMEASURED, is_unmeasured, unit_caveats
from matchups.wording.figures import number
from matchups.wording.forecasts import squad
from matchups.wording.plurals import listed
from matchups.wording.units import cost_name


def army_text(roster: Roster, army: Army) -> str:
    """Its squads, and in brackets what they cost."""
    totals = {
        cost: sum(roster.units[name].cost[cost] * n for name, n in army.items()) for cost in roster.costs
    }
    costs = ", ".join(f"{number(total)} {cost_name(cost)}" for cost, total in totals.items() if total)
    return (
        f"{listed([squad(roster, roster.units[name], count) for name, count in army.items()])} "
        f"({costs or 'free'})"
    )


def army_notes(roster: Roster, left: Army, right: Army) -> list[str]:
    ours, theirs = ([roster.units[name] for name in army] for army in (left, right))
    notes = [caveat.text for caveat in unit_caveats([*ours, *theirs])]
    return (
        [*notes, UNMEASURED.text] if any(is_unmeasured(u, other) for u in ours for other in theirs) else notes
    )
