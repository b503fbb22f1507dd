"""An answer in words, for a unit's page and the guide."""

from bisect import bisect
from typing import NamedTuple

from matchups.advice.answers import Answer
from matchups.roster import Roster, Unit
from matchups.site import addresses
from matchups.wording.figures import number
from matchups.wording.labels import labels_of, squad
from matchups.wording.units import costs_text

_ASIDES = {"air": "From the air", "underwater": "Under water"}


class AnswerRow(NamedTuple):
    unit: Unit
    name: str
    """With the fewest that win."""
    side: str
    source: str
    price: str
    how: str
    shade: str
    address: str


def answer_row(roster: Roster, enemy: Unit, answer: Answer) -> AnswerRow:
    unit = roster.units[answer.unit]
    factory = roster.units[answer.factory].name if answer.factory else unit.kind.capitalize()
    source = [_ASIDES.get(unit.layer, "") if unit.layer != enemy.layer else "", factory]
    if answer.remoteness and roster.levels[unit.id]:
        source.append(f"level {roster.levels[unit.id]}")
    source.append(f"{costs_text(unit)} each")
    row = AnswerRow(
        unit,
        labels_of(roster)[unit.id],
        answer.side,
        " · ".join(filter(None, source)),
        "Can kill it",
        "no sure win",
        "no",
        addresses.comparison(unit, enemy),
    )
    if not answer.size:
        return row
    kiting = {"answer": "backing away", "unit": "though kited"}.get(answer.kites, "")
    return row._replace(
        name=squad(roster, unit, answer.size),
        price=f"{number(answer.price, 1 if answer.price >= 0.1 else 2)} ×" if answer.price else "Wins",
        how="not hit back" if answer.is_unopposed else kiting or ("their price" if answer.price else ""),
        shade=f"r{6 - bisect([0.5, 0.8, 1.05, 1.5], answer.price)}",
        address=f"battle.html?left={unit.id}:{answer.size}&right={enemy.id}:{answer.enemy_size}&model=forecast",
    )
