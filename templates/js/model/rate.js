// Long-run kills a tick: the twin of rate.py and cycle.py in matchups/combat, which explain it and its limits.
import { divideUp, greatest, lcm, least, total } from "./fraction.js";
import { damageBy, firstTick, hitsBy, landings, spanOf } from "./gun.js";
import { plainKill } from "./kill.js";
import { Health } from "./recovery.js";

/** @import { Armament } from "./armament.js" */

/** @typedef {{perTick: number, isExact: boolean}} KillRate */

const RATE = {
  longestCycle: 250_000n,
  sampleHits: 20_000,
  mostKills: 20_000,
  sampledKills: 300,
  leaps: 100,
  fewest: 20,
};

/** @type {(guns: Gun[], amount: (gun: Gun) => bigint) => number} */
const perTick = (guns, amount) =>
  guns.reduce((sum, gun) => sum + Number(amount(gun) * gun.burst) / Number(gun.reload), 0);

/** @type {(armament: Armament) => KillRate} */
export function killRate(armament) {
  if (armament.recovers) return recoveryRate(armament);
  const { hitPoints } = armament;
  const guns = armament.guns.map((gun) => ({
    ...gun,
    damage: gun.damage * gun.pieces,
    burst: gun.burst / gun.pieces,
    projectiles: 1n,
    pieces: 1n,
  }));
  const [needed, isMixed] = new Set(guns.map((gun) => divideUp(hitPoints, gun.damage)));
  if (!isMixed) return { perTick: perTick(guns, () => 1n) / Number(needed), isExact: true };

  const capped = guns.map((gun) => ({ ...gun, damage: least(gun.damage, hitPoints) }));
  const cycle = cycleOf(guns);
  const kills = !cycle ? RATE.leaps : cycle.isWhole ? RATE.mostKills : RATE.sampledKills;
  let [spent, hit, laps, overCap] = [0n, 0, 0n, 0n];
  const seen = new Map();
  for (let kill = 0; kill < kills; kill++) {
    if (!cycle) {
      spent = total(plainKill(capped, spent + hitPoints).byGun.map((hits, at) => hits * capped[at].damage));
      continue;
    }
    const { dealt, start, lap } = cycle;
    const skipped = greatest(0n, dealt[hit] + hitPoints - start - 1n) / lap;
    const lethal = dealt[hit] + hitPoints - skipped * lap;
    hit = Number(firstTick((at) => (dealt[Number(at)] ?? lethal) >= lethal));
    laps += skipped;
    if (cycle.isWhole && seen.has(hit)) {
      const share = (kill - seen.get(hit).kill) / Number((laps - seen.get(hit).laps) * lap);
      return { perTick: perTick(guns, (gun) => gun.damage) * share, isExact: true };
    }
    seen.set(hit, { kill, laps });
    overCap += greatest(0n, dealt[hit] - dealt[hit - 1] - hitPoints);
    spent = laps * lap + dealt[hit] - overCap;
  }
  return { perTick: perTick(capped, (gun) => gun.damage) / (Number(spent) / kills), isExact: false };
}

/** @type {(guns: Gun[]) => {dealt: bigint[], start: bigint, lap: bigint, isWhole: boolean} | null} */
function cycleOf(guns) {
  const reloads = guns.map((gun) => gun.reload);
  const settled = greatest(...guns.map(spanOf));
  const isWhole = total(guns.map((gun) => hitsBy(gun, settled + lcm(reloads) - 1n))) <= RATE.longestCycle;
  const ticks = isWhole ? lcm(reloads) : BigInt(Math.floor(RATE.sampleHits / perTick(guns, () => 1n)));
  if (!isWhole && ticks < BigInt(RATE.fewest) * greatest(...reloads)) return null;
  const [slots, hits, dealt] = [BigInt(guns.length), /** @type {bigint[]} */ ([]), [0n]];
  // One number holds tick and slot, so that a plain sort puts the hits in landing order.
  guns.forEach((gun, slot) => {
    for (let first = gun.delay; first <= spanOf(gun); first += gun.gap)
      for (let tick = first; tick < settled + ticks; tick += gun.reload)
        if (isWhole || tick >= settled) hits.push(tick * slots + BigInt(slot));
  });
  for (const hit of BigInt64Array.from(hits).sort())
    dealt.push(dealt[dealt.length - 1] + guns[Number(hit % slots)].damage);
  const start = isWhole ? damageBy(guns, settled - 1n) : 0n;
  return { dealt, start, lap: dealt[dealt.length - 1] - start, isWhole };
}

/** @type {(armament: Armament) => KillRate} */
function recoveryRate(armament) {
  const [{ guns }, killTick] = [armament, armament.kill?.tick ?? 0n];
  const [[{ burst, pieces, delay, reload }], reloads] = [guns, guns.map((gun) => gun.reload)];
  if (guns.length === 1 && burst === pieces)
    return { perTick: 1 / Number((killTick - delay) / reload + 1n) / Number(reload), isExact: true };
  const [period, settled, seen] = [lcm(reloads), greatest(...guns.map(spanOf)), new Map()];
  const whole = guns.map((gun) => ({ ...gun, burst: gun.burst / gun.pieces }));
  let [health, kills, last, place] = [new Health(armament), 0, -1n, 0];
  for (const [tick, slot] of landings(whole, RATE.sampleHits)) {
    [last, place] = [tick, tick === last ? place + 1 : 0];
    health.wait(tick);
    for (let piece = 0n; piece < guns[slot].pieces; piece++) health.take(slot);
    if (health.points.top) continue;
    [health, kills] = [new Health(armament, tick), kills + 1];
    const then = seen.get(`${tick % period} ${place}`);
    if (then) return { perTick: (kills - then.kills) / Number(tick - then.tick), isExact: true };
    if (tick >= settled) seen.set(`${tick % period} ${place}`, { kills, tick });
  }
  const isSampled = kills >= RATE.fewest;
  return {
    perTick: isSampled ? kills / Number(last + 1n) : 1 / Number(killTick + least(...reloads)),
    isExact: false,
  };
}
