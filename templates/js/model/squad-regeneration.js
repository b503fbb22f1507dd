// What regeneration takes off a squad's loss. It is the twin of matchups/forecast/regeneration.py, which explains it.
import { sumOf } from "./basics.js";
import { GONE } from "./line-up.js";
import { poolOf } from "./squad-hits.js";

/** @import { Aim, Side, Squad } from "./line-up.js" */

/**
 * @typedef {object} Harm what a squad suffers in a tick, in whole units, but for the firings that kill outright
 * @property {number} wounds the loss, if nothing were regained
 * @property {number} damage the same, with the damage that each last hit has to spare
 * @property {number} onShield the part of it that a shield would stop, if it were full before every firing
 * @property {number} firing the share of a unit that one firing takes, on average
 */

/** @type {(side: Side, enemy: Side) => void} */
export function regenerate({ squads }, enemy) {
  if (!squads.some((squad) => squad.healing)) return;
  const aims = enemy.squads.flatMap(({ guns }) => guns.flatMap((gun) => gun.aims));
  const harms = squads.map((squad) => harmTo(squad, aims, enemy.waste));
  const armyWounds = sumOf(harms, (harm) => harm.wounds);
  for (const [place, squad] of squads.entries()) {
    const { wounds, damage, onShield, firing } = harms[place];
    if (!wounds) continue;
    // Only the one unit under fire has anything to regain, so the squads of an army take turns.
    const turn = wounds / armyWounds;
    const ofShield = Math.min(squad.healing, squad.shieldHealing);
    const regained = (squad.healing - ofShield) * turn + Math.min(ofShield * turn, onShield);
    if (!regained) continue;

    const betweenFirings = (firing * regained) / damage;
    const slowed = regained < damage * (1 - GONE) ? (damage - regained) / (1 - betweenFirings) : 0;
    squad.loss -= Math.max(0, wounds - slowed);
  }
}

/** @type {(squad: Squad, aims: Aim[], waste: number) => Harm} `aims` and `waste` are the enemy army's */
function harmTo(squad, aims, waste) {
  const shield = squad.unit.shield / poolOf(squad.unit);
  const taken = { outright: 0, spare: 0, onShield: 0, byFiring: 0 };
  for (const aim of aims) {
    if (aim.enemy !== squad || !aim.killing) continue;
    const kills = aim.killing / (1 + waste);
    const hits = Math.max(1, aim.landing);
    if (aim.kills * hits >= 1 - GONE) {
      taken.outright += kills;
      continue;
    }
    const damage = kills * Math.max(1, aim.share / aim.kills);
    const firing = Math.min(1, aim.share * hits);
    taken.spare += damage - kills;
    taken.onShield += damage * Math.min(1, shield / firing);
    taken.byFiring += damage * firing;
  }
  const wounds = Math.max(0, squad.loss - taken.outright);
  const damage = wounds + taken.spare;
  return { wounds, damage, onShield: taken.onShield, firing: Math.min(1, taken.byFiring / damage) };
}
