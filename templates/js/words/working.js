// How a time to kill and a ratio come about.
import { Armament } from "../model/armament.js";
import { reloadSteps, wholeSteps } from "../model/gun.js";
import { costOf, uncounted } from "../model/units.js";
import { isAutomaticFor } from "../model/upgrading.js";
import { countText, durationText, numberText, pointsText, significant } from "./numbers.js";
import { plainWords } from "./phrases.js";

/** @import { Fraction } from "../model/fraction.js" */
/** @import { Hit } from "../model/hit.js" */
/** @import { PairWords } from "./pair.js" */

const EXCLUSIONS = new Map([
  ["STUNS", "it only stuns"],
  ["INTERCEPTS", "it only shoots down missiles"],
  ["NO_DAMAGE", "it does no damage to this target"],
  ["SWITCHED_OFF", "weapons fired on command are switched off"],
  ["WRONG_CATEGORY", "it cannot aim at this kind of target"],
]);
// Sums of fractions drift in floating point. An amount this near a whole step is taken to be on it.
const NEAR = 1e-7;

/** @type {(rules: Rules, steps: number) => string} */
function spanText(rules, steps) {
  const seconds = steps / rules.steps_per_second;
  if (rules.exact_times) return `${numberText(seconds, 3)} s`;
  return `${numberText(seconds)} s (${countText(steps, "tick")})`;
}

/** @type {(roster: Roster, armament: Armament) => string[]} how each weapon counts, or why it does not */
function armamentLines({ rules, phrases }, { uses, unit, target, guns, kill }) {
  /** @param {number} steps */
  const span = (steps) => spanText(rules, steps);
  const lines = uses.map(({ weapon, hit, damage, exclusion }) => {
    if (exclusion)
      return `${weapon.name} does not count: ${EXCLUSIONS.get(exclusion) ?? `it cannot hit ${phrases[target.layer]}`}.`;
    const [{ reload, burst, delay, gap }, isBeam] = [weapon.timing, weapon.beam_time > 0];
    const spread = isBeam
      ? `in a beam that lasts ${span(Math.max(1, wholeSteps(rules, weapon.beam_time)))}`
      : `in a burst of ${burst} hits ${span(gap)} apart`;
    const manner = [weapon.projectiles > 1 && `${weapon.projectiles} at a time`, burst > 1 && spread].filter(
      Boolean,
    );
    const waits = reload > reloadSteps(rules, weapon);
    return (
      `${weapon.name} counts: ${pointsText(damage)} damage${damageSum(weapon, hit)}` +
      `${manner.length ? `, ${manner.join(", ")},` : ""} every ${span(reload)}.` +
      (waits ? ` Though reloaded, it waits for each ${isBeam ? "beam" : "burst"} to end.` : "") +
      (delay ? ` The first hit lands after ${span(delay)}.` : "")
    );
  });
  const { shield, regeneration, shield_regeneration: rate } = target;
  const regains = rate ? `, and regains ${numberText(rate)} a second` : "";
  const howMuch = target.shield_defense
    ? `less ${pointsText(target.shield_defense)} shield armor`
    : "in full";
  if (guns.length && shield)
    lines.push(
      `A shield of ${pointsText(shield)} first takes each hit's listed damage ${howMuch}${regains}.`,
    );
  if (guns.length && regeneration)
    lines.push(
      `The target regains ${numberText(regeneration)} of its ${countText(target.hit_points, "hit point")} a second.`,
    );
  if (guns.length && !kill) lines.push("It heals faster than it is hurt.");
  if (uncounted(unit)) lines.push(`What it does by its ${uncounted(unit)} does not count.`);
  return lines.length ? lines : ["It has no weapons."];
}

/** @type {(weapon: Weapon, hit: Hit) => string} in brackets, or empty if a hit is just the listed amount */
function damageSum(weapon, hit) {
  const { listed, flanking, amount, defense, bonuses, types } = hit;
  const floor = hit.lowest();
  /** @type {(part: Hit["types"][0]) => string[]} */
  const timesOf = ({ taken, factors }) => [
    ...(taken.top === taken.bottom ? [] : [`× ${pointsText(taken)} through armor`]),
    ...factors.map(([tag, factor]) => `× ${pointsText(factor)} against ${plainWords(tag)}`),
  ];
  /** @param {Fraction} stops */
  const less = (stops) =>
    stops.top ? [`${stops.top > 0 ? "−" : "+"} ${pointsText(Math.abs(stops.number))} armor`] : [];
  const stopped =
    defense.exceeds(amount) && bonuses.some(([, bonus]) => bonus.top) ? ", which leaves 0," : "";
  const bonusTerms = [...hit.folded, ...bonuses].map(
    ([tag, bonus]) => `+ ${pointsText(bonus)} against ${plainWords(tag)}`,
  );
  const terms = hit.rules.defense_reduces_bonus
    ? [...bonusTerms, ...less(defense)]
    : [...less(defense).map((term) => term + stopped), ...bonusTerms];
  const ofEach = types.map((part) =>
    [pointsText(part.rest), plainWords(part.type), ...timesOf(part)].join(" "),
  );
  const factors = [
    ...(types[1]
      ? [`× ${pointsText(hit.through)} for its types [${ofEach.join(" + ")}]`]
      : timesOf(types[0])),
    ...hit.multipliers.map(([tag, factor]) => `× ${pointsText(factor)} against ${plainWords(tag)}`),
  ];
  if (terms.length && factors.length) terms[terms.length - 1] += ", then";
  terms.push(...factors);
  const share = floor.exceeds(hit.least)
    ? `, which is ${numberText(100 * hit.leastShare.number)}% of the hit`
    : "";
  if (floor.exceeds(hit.sum())) terms.push(`is raised to the least damage of ${pointsText(floor)}${share}`);
  else if (terms.length) terms.push(`= ${pointsText(hit.sum())}`);

  const steps = flanking === 1 ? [] : [`× ${numberText(flanking)} for a hit from the front`];
  if (steps.length && terms.length) steps.push(`= ${pointsText(amount)}; ${pointsText(amount)}`);
  steps.push(...terms);
  if (hit.sum().max(floor).exceeds(hit.damage())) steps.push("less what its armor always stops");
  const notes = steps.length ? [[pointsText(listed), ...steps].join(" ")] : [];
  if (listed !== weapon.damage) notes.push(`special to this target; usually ${pointsText(weapon.damage)}`);
  return notes.length ? ` (${notes.join(", ")})` : "";
}

/** @type {(roster: Roster, armament: Armament, command: boolean) => string[]} */
export function killWorking(roster, armament, command) {
  const [{ kill, counted, unit, target, recovers }, { rules }] = [armament, roster];
  const lines = armamentLines(roster, armament);
  if (!kill) return lines;
  const [damages, byGun] = [counted.map(({ damage }) => damage.number), kill.byGun.map(Number)];
  const terms = byGun.flatMap((hits, at) => (hits ? `${numberText(hits)} × ${pointsText(damages[at])}` : []));
  const dealt = byGun.reduce((sum, hits, at) => sum + hits * damages[at], 0);
  const sum = `${terms.join(" + ")} = ${pointsText(dealt)} damage, against ${countText(target.hit_points, "hit point")}. `;
  // Beside another gun, a beam that counts as a hit may have landed only in part.
  const hasPartBeam = counted.length > 1 && counted.some(({ weapon }) => weapon.beam_time);
  const fullRange = Math.min(...counted.map(({ weapon }) => weapon.range));
  const far = new Armament(rules, unit, target, command, fullRange).kill ?? kill;
  const [time, farTime] = [kill, far].map(({ tick }) => durationText(Number(tick), rules.steps_per_second));
  const when = rules.exact_times
    ? `after ${spanText(rules, Number(kill.tick))}`
    : `on tick ${numberText(kill.tick)}, at ${numberText(rules.ticks_per_second)} ticks a second`;
  return [
    ...lines,
    `${recovers ? "" : sum}The last hit lands ${when}.`,
    recovers || hasPartBeam ? "" : hitSteps(damages, kill, dealt, target.hit_points),
    time === farTime
      ? ""
      : `At its full range of ${numberText(fullRange)}, it takes ${farTime} (${countText(far.hits, "hit")}).`,
  ];
}

/**
 * How much more damage saves a hit, and how many more hit points cost one.
 * @type {(damages: number[], kill: {hits: number, lastGun: number}, total: number, hitPoints: number) => string}
 */
export function hitSteps(damages, { hits, lastGun }, total, hitPoints) {
  const tougher = `${countText(Math.floor(total - hitPoints + NEAR) + 1, "more hit point")} would cost a hit.`;
  if (hits === 1) return tougher;
  const share = hitPoints / (total - damages[lastGun]) - 1;
  const [damage] = damages;
  const step = Number.isInteger(damage) ? 1 : 0.1;
  const more = Math.ceil((damage * share) / step - NEAR) * step;
  const percent = `${numberText(Math.ceil(1000 * share - NEAR) / 10, 1)}% more damage`;
  const amount = damages.every((other) => other === damage)
    ? `${numberText(more)} more damage a hit`
    : percent;
  return `${amount} would save a hit, and ${tougher}`;
}

/** @type {(words: PairWords, cost: Cost) => string} */
export function ratioWorking(words, cost) {
  const [{ better, times }, { rates, units }] = [words.value(cost), words.matchup];
  if (better === undefined || !rates) return "";
  const [[name, rate, price], [other, otherRate, otherPrice]] = [better, 1 - better].map((at) => {
    const perMinute = rates[at] * words.roster.rules.steps_per_second * 60;
    return [units[at].label, significant(perMinute, 4), numberText(costOf(units[at], cost.id), 6)];
  });
  return (
    `${name} makes ${rate} kills a minute and costs ${price} ${cost.name}; ${other} makes ${otherRate} and ` +
    `costs ${otherPrice}. √(${rate} ÷ ${otherRate}) × ${otherPrice} ÷ ${price} = ${times}.`
  );
}

/** @type {(rules: Rules) => string} why a duel is not simply the shorter of the two times to kill */
export function duelNote({ hurt_slowdown_percent: percent, exact_times: isExact }) {
  const slower = ` A hurt unit reloads up to ${percent}% more slowly, so a duel can outlast the time to kill.`;
  return `Both fire at once, and all the hits of ${isExact ? "one moment" : "a tick"} land.${percent ? slower : ""}`;
}

/** @type {(upgrade: Upgrade, units: Unit[]) => string} */
export function effectsOn({ effects }, units) {
  const texts = effects.flatMap((effect) =>
    units.some(({ id }) => effect.units.has(id)) ? effect.text.split(", ") : [],
  );
  return [...new Set(texts)].join(", ");
}

/** @type {(roster: Roster, unit: Unit) => string[]} a line for each upgrade that its figures include */
export function upgradeLines(roster, unit) {
  return roster.upgrades
    .filter(({ id }) => unit.upgrades.includes(id))
    .map((upgrade) => {
      const has = isAutomaticFor(upgrade, unit) ? "always has" : "has";
      return `${unit.label} ${has} ${upgrade.name}: ${effectsOn(upgrade, [unit])}.`;
    });
}
