"""One unit's share of the figures, as a script that the comparison loads. A script loads from disk too."""

from collections.abc import Sequence
from typing import NamedTuple

from matchups.analysis.forecasts import PairForecast
from matchups.analysis.results import Row
from matchups.combat import Armament, Matchup
from matchups.pages.chart import health_path
from matchups.pages.context import Context
from matchups.pages.markup import script_data
from matchups.wording import figures
from matchups.wording.caveats import UNMEASURED, is_unmeasured
from matchups.wording.forecasts import pair_verdict
from matchups.wording.matchups import Value
from matchups.wording.units import facts, weapon_lines


class Pair(NamedTuple):
    """The browser reads this as an array: keep templates/js/types.d.ts in step."""

    verdict: str
    range_note: str
    values: list[Value]
    caveats: list[str]
    chart: tuple[tuple[str, str], str, tuple[float, float]]
    """Both paths, the time at the right edge, and both units' hit points there."""
    rate_ratio: float | None
    forecast: str
    sizes: tuple[int, int] | None


def pair(
    context: Context, row: Row, matchup: Matchup, found: PairForecast | None, *, command: bool = True
) -> Pair:
    narrator, duel = context.narrator, matchup.duel
    assert duel
    ours, theirs = context.results.curves(row, matchup, command=command)
    paths = (
        health_path(ours, row.unit.hit_points, duel.tick),
        health_path(theirs, matchup.other.hit_points, duel.tick),
    )
    is_marked = found and not found.result.is_no_fight and is_unmeasured(row.unit, matchup.other)
    unmeasured = [UNMEASURED] if is_marked else []
    return Pair(
        narrator.verdict(matchup),
        narrator.range_note(matchup),
        [narrator.value(matchup, cost) for cost in context.roster.costs] if matchup.rates else [],
        [str(caveat) for caveat in (*narrator.caveats(matchup), *unmeasured)],
        (paths, figures.time(duel.tick, context.roster.rules.ticks_per_second), (duel.left, duel.other_left)),
        float(f"{matchup.rates[0].per_tick / matchup.rates[1].per_tick:.7g}") if matchup.rates else None,
        pair_verdict(context.roster, row.unit, matchup.other, found),
        found and (found.size, found.other_size),
    )


def shard(context: Context, row: Row, with_page: Sequence[str]) -> bytes:
    """A pair is in the shard of the unit whose id comes first. types.d.ts gives the shape."""
    narrator, compiled, unit = context.narrator, context.compiled, row.unit
    numbers: dict[Armament, int] = {}

    def attack(matchup: Matchup) -> object:
        number = numbers.setdefault(matchup.armament, len(numbers))
        if not matchup.kill:
            return number
        time, hits, working = narrator.attack(matchup)
        return number, time, hits, f"{working} {narrator.at_full_range(matchup)}".rstrip()

    switched = row.without_command.items()
    data = {
        "facts": list(facts(unit, context.roster).values()),
        "fighter": compiled.unit(unit),
        "guns": {compiled.numbers[w.id]: compiled.weapon(w) for w in unit.weapons if w.does_harm},
        "weapons": weapon_lines(unit, context.roster),
        "attacks": [attack(matchup) for matchup in row.matchups.values()],
        "pairs": {
            name: pair(context, row, m, row.forecasts[name])
            for name, m in row.matchups.items()
            if m.duel and name >= unit.id
        },
        "pages": with_page,
        "attacksOff": {
            name: attack(m) for name, (m, _) in switched if row.matchups[name].armament.on_command
        },
        "pairsOff": {
            name: m.duel and pair(context, row, m, found, command=False)
            for name, (m, found) in switched
            if name >= unit.id
        },
    }
    data["armaments"] = [
        (words.why_not, words.lines, [str(caveat) for caveat in words.caveats])
        for words in map(narrator.armament, numbers)
    ]
    return f'receiveShard("{unit.id}",{script_data(data)});\n'.encode()
