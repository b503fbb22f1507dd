// A weapon in whole ticks, and when its hits land: the twin of matchups/combat/gun.py.
// Wherever hits are timed, a tick is one step of the clock, of which a second has `rules.steps_per_second`.
import { divideUp, exact, least, total } from "./fraction.js";

/** @type {(rules: Rules, seconds: number) => number} how long a time from the data lasts in a fight */
export function wholeSteps(
  { steps_per_second: rate, float32_ticks: isSingle, exact_times: isExact },
  seconds,
) {
  if (isExact) return Math.floor(seconds * rate + 0.5);
  return Math.floor(isSingle ? Math.fround(Math.fround(seconds) * rate) : seconds * rate);
}

/** @type {(rules: Rules, weapon: WeaponData) => number} before any wait for a burst or a beam to end */
export function reloadSteps(rules, weapon) {
  return weapon.reload ? Math.max(1, wholeSteps(rules, weapon.reload)) : rules.steps_per_tick;
}

/** @type {(rules: Rules, weapon: WeaponData) => Timing} */
export function timingOf(rules, weapon) {
  const reload = reloadSteps(rules, weapon);
  const windUp = wholeSteps(rules, weapon.wind_up);
  if (weapon.beam_time) {
    const duration = wholeSteps(rules, weapon.beam_time);
    return {
      reload: Math.max(reload, duration),
      burst: Math.max(1, Math.floor(duration / rules.steps_per_tick)),
      delay: windUp,
      gap: rules.steps_per_tick,
    };
  }
  const gap = weapon.burst ? wholeSteps(rules, weapon.burst_gap) : 0;
  const burst = weapon.burst || 1;
  const wait = burst > 1 && rules.instant_bursts ? burst * (gap || 1) : 1;
  return {
    reload: Math.max(reload, wait),
    burst,
    delay: (rules.instant_bursts ? 0 : gap) + windUp,
    gap: gap || 1,
  };
}

/** @type {(rules: Rules, weapon: Weapon, damage: bigint, length: number) => Gun} */
export function gunOf(rules, weapon, damage, length) {
  const { reload, burst, delay, gap } = weapon.timing;
  return {
    damage,
    reload: BigInt(reload),
    burst: BigInt(burst),
    delay: BigInt(delay) + flightSteps(rules, weapon, length),
    gap: BigInt(gap),
    projectiles: BigInt(weapon.projectiles),
    pieces: BigInt(weapon.beam_time ? burst : 1),
    slows: !weapon.stockpile,
  };
}

/** @type {(rules: Rules, weapon: Weapon, length: number) => bigint} how long a shot takes to fly this far */
function flightSteps(rules, weapon, length) {
  if (!length) return 0n;
  const climb = BigInt(wholeSteps(rules, weapon.climb_time));
  if (!weapon.shot_speed) return climb;
  const steps = exact(length).scaled(BigInt(rules.steps_per_tick)).over(exact(weapon.shot_speed));
  return divideUp(steps.top, steps.bottom) + climb;
}

/** @type {(gun: Gun) => bigint} ticks from a firing to its last hit */
export const spanOf = ({ delay, burst, gap }) => delay + (burst - 1n) * gap;

/** @type {(gun: Gun, tick: bigint) => bigint} up to and including this tick, firing steadily from tick 0 */
export function hitsBy({ reload, burst, delay, gap }, tick) {
  if (tick < delay) return 0n;
  // The k-th hit of a burst has landed (tick − delay − k × gap) ÷ reload + 1 times.
  const started = least(burst, (tick - delay) / gap + 1n);
  return started + floorSum(started, reload, gap, tick - delay - (started - 1n) * gap);
}

/**
 * The sum of (start + step × i) ÷ divisor, each rounded down, for i below count, by Euclid's reduction.
 * @type {(count: bigint, divisor: bigint, step: bigint, start: bigint) => bigint}
 */
function floorSum(count, divisor, step, start) {
  if (!count) return 0n;
  const wholeParts = ((count * (count - 1n)) / 2n) * (step / divisor) + count * (start / divisor);
  const last = (step % divisor) * count + (start % divisor);
  return wholeParts + floorSum(last / divisor, step % divisor, divisor, last % divisor);
}

/** @type {(guns: Gun[], tick: bigint) => bigint} */
export const damageBy = (guns, tick) => total(guns.map((gun) => gun.damage * hitsBy(gun, tick)));

/**
 * The first tick later than `after` at which a lasting condition holds.
 * @type {(isReached: (tick: bigint) => boolean, after?: bigint) => bigint}
 */
export function firstTick(isReached, after = -1n) {
  let low = after;
  let high = after + 1n;
  while (!isReached(high)) {
    const stride = 4n * (high - low);
    low = high;
    high += stride;
  }
  while (high - low > 1n) {
    const middle = (low + high) / 2n;
    if (isReached(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** One unit's guns, followed from one firing or hit to the next. */
export class Fire {
  /** @param {Gun[]} guns */
  constructor(guns) {
    /** For each gun, the tick on which it next fires, and those on which its fired shots will land. */
    this.mounts = guns.map((gun) => ({ gun, ready: 0n, hits: /** @type {bigint[]} */ ([]) }));
  }

  /** For each gun, the next tick on which it fires or lands a hit. */
  get busyTicks() {
    return this.mounts.map(({ ready, hits }) => least(ready, hits[0] ?? ready));
  }

  /** @type {(tick: bigint, reloadOf: (gun: Gun) => bigint) => number[]} the places of the guns whose hits land */
  play(tick, reloadOf) {
    const landing = [];
    for (const [slot, mount] of this.mounts.entries()) {
      const { gun, hits } = mount;
      if (mount.ready === tick) {
        mount.ready += reloadOf(gun);
        for (let shot = 0n; shot < gun.burst; shot++) hits.push(tick + gun.delay + shot * gun.gap);
        hits.sort((one, other) => Number(one - other));
      }
      while (hits[0] === tick) {
        hits.shift();
        landing.push(slot);
      }
    }
    return landing;
  }
}

/**
 * The tick and the gun's place of the first hits of steady fire, in order.
 * @param {Gun[]} guns
 * @param {number} most
 * @returns {Generator<{tick: bigint, slot: number}>}
 */
export function* landings(guns, most) {
  const fire = new Fire(guns);
  let count = 0;
  while (true) {
    const tick = least(...fire.busyTicks);
    for (const slot of fire.play(tick, (gun) => gun.reload)) {
      if (count === most) return;
      count++;
      yield { tick, slot };
    }
  }
}
