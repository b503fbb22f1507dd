"""The records of the data format, with each key's type, default and explanation.

docs/data-format.md is the guide for users.
"""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator

from matchups import limits
from matchups.errors import MatchupsError
from matchups.game import LISTED_MATCHUPS, Exports
from matchups.roster import Aura, Healing, OnHit, SplashCurve, Summoning, Unit, Weapon
from matchups.schema.from_stats import explain_keys, record_of
from matchups.schema.values import (
    Amount,
    Flag,
    Key,
    Level,
    Paragraph,
    Percentage,
    Points,
    PointsOrPercentage,
    Several,
    Share,
    Text,
    factor,
    matching,
    number,
    one_of,
)

FORMAT = 1
DEFINITIONS = ("units", "weapons", "upgrades")

_URL = r"https?://[^\s/?#<>\"]+[^\s?#<>\"]*"
_URL_REMEDY = "Write it like https://example.org/game/."

_Percent = Annotated[int, number(0, 100, whole=True)]
_Factor = Annotated[float, factor(limits.FACTOR)]
_CostName = Annotated[
    str,
    matching(
        r"[^\W\d_](\w|[^\x00-\xbf]){0,29}",
        "Name a cost with letters, digits and '_', a letter first.",
        clean=str.lower,
    ),
]
_Signed = Annotated[float, number(-limits.AMOUNT, limits.AMOUNT)]
_Url = Annotated[str, matching(_URL, _URL_REMEDY)]
_Dice = Annotated[
    list[Annotated[int, number(1, limits.DIE_SIDES, whole=True)]],
    Field(min_length=1, max_length=limits.DICE_PER_ROLL),
]
_DiceCount = Annotated[int, number(1, limits.DICE_PER_ROLL, whole=True)]


def site_url(written: str) -> str:
    """The address of the site's folder, ending in a slash."""
    if not re.fullmatch(_URL, written):
        raise MatchupsError(f"{written!r} is not the address of a site. {_URL_REMEDY}")
    return written.removesuffix("index.html").rstrip("/") + "/"


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra=explain_keys, defer_build=True)


class VeterancyRecord(Record):
    levels: Annotated[int, number(1, 20, whole=True)]
    """The highest level."""
    damage_percent: _Percent = 0
    """More damage dealt, for each level."""
    armor_percent: _Percent = 0
    """Less damage taken, for each level."""
    reload_percent: _Percent = 0
    """Shorter reload, for each level."""


class RulesRecord(Record):
    ticks_per_second: Annotated[int, number(1, limits.TICKS_PER_SECOND, whole=True)] = 30
    """Ticks of the game's clock in a second. Times are cut to whole ticks, and speeds are distance a tick."""
    exact_times: Flag = False
    """Reloads and other times count as written, and are not cut to whole ticks."""
    hurt_slowdown_percent: Annotated[int, number(0, limits.SLOWDOWN_PERCENT, whole=True)] = 0
    """How much longer a unit near death takes to reload."""
    veterancy: VeterancyRecord | None = None
    """What experience adds, in the army battle."""
    pierces_closed_from: Points | None = None
    """A hit of this much damage ignores closed_damage."""
    float32_ticks: Flag = False
    """Seconds become ticks in 32-bit floats."""
    instant_bursts: Flag = False
    """A burst's first shot leaves at once, and the next firing waits for the burst to end."""
    fractional_damage: Flag = False
    """closed_damage and veterancy do not round a hit down to whole points."""
    shots_pass_friends: Flag = False
    """Friends do not block a shot in flight, so in the forecast more of an army can fire."""
    flanking_minimum: _Factor = 1
    """The share of its listed damage that a hit from the front does."""
    splash_curve: Annotated[SplashCurve, one_of("straight", "squared")] = "straight"
    """How a blast weakens from its middle to its edge."""
    least_damage: PointsOrPercentage = 0
    """No defense brings a hit below this. A percentage, such as 10%, stands for least_damage_share."""
    least_damage_share: Share = 0
    """No defense brings a hit below this share of its damage, such as 0.1 or 10%."""
    shields_take_bonus: Flag = False
    """A weapon's bonus counts against a shield too."""
    defense_reduces_bonus: Flag = False
    """Defense comes off a hit's damage and bonus together, if the hit has one type of damage."""
    decisiveness: Annotated[float, number(0, 10)] = 1
    """How many times as much a forecast's lead counts towards its odds, where measured fights show that."""
    damage_factors: dict[str, dict[str, _Factor]] = {}
    """What a damage type is multiplied by against a tag, such as {explosive: {small: 0.5}}."""
    resistance_percent: Annotated[float, number(0, limits.RESISTANCE_PERCENT)] = 10
    """How much each of a unit's resistance_levels takes off what is left of a hit."""
    clamp_upgrades: Flag = False
    """Upgrades may clash: a stat stops at its limit, and of two that set it, the later one counts."""
    kiting: Flag = True
    """False where nobody steers, as in an auto-battler: no unit kites unless a reader asks for it."""

    @model_validator(mode="after")
    def _with_percentage_as_share(self) -> "RulesRecord":
        if not isinstance(self.least_damage, Percentage):
            return self
        share = max(float(self.least_damage), self.least_damage_share)
        return self.model_copy(update={"least_damage": 0, "least_damage_share": share})


class Selection(Record):
    ids: Several[Key] = []
    """These units, in this order."""
    side: Several[Key] = []
    """Units of any of these sides."""
    kind: Several[Key] = []
    """Units of any of these kinds."""
    level: Several[Level] = []
    """Units of any of these levels."""
    tags: Several[Key] = []
    """Units with any of these tags."""
    built_by: Several[Key] = []
    """Units that any of these build."""
    role: Several[Key] = []
    """Units of any of these roles, such as raider, as their pages name them."""
    armed: Flag | None = None
    """Only units that can do damage, or only those that cannot."""


def _ids_or_filters(value: Any) -> Any:
    return value if isinstance(value, dict) else {"ids": value}


_Selection = Annotated[
    Selection,
    BeforeValidator(_ids_or_filters, Annotated[list[Any], WithJsonSchema({"type": "array"})] | Selection),
]


def _ids_filters_or_army(value: Any) -> Any:
    """The loader reads an army from the list of its squads, each of which is short enough to be an id."""
    is_army = isinstance(value, str) and ":" in value
    return {"ids": list(filter(str.strip, value.split(",")))} if is_army else _ids_or_filters(value)


_Opponents = Annotated[
    Selection,
    BeforeValidator(
        _ids_filters_or_army, Annotated[list[Any], WithJsonSchema({"type": ["array", "string"]})] | Selection
    ),
]


# The keys of these records are declared in roster.py. The type checker cannot see into a base that is made.
class HealingRecord(record_of(Healing, Record, units=_Selection | None)):  # type: ignore[misc]
    pass


class AuraRecord(record_of(Aura, Record, units=_Selection | None)):  # type: ignore[misc]
    pass


class SummoningRecord(record_of(Summoning, Record)):  # type: ignore[misc]
    pass


class OnHitRecord(record_of(OnHit, Record)):  # type: ignore[misc]
    pass


_UNIT_ABILITIES = {
    "heals": HealingRecord | None,
    "auras": Annotated[list[AuraRecord], Field(max_length=limits.AURAS_PER_UNIT)],
    "summons": SummoningRecord | None,
}


class UnitRecord(record_of(Unit, Record, **_UNIT_ABILITIES)):  # type: ignore[misc]
    pass


class WeaponRecord(record_of(Weapon, Record, on_hit=OnHitRecord | None)):  # type: ignore[misc]
    pass


class TableRecord(Record):
    title: Text
    """Its heading."""
    show: Key = "time"
    """time, duel, forecast, or a cost's ratio such as metal_ratio."""
    rows: _Selection
    """The attackers: a list of ids, or filters."""
    columns: _Selection
    """The targets: a list of ids, or filters."""


class EffectRecord(Record):
    units: _Selection = Field(default_factory=Selection)
    """Whom it changes: a list of ids, or filters. Every unit by default."""
    weapons: Several[Key] = []
    """The ids of the weapons that it changes. All of those units' by default."""
    add: dict[str, _Signed] = {}
    """By stat of a unit or of its weapons, such as damage or defense.melee."""
    multiply: dict[str, Annotated[float, factor(limits.AMOUNT)]] = {}
    """By stat. All multipliers come before all additions."""
    set: dict[str, _Signed] = {}
    """By stat, in place of the unit's own."""


class ExpectationRecord(Record):
    units: _Selection | None = None
    """Of whom it is expected: a list of ids, or filters."""
    army: Paragraph = ""
    """In place of units, an army such as "footman:10,cleric:3". It must beat or match another."""
    sides: Several[Key] = []
    """In place of units, sides that must be even. With `have: counter`, those that must each have one."""
    beat: _Opponents | None = None
    """At equal price, they have a chance of 0.7 or more against these."""
    match: _Opponents | None = None
    """At equal price, they have a chance from 0.3 to 0.7 against these."""
    kill: _Selection | None = None
    """They kill one of these in `hits`."""
    have: Annotated[Literal["counter", "use"], one_of("counter", "use")] | None = None
    """Something of its level or below beats each of them, or each is worth building against something."""
    chance: Annotated[Several[Share], Field(max_length=2)] = []
    """Another least chance, or a range such as [0.4, 0.6]."""
    hits: Annotated[Several[Annotated[int, number(1, limits.AMOUNT, whole=True)]], Field(max_length=2)] = []
    """Exactly so many, or a range such as [1, 5]."""
    level: Several[Level] = []
    """The sides are even with their units up to this level, or up to each of these. By default, with all."""
    within: Share | None = None
    """How far one side may be ahead, or a unit behind the best choice. By default 5% and 15%."""
    cost: Key | None = None
    """Both sides spend the same of this one cost, such as supply, in place of the same price."""
    upgrades: Several[Key] = []
    """Those that the units, the army or all the sides have."""
    enemy_upgrades: Several[Key] = []
    """Those that the opponents have."""
    left_out: _Selection | None = Field(None, alias="except")
    """These units are not tested."""
    why: Paragraph = ""
    """A line for whoever breaks it. The site publishes it."""


class UpgradeRecord(Record):
    name: Text
    """What players call it."""
    cost: dict[str, Amount] = {}
    """Shown, and no part of a unit's price."""
    level: Level | None = None
    """Its technology level."""
    requires: Several[Key] = []
    """Choosing it chooses these upgrades too."""
    excludes: Several[Key] = []
    """A player can have it or these, never both."""
    sides: Several[Key] = []
    """Only for these sides' units, and those with no side."""
    automatic: Flag = False
    """Always on for those sides' units, as a civilisation's bonus is."""
    effects: Annotated[list[EffectRecord], Field(max_length=limits.EFFECTS_PER_UPGRADE)] = []
    """What it changes."""


class ColumnRecord(Record):
    key: Several[Key] | None = None
    """What the column holds. Several keys take the parts of a cell such as 0/3, and null leaves one out."""
    scale: Amount = 1
    """What its numbers are multiplied by, such as 0.001 for milliseconds."""
    words: dict[str, Text] = {}
    """What a word in a cell stands for, such as {Melee: 0.5}."""
    value: Text | None = None
    """One value for every row that has none."""


_Column = Annotated[
    ColumnRecord,
    BeforeValidator(
        lambda value: value if isinstance(value, dict) else {"key": value},
        ColumnRecord | str | list[str | None] | None,
    ),
]


class SourceRecord(Record):
    source: Paragraph | None = None
    """A game's folder or archive, a sheet or JSON, from here. This folder then holds only what differs."""
    source_filter: Paragraph | None = None
    """A jq program, from here, that turns the source's JSON into this data format."""
    source_set: Text | None = None
    """Which game, units folder, tab or key of JSON to read, where the source has several."""
    source_options: dict[str, Annotated[str, WithJsonSchema({})]] = {}
    """The options of a Spring game."""
    encoding: Text | None = None
    """Of the source's files that are not Unicode."""
    columns: dict[str, _Column] = {}
    """For a sheet: our key for each heading that needs one, or null to leave it out."""
    decimal_mark: Annotated[Literal[".", ","], one_of(".", ",")] | None = None
    """Of a sheet's numbers."""
    hidden_rows: Flag | None = None
    """Whether a workbook's hidden rows are read."""
    hidden_columns: Flag | None = None
    """Whether a workbook's hidden columns are read."""
    skip_rows: Several[Text] = []
    """The rows of a sheet that are left out, by the text of their first cell. In JSON, by key or name."""
    skip: Several[Text] = []
    """The game's files that may be left out, if the game cannot read them either or a filter needs none."""
    portraits: Flag = True
    """False leaves the units' pictures out of the site."""


class GameRecord(SourceRecord):
    format: Annotated[int, number(1, FORMAT, whole=True)] = FORMAT
    """The version of the data format."""
    title: Text
    """The name of the game or mod."""
    version: Text | None = None
    """The label of this data, such as 1.2."""
    keep: Annotated[Several[Paragraph], Field(max_length=limits.VERSIONS)] = []
    """Earlier versions that the site keeps: git revisions, or folders from here."""
    url: _Url | None = None
    """Where the site is published, for link previews and the sitemap."""
    credit: Paragraph | None = None
    """A line for the foot of every page."""
    forecast_note: Paragraph | None = None
    """How far the forecast has been checked for this game."""
    extends: Paragraph | None = None
    """The folder of a base game, or 'bundled'. This folder then holds only what differs."""
    made_from: Text | None = None
    """In a saved what-if, a mark of the stats that its base must have."""
    costs: Annotated[Several[_CostName], Field(max_length=limits.COSTS)] = ["metal", "energy"]
    """The game's resources, the main one first."""
    worth: dict[str, Amount] = {}
    """Weights that make one price of several costs, such as {metal: 1, energy: 0.0167}."""
    level_names: dict[Level, Text] = {}
    """What players call each level, such as {1: Dark Age, 2: Feudal Age} or {1: T1}."""
    rules: RulesRecord = Field(default_factory=RulesRecord)
    """How the game fights."""
    example: Annotated[Several[Key], Field(max_length=4)] = []
    """Two to four units for the home page to open with."""
    file_budget: Annotated[int, number(1, 10**8, whole=True)] = 18_000
    """The site stays under this many files, by leaving out pair pages."""
    exports: Annotated[Exports, one_of("csv", "gzip", "none")] = "csv"
    """How the exports of every pair are written."""
    listed_matchups: Annotated[int, number(1, limits.UNITS, whole=True)] = LISTED_MATCHUPS
    """How many of a unit's matchups its page holds as HTML. The browser adds the rest."""
    heat_maps: Several[Key] = []
    """Only these heat maps, such as [forecast, time], to keep a large site small."""
    expect: Annotated[list[ExpectationRecord], Field(max_length=limits.EXPECTATIONS)] = []
    """What must hold of the balance. `matchups check` fails if one does not."""
    tables: list[TableRecord] = []
    """Tables for the home page."""
    units: dict[str, Any] = {}
    """As in the units folder, for a patch that is one file."""
    weapons: dict[str, Any] = {}
    """As in the weapons folder."""
    upgrades: dict[str, Any] = {}
    """As in the upgrades folder."""


class RollRecord(Record):
    attack: _Dice
    """The sides of each attacking die."""
    defend: _Dice
    """The sides of each defending die."""


class DiceSetRecord(Record):
    name: Text
    """What players call it."""
    sides: Annotated[int, number(1, limits.DIE_SIDES, whole=True)] = 6
    """The sides of every die, except in the rolls listed."""
    ties: Annotated[Literal["attacker", "defender"], one_of("attacker", "defender")] = "defender"
    """Who wins a pair of equal dice."""
    rolls: list[RollRecord] = []
    """Other dice for the rolls of these sizes."""


class DiceRecord(Record):
    troops: Annotated[int, number(1, limits.DICE_TROOPS, whole=True)] = 60
    """The largest army to work out."""
    attack_dice: _DiceCount = 3
    """The most dice that the attacker rolls."""
    defend_dice: _DiceCount = 2
    """The most dice that the defender rolls."""
    sets: Annotated[dict[str, DiceSetRecord], Field(min_length=1, max_length=limits.DICE_SETS)]
    """Dice sets by id."""
