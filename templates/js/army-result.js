// How an army battle ended, in words, a table and a chart.
"use strict";

const ARMY_NAMES = ["Left", "Right"];

/** @param {Group[]} groups */
function livingIn(groups) {
  return groups.reduce((sum, group) => sum + group.living, 0);
}

/**
 * @param {Battle} battle
 * @param {number} ticksPerSecond
 */
function armyVerdict({ ending, lastHitTick, hits, groups, armies }, ticksPerSecond) {
  const time = durationText(lastHitTick, ticksPerSecond);
  const when = lastHitTick ? `in ${time}` : "on the first shot";
  if (ending === "too long") return `Undecided after ${time}: this battle is too long to fight out.`;
  if (ending === "stalemate")
    return `Stalemate${hits ? ` after ${time}` : ""}: neither army can finish the other.`;
  if (ending === "draw") return `On paper, a draw: both armies are destroyed ${when}.`;
  const side = ending === "left" ? 0 : 1;
  const [ours, theirs] = [side, 1 - side].map((at) => armies[at].troops);
  const [size, names] = [
    armySize(ours),
    `${armyName(ours)} beat${armySize(ours) === 1 ? "s" : ""} ${armyName(theirs)}`,
  ];
  return `On paper, ${names} ${when}, with ${livingIn(groups[side])} of ${size} surviving.`;
}

/**
 * @param {Roster} roster
 * @param {Battle} battle
 * @param {string} estimate
 * @param {string} [dissent]
 * @returns {Child[]}
 */
function armyResult(roster, battle, estimate, dissent) {
  const rows = battle.groups.flatMap((groups, side) => {
    /** @type {(heading: Child, some: Group[]) => Child[]} */
    const row = (heading, some) => {
      const lost = some.map(({ unit, queue, living }) => ({ unit, count: queue.length - living }));
      const costs = roster.costs.map(({ id }) => numberText(armyCost(lost, id)));
      return [heading, `${livingIn(some)} of ${livingIn(some) + armySize(lost)}`, ...costs];
    };
    return [
      row(`${ARMY_NAMES[side]} army`, groups),
      ...groups.map((group) => row(unitLink(group.unit), [group])),
    ];
  });
  const table = dataTable(
    "Survivors and losses",
    ["Units", "Survivors", ...roster.costs.map(({ name }) => `Lost ${name}`)],
    rows,
  );
  const lines = table.querySelectorAll("tbody tr");
  for (const at of [0, battle.groups[0].length + 1]) lines[at].classList.add("group");

  const end = battle.lastHitTick;
  const paths = battle.fullHealth.map((full, side) => ({
    path: healthPath([...battle.samples, { tick: end, left: battle.health }], side, full),
    label: `${ARMY_NAMES[side]}: ${numberText(battle.fullHealth[side])} → ${numberText(battle.health[side])}`,
  }));
  return [
    make("p", { class: "verdict" }, armyVerdict(battle, roster.rules.ticks_per_second)),
    make(
      "div",
      {},
      dissent && make("p", { class: "notice" }, dissent),
      table,
      estimate && make("p", { id: "square-law" }, estimate),
    ),
    healthChart("Hit points of each army", durationText(end, roster.rules.ticks_per_second), paths),
    noteList(
      caveatsOf(
        roster,
        [...battle.usable],
        battle.groups.flat().map(({ unit }) => unit),
      ).map(withoutMark),
    ),
  ];
}

/**
 * @type {(roster: Roster, armies: Troop[][], conditions: Conditions, battle: Battle) => string}
 * @returns empty unless the forecast clearly has the loser win
 */
function forecastDissent(roster, armies, conditions, { ending }) {
  const result = forecast(roster, armies, conditions);
  if (result.verdict === null || ending !== (result.verdict ? "left" : "right")) return "";
  return `The forecast, which allows for range, splash and crowding, disagrees, and is the one to believe: ${namedVerdict(roster, result)}`;
}

/**
 * Lanchester's square law. Empty unless these are two plain groups that can harm each other.
 * @type {(roster: Roster, setUp: {armies: Army[], conditions: Conditions}) => string}
 */
function squareLawEstimate(roster, { armies, conditions }) {
  const troops = armies.flatMap((army) => army.troops);
  const isClosed = conditions.closed && troops.some(({ unit }) => unit.closed_damage !== null);
  if (troops.length !== 2 || isClosed || armies.some((army) => army.level)) return "";
  const { rates } = new Matchup(roster, [troops[0].unit, troops[1].unit], conditions.command);
  if (!rates) return "";
  const strengths = troops.map(({ count }, side) => count ** 2 * rates[side]);
  const winner = strengths[0] > strengths[1] ? 0 : 1;
  const survivors = troops[winner].count * Math.sqrt(1 - strengths[1 - winner] / strengths[winner]);
  const result =
    survivors < 0.05
      ? "a draw"
      : `that ${ARMY_NAMES[winner]} wins with ${numberText(survivors, 1)} surviving`;
  return `The square law estimates ${result}. It can differ, as it has every unit in range and weakening smoothly from the first hit, where here a unit fires in full until it dies.`;
}
