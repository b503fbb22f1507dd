// How healers and auras reach other units in the battle on paper.
import { aurasFor } from "./effects.js";

/** @import { Goal, Group, Soldier } from "./battle.js" */

/** @typedef {(one: Group, other: Group, range: number) => boolean} Reach whether two groups are this near */

// An unarmed healer or bearer of an aura follows its army at this share of its range.
const FOLLOWING_SHARE = 0.5;

/** @type {(group: Group, groups: Group[], isWithin: Reach) => Aura[]} those of living bearers, its friends' first */
export function aurasOnGroup(group, groups, isWithin) {
  /** @param {string} affected */
  const reaching = (affected) =>
    groups
      .filter(({ living, side }) => living && (side === group.side) === (affected === "friends"))
      .flatMap((bearer) =>
        bearer.unit.auras.filter(
          ({ affects, range }) => affects === affected && isWithin(bearer, group, range),
        ),
      );
  return aurasFor([...reaching("friends"), ...reaching("enemies")], group.unit);
}

/**
 * The friend in range with the lowest share of its health, if any is hurt.
 * @type {(healer: Soldier, heals: Healing, hurt: Soldier[], isWithin: Reach) => Soldier | null}
 */
export function patientOf(healer, { range, units }, hurt, isWithin) {
  let patient = null;
  let lowest = 1;
  for (const friend of hurt) {
    const { group, hitPoints } = friend;
    const share = hitPoints / group.unit.hit_points;
    if (friend === healer || share >= lowest || !isWithin(healer.group, group, range)) continue;
    if (units && !units.includes(group.unit.id)) continue;
    patient = friend;
    lowest = share;
  }
  return patient;
}

/**
 * The foremost friend, for an unarmed healer or bearer of an aura that has fallen behind it.
 * @type {(group: Group, friends: Group[], isWithin: Reach) => Goal | null}
 */
export function leaderOf(group, friends, isWithin) {
  const { heals, auras, speed } = group.unit;
  // An aura on enemies is brought right up to the front.
  const ranges = auras.map(({ affects, range }) => (affects === "friends" ? range : 0));
  if (heals) ranges.push(heals.range);
  const fighters = friends.filter(({ living, weapons }) => living && weapons.length);
  if (!(speed && ranges.length && fighters.length)) return null;
  const forward = group.side ? -1 : 1;
  const leader = fighters.reduce((best, next) =>
    forward * (next.position - best.position) > 0 ? next : best,
  );
  const range = FOLLOWING_SHARE * Math.min(...ranges);
  return isWithin(group, leader, range) ? null : { group: leader, range };
}
