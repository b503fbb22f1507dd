// The shapes of the data that the build writes. stats.d.ts has the stats of a unit and of a weapon.

type Amounts = Record<string, number>;
type Numbers<Key extends string> = Record<Key, number>;

interface PageData {
  roster: string;
  version: string | null;
  /** The addresses of the best army, and of how forecasts are made. */
  counter: string;
  method: string;
  kept: { label: string; script: string }[];
  example: string[];
  /** By id, the name of each unit that only kept versions have, and the last of those. */
  removed: Record<string, string[]>;
  url: string | null;
  /** For the first id of a pair, a bit for each unit that it has a page with. Null if every pair has one. */
  pair_pages: Record<string, string> | null;
  /** On a unit's page, the id of that unit. */
  unit?: string;
}

/** How a game fights. RulesRecord in matchups/schema/records.py explains each rule. */
interface Rules {
  ticks_per_second: number;
  hurt_slowdown_percent: number;
  flanking_minimum: number;
  least_damage: number;
  decisiveness: number;
  veterancy: Numbers<"levels" | "damage_percent" | "armor_percent" | "reload_percent"> | null;
  pierces_closed_from: number | null;
  resistance_percent: number;
  least_damage_share: number;
  exact_times: boolean;
  kiting: boolean;
  /** The rate of the clock that times each hit. The forecast and all speeds go by ticks. */
  steps_per_second: number;
  steps_per_tick: number;
  float32_ticks: boolean;
  instant_bursts: boolean;
  fractional_damage: boolean;
  shots_pass_friends: boolean;
  shields_take_bonus: boolean;
  defense_reduces_bonus: boolean;
  splash_curve: string;
  damage_factors: Record<string, Amounts>;
}

type WeaponData = WeaponStats;

/** A weapon's times, in steps of the clock, and the number of shots in its burst. */
type Timing = Numbers<"reload" | "burst" | "delay" | "gap">;

/** A weapon's stats, and what every fight needs to have worked out from them. */
interface Weapon extends WeaponData {
  /** The hits of one firing. */
  hits: number;
  /** The radius of a blast at full strength that would do as much damage in all. */
  blast: number;
  doesHarm: boolean;
  timing: Timing;
  /** The mean damage of a hit on each target, kept once it has been worked out. */
  meanDamages: WeakMap<Unit, number>;
}

/** A unit's stats, and what the build has worked out about it. */
interface UnitData extends UnitStats {
  /** Its name, with whatever tells it from other units of that name. */
  label: string;
  /** Such as "Arm T1 kbot, raider". */
  summary: string;
  /** The markup of its portrait or icon. */
  badge: string;
  /** Advice may name it alone. */
  is_fighter?: boolean;
  /** Its main worth is healing, an aura, summoning, or stunning and weakening. */
  is_support?: boolean;
  /** It is support that the best army may add to its fighters. */
  joins_armies?: boolean;
  is_unbuildable?: boolean;
  /** Several are "2 × Barracks". */
  has_no_plural?: boolean;
  is_rare?: boolean;
  needs_rare_building?: boolean;
  /** The id of the first unit that fights just as it does. */
  like?: string;
  has_other_work?: boolean;
  /** The level of its earliest builder, where that is above its own. */
  later_level?: number;
  /** Further words by which a search finds it. */
  words?: string;
  portrait?: string;
  /** In an earlier version: its id now if that is another, or null if it has gone. */
  later_id?: string | null;
}

interface Unit extends Omit<UnitData, "weapons"> {
  weapons: Weapon[];
  price: number;
  /** The unit before its upgrades, if it has any. */
  base?: Unit;
  /** The unit before a what-if, if it has one. */
  real?: Unit;
}

type EffectData = Record<"set" | "multiply" | "add", Amounts> &
  Record<"units" | "weapons", string[]> & { text: string };
type UpgradeEffect = Omit<EffectData, "units"> & { units: Set<string> };

interface Upgrade<Effect = UpgradeEffect> extends Record<"requires" | "excludes" | "sides", string[]> {
  id: string;
  name: string;
  cost: Amounts;
  level: number | null;
  automatic: boolean;
  /** It comes after those that it requires. */
  place: number;
  effects: Effect[];
}

/** The limits and the label of a stat that can be changed. The braces in its name stand for an entry of a mapping. */
type StatRule = Numbers<"least" | "most"> & { whole: boolean; name: string; is_per_tick: boolean };

type Expectation = Record<"verb" | "text", string> &
  Numbers<"low" | "high"> &
  Record<"pairs" | "upgrades", string[][]> & { cost: string | null };

type Cost = Record<"id" | "name" | "ratio", string>;

/** Units and weapons hold only what differs from the defaults. */
interface RosterData {
  defaults: { unit: UnitData; weapon: WeaponData };
  units: Record<string, Partial<UnitData>>;
  weapons: Record<string, Partial<WeaponData>>;
  rules: Rules;
  costs: Cost[];
  weights: Amounts;
  level_names: Record<number, string>;
  order: string[];
  upgrades: Record<string, Upgrade<EffectData>>;
  stats: Record<"unit" | "weapon", Record<string, StatRule>>;
  /** For each stat that is a mapping, the words that an edit may name. */
  known_entries: Record<string, string[]>;
  has_armor: boolean;
  /** False in a game that gives no unit a speed. */
  has_speeds: boolean;
  /** What a saved patch says of its base. */
  base: Record<"extends" | "made_from" | "title", string>;
  expectations: Expectation[];
  steps: Record<"health" | "ratio", number[]>;
  /** The least chance of each grade, from matchups/grades.py. */
  grades: Record<"edge" | "wins" | "wins_easily", number>;
  /** For each reason, the stats and abilities that bear on what it claims. */
  reasons_rest_on: Record<string, string[]>;
  /** matchups/forecast/constants.py explains the keys of both. */
  model: Amounts;
  search: Amounts;
  caveats: Record<string, string>;
  phrases: Record<string, string>;
}

/** Its units are in order of id. */
type Roster = Omit<RosterData, "units" | "upgrades"> & { units: Unit[]; upgrades: Upgrade[] };
type Troop = { unit: Unit; count: number };

/** As Gun in matchups/combat/gun.py. A beam's one hit lands in `pieces`. */
type Gun = Record<keyof Timing | "damage" | "projectiles" | "pieces", bigint> & { slows: boolean };
type Kill = { tick: bigint; byGun: bigint[] } & Numbers<"hits" | "attacks" | "lastGun">;

interface Trial {
  attack: number[];
  defend: number[];
  outcomes: string[];
  theory: string[];
}

interface DiceSet {
  id: string;
  name: string;
  attackerWinsTies: boolean;
  /** Row by row of attacking troops: each side's chance to win, then its expected survivors. */
  fights: string[][];
  trials: Trial[];
}

interface DiceData {
  troops: number;
  sets: DiceSet[];
}
