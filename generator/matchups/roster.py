"""A game's units, weapons and rules, as frozen values.

`Weapon` and `Unit` are the one place where a stat is declared. stats.py explains the declarations.
"""

import struct
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from math import floor, lcm
from typing import Annotated, Literal, TypeVar, get_args

from matchups import limits
from matchups.frozen import FrozenDict
from matchups.notation import Notations
from matchups.plays import Play
from matchups.stats import (
    AMOUNT,
    DISTANCE,
    FACTOR,
    PER_SECOND,
    PER_TICK,
    POINTS,
    SECONDS,
    SHARE,
    SIGNED,
    Measure,
    Number,
    Stat,
    Words,
    count_up_to,
    stats_of,
)

Layer = Literal["land", "air", "surface", "underwater"]
Effect = Literal["stun", "intercept"]
Affected = Literal["friends", "enemies"]
SplashCurve = Literal["straight", "squared"]
LAYERS: tuple[Layer, ...] = get_args(Layer)
_Value = TypeVar("_Value")
Amounts = Mapping[str, float]
"""Numbers by name, such as a cost by resource or a bonus by tag."""
ANY_TYPE = "default"
"""In a stat that goes by damage type, this entry stands for every type that is not named."""
DEFAULT_TARGETS: tuple[Layer, ...] = ("land", "surface")
# Milliseconds, thirds and sixtieths of a second are all whole numbers of these.
_EXACT_STEPS_PER_SECOND = 3000

_HEALTH = Number(Measure.POINTS, least=limits.SMALLEST)
_DURATION = Number(Measure.TIME, least=limits.SHORTEST_ABILITY_SECONDS, most=limits.SECONDS)
_LEVEL = Number(most=limits.LEVEL, whole=True)
_ARMOR = Number(Measure.ARMOR, least=-limits.AMOUNT)
_LARGE_SHARE = Number(Measure.SHARE, most=limits.FACTOR)
_RESISTANCE_LEVELS = Number(least=limits.FEWEST_RESISTANCE_LEVELS, most=limits.MOST_RESISTANCE_LEVELS)


def without_noise(value: float) -> float:
    """Thirteen digits shed the binary noise that would make 100 × 1.1 more than 110."""
    rounded = float(f"{value:.13g}")
    return int(rounded) if rounded.is_integer() else rounded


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
    """How a game fights. `RulesRecord` in schema/records.py explains each rule."""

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
    kiting: bool = True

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
        """How many steps a time from the data lasts in a fight."""
        if self.exact_times:
            return floor(seconds * self.steps_per_second + 0.5)
        return self.ticks(seconds)

    def ticks(self, seconds: float) -> int:
        """Whole ticks, cut short: 8.2 s at 30 a second is 245 in double precision, and 246 in single."""
        if self.float32_ticks:
            return int(float32(float32(seconds) * self.ticks_per_second))
        return int(seconds * self.ticks_per_second)


@dataclass(frozen=True, slots=True)
class Healing:
    """A unit heals one hurt friend at a time, and never itself."""

    rate: Annotated[float, Stat(PER_SECOND, label="healing rate")]
    """Hit points given a second."""
    range: Annotated[float, Stat(DISTANCE, label="healing range")]
    """How far it heals."""
    # A data file gives ids or filters, and the loader puts the ids in their place.
    units: Annotated[frozenset[str] | None, Stat(label="units that it heals")] = None
    """Whom it can heal: a list of ids, or filters. Anyone by default."""


@dataclass(frozen=True, slots=True)
class Aura:
    """A change to the stats of the units near its bearer, while that lives. Like auras do not stack."""

    range: Annotated[float, Stat(DISTANCE, label="aura range")]
    """How far it reaches."""
    add: Annotated[Amounts, Stat(SIGNED, label="{} added by the aura")] = field(
        default_factory=FrozenDict, hash=False
    )
    """What it adds, by stat, as an upgrade does."""
    multiply: Annotated[Amounts, Stat(FACTOR, label="aura's {} multiplier")] = field(
        default_factory=FrozenDict, hash=False
    )
    """What it multiplies by, by stat, as an upgrade does."""
    affects: Annotated[Affected, Stat(label="aura acts on")] = "friends"
    """Whose units it changes. Friends include its bearer."""
    units: Annotated[frozenset[str] | None, Stat(label="units in the aura")] = None
    """Whom it changes: a list of ids, or filters. Anyone by default."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Summoning:
    """A unit adds others to its army, at the start of a fight and then at intervals."""

    unit: Annotated[str, Stat(Words.KEY, label="summons")]
    """The id of the unit that it summons."""
    count: Annotated[int, Stat(count_up_to(limits.ARMY), label="summon count")] = 1
    """How many it summons at a time."""
    every: Annotated[float, Stat(_DURATION, label="time between summons")]
    """Seconds from one summoning to the next."""
    most: Annotated[int, Stat(count_up_to(limits.ARMY), label="summon limit")]
    """It summons only while fewer than this many of its summons live."""


@dataclass(frozen=True, slots=True)
class OnHit:
    """What a weapon's target suffers for a time after each hit."""

    seconds: Annotated[float, Stat(_DURATION, label="duration of the effect on a hit")]
    """How long it lasts."""
    damage_per_second: Annotated[float, Stat(PER_SECOND, label="poison DPS")] = 0
    """Damage over time, which ignores defense."""
    stun: Annotated[bool, Stat(label="stuns")] = False
    """The target neither moves, fires nor heals."""
    add: Annotated[Amounts, Stat(SIGNED, label="{} added to the target")] = field(
        default_factory=FrozenDict, hash=False
    )
    """What it adds to the target's stats, as an upgrade does."""
    multiply: Annotated[Amounts, Stat(FACTOR, label="target's {} multiplier")] = field(
        default_factory=FrozenDict, hash=False
    )
    """What it multiplies the target's stats by, as an upgrade does."""
    stacks: Annotated[bool, Stat(label="effect on a hit stacks")] = False
    """Each hit adds an effect of its own. Otherwise a new hit renews the one effect."""


@dataclass(frozen=True, slots=True)
class Weapon:
    """A weapon. Each field with a `Stat` is a key of the data format, which its docstring explains."""

    id: str
    name: Annotated[str, Stat(Words.NAME)]
    """What players call it."""
    # In a roster this is the sum, and `damage_parts` has the types.
    damage: Annotated[float, Stat(POINTS, label="{} damage", by_type=True)]
    """The damage of one hit: one number, or one for each of its types."""
    reload: Annotated[float, Stat(SECONDS, label="reload time")]
    """Seconds from one firing to the next."""
    range: Annotated[float, Stat(DISTANCE)]
    """How far it fires."""
    burst: Annotated[int | None, Stat(count_up_to(limits.BURST))] = None
    """Hits for each firing."""
    burst_gap: Annotated[float, Stat(SECONDS)] = 0
    """Seconds before each hit of a burst."""
    targets: Annotated[tuple[Layer, ...], Stat()] = DEFAULT_TARGETS
    """The layers that it can hit."""
    damage_against: Annotated[Amounts, Stat(POINTS, label="damage against {}")] = field(
        default_factory=FrozenDict, hash=False
    )
    """Other damage for a unit id or an armor class."""
    command: Annotated[bool, Stat()] = False
    """It fires only when the player orders it, so readers can switch it off."""
    stockpile: Annotated[bool, Stat()] = False
    """Its rounds are built beforehand, and reload is the time to build one."""
    dropped: Annotated[bool, Stat()] = False
    """A bomb, which needs a pass over the target."""
    effect: Annotated[Effect | None, Stat()] = None
    """It stuns or shoots down missiles, and does no damage to units."""
    projectiles: Annotated[int, Stat(count_up_to(limits.PROJECTILES))] = 1
    """Hits for each shot, all on one tick."""
    only_targets: Annotated[tuple[str, ...], Stat(Words.KEY)] = ()
    """It aims only at units with one of these categories."""
    beam_time: Annotated[float, Stat(Number(Measure.TIME, most=limits.BEAM_SECONDS))] = 0
    """Seconds over which a beam spreads its damage. A beam has no burst."""
    falloff: Annotated[float, Stat(SHARE)] = 0
    """The share of its damage that is lost at full range."""
    falloff_power: Annotated[float, Stat(FACTOR)] = 1
    """The loss grows with this power of the distance."""
    least_share: Annotated[float, Stat(SHARE)] = 0
    """The share of its damage that falloff always leaves."""
    shot_speed: Annotated[float, Stat(PER_TICK)] = 0
    """Distance a tick. At 0, a shot arrives at once."""
    climb_time: Annotated[float, Stat(SECONDS)] = 0
    """Seconds that a high arc or a vertical launch adds to each flight."""
    splash: Annotated[float, Stat(DISTANCE)] = 0
    """The radius of its blast."""
    splash_edge: Annotated[float, Stat(SHARE)] = 0
    """How well the blast keeps its strength towards its edge."""
    scripted: Annotated[bool, Stat()] = False
    """The game's code adds to or changes its damage, so its results get a note."""
    damage_type: Annotated[str, Stat(Words.KEY)] = ""
    """A word such as melee or explosive, which defenses and damage factors name."""
    bonus: Annotated[Amounts, Stat(POINTS, label="bonus against {}")] = field(
        default_factory=FrozenDict, hash=False
    )
    """More damage against each of these tags."""
    scatter: Annotated[float, Stat(SHARE)] = 0
    """How far its aim can be off, as a share of the distance. Only the forecast has misses."""
    spray: Annotated[float, Stat(SHARE)] = 0
    """How far each shot can stray from that aim, as a share of the distance."""
    homing: Annotated[bool, Stat()] = False
    """Its shots follow a moving target."""
    least_range: Annotated[float, Stat(DISTANCE, heading="Minimum range")] = 0
    """It cannot fire at anything nearer."""
    multipliers: Annotated[Amounts, Stat(FACTOR, label="damage multiplier against {}")] = field(
        default_factory=FrozenDict, hash=False
    )
    """What its damage is multiplied by against each of these tags."""
    shot_cost: Annotated[Amounts, Stat(AMOUNT, upgradable=False)] = field(
        default_factory=FrozenDict, hash=False
    )
    """What each firing costs, such as {energy: 20}. It is only shown."""
    wind_up: Annotated[float, Stat(SECONDS, label="time to the first hit")] = 0
    """Seconds from the start of each attack to its hit."""
    melee: Annotated[bool, Stat()] = False
    """It strikes at arm's length, so its unit does not kite."""
    hit_chance: Annotated[float, Stat(SHARE)] = 1
    """The chance that an attack hits. The forecast takes the mean, and duels assume plain hits."""
    critical_chance: Annotated[float, Stat(SHARE)] = 0
    """The chance that a hit is critical."""
    critical_factor: Annotated[float, Stat(FACTOR)] = 2
    """What a critical hit's damage is multiplied by."""
    bombs_per_pass: Annotated[int, Stat(count_up_to(limits.BURST))] = 1
    """An estimate of how often it fires in one pass, a reload apart. Times and duels do not use it."""
    on_hit: Annotated[OnHit | None, Stat()] = None
    """What the target suffers for a time after each hit, such as poison, a stun or slowing."""
    lifesteal: Annotated[float, Stat(_LARGE_SHARE)] = 0
    """The share of the damage done that its unit regains."""
    first_hit_factor: Annotated[float, Stat(FACTOR, label="first hit multiplier")] = 1
    """What its first hit in a fight is multiplied by, as in a charge."""

    # These are worked out, and no data file gives them.
    damage_parts: Amounts = field(default_factory=FrozenDict, hash=False)
    """Its damage by type, where the data gives it so. The parts add up to `damage`."""

    @property
    def is_chancy(self) -> bool:
        return self.hit_chance < 1 or self.critical_chance > 0

    @property
    def does_harm(self) -> bool:
        has_damage = self.damage > 0 or any(self.damage_against.values()) or any(self.bonus.values())
        has_damage_over_time = self.on_hit is not None and self.on_hit.damage_per_second > 0
        return (has_damage or has_damage_over_time) and not self.effect and bool(self.targets)

    @property
    def has_abilities(self) -> bool:
        return self.on_hit is not None or self.lifesteal > 0 or self.first_hit_factor != 1


@dataclass(frozen=True, slots=True)
class Unit:
    """A unit. Each field with a `Stat` is a key of the data format, which its docstring explains."""

    id: str
    name: Annotated[str, Stat(Words.NAME)]
    """What players call it."""
    hit_points: Annotated[float, Stat(_HEALTH, heading="Hit points")]
    """The damage that destroys it."""
    # In a roster this is the cost of one unit, even if it is bought in squads.
    cost: Annotated[Amounts, Stat(AMOUNT, label="{} cost")] = field(hash=False)
    """Its price in each of the game's costs. One that is left out is 0."""
    side: Annotated[str, Stat(Words.NAME, heading="Side")] = ""
    """Its faction."""
    kind: Annotated[str, Stat(Words.KEY)] = ""
    """A group such as vehicle or aircraft, for filters and icons."""
    level: Annotated[int | None, Stat(_LEVEL)] = None
    """Its technology level."""
    role: Annotated[str, Stat(Words.KEY)] = ""
    """What players call its job, such as spearman, in place of the role that is worked out."""
    plural: Annotated[str, Stat(Words.NAME)] = ""
    """Its name for several, such as Men-at-Arms, in place of the plural that is worked out."""
    layer: Annotated[Layer, Stat()] = "land"
    """Where it is, which decides the weapons that can hit it."""
    armor: Annotated[str | None, Stat(Words.KEY)] = None
    """A class that weapons can name under damage_against."""
    closed_damage: Annotated[float | None, Stat(SHARE, label="damage taken while closed")] = None
    """For a pop-up defence, the share of damage that it takes while closed."""
    build_time: Annotated[float | None, Stat(Number(Measure.TIME), heading="Build time")] = None
    """The work needed to build it, in the game's own measure."""
    speed: Annotated[float, Stat(PER_TICK, heading="Top speed")] = 0
    """Top speed, in distance a tick."""
    sight: Annotated[float | None, Stat(DISTANCE, heading="Sight")] = None
    """How far it sees."""
    # A data file gives ids, and the loader puts the weapons in their place.
    weapons: Annotated[tuple[Weapon, ...], Stat(Words.KEY)] = ()
    """Weapon ids, or whole weapons. One listed twice fires twice."""
    built_by: Annotated[tuple[str, ...], Stat(Words.KEY)] = ()
    """The ids of the units that build it."""
    starting: Annotated[bool, Stat()] = False
    """A player begins with it. Only what it leads to counts as buildable."""
    self_destructs: Annotated[bool, Stat()] = False
    """It attacks by blowing itself up. The model leaves that out, so its results get a note."""
    harms_by: Annotated[str, Stat(Words.NAME)] = ""
    """Its main means of harm, such as drones, if its weapons leave that out. Its fights get no forecast."""
    aliases: Annotated[tuple[str, ...], Stat(Words.KEY)] = ()
    """Former ids, so that old links keep working."""
    categories: Annotated[tuple[str, ...], Stat(Words.KEY)] = ()
    """Words that a weapon's only_targets can name."""
    size: Annotated[float, Stat(DISTANCE)] = 0
    """Its width, in the measure of weapon ranges. It decides how many a blast catches."""
    always_closed: Annotated[bool, Stat()] = False
    """Its armor is never off, so closed_damage applies to every hit."""
    flanking_minimum: Annotated[float | None, Stat(FACTOR, label="damage taken from the front")] = None
    """In place of the game's, for hits on this unit."""
    scripted: Annotated[bool, Stat()] = False
    """The game's code protects it in a way that these stats leave out, so its results get a note."""
    tags: Annotated[tuple[str, ...], Stat(Words.KEY, heading="Counts as")] = ()
    """Words such as cavalry or large, which bonuses and damage factors name."""
    defense: Annotated[Amounts, Stat(_ARMOR, label="{} armor", heading="Armor", by_type=True)] = field(
        default_factory=FrozenDict, hash=False
    )
    """Taken off each hit: one number, or one for each damage type or tag."""
    shield: Annotated[float, Stat(POINTS, heading="Shield")] = 0
    """Points that take damage first, with no factor and no defense but shield_defense."""
    shield_defense: Annotated[float, Stat(POINTS, label="shield armor", heading="Shield armor")] = 0
    """Taken off each hit that lands on its shield."""
    regeneration: Annotated[float, Stat(PER_SECOND, label="healing a second", heading="Heals a second")] = 0
    """Hit points regained a second."""
    shield_regeneration: Annotated[
        float, Stat(PER_SECOND, label="shield a second", heading="Shield a second")
    ] = 0
    """Shield regained a second."""
    makes_passes: Annotated[bool, Stat()] = False
    """An aircraft that flies past its target and turns. One that drops bombs always does."""
    fires_ahead_only: Annotated[bool, Stat()] = False
    """It cannot fire while it retreats, so it does not kite."""
    unique: Annotated[bool, Stat()] = False
    """A player cannot field a group of it, as of a hero, so advice never names it."""
    # In a roster this includes what `resistance_levels` take off, as a fight reads only this.
    damage_taken: Annotated[
        Amounts, Stat(_LARGE_SHARE, label="{} damage taken", heading="Damage taken", by_type=True)
    ] = field(default_factory=FrozenDict, hash=False)
    """The share of a hit that gets through: one number, or one for each damage type."""
    resistance_levels: Annotated[
        Amounts, Stat(_RESISTANCE_LEVELS, label="{} resistance", heading="Resistance", by_type=True)
    ] = field(default_factory=FrozenDict, hash=False)
    """Levels that each take resistance_percent off what is left of a hit: one number, or one by type."""
    description: Annotated[str, Stat(Words.PARAGRAPH)] = ""
    """A line on what it is for."""
    dodge: Annotated[float, Stat(SHARE, heading="Dodges")] = 0
    """The chance that a hit on it does nothing."""
    turn_time: Annotated[float, Stat(SECONDS)] = 0
    """For a unit with no turret that kites: the seconds that each stop to turn and fire costs it."""
    limit: Annotated[
        int | None, Stat(count_up_to(limits.AMOUNT), heading="Most a player may have", upgradable=False)
    ] = None
    """The most that one player may have."""
    replaces: Annotated[tuple[str, ...], Stat(Words.KEY)] = ()
    """The ids of units that a player can no longer have beside it."""
    fielded_by: Annotated[tuple[str, ...], Stat(Words.KEY)] = ()
    """The sides that can have it. By default its own, and any whose starting units lead to it."""
    squad: Annotated[int, Stat(count_up_to(limits.ARMY), heading="Bought in squads of", upgradable=False)] = 1
    """How many units its cost buys."""
    figures: Annotated[Amounts, Stat(SIGNED, label="{}", upgradable=False)] = field(
        default_factory=FrozenDict, hash=False
    )
    """Numbers that are only shown, by label, such as {Build power: 80}."""
    heals: Annotated[Healing | None, Stat()] = None
    """It heals one hurt friend at a time, and never itself."""
    auras: Annotated[tuple[Aura, ...], Stat()] = ()
    """Changes to the stats of the units near it, while it lives. Like auras do not stack."""
    summons: Annotated[Summoning | None, Stat()] = None
    """It adds units to its army, at the start of a fight and then at intervals."""

    # These are worked out, and no data file gives them.
    upgrades: tuple[str, ...] = ()
    """The ids of the upgrades that its stats include."""
    variant: str = ""
    """A word such as Upgraded, which tells it from the roster's unit of the same id."""

    @property
    def most_allowed(self) -> int | None:
        """Its limit, in whole squads."""
        if not self.limit:
            return None
        return self.squad * max(1, self.limit // self.squad)

    @property
    def has_abilities(self) -> bool:
        """Whether it or one of its weapons does more in a fight than plain hits."""
        if self.heals or self.auras or self.summons:
            return True
        return any(weapon.has_abilities for weapon in self.weapons)

    @property
    def recovers(self) -> bool:
        """Whether it takes more than a sum of damage to say when it dies."""
        return bool(self.shield or self.regeneration)

    @property
    def uncounted(self) -> str:
        """Its main means of harm, if no result counts that."""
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


DECLARED_UNIT_STATS = stats_of(Unit)
DECLARED_WEAPON_STATS = stats_of(Weapon)
ABILITIES: Mapping[str, type] = {"heals": Healing, "auras": Aura, "summons": Summoning, "on_hit": OnHit}
"""The keys of a unit or a weapon that hold an ability, each with its record."""
DECLARED_ABILITY_STATS = {
    f"{ability}.{key}": stat
    for ability, record in ABILITIES.items()
    for key, stat in stats_of(record).items()
}
DECLARED_STATS = DECLARED_UNIT_STATS | DECLARED_WEAPON_STATS | DECLARED_ABILITY_STATS


def keys_measured_in(*measures: Measure) -> tuple[str, ...]:
    """The keys of the stats, of units, weapons and abilities, whose numbers count one of these."""
    return tuple(key for key, stat in DECLARED_STATS.items() if stat.measure in measures)


@dataclass(frozen=True)
class UpgradeEffect:
    """What an upgrade does to some units. Its amounts are by stat, such as hit_points or cost.gold."""

    units: frozenset[str]
    set: Mapping[str, float]
    multiply: Mapping[str, float]
    add: Mapping[str, float]
    weapons: tuple[str, ...] = ()
    """The ids of the weapons that it changes. It changes all of them if this is empty."""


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
    """The ids of the upgrades that a player cannot have beside it."""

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
    """The units that have upgrades, as they are before any upgrade."""
    definitions: Mapping[str, Mapping[str, object]] = field(default_factory=FrozenDict, compare=False)
    """By unit, the values in the game's own files, nested under the game's own names."""
    notations: Notations = field(default_factory=FrozenDict, compare=False)
    """How those files write each stat, so that a suggested value can be typed into them."""
    level_names: Mapping[int, str] = field(default_factory=FrozenDict)
    plays: tuple[Play, ...] = field(default=(), compare=False)
    """The fights that the real engine played, the oldest first. measured.py finds those that still count."""

    def base_of(self, unit: Unit) -> Unit:
        """The unit before any upgrade, automatic ones included."""
        return self.before_upgrades.get(unit.id, unit)

    @cached_property
    def sides(self) -> tuple[str, ...]:
        """The sides in alphabetical order. The empty side, of units that have none, comes last."""
        sides = {unit.side for unit in self.units.values()}
        return tuple(sorted(sides, key=lambda side: (not side, side.lower())))

    @cached_property
    def by_layer(self) -> Mapping[Layer, tuple[Unit, ...]]:
        """The layers that have units, in order."""
        grouped = {
            layer: tuple(unit for unit in self.units.values() if unit.layer == layer) for layer in LAYERS
        }
        return FrozenDict({layer: units for layer, units in grouped.items() if units})

    @cached_property
    def keys_used(self) -> frozenset[str]:
        """The fields that some unit has a value for."""
        used = set()
        for declared in fields(Unit):
            blanks: tuple[object, ...] = (declared.default, 0, {})
            if any(getattr(unit, declared.name) not in blanks for unit in self.units.values()):
                used.add(declared.name)
        return frozenset(used)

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
        reached = set(starting)
        waiting = list(starting)
        while waiting:
            new = {unit.id for unit in self.builds.get(waiting.pop(), ())} - reached
            reached |= new
            waiting.extend(new)
        return frozenset(reached)


def per_roster(work_out: Callable[[Roster], _Value]) -> Callable[[Roster], _Value]:
    """A decorator that runs a function once for each roster. The roster itself keeps the result."""
    key = f"{work_out.__module__}.{work_out.__name__}"

    def kept(roster: Roster) -> _Value:
        known: dict[str, _Value] = vars(roster)
        if key not in known:
            known[key] = work_out(roster)
        return known[key]

    return kept
