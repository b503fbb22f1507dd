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
  shard: string;
  aliases?: string[];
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

interface ForecastData {
  rules: BattleData["rules"];
  model: Model;
  phrases: Record<string, string>;
  priceName: string;
  weapons: Record<number, BattleWeapon>;
}

interface HomeData extends ForecastData {
  /** In order of id, which is also the order of a shard's attacks. */
  units: ListedUnit[];
  example: string[];
  facts: string[];
  ratios: string[];
  noFight: string;
  duelNote: string;
  ratioNote: string;
  url: string | null;
}

/** An armament's number alone where there is no kill. */
type Attack = number | [armament: number, time: string, hits: string, working: string];
type Armament = [whyNot: string, lines: string[], caveats: string[]];
type Value = [headline: string, sentence: string, working: string];
type Pair = [
  verdict: string,
  rangeNote: string,
  values: Value[],
  caveats: string[],
  chart: [paths: string[], end: string, left: number[]],
  /** The first unit's kill rate over the second's. */
  rateRatio: number | null,
  forecast: string,
  sizes: number[] | null,
];

interface Shard {
  facts: string[];
  fighter: Fighter;
  guns: Record<number, BattleWeapon>;
  weapons: [heading: string, summary: string][];
  armaments: Armament[];
  attacks: Attack[];
  /** With the units whose id does not come before this one's. */
  pairs: Record<string, Pair>;
  pages: string[];
  /** What differs with command weapons off. */
  attacksOff: Record<string, Attack>;
  pairsOff: Record<string, Pair | null>;
}

interface BattleWeapon {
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
  against: Record<number, number>;
  command: boolean;
  caveats: string[];
}

interface Fighter {
  price: number;
  size: number;
  ground: number;
  isUnusual: boolean;
  hitPoints: number;
  cost: number[];
  class: number;
  alwaysClosed: boolean;
  speed: number;
  /** The share of damage that it takes while closed. */
  closed: number | null;
  weapons: number[];
  caveats: string[];
}

interface BattleUnit extends ListedUnit, Fighter {
  rate: number;
}

interface BattleData extends ForecastData {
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
  weapons: BattleWeapon[];
  units: BattleUnit[];
  example: string[];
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
