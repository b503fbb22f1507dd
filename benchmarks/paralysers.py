"""Draws and scores fights in Spring in which one side has paralysers. docs/spring.md gives the method.

python -m benchmarks.paralysers plan COUNT SEED > plan.csv    fights for the engine to play
python -m benchmarks.paralysers score [tuning|held-out]       the scores of those that it has played
"""

import csv
import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from benchmarks.accuracy import Scored, brier, right, scored
from benchmarks.fights import written
from benchmarks.plan import GROUND, ROSTER, Army, harms, metal, reach
from matchups.roster import Roster, Unit

# The other paralysers of Balanced Annihilation fire only on an order.
PARALYSERS = [ROSTER.units[name] for name in ("armdfly", "armspid", "bladew")]
# The least and the most of its side's metal that goes on paralysers.
_SHARE = 0.15, 0.45
_BUDGET = 1200, 7000
_MOST_UNITS = 32


def _squad(unit: Unit, budget: float) -> Army:
    return {unit.id: round(budget / unit.cost["metal"])}


def _armies(
    paralyser: Unit, troop: Unit, enemies: list[Unit], chance: random.Random
) -> tuple[Army, Army] | None:
    """Tries some budgets, until these types make armies that fit the arena and cost about the same."""
    for _ in range(20):
        budget = chance.uniform(*_BUDGET)
        share = chance.uniform(*_SHARE)
        supported = _squad(troop, budget * (1 - share)) | _squad(paralyser, budget * share)
        plain: Army = {}
        for enemy in sorted(enemies, key=reach):
            plain |= _squad(enemy, budget / len(enemies))
        fits = all(
            all(army.values()) and 3 <= sum(army.values()) <= _MOST_UNITS for army in (supported, plain)
        )
        if fits and abs(metal(supported) / metal(plain) - 1) <= 0.04:
            return supported, plain
    return None


def _can_be_decided(paralyser: Unit, troop: Unit, enemies: list[Unit]) -> bool:
    """Whether each side can destroy all of the other, so that the fight ends with one side gone."""
    can_be_lost = all(any(harms(enemy, unit) for enemy in enemies) for unit in (paralyser, troop))
    return can_be_lost and all(harms(troop, enemy) for enemy in enemies)


def draw(chance: random.Random) -> Iterator[tuple[Army, Army]]:
    """Fights at equal metal. The paralysers take turns, and are as often on the left as on the right."""
    while True:
        for paralyser in PARALYSERS:
            armies = None
            while not armies:
                troop = chance.choice(GROUND)
                enemies = chance.sample(GROUND, chance.randint(1, 2))
                if _can_be_decided(paralyser, troop, enemies):
                    armies = _armies(paralyser, troop, enemies, chance)
            supported, plain = armies
            yield (supported, plain) if chance.random() < 0.5 else (plain, supported)


def print_plan(count: int, seed: int) -> None:
    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow(["kind", "left", "right", "distance"])
    for left, other in islice(draw(random.Random(seed)), count):
        units = [ROSTER.units[name] for name in left | other]
        longest_range = max(unit.weapons[0].range if unit in PARALYSERS else reach(unit) for unit in units)
        out.writerow(["fight", written(left), written(other), int(longest_range) + 200])


def without_stuns(roster: Roster) -> Roster:
    """The roster as it would be if paralysers did nothing."""
    disarmed = {
        unit.id: replace(unit, weapons=tuple(replace(weapon, on_hit=None) for weapon in unit.weapons))
        for unit in PARALYSERS
    }
    return replace(roster, units={**roster.units, **disarmed})


def _print_line(label: str, scores: list[Scored]) -> None:
    print(f"{label:16}{len(scores):7}{right(scores):9.1%}{brier(scores):8.3f}")


def print_scores(folder: str = "held-out") -> None:
    name = f"paralysers/{folder}"
    print(f"{folder:16}{'Fights':>7}{'Winners':>9}{'Brier':>8}")
    _print_line("with stuns", scored(name))
    _print_line("without stuns", scored(name, without_stuns(ROSTER)))


if __name__ == "__main__":
    if sys.argv[1] == "plan":
        print_plan(int(sys.argv[2]), int(sys.argv[3]))
    else:
        print_scores(*sys.argv[2:])
