// The kill of a target that does not recover: the twin of matchups/combat/kill.py.
import { divideUp, greatest, least, total } from "./fraction.js";
import { damageBy, firstTick, hitsBy } from "./gun.js";

/** @type {(guns: Gun[], hitPoints: bigint) => Kill} */
export function plainKill(guns, hitPoints) {
  const tick = firstTick((tick) => damageBy(guns, tick) >= hitPoints);
  // On the last tick the guns land in order, and hits after the kill do not count.
  let left = hitPoints - damageBy(guns, tick - 1n);
  let lastGun = 0;
  const landed = guns.map((gun, slot) => {
    const projectileDamage = gun.damage / gun.projectiles;
    const earlier = hitsBy(gun, tick - 1n) * gun.projectiles;
    const onLastTick = hitsBy(gun, tick) * gun.projectiles - earlier;
    const needed = least(onLastTick, divideUp(greatest(0n, left), projectileDamage));
    left -= needed * projectileDamage;
    if (needed) lastGun = slot;
    return earlier + needed;
  });
  return killOf(guns, tick, landed, lastGun);
}

/**
 * Counts as players do: a beam is one hit, and the projectiles of one shot are one attack.
 * @type {(guns: Gun[], tick: bigint, landed: bigint[], lastGun?: number) => Kill}
 */
export function killOf(guns, tick, landed, lastGun = 0) {
  const byGun = landed.map((count, slot) => divideUp(count, guns[slot].pieces));
  const attacks = total(byGun.map((hits, slot) => divideUp(hits, guns[slot].projectiles)));
  return { tick, byGun, lastGun, hits: Number(total(byGun)), attacks: Number(attacks) };
}
