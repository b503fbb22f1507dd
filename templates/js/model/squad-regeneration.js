// What regeneration takes off a squad's loss. It is the twin of matchups/forecast/regeneration.py.
import { sumOf } from "./basics.js";
import { GONE } from "./line-up.js";

/** @import { Side, Squad } from "./line-up.js" */

/**
 * A firing that kills outright is past help. Against any other, what a unit regains must first use up the
 * damage that the last hit has to spare.
 * @type {(side: Side, enemy: Side) => void}
 */
export function regenerate({ squads }, enemy) {
  if (!squads.some((squad) => squad.healing)) return;
  const harms = squads.map((squad) => harmTo(squad, enemy));
  const armyWounds = sumOf(harms, (harm) => harm.wounds);
  for (const [place, squad] of squads.entries()) {
    const { wounds, spare } = harms[place];
    if (!wounds) continue;
    // Only the one unit under fire has anything to regain, so the squads of an army take turns.
    const regained = (squad.healing * wounds) / armyWounds;
    squad.loss -= Math.min(wounds, Math.max(0, regained - spare));
  }
}

/**
 * The part of a squad's loss that is not past help, and the damage that those hits have to spare.
 * @type {(squad: Squad, enemy: Side) => {wounds: number, spare: number}}
 */
function harmTo(squad, enemy) {
  let killedOutright = 0;
  let spare = 0;
  const aims = enemy.squads.flatMap(({ guns }) => guns.flatMap((gun) => gun.aims));
  for (const aim of aims) {
    if (aim.enemy !== squad || !aim.killing) continue;
    const isDeadly = aim.kills * Math.max(1, aim.landing) >= 1 - GONE;
    if (isDeadly) killedOutright += aim.killing;
    else spare += aim.killing * Math.max(0, aim.share / aim.kills - 1);
  }
  const wounds = Math.max(0, squad.loss - killedOutright / (1 + enemy.waste));
  return { wounds, spare: spare / (1 + enemy.waste) };
}
