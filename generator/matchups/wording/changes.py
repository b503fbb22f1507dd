"""Changes as sections of rows, for the terminal, a pull request, JSON and the changes page."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from matchups.analysis.changes import Changes, Figure, Moved
from matchups.analysis.forecasts import PairForecast
from matchups.combat import Matchup
from matchups.roster import Unit
from matchups.wording import figures
from matchups.wording.forecasts import forecast_data, outcome
from matchups.wording.matchups import Narrator
from matchups.wording.units import cost_name, role

NOTHING = "No figure changed."


class Row(NamedTuple):
    cells: tuple[str, ...]
    units: tuple[str, ...] = ()
    """The ids of the unit or pair that it is about, if the new game has them."""


class Section(NamedTuple):
    title: str
    headings: tuple[str, ...]
    rows: list[Row]
    total: int

    @property
    def more(self) -> int:
        return self.total - len(self.rows)


def sections(changes: Changes, most: int | None) -> list[Section]:
    """The sections that have rows. `most` bounds the rows of each kind of consequence."""
    before, after = Narrator(changes.old), Narrator(changes.new)

    def pair_row(moved: Moved, joint: str, old: str, new: str) -> Row:
        unit, other = moved.new.unit, moved.new.other
        cost = f", {cost_name(moved.cost)}" if moved.cost else ""
        return Row((f"{after.name(unit)} {joint} {after.name(other)}{cost}", old, new), (unit.id, other.id))

    def ratio(narrator: Narrator, matchup: Matchup, cost: str) -> str:
        return narrator.ratio(matchup, matchup.ratio(cost) or 0)

    edits = [_figure_row(figure, changes) for figure in changes.figures]
    added = [Row((after.name(unit), role(unit)), (unit.id,)) for unit in changes.added]
    removed = [Row((before.name(unit), role(unit))) for unit in changes.removed]
    duels = [pair_row(m, "vs", before.verdict(m.old), after.verdict(m.new)) for m in changes.duels[:most]]
    hits = [pair_row(m, "on", _hits(before, m.old), _hits(after, m.new)) for m in changes.hits[:most]]
    ratios = [
        pair_row(m, "vs", ratio(before, m.old, m.cost), ratio(after, m.new, m.cost))
        for m in changes.ratios[:most]
    ]
    forecasts = [
        pair_row(m, "vs", _outcome(m.forecasts[0]), _outcome(m.forecasts[1]))
        for m in changes.forecasts[:most]
    ]
    pair_headings = ("Matchup", "Before", "After")
    found = [
        Section("Changed figures", ("Figure", "Before", "After"), edits, len(edits)),
        Section("Added units", ("Unit", "Role"), added, len(added)),
        Section("Removed units", ("Unit", "Role"), removed, len(removed)),
        Section("Forecasts that move", pair_headings, forecasts, len(changes.forecasts)),
        Section("Duels that flip", pair_headings, duels, len(changes.duels)),
        Section("Hits to kill that change", pair_headings, hits, len(changes.hits)),
        Section("Ratios that cross 1", pair_headings, ratios, len(changes.ratios)),
    ]
    return [section for section in found if section.total]


def _outcome(found: PairForecast | None) -> str:
    return " ".join(outcome(found)).strip()


def _hits(narrator: Narrator, matchup: Matchup) -> str:
    attack = narrator.attack(matchup)
    return f"{attack.hits} ({attack.time})" if attack.hits else attack.time


def _figure_row(figure: Figure, changes: Changes) -> Row:
    owner = "Rules"
    if figure.of == "unit":
        owner = changes.new.labels[figure.id]
    elif figure.of == "weapon":
        owner = f"{changes.new.weapons[figure.id].name} ({figure.id})"
    cells = f"{owner}: {figure.key}", _shown(figure.old), _shown(figure.new)
    return Row(cells, (figure.id,) if figure.of == "unit" else ())


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return figures.as_listed(value)
    return (", ".join(value) if isinstance(value, tuple) else str(value or "")) or "none"


def as_text(found: Iterable[Section]) -> str:
    blocks = []
    for section in found:
        width = max(len(row.cells[0]) for row in section.rows)
        lines = [f"{section.title} ({section.total:,})"]
        lines += [f"  {row.cells[0]:{width}}  {'  ->  '.join(row.cells[1:])}" for row in section.rows]
        if section.more:
            lines.append(f"  and {section.more:,} more; --all lists them")
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks) or NOTHING


def as_markdown(found: Iterable[Section]) -> str:
    def line(cells: Iterable[str]) -> str:
        return "| " + " | ".join(map(_markdown_text, cells)) + " |"

    blocks = []
    for section in found:
        lines = [f"### {section.title} ({section.total:,})", "", line(section.headings)]
        lines += ["|" + " --- |" * len(section.headings), *(line(row.cells) for row in section.rows)]
        if section.more:
            lines += ["", f"And {section.more:,} more."]
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks) or NOTHING


def _markdown_text(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"([\\`*\[\]|~$]|(?<!\w)_|_(?!\w))", r"\\\1", text)


def as_data(changes: Changes) -> dict[str, Any]:
    """docs/commands.md gives the keys."""

    def ids(units: list[Unit]) -> list[str]:
        return [unit.id for unit in units]

    def duel(matchup: Matchup) -> dict[str, Any] | None:
        if not (result := matchup.duel):
            return None
        return {
            "winner": matchup.winner_id,
            "ticks": result.tick,
            "hit_points": result.left or result.other_left,
        }

    def hits(matchup: Matchup) -> int | None:
        return matchup.kill.hits if matchup.kill else None

    def pair(moved: Moved) -> dict[str, str]:
        return {"attacker": moved.new.unit.id, "target": moved.new.other.id}

    return {
        "figures": [figure._asdict() for figure in changes.figures],
        "added": ids(changes.added),
        "removed": ids(changes.removed),
        "forecasts": [
            pair(m) | {"old": forecast_data(m.forecasts[0]), "new": forecast_data(m.forecasts[1])}
            for m in changes.forecasts
        ],
        "duels": [pair(m) | {"old": duel(m.old), "new": duel(m.new)} for m in changes.duels],
        "hits": [pair(m) | {"old": hits(m.old), "new": hits(m.new)} for m in changes.hits],
        "ratios": [
            pair(m) | {"cost": m.cost, "old": m.old.ratio(m.cost), "new": m.new.ratio(m.cost)}
            for m in changes.ratios
        ],
    }
