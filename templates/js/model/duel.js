// One on one: the twin of duel.py and long_duel.py in matchups/combat. `sides` are each unit's armament.
import { Fraction, greatest, least, total } from "./fraction.js";
import { Fire, damageBy, firstTick, hitsBy, spanOf } from "./gun.js";
import { FOLLOWED_HITS, Health, follow, tooLong } from "./recovery.js";

/** @import { Armament } from "./armament.js" */

/** @typedef {{tick: bigint, left: Fraction[]}} Moment what each side has left, in the other's parts of a point */

/** @type {(sides: Armament[], slowdown: bigint) => Moment | null} null if neither ever dies */
export function duelOf(sides, slowdown) {
  const kills = sides.flatMap(({ kill }) => kill?.tick ?? []);
  if (!kills.length) return null;
  if (slowdown && sides.every(({ guns }) => guns.length))
    return sides.some(({ recovers }) => recovers) ? hitByHit(sides, slowdown) : inLeaps(sides, slowdown);
  const tick = least(...kills);
  const left = [sides[1], sides[0]].map((under) =>
    under.recovers && under.guns.length
      ? follow(under, tick).health.points
      : new Fraction(greatest(0n, under.hitPoints - damageBy(under.guns, tick))),
  );
  return { tick, left };
}

/** @type {(gun: Gun, left: Fraction, full: bigint, slowdown: bigint) => bigint} */
function nextReload({ reload, slows }, left, full, slowdown) {
  return slows ? (reload * (100n + slowdown - left.scaled(slowdown, full).floor)) / 100n : reload;
}

/** @type {(sides: Armament[], slowdown: bigint, record?: Moment[]) => Moment | null} */
export function hitByHit(sides, slowdown, record) {
  const [healths, fires] = [
    [sides[1], sides[0]].map((under) => new Health(under)),
    sides.map(({ guns }) => new Fire(guns)),
  ];
  for (let step = 0, seen = ""; step < FOLLOWED_HITS; step++) {
    const tick = least(...fires.flatMap((fire) => fire.busyTicks));
    for (const health of healths) health.wait(tick);
    const landing = healths.map(({ points, under }, side) =>
      fires[side].play(tick, (gun) => nextReload(gun, points, under.hitPoints, slowdown)),
    );
    landing.forEach((slots, side) => slots.forEach((slot) => healths[1 - side].take(slot)));
    const moment = { tick, left: healths.map(({ points }) => points) };
    record?.push(moment);
    if (moment.left.some(({ top }) => !top)) return moment;
    // Slowed by their wounds, the two may come to a state that repeats.
    const waiting = fires.flatMap(({ mounts }) =>
      mounts.map(({ ready, hits }) => [ready, ...hits].map((at) => at - tick)),
    );
    const state = [
      ...healths.map(({ points, shield }) => [points.top, points.bottom, shield]),
      ...waiting,
    ].join(";");
    if (state === seen) return null;
    if (!(step & (step - 1))) seen = state;
  }
  throw tooLong(sides[0].target);
}

/** @type {(sides: Armament[], slowdown: bigint) => Moment} */
function inLeaps(sides, slowdown) {
  const full = [sides[1].hitPoints, sides[0].hitPoints];
  // Each gun's present run of steady firings. An earlier run is one that goes on for ever, less one that
  // begins where it stopped.
  const runs = sides.map(({ guns }) => guns.map((gun) => ({ gun, start: 0n })));
  /** @type {{gun: Gun, start: bigint, stop: bigint}[][]} */
  const stopped = [[], []];
  const landed = [0n, 0n];
  /** @type {(side: number, tick: bigint) => bigint} */
  const dealt = (side, tick) =>
    landed[side] +
    total(runs[side].map(({ gun, start }) => gun.damage * hitsBy(gun, tick - start))) +
    total(
      stopped[side].map(
        ({ gun, start, stop }) => gun.damage * (hitsBy(gun, tick - start) - hitsBy(gun, tick - stop)),
      ),
    );
  let [now, left] = [-1n, full];
  while (left.every(Boolean)) {
    const crossings = left.map((points, side) => {
      const band = (slowdown * points) / full[side];
      return full[side] - (band && (band * full[side] - 1n) / slowdown);
    });
    now = firstTick((tick) => crossings.some((damage, side) => dealt(1 - side, tick) >= damage), now);
    left = full.map((points, side) => greatest(0n, points - dealt(1 - side, now)));
    for (const side of [0, 1]) {
      runs[side] = runs[side].map(({ gun, start }, slot) => {
        const reload = nextReload(sides[side].guns[slot], new Fraction(left[side]), full[side], slowdown);
        const stop = now < start ? start : start + ((now - start) / gun.reload + 1n) * gun.reload;
        stopped[side].push({ gun, start, stop });
        return { gun: { ...gun, reload }, start: stop };
      });
      stopped[side] = stopped[side].filter(({ gun, start, stop }) => {
        const isLanding = stop > start && stop - gun.reload + spanOf(gun) > now;
        if (!isLanding) landed[side] += gun.damage * gun.burst * ((stop - start) / gun.reload);
        return isLanding;
      });
    }
  }
  return { tick: now, left: left.map((points) => new Fraction(points)) };
}
