"""Makes the guide to one side against another. Its script lays out the sides that a reader chooses."""

from typing import NamedTuple

from matchups.advice.answers import Answer
from matchups.advice.availability import fielders_of, sides_of, usual_count
from matchups.advice.opponents import is_asked_about
from matchups.advice.wins import Win
from matchups.english import class_plural
from matchups.roles import fighters_of, role_names_of
from matchups.roster import Roster, Unit
from matchups.site.context import Context
from matchups.site.pages.answer_rows import answer_row
from matchups.wording.answers import price_words
from matchups.wording.labels import has_plural, labels_of, several
from matchups.wording.levels import level_name

_MOST_ANSWERS = 2


class GuidePage(NamedTuple):
    data: dict[str, object]
    sides: list[str]
    levels: dict[int, str]
    """The name of each level. Empty in a game that has only one."""


class GuideAnswer(NamedTuple):
    """The page holds thousands, so each goes to the script as a list, in this order."""

    place: int
    """The index of its unit in the guide's list."""
    number: int
    price: str
    shade: str
    kiting: int
    """1 if it must kite, -1 if its fight is played with no kiting, and 0 if neither."""
    is_counter: int
    played_wins: int
    """How often it won in the real engine. One that ever lost there is not named."""


def guide_page(context: Context) -> bytes:
    roster = context.roster
    fighters = sorted(fighters_of(roster).values(), key=lambda unit: _row_order(roster, unit))
    places = {unit.id: place for place, unit in enumerate(fighters)}
    levels = sorted({roster.levels[unit.id] for unit in fighters})
    page = GuidePage(
        data={"units": [_entry(context, unit, places) for unit in fighters]},
        sides=sides_of(roster),
        levels={level: level_name(roster, level) for level in levels} if len(levels) > 1 else {},
    )
    return context.render("guide.html", context.addresses["guide"], page)


def _row_order(roster: Roster, unit: Unit) -> tuple[int, bool, bool, float]:
    return roster.levels[unit.id], not unit.speed, unit.layer != "land", roster.prices[unit.id]


def _entry(context: Context, unit: Unit, places: dict[str, int]) -> dict[str, object]:
    """A unit that nobody asks about has no row, but may be named as an answer."""
    roster = context.roster
    entry: dict[str, object] = {
        "id": unit.id,
        "label": _without_side(unit, labels_of(roster)[unit.id]),
        "plural": _without_side(unit, several(roster, unit)),
        "has_no_plural": not has_plural(unit),
        "badge": context.markup.badge[unit.id],
        "portrait": context.assets.portraits.get(unit.id),
        "role": class_plural(role_names_of(roster)[unit.id]),
        "isTroop": unit.layer == "land" and (bool(unit.speed) or "speed" not in roster.keys_used),
        "level": roster.levels[unit.id],
    }
    if not is_asked_about(roster, unit):
        return entry
    return entry | {
        "sides": [sides_of(roster).index(side) for side in fielders_of(roster)[unit.id]],
        "count": usual_count(roster, unit),
        "answers": [_best(roster, unit, answers, places) for answers in context.answers[unit.id].values()],
    }


def _best(roster: Roster, enemy: Unit, answers: list[Answer], places: dict[str, int]) -> list[GuideAnswer]:
    """The first two wins at each level that a reader may narrow the guide to."""
    kept: list[GuideAnswer] = []
    levels_kept: list[int] = []
    for answer in answers:
        level = roster.levels[answer.unit]
        if answer.win and sum(earlier <= level for earlier in levels_kept) < _MOST_ANSWERS:
            row = answer_row(roster, enemy, answer)
            levels_kept.append(level)
            kept.append(
                GuideAnswer(
                    place=places[answer.unit],
                    number=answer.win.number,
                    price=price_words(answer.price),
                    shade=row.shade,
                    kiting=_kiting_code(answer.win),
                    is_counter=int(answer.is_counter),
                    played_wins=answer.win.tally.won,
                )
            )
    return kept


def _kiting_code(win: Win) -> int:
    if win.must_stand:
        return -1
    return 1 if win.kites == "answer" else 0


def _without_side(unit: Unit, label: str) -> str:
    return label.replace(f" ({unit.side})", "").replace(f"({unit.side}, ", "(")
