"""Puts a unit's answers into words, for its page and the guide."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from matchups.advice.answers import DEAREST_COUNTER, Answer
from matchups.advice.wins import Win
from matchups.roles import role_names_of
from matchups.roster import Roster, Unit
from matchups.site import addresses
from matchups.wording import answers as words
from matchups.wording.labels import labels_of, squad
from matchups.wording.levels import level_name
from matchups.wording.played import played_text
from matchups.wording.units import costs_text

# The multiples of the enemy's price at which a badge takes the next shade, from the greenest.
_SHADE_STEPS = 0.5, 0.8, DEAREST_COUNTER, 1.5
_GREENEST_SHADE = 6


class AnswerRow(NamedTuple):
    unit: Unit
    name: str
    """Its label, with the number to build if it wins."""
    side: str
    """Empty for a unit that the sides share."""
    source: str
    price: str
    condition: str
    shade: str
    address: str
    played: str = ""
    """How it went in the real engine, if it was played there."""


class AnswerGroup(NamedTuple):
    kind: str
    """One of counters, wins and unproven."""
    heading: str
    """Empty for the counters among the usual troops."""
    rows: list[AnswerRow]


def answer_groups(roster: Roster, enemy: Unit, side: str, answers: Sequence[Answer]) -> list[AnswerGroup]:
    """If the usual troops have no counter, the first heading says so."""

    def kind_and_heading(answer: Answer) -> tuple[str, str]:
        if not answer.win:
            return "unproven", words.UNPROVEN_HEADING
        if not answer.is_counter:
            return "wins", words.CHEAPEST_WIN_HEADING
        return "counters", words.counters_heading(roster, answer)

    groups = [
        AnswerGroup(kind, heading, [answer_row(roster, enemy, answer) for answer in of_group])
        for (kind, heading), of_group in groupby(answers, kind_and_heading)
    ]
    if groups and groups[0].heading and groups[0].kind != "unproven" and roster.prices[enemy.id]:
        has_counters = any(answer.is_counter for answer in answers)
        warning = words.no_usual_counter(roster, enemy) if has_counters else words.no_counter(side)
        groups[0] = groups[0]._replace(heading=f"{warning} {groups[0].heading}")
    return groups


def answer_row(roster: Roster, enemy: Unit, answer: Answer) -> AnswerRow:
    unit = roster.units[answer.unit]
    row = AnswerRow(
        unit=unit,
        name=labels_of(roster)[unit.id],
        side=unit.side,
        source=_source(roster, answer),
        price="Can kill it",
        condition=words.condition(answer),
        shade="no",
        address=addresses.comparison(unit, enemy),
    )
    win = answer.win
    if not win:
        return row
    return row._replace(
        name=squad(roster, unit, win.number),
        price=f"Wins {words.price_words(answer.price)}" if answer.price else "Wins",
        shade=f"r{_GREENEST_SHADE - bisect(_SHADE_STEPS, answer.price)}",
        address=_battle_address(unit, enemy, win),
        played=played_text(win.tally),
    )


def _battle_address(unit: Unit, enemy: Unit, win: Win) -> str:
    ours = f"{unit.id}:{win.number}"
    theirs = f"{enemy.id}:{win.enemy_number}"
    return addresses.battle(ours, theirs, without_kiting=win.must_stand)


def _source(roster: Roster, answer: Answer) -> str:
    """Such as "Riot · Vehicle Plant · T2 · 220 metal each". The level is named if it is later."""
    unit = roster.units[answer.unit]
    parts = [role_names_of(roster)[unit.id].capitalize()]
    if answer.factory:
        parts.append(roster.units[answer.factory].name)
    if answer.rank.levels_later:
        parts.append(level_name(roster, roster.levels[unit.id]))
    parts.append(costs_text(unit) if unit.squad > 1 else f"{costs_text(unit)} each")
    return " · ".join(parts)
