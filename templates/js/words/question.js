// All of a reader's choices as one value, the question, and the only code that turns it into an address and back.
// docs/addresses.md explains each key.

/** Who fights. The left army is the reader's, and the right one is the enemy's. */
const ARMY_KEYS = /** @type {const} */ (["left", "right", "left_mix", "right_mix", "edit_both"]);

/** What else can change the result of a fight. */
const CONDITION_KEYS = /** @type {const} */ ([
  "model",
  "distance",
  "shore",
  "closed",
  "left_fire",
  "right_fire",
  "left_level",
  "right_level",
  "command",
  "kites",
  "left_upgrades",
  "right_upgrades",
  "edit",
  "v",
  "both",
]);

/** What narrows the advice, and changes no fight. */
const ADVICE_KEYS = /** @type {const} */ ([
  "budget",
  "cost",
  "my_side",
  "enemy_side",
  "max_level",
  "built_by",
  "without",
  "towers",
]);

export const CHOICE_KEYS = [...ARMY_KEYS, ...CONDITION_KEYS, ...ADVICE_KEYS];
export const MOST_COMPARED = 4;

/**
 * @typedef {typeof CHOICE_KEYS[number]} ChoiceKey
 * @typedef {"compare" | "battle" | "counter" | "guide" | "other"} PageKind
 * @typedef {{[key in ChoiceKey]?: string} & {view?: Record<string, string>}} Question
 *   Each choice is text, as in an address, and is missing until the reader makes it. `view` has the keys that mean
 *   something on one page only, such as the order of a list.
 */

/** @type {ChoiceKey[]} the conditions that decide which stats the units have */
const STAT_KEYS = ["left_upgrades", "right_upgrades", "edit", "v", "both"];

/**
 * For each kind of page, its own names for some choices, and the conditions that its results allow for.
 * It keeps every other choice in its address too, for the next page.
 * @type {Record<PageKind, {names: {[key in ChoiceKey]?: string}, conditions: readonly ChoiceKey[]}>}
 */
const PAGES = {
  compare: { names: {}, conditions: ["command", "kites", ...STAT_KEYS] },
  battle: { names: {}, conditions: CONDITION_KEYS },
  counter: {
    names: {
      right: "enemy",
      left_upgrades: "upgrades",
      right_upgrades: "enemy_upgrades",
      shore: "ships",
      my_side: "side",
      max_level: "level",
    },
    conditions: ["shore", ...STAT_KEYS],
  },
  guide: { names: { my_side: "side", enemy_side: "enemy", max_level: "level" }, conditions: [] },
  other: { names: {}, conditions: [] },
};

/** @type {(page: PageKind, query: URLSearchParams) => Question} */
export function readQuestion(page, query) {
  const rest = new Map([...query.keys()].map((name) => [name, query.get(name) ?? ""]));
  /** @type {Question} */
  let question = {};
  for (const key of CHOICE_KEYS) {
    const name = PAGES[page].names[key] ?? key;
    question[key] = rest.get(name);
    rest.delete(name);
  }
  if (page === "compare") {
    const units = listed(rest.get("units"));
    question = withComparedUnits(question, rest.has("swap") ? units.reverse() : units);
    rest.delete("units");
    rest.delete("swap");
  }
  if (page === "battle") question.model = modelOfBattle(question);
  if (page === "counter") question.my_side = sideOfCounter(question);
  return { ...question, view: Object.fromEntries(rest) };
}

/** @type {(page: PageKind, question: Question) => URLSearchParams} */
export function writeQuestion(page, question) {
  const query = new URLSearchParams(question.view);
  let written = { ...question };
  if (page === "compare") {
    const units = comparedUnits(question);
    if (units.length) query.set("units", units.join());
    if (isEnemyAlone(question)) written = withSidesSwapped(written);
    // Where the armies are only these units' names, `units` has said it all.
    if ([question.left, question.right].filter(Boolean).join() === units.join())
      written = without(written, ["left", "right"]);
  }
  if (page === "battle") written.model = modelToWrite(question);
  if (page === "counter") written.my_side = sideToWrite(question);
  for (const key of CHOICE_KEYS) {
    const value = written[key];
    if (value !== undefined) query.set(PAGES[page].names[key] ?? key, value);
  }
  return query;
}

/**
 * The question that a link opens: what the link itself asks, over the reader's choices.
 * A link that names both sides stands beside a result, so it opens that very fight and takes no other condition.
 * @type {(question: Question, link: Question) => Question}
 */
export function followLink(question, link) {
  let kept = question;
  if (link.left || link.right) kept = without(kept, ARMY_KEYS);
  if (link.left && link.right) kept = without(kept, CONDITION_KEYS);
  const asked = Object.entries(link).filter(([, value]) => value !== undefined);
  return { ...kept, view: {}, ...Object.fromEntries(asked) };
}

/** @type {(page: PageKind, question: Question) => ChoiceKey[]} the chosen conditions that its results leave out */
export function unusedConditions(page, question) {
  return CONDITION_KEYS.filter((key) => question[key] && !PAGES[page].conditions.includes(key));
}

/**
 * A fight that this page has worked out, under just the conditions that it allowed for.
 * @type {(page: PageKind, question: Question, fight: Question) => Question}
 */
export function fightFrom(page, question, fight) {
  const unused = unusedConditions(page, question);
  return { ...without(question, ["left_mix", "right_mix", ...unused]), view: {}, ...fight };
}

/** @type {(question: Question, keys: readonly ChoiceKey[]) => Question} */
function without(question, keys) {
  return { ...question, ...Object.fromEntries(keys.map((key) => [key, undefined])) };
}

/** @type {(text: string | undefined) => string[]} a comma before three digits is a thousands comma in a count */
function listed(text = "") {
  const entries = text.split(text.includes(":") ? /,(?!\d{3}(?:,|$))/ : ",");
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

/** @type {(army: string | undefined) => string[]} an army's units, without their counts */
const unitsIn = (army) => listed(army).map((entry) => entry.split(":")[0]);

/** @type {(question: Question) => string[]} the first of the left army against the right army */
function comparedUnits({ left, right }) {
  const ours = unitsIn(left);
  const theirs = unitsIn(right);
  return ours.length ? [ours[0], ...theirs].slice(0, MOST_COMPARED) : theirs.slice(0, 1);
}

/**
 * A unit that stands alone in a comparison is the one to beat, though the address calls it the left.
 * @type {(question: Question) => boolean}
 */
const isEnemyAlone = ({ left, right }) => !left && Boolean(right);

/** @type {(question: Question) => Question} as far as a comparison tells its sides apart */
function withSidesSwapped(question) {
  const { left_upgrades: ours, right_upgrades: theirs, kites } = question;
  let otherSide = kites;
  if (kites === "left") otherSide = "right";
  if (kites === "right") otherSide = "left";
  return { ...question, left_upgrades: theirs, right_upgrades: ours, kites: otherSide };
}

/** @type {(question: Question, units: string[]) => Question} whole armies stay while they are of these units */
function withComparedUnits(question, units) {
  let result = question;
  if (comparedUnits(question).join() !== units.join()) {
    const armies = units.length > 1 ? { left: units[0], right: units.slice(1).join() } : { right: units[0] };
    result = { ...without(question, ["left", "right", "left_mix", "right_mix"]), ...armies };
  }
  return isEnemyAlone(result) ? withSidesSwapped(result) : result;
}

/** @type {(question: Question) => boolean} */
const hasArmies = ({ left, right }) => left !== undefined || right !== undefined;

/**
 * The forecast is the default everywhere but in a battle's address, where armies with no model fight on paper.
 * @type {(written: Question) => string | undefined}
 */
function modelOfBattle(written) {
  const isOnPaper = written.model === undefined ? hasArmies(written) : written.model !== "forecast";
  return isOnPaper ? "shots" : undefined;
}

/** @type {(question: Question) => string | undefined} */
function modelToWrite(question) {
  if (!hasArmies(question)) return question.model;
  return question.model === "shots" ? undefined : "forecast";
}

/**
 * Beside an enemy, no side in the address means any side, and `mine` leaves it to the one that the browser remembers.
 * @type {(written: Question) => string | undefined} empty for any side
 */
function sideOfCounter({ my_side: side, right }) {
  if (side === "mine") return undefined;
  return right === undefined ? side : (side ?? "");
}

/** @type {(question: Question) => string | undefined} */
function sideToWrite({ my_side: side, right }) {
  if (right === undefined) return side;
  return side === "" ? undefined : (side ?? "mine");
}
