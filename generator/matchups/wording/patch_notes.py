"""Changes as patch notes: each change once, with whom it touches and its largest consequences."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, zip_longest
from math import log
from typing import NamedTuple

from matchups.advice.availability import is_rare
from matchups.advice.changes import Changes, Figure, Moved, touched_by
from matchups.combat import Matchup
from matchups.decoding import printable
from matchups.english import counted, listed, sentence_case
from matchups.roles import fighters_of
from matchups.roster import Roster
from matchups.wording import figures
from matchups.wording.balance import against_fair
from matchups.wording.forecasts import outcome
from matchups.wording.labels import labels_of
from matchups.wording.matchups import Narrator
from matchups.wording.units import cost_name, summary_line
from matchups.wording.upgrades import PER_TICK, figure_name

_HEADINGS = "Change", "Before", "After"
_MOST_NAMED, _LONGEST = 4, 200


class NoteRow(NamedTuple):
    cells: tuple[str, ...]
    units: tuple[str, ...] = ()
    """The ids of the unit or pair that it is about, if the new game has them."""


class Section(NamedTuple):
    title: str
    headings: tuple[str, ...]
    rows: list[NoteRow]
    total: int
    stated: int | None = None
    """How many of the rows are changes to the data, if the others are their consequences."""

    @property
    def more(self) -> int:
        return self.total - len(self.rows)


def sections(changes: Changes, most: int | None) -> list[Section]:
    """`most` bounds the consequences that are listed for each change."""
    old, new = changes.old, changes.new
    edits = defaultdict(list)
    for figure in (figure for figure in changes.figures if figure.of in ("rules", "upgrade")):
        edits[figure.id].append(_figure_row(figure, changes))

    def section(title: str, rows: list[NoteRow], headings: tuple[str, ...] = _HEADINGS) -> Section:
        return Section(title, headings, rows, len(rows))

    found = [section("Rules", edits.pop("", []))]
    found += [
        section(f"Upgrade: {(new.upgrades.get(n) or old.upgrades[n]).name}", rows)
        for n, rows in edits.items()
    ]
    moves, narrators = _moves_by_unit(changes), (Narrator(old), Narrator(new))
    for ids, listed_figures in sorted(touched_by(changes).items(), key=lambda entry: -len(entry[0])):
        # A sum says nothing beside its parts.
        changed = [
            f for f in listed_figures if not any(p.key.startswith(f"{f.key}.") for p in listed_figures)
        ]
        weapons = {new.weapons[f.id].name if f.of == "weapon" else "" for f in changed}
        is_one_weapon = len(weapons) == 1 and all(weapons)
        title = f"{min(weapons)}, carried by {_whom(new, ids)}" if is_one_weapon else _whom(new, ids)
        rows = [_figure_row(figure, changes) for figure in changed]
        if not is_one_weapon:
            rows = [
                _led_by(new.weapons[f.id].name, row) if f.of == "weapon" else row
                for f, row in zip(changed, rows, strict=True)
            ]
        total = len(rows)
        for name in (name for name in ids if name in moves):
            own, listed_moves = _fair_price_rows(changes, name), moves.pop(name)
            total += len(own) + len(listed_moves)
            own += [_consequence_row(kind, moved, name, *narrators) for kind, moved in listed_moves[:most]]
            rows += [_led_by(labels_of(new)[name], row) for row in own] if ids[1:] else own
        found.append(Section(title, _HEADINGS, rows[: most and len(changed) + most], total, len(changed)))
    found.append(
        section(
            "Added units",
            [NoteRow((labels_of(new)[u.id], summary_line(new, u)), (u.id,)) for u in changes.added],
            ("Unit", "Role"),
        )
    )
    found.append(
        section(
            "Removed units",
            [NoteRow((labels_of(old)[u.id], summary_line(old, u))) for u in changes.removed],
            ("Unit", "Role"),
        )
    )
    return [section for section in found if section.rows]


def _whom(roster: Roster, ids: Sequence[str]) -> str:
    """Their names, or what they have in common, such as "14 spearmen of 11 sides"."""
    units = [roster.units[name] for name in ids]
    if len(units) <= _MOST_NAMED:
        return listed([labels_of(roster)[name] for name in ids]) or "no unit"
    shared = set.intersection(*({*unit.tags, unit.kind} for unit in units)) - {""}
    carriers = Counter(word for unit in roster.units.values() for word in {*unit.tags, unit.kind})
    word, sides = min(sorted(shared), key=carriers.__getitem__, default="unit"), {unit.side for unit in units}
    return counted(len(units), word.replace("_", " ")) + (f" of {len(sides)} sides" if len(sides) > 1 else "")


def _led_by(name: str, row: NoteRow) -> NoteRow:
    return row._replace(cells=(f"{name}: {row.cells[0]}", *row.cells[1:]))


def unit_notes(changes: Changes, name: str) -> list[str]:
    """What one step did to a unit and to its weapons."""
    if any(unit.id == name for unit in changes.added):
        return ["Added"]
    about = {("unit", name): "", ("source", name): ""} | {
        ("weapon", w.id): f"{w.name}: " for w in changes.new.units[name].weapons
    }
    upgrades = changes.new.upgrades.values()
    about |= {("upgrade", u.id): f"{u.name}: " for u in upgrades if u.touches(changes.new.units[name])}
    rows = [
        (about[f.of, f.id], _figure_row(f, changes).cells) for f in changes.figures if (f.of, f.id) in about
    ]
    return [f"{weapon}{label} {old} → {new}" for weapon, (label, old, new) in rows]


def _moves_by_unit(changes: Changes) -> dict[str, list[tuple[str, Moved]]]:
    """The largest of each kind in turn. Those with the troops that the unit often meets come first."""
    kinds = {
        "forecast": changes.forecasts,
        "duel": changes.duels,
        "hits": changes.hits,
        "ratio": changes.ratios,
    }
    found: dict[str, dict[str, list[tuple[str, Moved]]]] = {
        name: defaultdict(list) for name in changes.changed
    }
    roster = changes.new

    def rarity(moved: Moved) -> tuple[bool, bool, bool, bool, int]:
        pair = moved.new.unit, moved.new.other
        is_plain = all(u.id in fighters_of(roster) and u.speed and not is_rare(roster, u) for u in pair)
        gap = abs(roster.levels[pair[0].id] - roster.levels[pair[1].id])
        return (
            not {u.id for u in pair} <= roster.playable,
            not is_plain,
            len({f and f.winner for f in moved.forecasts}) < 2,
            pair[0].id == pair[1].id,
            gap,
        )

    for kind, moves in kinds.items():
        for moved in sorted(moves, key=rarity):
            if kind == "forecast" and len(set(map(outcome, moved.forecasts))) == 1:
                continue
            for name in {moved.new.unit.id, moved.new.other.id} & found.keys():
                found[name][kind].append((kind, moved))
    return {name: list(filter(None, chain(*zip_longest(*lists.values())))) for name, lists in found.items()}


def _consequence_row(kind: str, moved: Moved, name: str, before: Narrator, after: Narrator) -> NoteRow:
    was, now, forecasts = moved.old, moved.new, moved.forecasts
    if kind != "hits" and now.unit.id != name:
        was, now = was.reversed(), now.reversed()
        forecasts = forecasts[0] and forecasts[0].reversed(), forecasts[1] and forecasts[1].reversed()
    other = after.name(now.other)
    if kind == "forecast":
        cells = [f"Groups against {other}", *(", ".join(filter(None, outcome(found))) for found in forecasts)]
    elif kind == "duel":
        cells = [f"One on one against {other}", before.verdict(was), after.verdict(now)]
    elif kind == "hits":
        label = f"To kill {other}" if now.unit.id == name else f"For {after.name(now.unit)} to kill it"
        cells = [label, _hits(before, was), _hits(after, now)]
    else:
        ratios = before.ratio(was, was.ratio(moved.cost) or 0), after.ratio(now, now.ratio(moved.cost) or 0)
        cells = [f"Value for {cost_name(moved.cost)} against {other}", *ratios]
    return NoteRow(tuple(cells), (now.unit.id, now.other.id))


def _hits(narrator: Narrator, matchup: Matchup) -> str:
    attack = narrator.attack(matchup)
    return f"{attack.hits} ({attack.time})" if attack.hits else attack.time


def _fair_price_rows(changes: Changes, name: str) -> list[NoteRow]:
    was, now = changes.fair_prices.get(name, (None, None))
    if not (was and now and was.fair_price and now.fair_price) or against_fair(was) == against_fair(now):
        return []
    way = "towards" if abs(log(now.overpricing)) < abs(log(was.overpricing)) else "away from"
    return [NoteRow((f"Moves {way} its fair price", against_fair(was), against_fair(now)), (name,))]


def _figure_row(figure: Figure, changes: Changes) -> NoteRow:
    if figure.of == "source":
        values = (
            "none" if value is None else printable(str(value))[:_LONGEST]
            for value in (figure.old, figure.new)
        )
        return NoteRow((printable(figure.key)[:_LONGEST], *values), (figure.id,))
    key, label = figure.key.partition(".")[0], figure_name(changes.new, figure.key)
    if key == "effects":
        _, place, key, *changed = figure.key.split(".", 3)
        label = f"effect {place}: {key} {figure_name(changes.new, ''.join(changed))}".strip()
    old, new = _shown(figure.old, key, changes.old), _shown(figure.new, key, changes.new)
    if key == "units" and figure.old and figure.new:
        old, new = (
            _shown(tuple(sorted({*a} - {*b})), key, changes.new) for a, b in [figure[3:], figure[:2:-1]]
        )
    if old == new and key in ("weapons", "built_by"):
        # The names are alike, so only the ids show the change.
        old, new = _shown(figure.old, "", changes.old), _shown(figure.new, "", changes.new)
    if (
        all(type(value) in (int, float) for value in (figure.old, figure.new))
        and figure.old
        and key != "level"
    ):
        change = 100 * (figure.new / figure.old - 1)
        new += f" ({'+' if change > 0 else '−'}{figures.number(abs(change), 0)}%)"
    return NoteRow((sentence_case(label), old, new), (figure.id,) if figure.of == "unit" else ())


def _shown(value: object, key: str, roster: Roster) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return figures.as_listed(value * roster.rules.ticks_per_second if key in PER_TICK else value)
    if isinstance(value, tuple) and key in ("weapons", "built_by", "units"):
        value = tuple(
            roster.weapons[name].name if key == "weapons" else labels_of(roster).get(name, name)
            for name in value
        )
    return (", ".join(value) if isinstance(value, tuple) else str(value or "")) or "none"
