"""Units and weapons as plain numbers for the browser, which then needs to know no rule about a hit."""

import re
from collections import Counter
from dataclasses import asdict
from functools import cache, cached_property
from typing import Any

from matchups.combat.gun import gun_of
from matchups.combat.hit import CLOSED_PARTS, can_aim, hit_of, open_damage
from matchups.forecast.constants import MODEL
from matchups.forecast.figures import GROUNDS, unit_figures, weapon_figures
from matchups.game import Game
from matchups.roster import Roster, Unit, Weapon
from matchups.wording import matchups
from matchups.wording.caveats import ESTIMATE, UNMEASURED, caveats, is_unusual, own_caveats
from matchups.wording.forecasts import PHRASES, forecast_note
from matchups.wording.units import price_name


def camel_case(values: dict[str, object]) -> dict[str, object]:
    return {re.sub("_(.)", lambda found: found[1].upper(), key): value for key, value in values.items()}


class Compiled:
    """Units that every weapon treats alike share a class, which keeps the table of damage small."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self.weapons = {w.id: w for unit in roster.units.values() for w in unit.weapons if w.does_harm}
        self._numbers = {name: number for number, name in enumerate(self.weapons)}
        self._shielded = [unit for unit in roster.units.values() if unit.shield]
        self.weapon = cache(self._weapon)

    @cached_property
    def _classes(self) -> tuple[dict[str, str], dict[tuple[Any, ...], str]]:
        """Each unit's class, which goes by its first member's id, and the classes by the damage of every
        weapon.
        """
        classes: dict[tuple[Any, ...], str] = {}
        of_unit = {}
        for unit in self._roster.units.values():
            hits = tuple([self._damage(weapon, unit) for weapon in self.weapons.values()])
            of_unit[unit.id] = classes.setdefault((*hits, unit.shield and unit.id), unit.id)
        return of_unit, classes

    def _damage(self, weapon: Weapon, target: Unit) -> float:
        damage = open_damage(weapon, target, self._roster.rules) if can_aim(weapon, target) else 0
        return damage if isinstance(damage, int) else float(damage)

    def shared(self, game: Game) -> dict[str, object]:
        """What every page that fights needs."""
        return {
            "rules": self._rules(),
            "model": camel_case(MODEL._asdict()),
            "phrases": PHRASES
            | matchups.PHRASES
            | {"unmeasured": str(UNMEASURED), "estimate": str(ESTIMATE), "note": forecast_note(game)},
            "priceName": price_name(self._roster),
        }

    def _rules(self) -> dict[str, object]:
        rules = self._roster.rules
        return {
            "ticksPerSecond": rules.ticks_per_second,
            "slowdown": rules.hurt_slowdown_percent,
            "veterancy": rules.veterancy and asdict(rules.veterancy),
            "piercesClosedFrom": rules.pierces_closed_from,
            "fractional": rules.fractional_damage,
        }

    def _weapon(self, name: str) -> dict[str, object]:
        weapon = self.weapons[name]
        gun, figures = gun_of(weapon, self._roster.rules), weapon_figures(weapon, self._roster.rules)
        by_class = {member: hits[self._numbers[name]] for hits, member in self._classes[1].items()}
        usual = Counter(by_class.values()).most_common(1)[0][0]
        hits = {u.id: hit_of(weapon, u, self._roster.rules) for u in self._shielded if can_aim(weapon, u)}
        sums = {
            n: list(map(float, (h.amount, h.defense, h.bonus, h.factor, h.least))) for n, h in hits.items()
        }
        return {
            **({"sums": sums} if sums else {}),
            "damage": usual,
            "against": {member: damage for member, damage in by_class.items() if damage != usual},
            **{key: getattr(gun, key) for key in ("reload", "burst", "delay", "gap", "slows", "projectiles")},
            "isBeam": gun.is_beam,
            "range": weapon.range,
            "hits": figures.hits,
            "flight": figures.flight,
            "blast": figures.blast,
            "falloff": [figures.falloff, figures.falloff_power, figures.least_share],
            "command": weapon.command,
            "caveats": [caveat.text for caveat in caveats([weapon])],
        }

    def unit(self, unit: Unit) -> dict[str, object]:
        closed = unit.closed_damage
        if closed is not None and not self._roster.rules.fractional_damage:
            closed = int(closed * CLOSED_PARTS) / CLOSED_PARTS
        recovery = {
            "shield": unit.shield,
            "hitPointsATick": unit.regeneration / self._roster.rules.ticks_per_second,
            "shieldATick": unit.shield_regeneration / self._roster.rules.ticks_per_second,
            "healing": unit_figures(unit, self._roster).healing,
        }
        return {
            **({"recovery": recovery} if unit.recovers else {}),
            "hitPoints": unit.hit_points,
            "cost": list(unit.cost.values()),
            "class": self._classes[0][unit.id],
            "price": self._roster.prices[unit.id],
            "speed": unit.speed,
            "size": unit.size,
            "ground": GROUNDS[unit.layer],
            "isUnusual": is_unusual(unit),
            "closed": closed,
            "alwaysClosed": unit.always_closed,
            "weapons": [weapon.id for weapon in unit.weapons if weapon.does_harm],
            "caveats": [caveat.text for caveat in own_caveats(unit)],
        }
