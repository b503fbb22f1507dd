"""The guide to one side against another. Its script lays out the rows of the sides that a reader chooses."""

from typing import NamedTuple

from matchups.advice.answers import Answer
from matchups.advice.availability import fielders_of, sides_of, usual_count
from matchups.advice.overview import RoleLine, overview
from matchups.roles import fighters_of, roles_of
from matchups.roster import Unit
from matchups.site.context import Context
from matchups.site.pages.answer_rows import answer_row
from matchups.wording.labels import labels_of, several

_MOST_ANSWERS = 2


class GuidePage(NamedTuple):
    data: dict[str, object]
    sides: list[str]
    levels: list[int]
    overview: list[RoleLine]


def guide_page(context: Context) -> bytes:
    roster, levels = context.roster, context.roster.levels
    fighters = [
        u for u in fighters_of(roster).values() if roles_of(roster)[u.id] not in ("builder", "factory")
    ]
    fighters.sort(key=lambda u: (levels[u.id], not u.speed, u.layer != "land", roster.prices[u.id]))
    places, sides = {unit.id: place for place, unit in enumerate(fighters)}, sides_of(roster)

    def shown(enemy: Unit, answers: list[Answer]) -> list[list[object]]:
        """The best two at each level that a reader may narrow it to."""
        wins = [answer for answer in answers if answer.size and answer.unit in places]
        kept = [
            a
            for at, a in enumerate(wins)
            if sum(levels[b.unit] <= levels[a.unit] for b in wins[:at]) < _MOST_ANSWERS
        ]
        return [
            [places[a.unit], a.size, row.price, int(row.shade[1]), int(a.kites == "answer")]
            for a in kept
            for row in [answer_row(roster, enemy, a)]
        ]

    def without_side(unit: Unit, label: str) -> str:
        return label.replace(f" ({unit.side})", "").replace(f"({unit.side}, ", "(")

    units = [
        {
            "id": unit.id,
            "label": without_side(unit, labels_of(roster)[unit.id]),
            "plural": without_side(unit, several(roster, unit)),
            "badge": context.markup.badge[unit.id],
            "portrait": context.assets.portraits.get(unit.id),
            "level": levels[unit.id],
            "sides": [sides.index(side) for side in fielders_of(roster)[unit.id]],
            "count": usual_count(roster, unit),
            "answers": [shown(unit, answers) for answers in context.answers[unit.id].values()],
        }
        for unit in fighters
    ]
    found = sorted({levels[unit.id] for unit in fighters})
    page = GuidePage({"units": units}, sides, found if found[1:] else [], overview(context.results))
    return context.render("guide.html", context.addresses["guide"], page)
