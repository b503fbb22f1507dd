// How a time to kill and a ratio come about.
"use strict";

/**
 * @param {ForecastData} data
 * @param {ReturnType<typeof attackIn>} attack
 * @param {Fighter} target
 * @returns {string[]}
 */
function killWorking({ rules }, { armament, kill }, { hitPoints, recovery }) {
  if (!kill) return armament.lines;
  const { damages } = armament;
  const terms = kill.byGun.flatMap((hits, at) =>
    hits ? `${numberText(hits)} × ${numberText(damages[at], 3)}` : [],
  );
  const total = kill.byGun.reduce((sum, hits, at) => sum + hits * damages[at], 0);
  const far = `${durationText(kill.farTick, rules.ticksPerSecond)} (${countText(kill.farHits, "hit")})`;
  const isFarOther =
    durationText(kill.farTick, rules.ticksPerSecond) !== durationText(kill.tick, rules.ticksPerSecond);
  return [
    ...armament.lines,
    (recovery
      ? ""
      : `${terms.join(" + ")} = ${numberText(total, 3)} damage, against ${countText(hitPoints, "hit point")}. `) +
      `The last hit lands on tick ${numberText(kill.tick)}, at ${numberText(rules.ticksPerSecond)} ticks a second.`,
    recovery ? "" : breakpoints(damages, kill, total, hitPoints),
    isFarOther ? `At its full range of ${numberText(armament.fullRange)}, it takes ${far}.` : "",
  ];
}

/**
 * How much more damage saves a hit, and how many more hit points cost one.
 * @type {(damages: number[], kill: {hits: number, lastGun: number}, total: number, hitPoints: number) => string}
 */
function breakpoints(damages, { hits, lastGun }, total, hitPoints) {
  const tougher = `${countText(Math.floor(total - hitPoints + DRIFT) + 1, "more hit point")} would cost a hit.`;
  if (hits === 1) return tougher;
  const share = hitPoints / (total - damages[lastGun]) - 1;
  const [damage] = damages;
  const step = Number.isInteger(damage) ? 1 : 0.1;
  const more = Math.ceil((damage * share) / step - DRIFT) * step;
  const percent = `${numberText(Math.ceil(1000 * share - DRIFT) / 10, 1)}% more damage`;
  const amount = damages.every((other) => other === damage)
    ? `${numberText(more)} more damage a hit`
    : percent;
  return `${amount} would save a hit, and ${tougher}`;
}

/** @type {(words: PairWords, place: number, cost: string) => string} */
function ratioWorking(words, place, cost) {
  const { better, times } = words.value(place, cost);
  if (better === undefined || !words.pair?.rates) return "";
  const { rates } = words.pair;
  const [[name, rate, price], [other, otherRate, otherPrice]] = [better, 1 - better].map((at) => {
    const perMinute = rates[at] * words.data.rules.ticksPerSecond * 60;
    const { unit, shard } = words.sides[at];
    const decimals = Math.max(0, 3 - Math.floor(Math.log10(perMinute)));
    return [unit.label, numberText(perMinute, decimals), numberText(shard.fighter.cost[place], 6)];
  });
  return (
    `${name} makes ${rate} kills a minute and costs ${price} ${cost}; ${other} makes ${otherRate} and ` +
    `costs ${otherPrice}. √(${rate} ÷ ${otherRate}) × ${otherPrice} ÷ ${price} = ${times}.`
  );
}
