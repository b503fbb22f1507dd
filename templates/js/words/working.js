// Shows the working: the sums behind a time to kill and a cost ratio, in sentences.
import { sumOf } from "../model/basics.js";
import { armamentOf } from "../model/bout.js";
import { changesStats, changesTheKill, effectOf } from "../model/effects.js";
import { reloadSteps, wholeSteps } from "../model/gun.js";
import { costOf, uncounted } from "../model/units.js";
import { isAutomaticFor } from "../model/upgrading.js";
import { countText, durationText, numberText, pointsText, significant } from "./numbers.js";
import { plainWords } from "./phrases.js";

/** @import { Armament, WeaponUse } from "../model/armament.js" */
/** @import { Matchup } from "../model/matchup.js" */
/** @import { Hit, Tagged, TypePart } from "../model/hit.js" */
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

/** @type {(rules: Rules, steps: number) => string} such as "0.2 s (6 ticks)" */
function spanText(rules, steps) {
  const seconds = steps / rules.steps_per_second;
  if (rules.exact_times) return `${numberText(seconds, 3)} s`;
  return `${numberText(seconds)} s (${countText(steps, "tick")})`;
}

/** @type {(roster: Roster, armament: Armament) => string[]} how each weapon counts, or why it does not */
function armamentLines(roster, armament) {
  const { uses, unit, target, guns } = armament;
  const lines = uses.map((use) =>
    use.exclusion ? exclusionLine(roster, use, target) : weaponLine(roster.rules, use),
  );
  if (uses.length) lines.push(...auraLines(armament));
  lines.push(...[...new Set(armament.firingWeapons)].flatMap((weapon) => effectLines(roster.rules, weapon)));
  if (guns.length) lines.push(...recoveryLines(armament));
  if (unit.summons) lines.push("Its summons do not count one on one.");
  if (uncounted(unit)) lines.push(`What it does by its ${uncounted(unit)} does not count.`);
  return lines.length ? lines : ["It has no weapons."];
}

/** @type {(armament: Armament) => string[]} says whose stats are not those of its page */
function auraLines({ unit, target, listed }) {
  const lines = [];
  if (unit !== listed.unit) lines.push("The attacker's stats here are those that it has under an aura.");
  if (target !== listed.target) lines.push("The target's stats here are those that it has under an aura.");
  return lines;
}

/** @type {(rules: Rules, weapon: Weapon) => string[]} on what it adds to its plain hits, in a time to kill */
function effectLines(rules, weapon) {
  const { name, first_hit_factor: factor } = weapon;
  const effect = effectOf(weapon);
  const lines = [];
  if (factor !== 1) lines.push(`The first hit of ${name} is multiplied by ${numberText(factor)}.`);
  if (!effect) return lines;
  const harms = [];
  if (effect.damage_per_second) {
    harms.push(
      `loses ${countText(effect.damage_per_second, "hit point")} a second, whatever its armor or shield`,
    );
  }
  if (changesStats(effect)) harms.push("has changed stats");
  if (!harms.length) return lines;
  const time = spanText(rules, wholeSteps(rules, effect.seconds));
  const again = effect.stacks ? "The effects of several hits add up." : "A new hit renews that time.";
  return [...lines, `For ${time} after a hit of ${name}, the target ${harms.join(", and ")}. ${again}`];
}

/** @type {(roster: Roster, use: WeaponUse, target: Unit) => string} */
function exclusionLine({ phrases }, { weapon, exclusion }, target) {
  const reason = EXCLUSIONS.get(exclusion) ?? `it cannot hit ${phrases[target.layer]}`;
  return `${weapon.name} does not count: ${reason}.`;
}

/** @type {(rules: Rules, use: WeaponUse) => string} what a weapon that counts does, and how often */
function weaponLine(rules, { weapon, hit, damage }) {
  const { reload, delay } = weapon.timing;
  const damageText = `${pointsText(damage)} damage${damageNote(weapon, hit)}`;
  const sentences = [
    `${weapon.name} counts: ${damageText}${mannerText(rules, weapon)} every ${spanText(rules, reload)}.`,
  ];
  if (reload > reloadSteps(rules, weapon)) {
    sentences.push(`Though reloaded, it waits for each ${weapon.beam_time ? "beam" : "burst"} to end.`);
  }
  if (delay) sentences.push(`The first hit lands after ${spanText(rules, delay)}.`);
  return sentences.join(" ");
}

/** @type {(rules: Rules, weapon: Weapon) => string} such as ", 3 at a time,", or empty for single shots */
function mannerText(rules, weapon) {
  const { burst, gap } = weapon.timing;
  const manners = [];
  if (weapon.projectiles > 1) manners.push(`${weapon.projectiles} at a time`);
  if (burst > 1 && weapon.beam_time) {
    manners.push(`in a beam that lasts ${spanText(rules, wholeSteps(rules, weapon.beam_time))}`);
  } else if (burst > 1) {
    manners.push(`in a burst of ${burst} hits ${spanText(rules, gap)} apart`);
  }
  return manners.length ? `, ${manners.join(", ")},` : "";
}

/** @type {(armament: Armament) => string[]} on the target's shield and regeneration */
function recoveryLines({ target, kill, recovers }) {
  const lines = [];
  if (target.shield) {
    const { shield_defense: armor, shield_regeneration: rate } = target;
    const howMuch = armor ? `less ${pointsText(armor)} shield armor` : "in full";
    const regains = rate ? `, and regains ${numberText(rate)} a second` : "";
    lines.push(
      `A shield of ${pointsText(target.shield)} first takes each hit's listed damage ${howMuch}${regains}.`,
    );
  }
  if (target.regeneration) {
    const hitPoints = countText(target.hit_points, "hit point");
    lines.push(`The target regains ${numberText(target.regeneration)} of its ${hitPoints} a second.`);
  }
  if (!kill) lines.push(recovers ? "It heals faster than it is hurt." : "The target is never worn down.");
  return lines;
}

/** @type {(weapon: Weapon, hit: Hit) => string} in brackets, or empty if a hit is just the usual amount */
function damageNote(weapon, hit) {
  const armor = armorSteps(hit);
  const steps = [];
  if (hit.flanking !== 1) {
    steps.push(`× ${numberText(hit.flanking)} for a hit from the front`);
    if (armor.length) steps.push(`= ${pointsText(hit.amount)}; ${pointsText(hit.amount)}`);
  }
  steps.push(...armor);
  if (hit.sum().max(hit.lowest()).exceeds(hit.damage())) steps.push("less what its armor always stops");

  const notes = [];
  if (steps.length) notes.push([pointsText(hit.listed), ...steps].join(" "));
  if (hit.listed !== weapon.damage)
    notes.push(`special to this target; usually ${pointsText(weapon.damage)}`);
  return notes.length ? ` (${notes.join(", ")})` : "";
}

/** @type {(hit: Hit) => string[]} from what arrives to what gets through, such as "− 2 armor" and "= 4" */
function armorSteps(hit) {
  const terms = addedTerms(hit);
  const factors = [...typeFactors(hit), ...hit.multipliers.map(factorText)];
  if (terms.length && factors.length) terms[terms.length - 1] += ", then";
  const steps = [...terms, ...factors];
  const floor = hit.lowest();
  if (floor.exceeds(hit.sum())) {
    const percent = numberText(100 * hit.leastShare.number);
    const why = floor.exceeds(hit.least) ? `, which is ${percent}% of the hit` : "";
    steps.push(`is raised to the least damage of ${pointsText(floor)}${why}`);
  } else if (steps.length) {
    steps.push(`= ${pointsText(hit.sum())}`);
  }
  return steps;
}

/** @type {(hit: Hit) => string[]} the defense and the bonuses, in the order in which the game counts them */
function addedTerms({ rules, amount, defense, bonuses, folded }) {
  const bonusTerms = [...folded, ...bonuses].map(
    (bonus) => `+ ${pointsText(bonus.amount)} against ${plainWords(bonus.tag)}`,
  );
  if (!defense.top) return bonusTerms;
  const defenseTerm = `${defense.top > 0 ? "−" : "+"} ${pointsText(Math.abs(defense.number))} armor`;
  if (rules.defense_reduces_bonus) return [...bonusTerms, defenseTerm];
  const onlyBonusIsLeft = defense.exceeds(amount) && bonuses.some((bonus) => bonus.amount.top);
  return [onlyBonusIsLeft ? `${defenseTerm}, which leaves 0,` : defenseTerm, ...bonusTerms];
}

/** @type {(hit: Hit) => string[]} what its damage types multiply it by */
function typeFactors({ types, through }) {
  if (types.length === 1) return factorsOfPart(types[0]);
  const parts = types.map((part) =>
    [pointsText(part.rest), plainWords(part.type), ...factorsOfPart(part)].join(" "),
  );
  return [`× ${pointsText(through)} for its types [${parts.join(" + ")}]`];
}

/** @type {(part: TypePart) => string[]} */
function factorsOfPart({ taken, factors }) {
  const texts = factors.map(factorText);
  return taken.number === 1 ? texts : [`× ${pointsText(taken)} through armor`, ...texts];
}

/** @type {(factor: Tagged) => string} */
const factorText = ({ tag, amount }) => `× ${pointsText(amount)} against ${plainWords(tag)}`;

/**
 * The lines that explain a time to kill. Those that do not apply are empty.
 * @type {(roster: Roster, armament: Armament, command: boolean) => string[]}
 */
export function killWorking(roster, armament, command) {
  const { kill, counted, target } = armament;
  const lines = armamentLines(roster, armament);
  if (!kill) return lines;
  const lastHit = lastHitText(roster.rules, kill);
  const fromAfar = fullRangeText(roster, armament, kill, command);
  // With poison, weakening or a charge, the hits are not all alike, and the target may die between two of them.
  if (armament.firingWeapons.some(changesTheKill)) {
    return [...lines, `The target dies after ${spanText(roster.rules, Number(kill.tick))}.`, "", fromAfar];
  }
  // Against a shield or regeneration, the damage does not simply add up to the hit points.
  if (armament.recovers) return [...lines, lastHit, "", fromAfar];

  const damages = counted.map(({ damage }) => damage.number);
  const byGun = kill.byGun.map(Number);
  const terms = byGun.flatMap((hits, slot) =>
    hits ? `${numberText(hits)} × ${pointsText(damages[slot])}` : [],
  );
  const dealt = sumOf(byGun, (hits, slot) => hits * damages[slot]);
  const sum = `${terms.join(" + ")} = ${pointsText(dealt)} damage, against ${countText(target.hit_points, "hit point")}.`;
  // Beside another gun, a beam that counts as a hit may have landed only in part.
  const hasPartBeam = counted.length > 1 && counted.some(({ weapon }) => weapon.beam_time);
  const breakpoints = hasPartBeam ? "" : hitSteps(damages, kill, dealt, target.hit_points);
  return [...lines, `${sum} ${lastHit}`, breakpoints, fromAfar];
}

/** @type {(rules: Rules, kill: Kill) => string} */
function lastHitText(rules, { tick }) {
  if (rules.exact_times) return `The last hit lands after ${spanText(rules, Number(tick))}.`;
  return `The last hit lands on tick ${numberText(tick)}, at ${numberText(rules.ticks_per_second)} ticks a second.`;
}

/** @type {(roster: Roster, armament: Armament, kill: Kill, command: boolean) => string} empty if it is no slower */
function fullRangeText(roster, { listed, counted }, kill, command) {
  const { rules } = roster;
  const fullRange = Math.min(...counted.map(({ weapon }) => weapon.range));
  const far = armamentOf(roster, listed.unit, listed.target, command, fullRange).kill ?? kill;
  const farTime = durationText(Number(far.tick), rules.steps_per_second);
  if (farTime === durationText(Number(kill.tick), rules.steps_per_second)) return "";
  return `At its full range of ${numberText(fullRange)}, it takes ${farTime} (${countText(far.hits, "hit")}).`;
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
  const { better, times } = words.value(cost);
  const { rates, units, isBout } = words.matchup;
  if (better === undefined || !rates) return "";
  const [ours, theirs] = [better, 1 - better].map((side) => ({
    name: units[side].label,
    rate: significant(rates[side] * words.roster.rules.steps_per_second * 60, 4),
    price: numberText(costOf(units[side], cost.id), 6),
  }));
  const abilities = isBout
    ? " These rates count the abilities of both, against one fresh enemy after another."
    : "";
  return (
    `${ours.name} makes ${ours.rate} kills a minute and costs ${ours.price} ${cost.name}; ` +
    `${theirs.name} makes ${theirs.rate} and costs ${theirs.price}. ` +
    `√(${ours.rate} ÷ ${theirs.rate}) × ${theirs.price} ÷ ${ours.price} = ${times}.${abilities}`
  );
}

/** @type {(matchup: Matchup) => string} why a duel is not simply the shorter of the two times to kill */
export function duelNote(matchup) {
  const { hurt_slowdown_percent: percent, exact_times: isExact } = matchup.roster.rules;
  const slower = ` A hurt unit reloads up to ${percent}% more slowly, so a duel can outlast the time to kill.`;
  return `Both fire at once, and all the hits of ${isExact ? "one moment" : "a tick"} land.${percent ? slower : ""}${abilitiesNote(matchup)}`;
}

/** @type {(matchup: Matchup) => string} further sentences, each with a space before it */
function abilitiesNote({ isBout, units, sides }) {
  const notes = [];
  if (isBout) notes.push(" The abilities of their weapons act, so a duel can differ from the times to kill.");
  if (units.some(({ heals, summons }) => heals || summons))
    notes.push(" Healing others and summons do not count one on one.");
  if (sides.some(({ unit, listed }) => unit.hit_points !== listed.unit.hit_points)) {
    notes.push(
      " Where an aura changes a unit's hit points, those left are given as the same share of its usual ones.",
    );
  }
  return notes.join("");
}

/** @type {(upgrade: Upgrade, units: Unit[]) => string} what it does to these units, each change once */
export function effectsOn({ effects }, units) {
  const texts = effects.flatMap((effect) =>
    units.some(({ id }) => effect.units.has(id)) ? effect.text.split(", ") : [],
  );
  return [...new Set(texts)].join(", ");
}

/** @type {(roster: Roster, unit: Unit) => string[]} a line for each upgrade that its stats include */
export function upgradeLines(roster, unit) {
  return roster.upgrades
    .filter(({ id }) => unit.upgrades.includes(id))
    .map((upgrade) => {
      const has = isAutomaticFor(upgrade, unit) ? "always has" : "has";
      return `${unit.label} ${has} ${upgrade.name}: ${effectsOn(upgrade, [unit])}.`;
    });
}
