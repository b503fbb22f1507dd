"""One unit's share of the figures, as a script that the comparison loads. A script loads from disk too.

It holds numbers, which the browser words. templates/js/types.d.ts gives the shape.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

from matchups.analysis.forecasts import PairForecast
from matchups.analysis.results import Row
from matchups.analysis.working import FullRange, full_range, last_gun
from matchups.combat import Armament, Matchup
from matchups.pages.compiled import Compiled
from matchups.pages.markup import script_data
from matchups.roster import Roster
from matchups.wording.matchups import Narrator, is_switched_off
from matchups.wording.units import facts, weapon_lines


class Shards:
    def __init__(self, roster: Roster, narrator: Narrator, compiled: Compiled) -> None:
        self._roster, self._narrator, self._compiled = roster, narrator, compiled
        self._full_range = FullRange(roster.rules)

    def script(self, row: Row, with_page: Sequence[str]) -> bytes:
        data = self.data(row)
        # Nearly every pair that could have a page has one, so the others make the shorter list.
        could = [name for name, matchup in row.matchups.items() if matchup.rates and name >= row.unit.id]
        data["pageless"] = sorted(set(could).difference(with_page))
        return f'receiveShard("{row.unit.id}",{script_data(data)});\n'.encode()

    def data(self, row: Row, known: Sequence[object] = ()) -> dict[str, Any]:
        """A pair is in the shard of the unit whose id comes first. `known` armaments keep their numbers."""
        unit, compiled = row.unit, self._compiled
        armaments = list(known)

        @cache
        def number_of(armament: Armament) -> int:
            if (told := self._armament(armament)) not in armaments:
                armaments.append(told)
            return armaments.index(told)

        def attack(matchup: Matchup) -> object:
            armament, kill = matchup.armament, matchup.kill
            number = number_of(armament)
            if not kill:
                return number
            far_tick, far_hits = self._full_range.kill(matchup) or (kill.tick, kill.hits)
            last = last_gun(armament, kill) if len(armament.guns) > 1 else 0
            return number, kill.tick, far_tick - kill.tick, far_hits - kill.hits, last, *kill.hits_by_gun

        switched = row.without_command.items()
        data = {
            "facts": list(facts(unit, self._roster).values()),
            "fighter": compiled.unit(unit),
            "guns": {weapon.id: compiled.weapon(weapon.id) for weapon in unit.weapons if weapon.does_harm},
            "weapons": weapon_lines(unit, self._roster),
            "attacks": {name: attack(matchup) for name, matchup in row.matchups.items()}
            if unit.weapons
            else {},
            "pairs": {
                n: _pair(m, row.forecasts[n]) for n, m in row.matchups.items() if m.duel and n >= unit.id
            },
            "attacksOff": {
                name: attack(m) for name, (m, _) in switched if row.matchups[name].armament.on_command
            },
            "pairsOff": {
                name: m.duel and _pair(m, found) for name, (m, found) in switched if name >= unit.id
            },
        }
        if not (unit.weapons or known):
            attack(next(iter(row.matchups.values())))
        return data | {"armaments": armaments}

    def _armament(self, armament: Armament) -> dict[str, object]:
        words = self._narrator.armament(armament)
        return {
            "whyNot": words.why_not,
            "lines": words.lines,
            "caveats": list(map(str, words.caveats)),
            "damages": [float(use.damage) for use in armament.uses if not use.exclusion],
            "projectiles": [gun.projectiles for gun in armament.guns],
            "neverKills": armament.never_kills,
            "range": armament.range,
            "fullRange": full_range(armament),
            "isSwitchedOff": is_switched_off(armament),
            "selfDestructs": armament.self_destructs,
        }


def _pair(matchup: Matchup, found: PairForecast | None) -> list[object]:
    assert matchup.duel
    figures: list[object] = [*matchup.duel, found and tuple(found)]
    if rates := matchup.rates:
        figures += float(f"{rates[0].per_tick:.9g}"), float(f"{rates[1].per_tick:.9g}"), int(matchup.exact)
    return figures
