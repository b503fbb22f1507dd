// The kill of a target that does not recover: the twin of matchups/combat/kill.py.
import { divideUp, greatest, least, total } from "./fraction.js";
import { damageBy, firstTick, hitsBy } from "./gun.js";

/** @type {(guns: Gun[], hitPoints: bigint) => Kill} */
export function plainKill(guns, hitPoints) {
  const tick = firstTick((tick) => damageBy(guns, tick) >= hitPoints);
  let [left, lastGun] = [hitPoints - damageBy(guns, tick - 1n), 0];
  const landed = guns.map((gun, slot) => {
    const [before, each] = [hitsBy(gun, tick - 1n) * gun.projectiles, gun.damage / gun.projectiles];
    const needed = least(hitsBy(gun, tick) * gun.projectiles - before, divideUp(greatest(0n, left), each));
    left -= needed * each;
    if (needed) lastGun = slot;
    return before + needed;
  });
  return killOf(guns, tick, landed, lastGun);
}

/** @type {(guns: Gun[], tick: bigint, landed: bigint[], lastGun?: number) => Kill} */
export function killOf(guns, tick, landed, lastGun = 0) {
  const byGun = landed.map((count, slot) => divideUp(count, guns[slot].pieces));
  const attacks = total(byGun.map((hits, slot) => divideUp(hits, guns[slot].projectiles)));
  return { tick, byGun, lastGun, hits: Number(total(byGun)), attacks: Number(attacks) };
}
