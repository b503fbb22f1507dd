// Summoned squads: they follow the bought ones in each army. It is the twin of matchups/forecast/summons.py.
import { GONE } from "./line-up.js";

/** @import { Mustered, Squad } from "./line-up.js" */

/** @typedef {{squad: Squad, summoner: Squad} & Numbers<"count" | "most" | "every" | "wait" | "lost">} Summons in ticks */

/**
 * Adds a squad for each squad that summons, with its first summons. Those may summon in their turn.
 * @type {(roster: Roster, army: Troop[]) => Mustered[]}
 */
export function muster(roster, army) {
  /** @type {Mustered[]} */
  const mustered = [...army];
  for (const [summoner, { unit, count }] of mustered.entries()) {
    const { summons } = unit;
    const summoned = summons && roster.units.find(({ id }) => id === summons.unit);
    if (summoned)
      mustered.push({ unit: summoned, count: count * Math.min(summons.count, summons.most), summoner });
  }
  return mustered;
}

/** @type {(rules: Rules, squads: Squad[]) => Summons[]} */
export function lineUpSummons(rules, squads) {
  return squads.flatMap((squad) => {
    const summoner = squads[squad.summoner];
    if (!summoner?.unit.summons) return [];
    const { count, most, every: seconds } = summoner.unit.summons;
    const every = seconds * rules.ticks_per_second;
    return { squad, summoner, count, most, every, wait: every, lost: 0 };
  });
}

/** @type {(summons: Summons) => number} the units that the squad would gain if its summoners summoned now */
function roomFor({ squad, summoner, count, most }) {
  return Math.max(0, Math.min(summoner.living * count, summoner.living * most - squad.living));
}

/** @type {(model: Amounts, summons: Summons) => number} the ticks until the squad changes much */
export function longestSummonsStep(model, summons) {
  const { squad, summoner, wait } = summons;
  // Summons have no weight in an army's health, so their losses need a limit of their own.
  const thinsOut = squad.loss ? (model.most_summons_loss * squad.count) / squad.loss : Infinity;
  const isWanted = roomFor(summons) > GONE || (squad.loss > 0 && summoner.living > 0);
  return Math.min(thinsOut, isWanted ? wait : Infinity);
}

/** @type {(summons: Summons, ticks: number) => void} counts what the squad is about to lose in these ticks */
export function countLosses(summons, ticks) {
  summons.lost += Math.min(summons.squad.loss * ticks, summons.squad.health);
}

/**
 * Lets these ticks pass. New units join their squad, or stand by their summoner if it is gone.
 * @type {(summons: Summons, ticks: number) => void}
 */
export function summon(summons, ticks) {
  summons.wait -= ticks;
  if (summons.wait > GONE * summons.every) return;
  summons.wait = summons.every;
  const { squad, summoner } = summons;
  const added = roomFor(summons);
  if (!added) return;
  if (!squad.health) squad.position = summoner.position;
  squad.count = squad.living + added;
  squad.health += added;
}
