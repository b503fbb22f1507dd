// Works out the guide's rules of thumb: the opening lines that sum up the rows under them.

/**
 * As site/pages/guide.py writes it. A unit that nobody asks about has no count, sides or answers.
 * `answers` has a list for each side. To keep the page small each answer is an array, which pages/guide.js unpacks.
 * @typedef {Unit & {
 *   role: string, isTroop: boolean, level: number, count: number, sides?: number[],
 *   answers?: [number, number, string, string, number, number, number][][]
 * }} GuideUnit
 * @typedef {{
 *   unit: GuideUnit, number: number, price: string, shade: string, mustKite: boolean, mustStand: boolean,
 *   isCounter: boolean, playedWins: number
 * }} GuideAnswer
 * @typedef {{enemy: GuideUnit, answers: GuideAnswer[]}} GuideRow
 * @typedef {{enemy: GuideUnit, counter: GuideUnit}} Rule each unit is an example of its role
 */

const MOST_RULES = 5;

/**
 * For each of the enemy's roles, the commonest first, the role that counters at least half of its units.
 * @param {GuideRow[]} rows
 * @returns {Rule[]}
 */
export function rulesOfThumb(rows) {
  const troops = rows.filter((row) => row.enemy.isTroop);
  return largestGroups(troops, (row) => row.enemy.role)
    .flatMap((ofRole) => {
      const [commonest] = largestGroups(ofRole.flatMap(examplesIn), (rule) => rule.counter.role);
      return commonest && commonest.length >= ofRole.length / 2 ? [commonest[0]] : [];
    })
    .slice(0, MOST_RULES);
}

/** @type {(row: GuideRow) => Rule[]} one for each other role of ground troops that counters it */
function examplesIn({ enemy, answers }) {
  const counters = answers
    .filter(({ unit, isCounter }) => isCounter && unit.isTroop && unit.role !== enemy.role)
    .map(({ unit }) => unit);
  return largestGroups(counters, (unit) => unit.role).map(([counter]) => ({ enemy, counter }));
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 * @returns {Item[][]} those of one key together, the largest group first
 */
function largestGroups(items, keyOf) {
  const keys = [...new Set(items.map(keyOf))];
  const groups = keys.map((key) => items.filter((item) => keyOf(item) === key));
  return groups.sort((one, other) => other.length - one.length);
}
