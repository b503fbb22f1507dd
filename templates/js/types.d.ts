// The shapes of the data that the build writes into pages and shards.

interface ListedUnit {
  id: string;
  name: string;
  /** The name, told apart from other units of that name. */
  label: string;
  plural: string;
  role: string;
  /** The CSS classes of its icon and side. */
  badge: string;
  /** A unit that has since gone has none. */
  shard?: string;
  /** In an earlier version: the script with its differences, and its id now if that is another. */
  kept?: { label: string; script: string };
  laterId?: string | null;
  aliases?: string[];
  /** More that a search finds it by. */
  words?: string;
  portrait?: string;
}

/** matchups/forecast/constants.py explains each. */
type Model = Record<
  | "front"
  | "crowding"
  | "arc"
  | "hurt"
  | "loaded"
  | "aim"
  | "overkill"
  | "mostWaste"
  | "stray"
  | "splash"
  | "splashMargin"
  | "splashThinning"
  | "miss"
  | "missSplash"
  | "missStanding"
  | "depth"
  | "rangeEdge"
  | "start"
  | "stride"
  | "bite"
  | "mostSteps"
  | "close"
  | "safe"
  | "group",
  number
>;

interface PageData {
  units: ListedUnit[];
  version: string | null;
  kept: { label: string; script: string }[];
  keptShards: string;
}

interface ForecastData {
  rules: BattleData["rules"];
  model: Model;
  phrases: Record<string, string>;
  priceName: string;
  weapons: Record<string, BattleWeapon>;
}

interface HomeData extends ForecastData, PageData {
  units: ListedUnit[];
  example: string[];
  facts: string[];
  ratios: string[];
  costs: string[];
  duelNote: string;
  ratioNote: string;
  url: string | null;
}

/** An armament's number alone where there is no kill. `later` and `more` are what full range adds. */
type Attack =
  number | [armament: number, tick: number, later: number, more: number, lastGun: number, ...hits: number[]];
type Pair = [
  tick: number,
  left: number,
  otherLeft: number,
  forecast: number[] | null,
  rate?: number,
  otherRate?: number,
  isExact?: number,
];

interface Kill {
  tick: number;
  hits: number;
  byGun: number[];
  lastGun: number;
  farTick: number;
  farHits: number;
}

interface Armament {
  whyNot: string;
  lines: string[];
  /** Each starts with its mark. */
  caveats: string[];
  damages: number[];
  projectiles: number[];
  neverKills: boolean;
  range: number;
  fullRange: number;
  isSwitchedOff: boolean;
  selfDestructs: boolean;
}

interface Shard {
  facts: string[];
  fighter: Fighter;
  guns: Record<string, BattleWeapon>;
  weapons: [heading: string, summary: string][];
  armaments: Armament[];
  attacks: Record<string, Attack>;
  /** With the units whose id does not come before this one's. */
  pairs: Record<string, Pair>;
  pageless: string[];
  /** What differs with command weapons off. */
  attacksOff: Record<string, Attack>;
  pairsOff: Record<string, Pair | null>;
}

interface BattleWeapon {
  /** For each class with a shield: the amount, defense, bonus, factor and least damage of a hit. */
  sums?: Record<string, number[]>;
  damage: number;
  reload: number;
  burst: number;
  delay: number;
  gap: number;
  slows: boolean;
  range: number;
  projectiles: number;
  isBeam: boolean;
  hits: number;
  flight: number;
  blast: number;
  falloff: [lost: number, power: number, least: number];
  /** Other damage than the usual, by the target's class. 0 where it cannot aim. */
  against: Record<string, number>;
  command: boolean;
  caveats: string[];
}

interface Fighter {
  recovery?: { shield: number; hitPointsATick: number; shieldATick: number; healing: number };
  price: number;
  size: number;
  ground: number;
  isUnusual: boolean;
  hitPoints: number;
  cost: number[];
  class: string;
  alwaysClosed: boolean;
  speed: number;
  /** The share of damage that it takes while closed. */
  closed: number | null;
  weapons: string[];
  caveats: string[];
}

interface BattleUnit extends ListedUnit, Fighter {
  rate?: number;
}

interface BattleData extends ForecastData, PageData {
  rules: {
    ticksPerSecond: number;
    slowdown: number;
    veterancy: {
      levels: number;
      damage_percent: number;
      armor_percent: number;
      reload_percent: number;
    } | null;
    piercesClosedFrom: number | null;
    fractional: boolean;
  };
  costs: { id: string; name: string }[];
  units: BattleUnit[];
  example: string[];
}

interface CounterData extends BattleData {
  search: Record<
    | "types"
    | "suggestions"
    | "mostUnhurt"
    | "mostTriedInFull"
    | "pool"
    | "parts"
    | "rounds"
    | "rung"
    | "rungs"
    | "longestSeconds",
    number
  >;
  fighters: Record<string, [side: string, level: number, builders: string[]]>;
}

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
