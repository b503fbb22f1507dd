"""A game's units, weapons and rules, as frozen values."""

import struct
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from math import floor, lcm
from typing import Literal, TypeVar, get_args

from matchups.frozen import FrozenDict
from matchups.notation import Notations

Layer = Literal["land", "air", "surface", "underwater"]
Effect = Literal["stun", "intercept"]
SplashCurve = Literal["straight", "squared"]
LAYERS: tuple[Layer, ...] = get_args(Layer)
_Value = TypeVar("_Value")
ANY_TYPE = "default"
DEFAULT_TARGETS: tuple[Layer, ...] = ("land", "surface")
# Milliseconds, thirds and sixtieths of a second are all whole numbers of these.
_EXACT_STEPS_PER_SECOND = 3000


def without_noise(value: float) -> float:
    """Thirteen digits shed the binary noise that would make 100 × 1.1 more than 110."""
    return int(short) if (short := float(f"{value:.13g}")).is_integer() else short


def float32(value: float) -> float:
    """The nearest 32-bit float."""
    return float(struct.unpack("f", struct.pack("f", value))[0])


@dataclass(frozen=True, slots=True)
class Veterancy:
    """What each level of experience adds, in percent."""

    levels: int
    damage_percent: int = 0
    armor_percent: int = 0
    reload_percent: int = 0


@dataclass(frozen=True, slots=True)
class Rules:
    ticks_per_second: int = 30
    hurt_slowdown_percent: int = 0
    veterancy: Veterancy | None = None
    pierces_closed_from: int | None = None
    float32_ticks: bool = False
    instant_bursts: bool = False
    fractional_damage: bool = False
    shots_pass_friends: bool = False
    flanking_minimum: float = 1
    splash_curve: SplashCurve = "straight"
    least_damage: float = 0
    shields_take_bonus: bool = False
    defense_reduces_bonus: bool = False
    decisiveness: float = 1
    damage_factors: Mapping[str, Mapping[str, float]] = field(default_factory=FrozenDict, hash=False)
    resistance_percent: float = 10
    clamp_upgrades: bool = False
    exact_times: bool = False
    least_damage_share: float = 0

    @property
    def steps_per_second(self) -> int:
        """The rate of the clock that times each hit. A step is a tick, or with `exact_times` part of one."""
        if self.exact_times:
            return lcm(self.ticks_per_second, _EXACT_STEPS_PER_SECOND)
        return self.ticks_per_second

    @property
    def steps_per_tick(self) -> int:
        return self.steps_per_second // self.ticks_per_second

    def tick_of(self, step: int) -> int:
        """The first whole tick by which this step has come."""
        return -(-step // self.steps_per_tick)

    def steps(self, seconds: float) -> int:
        """How long a stated time lasts in a fight."""
        if self.exact_times:
            return floor(seconds * self.steps_per_second + 0.5)
        return self.ticks(seconds)

    def ticks(self, seconds: float) -> int:
        """Whole ticks, cut short: 8.2 s at 30 a second is 245 in double precision, and 246 in single."""
        if self.float32_ticks:
            return int(float32(float32(seconds) * self.ticks_per_second))
        return int(seconds * self.ticks_per_second)


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    name: str
    damage: float
    reload: float
    range: float
    burst: int | None = None
    burst_gap: float = 0
    targets: tuple[Layer, ...] = DEFAULT_TARGETS
    damage_against: Mapping[str, float] = field(default_factory=FrozenDict, hash=False)
    command: bool = False
    stockpile: bool = False
    dropped: bool = False
    effect: Effect | None = None
    projectiles: int = 1
    only_targets: tuple[str, ...] = ()
    beam_time: float = 0
    falloff: float = 0
    falloff_power: float = 1
    least_share: float = 0
    shot_speed: float = 0
    climb_time: float = 0
    splash: float = 0
    splash_edge: float = 0
    scripted: bool = False
    damage_type: str = ""
    bonus: Mapping[str, float] = field(default_factory=FrozenDict, hash=False)
    scatter: float = 0
    spray: float = 0
    homing: bool = False
    least_range: float = 0
    damage_parts: Mapping[str, float] = field(default_factory=FrozenDict, hash=False)
    """By type, where one hit has several. They add up to `damage`."""
    multipliers: Mapping[str, float] = field(default_factory=FrozenDict, hash=False)
    wind_up: float = 0
    shot_cost: Mapping[str, float] = field(default_factory=FrozenDict, hash=False)
    melee: bool = False
    hit_chance: float = 1
    critical_chance: float = 0
    critical_factor: float = 2
    bombs_per_pass: int = 1

    @property
    def is_chancy(self) -> bool:
        return self.hit_chance < 1 or self.critical_chance > 0

    @property
    def does_harm(self) -> bool:
        has_damage = self.damage > 0 or any(self.damage_against.values()) or any(self.bonus.values())
        return has_damage and not self.effect and bool(self.targets)


@dataclass(frozen=True, slots=True)
class Unit:
    id: str
    name: str
    hit_points: float
    cost: Mapping[str, float] = field(hash=False)
    side: str = ""
    kind: str = ""
    level: int | None = None
    layer: Layer = "land"
    armor: str | None = None
    closed_damage: float | None = None
    build_time: float | None = None
    speed: float = 0
    sight: float | None = None
    weapons: tuple[Weapon, ...] = ()
    built_by: tuple[str, ...] = ()
    starting: bool = False
    self_destructs: bool = False
    aliases: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    size: float = 0
    always_closed: bool = False
    flanking_minimum: float | None = None
    scripted: bool = False
    tags: tuple[str, ...] = ()
    defense: Mapping[str, float] = field(default_factory=FrozenDict, hash=False)
    """By damage type or tag. ANY_TYPE stands for the types that are not named."""
    shield: float = 0
    regeneration: float = 0
    shield_regeneration: float = 0
    makes_passes: bool = False
    fires_ahead_only: bool = False
    unique: bool = False
    damage_taken: Mapping[str, float] = field(default_factory=FrozenDict, hash=False)
    """The share that gets through, by damage type. It includes what `resistance_levels` take off."""
    description: str = ""
    dodge: float = 0
    turn_time: float = 0
    limit: int | None = None
    replaces: tuple[str, ...] = ()
    fielded_by: tuple[str, ...] = ()
    squad: int = 1
    """Its costs are already those of one unit."""
    figures: Mapping[str, float] = field(default_factory=FrozenDict, hash=False)
    harms_by: str = ""
    upgrades: tuple[str, ...] = ()
    """The ids of those that its figures include."""
    variant: str = ""
    """A word such as Upgraded, which tells it from the roster's unit of its id."""
    resistance_levels: Mapping[str, float] = field(default_factory=FrozenDict, hash=False)
    """By damage type. Upgrades and edits change these, and `damage_taken` follows."""
    shield_defense: float = 0
    role: str = ""
    plural: str = ""
    """Both are empty unless the data gives them, in place of the ones that we work out."""

    @property
    def most_allowed(self) -> int | None:
        """Its limit, in whole squads."""
        return self.limit and self.squad * max(1, self.limit // self.squad)

    @property
    def recovers(self) -> bool:
        """Whether it takes more than a sum of damage to say when it dies."""
        return bool(self.shield or self.regeneration)

    @property
    def uncounted(self) -> str:
        """Its main means of harm, if no figure counts that."""
        return "blast" if self.self_destructs else self.harms_by

    @property
    def is_bomber(self) -> bool:
        return any(weapon.dropped and weapon.does_harm for weapon in self.weapons)

    @property
    def flies_past(self) -> bool:
        return bool(self.speed) and (self.makes_passes or self.is_bomber)

    @property
    def armed(self) -> bool:
        return any(weapon.does_harm for weapon in self.weapons)


@dataclass(frozen=True)
class UpgradeEffect:
    """Its amounts are by figure, such as hit_points or cost.gold."""

    units: frozenset[str]
    set: Mapping[str, float]
    multiply: Mapping[str, float]
    add: Mapping[str, float]
    weapons: tuple[str, ...] = ()
    """Empty for all."""


@dataclass(frozen=True)
class Upgrade:
    id: str
    name: str
    cost: Mapping[str, float]
    level: int | None
    requires: tuple[str, ...]
    sides: tuple[str, ...]
    automatic: bool
    effects: tuple[UpgradeEffect, ...]
    excludes: tuple[str, ...] = ()
    """Those that a player cannot have beside it."""

    def touches(self, unit: Unit) -> bool:
        return any(unit.id in effect.units for effect in self.effects)

    def is_automatic_for(self, unit: Unit) -> bool:
        """A unit with no side is everyone's, so one side's bonus is a choice for it."""
        return self.automatic and (not self.sides or unit.side in self.sides)


@dataclass(frozen=True)
class Roster:
    """Units by id, in order of id. Every unit has every cost."""

    units: Mapping[str, Unit]
    weapons: Mapping[str, Weapon]
    costs: tuple[str, ...]
    rules: Rules
    worth: Mapping[str, float] = field(default_factory=FrozenDict)
    upgrades: Mapping[str, Upgrade] = field(default_factory=FrozenDict)
    """Each comes after those that it requires."""
    before_upgrades: Mapping[str, Unit] = field(default_factory=FrozenDict)
    """The units that have upgrades, as the data states them."""
    definitions: Mapping[str, Mapping[str, object]] = field(default_factory=FrozenDict, compare=False)
    """By unit, the values in the game's own files, nested under the game's own names."""
    notations: Notations = field(default_factory=FrozenDict, compare=False)
    """How those files write each stat, so that a suggested value can be typed into them."""
    level_names: Mapping[int, str] = field(default_factory=FrozenDict)

    def base_of(self, unit: Unit) -> Unit:
        return self.before_upgrades.get(unit.id, unit)

    @cached_property
    def sides(self) -> tuple[str, ...]:
        return tuple(sorted({unit.side for unit in self.units.values()}, key=lambda s: (not s, s.lower())))

    @cached_property
    def by_layer(self) -> Mapping[Layer, tuple[Unit, ...]]:
        """The layers that have units, in order."""
        found = {
            layer: tuple(unit for unit in self.units.values() if unit.layer == layer) for layer in LAYERS
        }
        return FrozenDict({layer: units for layer, units in found.items() if units})

    @cached_property
    def keys_used(self) -> frozenset[str]:
        """The fields that some unit has a value for."""
        units = self.units.values()
        return frozenset(
            f.name for f in fields(Unit) if any(getattr(u, f.name) not in (f.default, 0, {}) for u in units)
        )

    @cached_property
    def in_order(self) -> tuple[Unit, ...]:
        """The units as a reader would list them: by side, kind, level and price.

        Kinds with most fighters lead, and units that no player can get come last.
        """
        sides = {side: place for place, side in enumerate(self.sides)}
        fighters = Counter(unit.kind for unit in self.units.values() if unit.armed and unit.speed)

        def place(unit: Unit) -> tuple[float | str, ...]:
            return (
                sides[unit.side],
                unit.id not in self.playable,
                -fighters[unit.kind],
                unit.kind,
                unit.level or 0,
                *unit.cost.values(),
            )

        return tuple(sorted(self.units.values(), key=place))

    @cached_property
    def weights(self) -> Mapping[str, float]:
        """How costs make a price: `worth`, else the main cost, or the sum if a fighter lacks that."""
        if any(self.worth.values()):
            return FrozenDict({cost: self.worth[cost] for cost in self.costs if self.worth.get(cost)})
        paid_for = [unit for unit in self.units.values() if unit.armed and any(unit.cost.values())]
        has_main = all(unit.cost[self.costs[0]] for unit in paid_for)
        return FrozenDict(dict.fromkeys(self.costs[:1] if has_main else self.costs, 1))

    @cached_property
    def prices(self) -> Mapping[str, float]:
        return FrozenDict({unit.id: self.price(unit) for unit in self.units.values()})

    def cost(self, unit: Unit, name: str) -> float:
        """One of its costs, or else its whole price."""
        return unit.cost[name] if name in unit.cost else self.price(unit)

    def price(self, unit: Unit) -> float:
        return sum(unit.cost[cost] * weight for cost, weight in self.weights.items())

    @cached_property
    def builds(self) -> Mapping[str, tuple[Unit, ...]]:
        """What each builder builds."""
        products = defaultdict(list)
        for unit in self.units.values():
            for builder in unit.built_by:
                products[builder].append(unit)
        return FrozenDict({builder: tuple(units) for builder, units in products.items()})

    @cached_property
    def levels(self) -> Mapping[str, int]:
        """When each unit can be had: at its own level, or that of its earliest builder if that is later."""

        def level(unit: Unit) -> int:
            builders = [self.units[name].level or 0 for name in unit.built_by if name in self.playable]
            return max(unit.level or 0, min(builders, default=0))

        return FrozenDict({unit.id: level(unit) for unit in self.units.values()})

    @cached_property
    def playable(self) -> frozenset[str]:
        return self.buildable | {unit.id for unit in self.units.values() if unit.starting}

    @cached_property
    def buildable(self) -> frozenset[str]:
        """The units a player can get more of. As far as the data does not say, every unit is taken to be."""
        starting = [unit.id for unit in self.units.values() if unit.starting]
        if not self.builds:
            return frozenset(self.units).difference(starting)
        if not starting:
            return frozenset(unit.id for unit in self.units.values() if unit.built_by)
        return self.led_to(starting).difference(starting)

    def led_to(self, starting: Collection[str]) -> frozenset[str]:
        """These units, what they build, what that builds, and so on."""
        reached, waiting = set(starting), list(starting)
        while waiting:
            new = {unit.id for unit in self.builds.get(waiting.pop(), ())} - reached
            reached |= new
            waiting.extend(new)
        return frozenset(reached)


def per_roster(work_out: Callable[[Roster], _Value]) -> Callable[[Roster], _Value]:
    """Works it out once for each roster, which keeps it as it does a cached property."""
    key = f"{work_out.__module__}.{work_out.__name__}"

    def kept(roster: Roster) -> _Value:
        known: dict[str, _Value] = vars(roster)
        return known[key] if key in known else known.setdefault(key, work_out(roster))

    return kept
