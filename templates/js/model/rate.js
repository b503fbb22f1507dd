// Long-run kills a tick: the twin of rate.py and cycle.py in matchups/combat, which explain it and its limits.
import { sumOf } from "./basics.js";
import { divideUp, greatest, lcm, least, total } from "./fraction.js";
import { damageBy, firstTick, hitsBy, landings, spanOf } from "./gun.js";
import { plainKill } from "./kill.js";
import { Health } from "./recovery.js";

/** @import { Armament } from "./armament.js" */

/**
 * @typedef {{perTick: number, isExact: boolean}} KillRate
 *
 * @typedef {object} Cycle the order in which several guns' hits land, which repeats
 * @property {bigint[]} dealt the running total of damage, which starts with a 0 for no hits
 * @property {bigint} start the damage of the first hits, which do not repeat
 * @property {bigint} lap the damage of one time round
 * @property {boolean} isWhole false if it is only a sample of a cycle that is too long to list
 */

// A cycle with more hits than this is sampled instead of followed.
const LONGEST_CYCLE = 250_000n;
const SAMPLE_HITS = 20_000;
// A sample in which a gun fires less often than this would give that gun the wrong weight.
const FEWEST_FIRINGS = 20n;
// A cycle that has not come round after this many kills gets an estimate.
const MOST_KILLS = 20_000;
// An estimate rests on this many kills in a sample of the cycle, or on fewer where there is no fair sample.
const SAMPLED_KILLS = 300;
const LEAPT_KILLS = 100;
// A target that recovers is followed for this many hits. With too few kills by then, its first kill is used.
const MOST_RECOVERY_HITS = 20_000;
const FEWEST_SAMPLED_KILLS = 20;

/** @type {(guns: Gun[]) => number} */
const hitsPerTick = (guns) => sumOf(guns, (gun) => Number(gun.burst) / Number(gun.reload));

/** @type {(guns: Gun[]) => number} */
const damagePerTick = (guns) => sumOf(guns, (gun) => Number(gun.damage * gun.burst) / Number(gun.reload));

/** @type {(armament: Armament) => KillRate} against an endless line of fresh targets, with overkill lost */
export function killRate(armament) {
  if (armament.recovers) return recoveryRate(armament);
  const { hitPoints } = armament;
  const guns = armament.guns.map(asWholeShots);
  const hitsNeeded = guns.map((gun) => divideUp(hitPoints, gun.damage));
  if (new Set(hitsNeeded).size === 1) {
    // Any mix of these hits kills in the same number, so their order does not matter.
    return { perTick: hitsPerTick(guns) / Number(hitsNeeded[0]), isExact: true };
  }

  const cycle = cycleOf(guns);
  const killsPerDamage = cycle?.isWhole ? exactKillsPerDamage(cycle, hitPoints) : null;
  if (killsPerDamage !== null) return { perTick: damagePerTick(guns) * killsPerDamage, isExact: true };

  // A hit can use no more than a whole target. Capping it keeps a rare, huge hit from swaying the sample.
  const capped = guns.map((gun) => ({ ...gun, damage: least(gun.damage, hitPoints) }));
  const spent = cycle ? damageAKill(cycle, hitPoints) : damageAKillByLeaps(capped, hitPoints);
  return { perTick: damagePerTick(capped) / spent, isExact: false };
}

/** @type {(gun: Gun) => Gun} all of a beam, and all the projectiles of a shot, go to one target */
function asWholeShots(gun) {
  return {
    ...gun,
    damage: gun.damage * gun.pieces,
    burst: gun.burst / gun.pieces,
    projectiles: 1n,
    pieces: 1n,
  };
}

/**
 * For each of the first targets, the kills so far, the hit that kills it, and the laps done by then.
 * @param {Cycle} cycle
 * @param {bigint} hitPoints
 * @param {number} most
 */
function* killsIn({ dealt, start, lap }, hitPoints, most) {
  let hit = 0;
  let laps = 0n;
  for (let kills = 1; kills <= most; kills++) {
    const skipped = greatest(0n, dealt[hit] + hitPoints - start - 1n) / lap;
    const lethal = dealt[hit] + hitPoints - skipped * lap;
    // The search may look past the end of the list, where every total counts as enough.
    hit = Number(firstTick((place) => (dealt[Number(place)] ?? lethal) >= lethal));
    laps += skipped;
    yield { kills, hit, laps };
  }
}

/**
 * Once the same hit of the cycle kills twice, all between repeats for ever. Null if that is far off.
 * @type {(cycle: Cycle, hitPoints: bigint) => number | null}
 */
function exactKillsPerDamage(cycle, hitPoints) {
  const seen = new Map();
  for (const now of killsIn(cycle, hitPoints, MOST_KILLS)) {
    const then = seen.get(now.hit);
    if (then) return (now.kills - then.kills) / Number((now.laps - then.laps) * cycle.lap);
    seen.set(now.hit, now);
  }
  return null;
}

/**
 * The mean damage spent on each of the first kills, where no hit counts for more than a whole target.
 * @type {(cycle: Cycle, hitPoints: bigint) => number}
 */
function damageAKill(cycle, hitPoints) {
  const { dealt, lap } = cycle;
  const kills = cycle.isWhole ? MOST_KILLS : SAMPLED_KILLS;
  let overCap = 0n;
  let spent = 0n;
  for (const { hit, laps } of killsIn(cycle, hitPoints, kills)) {
    overCap += greatest(0n, dealt[hit] - dealt[hit - 1] - hitPoints);
    spent = laps * lap + dealt[hit] - overCap;
  }
  return Number(spent) / kills;
}

/**
 * The mean damage spent on each of the first kills, for guns whose cycle cannot be listed.
 * @type {(guns: Gun[], hitPoints: bigint) => number}
 */
function damageAKillByLeaps(guns, hitPoints) {
  let spent = 0n;
  for (let kill = 0; kill < LEAPT_KILLS; kill++) {
    const { byGun } = plainKill(guns, spent + hitPoints);
    spent = total(byGun.map((hits, slot) => hits * guns[slot].damage));
  }
  return Number(spent) / LEAPT_KILLS;
}

/** @type {(guns: Gun[]) => Cycle | null} the whole cycle, else a fair sample of it, else null */
function cycleOf(guns) {
  const reloads = guns.map((gun) => gun.reload);
  // Until the longest burst has played out, the hits of earlier firings are missing from the pattern.
  const settled = greatest(...guns.map(spanOf));
  const end = settled + lcm(reloads);
  if (total(guns.map((gun) => hitsBy(gun, end - 1n))) <= LONGEST_CYCLE) {
    const dealt = runningDamage(guns, 0n, end);
    const start = damageBy(guns, settled - 1n);
    return { dealt, start, lap: dealt[dealt.length - 1] - start, isWhole: true };
  }
  const ticks = BigInt(Math.floor(SAMPLE_HITS / hitsPerTick(guns)));
  if (ticks < FEWEST_FIRINGS * greatest(...reloads)) return null;
  const dealt = runningDamage(guns, settled, settled + ticks);
  return { dealt, start: 0n, lap: dealt[dealt.length - 1], isWhole: false };
}

/** @type {(guns: Gun[], start: bigint, end: bigint) => bigint[]} hit by hit, from `start` until before `end` */
function runningDamage(guns, start, end) {
  const slots = BigInt(guns.length);
  const hits = [];
  for (const [slot, gun] of guns.entries()) {
    for (let first = gun.delay; first <= spanOf(gun); first += gun.gap) {
      for (let tick = first; tick < end; tick += gun.reload) {
        // One number holds tick and slot, so that a plain sort puts the hits in landing order.
        if (tick >= start) hits.push(tick * slots + BigInt(slot));
      }
    }
  }
  const dealt = [0n];
  for (const hit of BigInt64Array.from(hits).sort()) {
    dealt.push(dealt[dealt.length - 1] + guns[Number(hit % slots)].damage);
  }
  return dealt;
}

/** @type {(armament: Armament) => KillRate} against targets with a shield or regeneration */
function recoveryRate(armament) {
  const { guns } = armament;
  const killTick = armament.kill?.tick ?? 0n;
  const { burst, pieces, delay, reload } = guns[0];
  if (guns.length === 1 && burst === pieces) {
    const firingsToKill = (killTick - delay) / reload + 1n;
    return { perTick: 1 / Number(firingsToKill) / Number(reload), isExact: true };
  }
  const shortestReload = least(...guns.map((gun) => gun.reload));
  return followedRate(armament) ?? { perTick: 1 / Number(killTick + shortestReload), isExact: false };
}

/**
 * Follows hit after hit until the kills repeat. Null if it meets too few kills even for an estimate.
 * @type {(armament: Armament) => KillRate | null}
 */
function followedRate(armament) {
  const { guns } = armament;
  const period = lcm(guns.map((gun) => gun.reload));
  const settled = greatest(...guns.map(spanOf));
  /** @type {Map<string, {kills: number, tick: bigint}>} by the point of the firing cycle that saw a kill */
  const seen = new Map();
  let health = new Health(armament);
  let kills = 0;
  let lastTick = -1n;
  let placeInTick = 0;
  for (const { tick, slot } of landings(guns.map(asWholeShots), MOST_RECOVERY_HITS)) {
    placeInTick = tick === lastTick ? placeInTick + 1 : 0;
    lastTick = tick;
    health.wait(tick);
    for (let piece = 0n; piece < guns[slot].pieces; piece++) health.take(slot);
    if (health.points.top) continue;

    health = new Health(armament, tick);
    kills++;
    const point = `${tick % period} ${placeInTick}`;
    const then = seen.get(point);
    if (then) return { perTick: (kills - then.kills) / Number(tick - then.tick), isExact: true };
    if (tick >= settled) seen.set(point, { kills, tick });
  }
  if (kills < FEWEST_SAMPLED_KILLS) return null;
  return { perTick: kills / Number(lastTick + 1n), isExact: false };
}
