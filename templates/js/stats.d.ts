// `make schemas` writes this file from generator/matchups/roster.py. Do not edit it.

interface Healing {
  /** Hit points given a second. */
  rate: number;
  /** How far it heals. */
  range: number;
  /** Whom it can heal: a list of ids, or filters. Anyone by default. */
  units: string[] | null;
}

interface Aura {
  /** How far it reaches. */
  range: number;
  /** What it adds, by stat, as an upgrade does. */
  add: Record<string, number>;
  /** What it multiplies by, by stat, as an upgrade does. */
  multiply: Record<string, number>;
  /** Whose units it changes. Friends include its bearer. */
  affects: string;
  /** Whom it changes: a list of ids, or filters. Anyone by default. */
  units: string[] | null;
}

interface Summoning {
  /** The id of the unit that it summons. */
  unit: string;
  /** How many it summons at a time. */
  count: number;
  /** Seconds from one summoning to the next. */
  every: number;
  /** It summons only while fewer than this many of its summons live. */
  most: number;
}

interface OnHit {
  /** How long it lasts. */
  seconds: number;
  /** Damage over time, which ignores defense. */
  damage_per_second: number;
  /** The target neither moves, fires nor heals. */
  stun: boolean;
  /** What it adds to the target's stats, as an upgrade does. */
  add: Record<string, number>;
  /** What it multiplies the target's stats by, as an upgrade does. */
  multiply: Record<string, number>;
  /** Each hit adds an effect of its own. Otherwise a new hit renews the one effect. */
  stacks: boolean;
}

interface WeaponStats {
  id: string;
  /** What players call it. */
  name: string;
  /** The damage of one hit: one number, or one for each of its types. */
  damage: number;
  /** Seconds from one firing to the next. */
  reload: number;
  /** How far it fires. */
  range: number;
  /** Hits for each firing. */
  burst: number | null;
  /** Seconds before each hit of a burst. */
  burst_gap: number;
  /** The layers that it can hit. */
  targets: string[];
  /** Other damage for a unit id or an armor class. */
  damage_against: Record<string, number>;
  /** It fires only when the player orders it, so readers can switch it off. */
  command: boolean;
  /** Its rounds are built beforehand, and reload is the time to build one. */
  stockpile: boolean;
  /** A bomb, which needs a pass over the target. */
  dropped: boolean;
  /** It stuns or shoots down missiles, and does no damage to units. */
  effect: string | null;
  /** Hits for each shot, all on one tick. */
  projectiles: number;
  /** It aims only at units with one of these categories. */
  only_targets: string[];
  /** Seconds over which a beam spreads its damage. A beam has no burst. */
  beam_time: number;
  /** The share of its damage that is lost at full range. */
  falloff: number;
  /** The loss grows with this power of the distance. */
  falloff_power: number;
  /** The share of its damage that falloff always leaves. */
  least_share: number;
  /** Distance a tick. At 0, a shot arrives at once. */
  shot_speed: number;
  /** Seconds that a high arc or a vertical launch adds to each flight. */
  climb_time: number;
  /** The radius of its blast. */
  splash: number;
  /** How well the blast keeps its strength towards its edge. */
  splash_edge: number;
  /** The game's code adds to or changes its damage, so its results get a note. */
  scripted: boolean;
  /** A word such as melee or explosive, which defenses and damage factors name. */
  damage_type: string;
  /** More damage against each of these tags. */
  bonus: Record<string, number>;
  /** How far its aim can be off, as a share of the distance. Only the forecast has misses. */
  scatter: number;
  /** How far each shot can stray from that aim, as a share of the distance. */
  spray: number;
  /** Its shots follow a moving target. */
  homing: boolean;
  /** It cannot fire at anything nearer. */
  least_range: number;
  /** What its damage is multiplied by against each of these tags. */
  multipliers: Record<string, number>;
  /** What each firing costs, such as {energy: 20}. It is only shown. */
  shot_cost: Record<string, number>;
  /** Seconds from the start of each attack to its hit. */
  wind_up: number;
  /** It strikes at arm's length, so its unit does not kite. */
  melee: boolean;
  /** The chance that an attack hits. The forecast takes the mean, and duels assume plain hits. */
  hit_chance: number;
  /** The chance that a hit is critical. */
  critical_chance: number;
  /** What a critical hit's damage is multiplied by. */
  critical_factor: number;
  /** An estimate of how often it fires in one pass, a reload apart. Times and duels do not use it. */
  bombs_per_pass: number;
  /** What the target suffers for a time after each hit, such as poison, a stun or slowing. */
  on_hit: OnHit | null;
  /** The share of the damage done that its unit regains. */
  lifesteal: number;
  /** What its first hit in a fight is multiplied by, as in a charge. */
  first_hit_factor: number;
  /** Its damage by type, where the data gives it so. The parts add up to `damage`. */
  damage_parts: Record<string, number>;
}

interface UnitStats {
  id: string;
  /** What players call it. */
  name: string;
  /** The damage that destroys it. */
  hit_points: number;
  /** Its price in each of the game's costs. One that is left out is 0. */
  cost: Record<string, number>;
  /** Its faction. */
  side: string;
  /** A group such as vehicle or aircraft, for filters and icons. */
  kind: string;
  /** Its technology level. */
  level: number | null;
  /** What players call its job, such as spearman, in place of the role that is worked out. */
  role: string;
  /** Its name for several, such as Men-at-Arms, in place of the plural that is worked out. */
  plural: string;
  /** Where it is, which decides the weapons that can hit it. */
  layer: string;
  /** A class that weapons can name under damage_against. */
  armor: string | null;
  /** For a pop-up defence, the share of damage that it takes while closed. */
  closed_damage: number | null;
  /** The work needed to build it, in the game's own measure. */
  build_time: number | null;
  /** Top speed, in distance a tick. */
  speed: number;
  /** How far it sees. */
  sight: number | null;
  /** Weapon ids, or whole weapons. One listed twice fires twice. */
  weapons: string[];
  /** The ids of the units that build it. */
  built_by: string[];
  /** A player begins with it. Only what it leads to counts as buildable. */
  starting: boolean;
  /** It attacks by blowing itself up. The model leaves that out, so its results get a note. */
  self_destructs: boolean;
  /** Its main means of harm, such as drones, if its weapons leave that out. Its fights get no forecast. */
  harms_by: string;
  /** Former ids, so that old links keep working. */
  aliases: string[];
  /** Words that a weapon's only_targets can name. */
  categories: string[];
  /** Its width, in the measure of weapon ranges. It decides how many a blast catches. */
  size: number;
  /** Its armor is never off, so closed_damage applies to every hit. */
  always_closed: boolean;
  /** In place of the game's, for hits on this unit. */
  flanking_minimum: number | null;
  /** The game's code protects it in a way that these stats leave out, so its results get a note. */
  scripted: boolean;
  /** Words such as cavalry or large, which bonuses and damage factors name. */
  tags: string[];
  /** Taken off each hit: one number, or one for each damage type or tag. */
  defense: Record<string, number>;
  /** Points that take damage first, with no factor and no defense but shield_defense. */
  shield: number;
  /** Taken off each hit that lands on its shield. */
  shield_defense: number;
  /** Hit points regained a second. */
  regeneration: number;
  /** Shield regained a second. */
  shield_regeneration: number;
  /** An aircraft that flies past its target and turns. One that drops bombs always does. */
  makes_passes: boolean;
  /** It cannot fire while it retreats, so it does not kite. */
  fires_ahead_only: boolean;
  /** A player cannot field a group of it, as of a hero, so advice never names it. */
  unique: boolean;
  /** The share of a hit that gets through: one number, or one for each damage type. */
  damage_taken: Record<string, number>;
  /** Levels that each take resistance_percent off what is left of a hit: one number, or one by type. */
  resistance_levels: Record<string, number>;
  /** A line on what it is for. */
  description: string;
  /** The chance that a hit on it does nothing. */
  dodge: number;
  /** For a unit with no turret that kites: the seconds that each stop to turn and fire costs it. */
  turn_time: number;
  /** The most that one player may have. */
  limit: number | null;
  /** The ids of units that a player can no longer have beside it. */
  replaces: string[];
  /** The sides that can have it. By default its own, and any whose starting units lead to it. */
  fielded_by: string[];
  /** How many units its cost buys. */
  squad: number;
  /** Numbers that are only shown, by label, such as {Build power: 80}. */
  figures: Record<string, number>;
  /** It heals one hurt friend at a time, and never itself. */
  heals: Healing | null;
  /** Changes to the stats of the units near it, while it lives. Like auras do not stack. */
  auras: Aura[];
  /** It adds units to its army, at the start of a fight and then at intervals. */
  summons: Summoning | null;
  /** The ids of the upgrades that its stats include. */
  upgrades: string[];
  /** A word such as Upgraded, which tells it from the roster's unit of the same id. */
  variant: string;
}
