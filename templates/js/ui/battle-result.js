// Shows how a battle that was fought shot by shot ended: in words, a table and a chart.
import { sumOf } from "../model/basics.js";
import { armyCost, armySize } from "../model/troops.js";
import { caveatsOf, withoutMark } from "../words/caveats.js";
import { armyName } from "../words/forecast.js";
import { durationText, numberText } from "../words/numbers.js";
import { healthChart, healthPath } from "./chart.js";
import { dataTable, make, noteList } from "./elements.js";
import { unitLink } from "./unit-links.js";

/** @import { Battle, Group } from "../model/battle.js" */
/** @import { Child } from "./elements.js" */

const MOST_NAMED_TYPES = 4;
export const ARMY_NAMES = ["Left", "Right"];

/** @param {Group[]} groups */
function livingIn(groups) {
  return groups.reduce((sum, group) => sum + group.living, 0);
}

/** @type {(groups: Group[]) => Group[]} without the summons */
const asTyped = (groups) => groups.filter(({ summoners }) => !summoners);

/** @type {(armies: Troop[][]) => string[] | undefined} for a headline, if naming every type would fill a phone's screen */
export function shortNames(armies) {
  return armies.flat().length > MOST_NAMED_TYPES ? ["the left army", "the right army"] : undefined;
}

/**
 * @param {Battle} battle
 * @param {number} ticksPerSecond
 */
function armyVerdict({ ending, isOuthealed, lastHitTick, hits, groups, armies }, ticksPerSecond) {
  const time = durationText(lastHitTick, ticksPerSecond);
  const when = lastHitTick ? `in ${time}` : "on the first shot";
  if (ending === "too long") return `Undecided after ${time}: this battle is too long to fight out.`;
  if (isOuthealed) return "Stalemate: healing outruns all damage, so neither army can finish the other.";
  if (ending === "stalemate")
    return `Stalemate${hits ? ` after ${time}` : ""}: neither army can finish the other.`;
  if (ending === "draw") return `On paper, a draw: both armies are destroyed ${when}.`;
  return winText(groups, armies, ending === "left" ? 0 : 1, when);
}

/** @type {(groups: Group[][], armies: Battle["armies"], side: number, when: string) => string} */
function winText(groups, armies, side, when) {
  const troops = armies.map((army) => army.troops);
  const short = shortNames(troops);
  const [left, right] = short ?? troops.map(armyName);
  const winner = side === 0 ? left : right;
  const loser = side === 0 ? right : left;
  const size = armySize(troops[side]);
  const names = `${winner} ${short || size === 1 ? "beats" : "beat"} ${loser}`;
  const survivors = livingIn(asTyped(groups[side]));
  const summons = livingIn(groups[side]) - survivors;
  const besides = summons ? `, and ${numberText(summons)} summoned` : "";
  return `On paper, ${names} ${when}, with ${survivors} of ${size} surviving${besides}.`;
}

/** @type {(group: Group) => Child} */
const groupHeading = ({ unit, summoners }) =>
  summoners ? make("span", {}, unitLink(unit), " (summoned)") : unitLink(unit);

/** @type {(roster: Roster, battle: Battle) => HTMLElement} a row for each army, and under it one for each type */
function lossesTable(roster, battle) {
  const rows = battle.groups.flatMap((groups, side) => {
    /** @type {(heading: Child, some: Group[]) => Child[]} */
    const row = (heading, some) => {
      // Summons cost nothing.
      const lost = asTyped(some).map(({ unit, fielded, living }) => ({ unit, count: fielded - living }));
      const costs = roster.costs.map(({ id }) => numberText(armyCost(lost, id)));
      return [heading, `${livingIn(some)} of ${sumOf(some, ({ fielded }) => fielded)}`, ...costs];
    };
    return [
      row(`${ARMY_NAMES[side]} army`, asTyped(groups)),
      ...groups.map((group) => row(groupHeading(group), [group])),
    ];
  });
  const table = dataTable(
    "Survivors and losses",
    ["Units", "Survivors", ...roster.costs.map(({ name }) => `Lost ${name}`)],
    rows,
  );
  const lines = table.querySelectorAll("tbody tr");
  for (const armyRow of [0, battle.groups[0].length + 1]) lines[armyRow].classList.add("group");
  return table;
}

/** @type {(roster: Roster, battle: Battle) => HTMLElement} */
function battleChart(roster, battle) {
  const end = battle.lastHitTick;
  const paths = battle.fullHealth.map((full, side) => ({
    path: healthPath([...battle.samples, { tick: end, left: battle.health }], side, full),
    label: `${ARMY_NAMES[side]}: ${numberText(battle.fullHealth[side])} → ${numberText(battle.health[side])}`,
  }));
  return healthChart("Hit points of each army", durationText(end, roster.rules.steps_per_second), paths);
}

/** @type {(roster: Roster, battle: Battle) => Child[]} */
export function armyResult(roster, battle) {
  const units = battle.groups.flat().map(({ unit }) => unit);
  const caveats = caveatsOf(roster, [...battle.usable], units);
  return [
    make("p", { class: "verdict" }, armyVerdict(battle, roster.rules.steps_per_second)),
    lossesTable(roster, battle),
    battleChart(roster, battle),
    noteList(caveats.map(withoutMark)),
  ];
}
