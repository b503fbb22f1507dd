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
function armyVerdict({ ending, lastHitTick, hits, groups }, ticksPerSecond) {
  const time = durationText(lastHitTick, ticksPerSecond);
  const when = lastHitTick ? `in ${time}` : "on the first shot";
  if (ending === "too long") return `Undecided after ${time}: this battle is too long to fight out.`;
  if (ending === "stalemate")
    return `Stalemate${hits ? ` after ${time}` : ""}: neither army can finish the other.`;
  if (ending === "draw") return `Draw: both armies are destroyed ${when}.`;
  const side = ending === "left" ? 0 : 1;
  const size = groups[side].reduce((sum, group) => sum + group.queue.length, 0);
  return `${ARMY_NAMES[side]} wins ${when}, with ${livingIn(groups[side])} of ${size} surviving.`;
}

/**
 * @param {BattleData} data
 * @param {Battle} battle
 * @param {string} estimate
 * @param {string} [dissent]
 * @returns {Child[]}
 */
function armyResult(data, battle, estimate, dissent) {
  const rows = battle.groups.flatMap((groups, side) => {
    /** @type {(heading: Child, some: Group[]) => Child[]} */
    const row = (heading, some) => {
      const lost = some.map(({ unit, queue, living }) => ({ unit, count: queue.length - living }));
      const costs = data.costs.map((_, cost) => numberText(armyCost(lost, cost)));
      return [heading, `${livingIn(some)} of ${livingIn(some) + armySize(lost)}`, ...costs];
    };
    return [
      row(`${ARMY_NAMES[side]} army`, groups),
      ...groups.map((group) => row(unitLink(group.unit), [group])),
    ];
  });
  const table = dataTable(
    "Survivors and losses",
    ["Units", "Survivors", ...data.costs.map(({ name }) => `Lost ${name}`)],
    rows,
  );
  const lines = table.querySelectorAll("tbody tr");
  for (const at of [0, battle.groups[0].length + 1]) lines[at].classList.add("group");

  const end = battle.lastHitTick;
  const paths = healthPaths(battle).map((path, side) => ({
    path,
    label: `${ARMY_NAMES[side]}: ${numberText(battle.fullHealth[side])} → ${numberText(battle.health[side])}`,
  }));
  return [
    make("p", { class: "verdict" }, armyVerdict(battle, data.rules.ticksPerSecond)),
    make(
      "div",
      {},
      dissent && make("p", { class: "notice" }, dissent),
      table,
      estimate && make("p", { id: "square-law" }, estimate),
    ),
    healthChart("Hit points of each army", durationText(end, data.rules.ticksPerSecond), paths),
    noteList(
      [...battle.usable, ...battle.groups.flat().map(({ unit }) => unit)].flatMap((item) => item.caveats),
    ),
  ];
}

/**
 * @type {(data: BattleData, armies: Troop[][], conditions: Conditions, battle: Battle) => string}
 * @returns empty unless the forecast clearly has the loser win
 */
function forecastDissent(data, armies, conditions, { ending }) {
  const result = forecast(data, armies, conditions);
  const lead = ending === "left" ? result.lead : ending === "right" ? -result.lead : 0;
  if (lead > -data.model.close) return "";
  return `The forecast, which allows for range, splash and crowding, disagrees: ${forecastVerdict(data, result)}`;
}

/**
 * Lanchester's square law, from the kill rates that the build worked out.
 * @param {{armies: Army[], conditions: Conditions}} setUp
 * @returns {Promise<string>} empty unless these are two plain groups that can harm each other
 */
async function squareLawEstimate({ armies, conditions }) {
  const troops = armies.flatMap((army) => army.troops);
  const isClosed = conditions.closed && troops.some(({ unit }) => unit.closed !== null);
  if (troops.length !== 2 || isClosed || armies.some((army) => army.level)) return "";
  const first = troops[0].unit.id <= troops[1].unit.id ? 0 : 1;
  const shard = await loadShard(troops[first].unit).catch(() => null);
  const rates = shard && pairIn(shard, troops[1 - first].unit.id, conditions.command)?.rates;
  if (!rates) return "";
  const strengths = troops.map(({ count }, side) => count ** 2 * rates[side === first ? 0 : 1]);
  const winner = strengths[0] > strengths[1] ? 0 : 1;
  const survivors = troops[winner].count * Math.sqrt(1 - strengths[1 - winner] / strengths[winner]);
  const result =
    survivors < 0.05
      ? "a draw"
      : `that ${ARMY_NAMES[winner]} wins with ${numberText(survivors, 1)} surviving`;
  return `The square law estimates ${result}. It can differ, as it has every unit in range and weakening smoothly from the first hit, where here a unit fires in full until it dies.`;
}
