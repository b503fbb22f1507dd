// Says each ability of a unit in a plain sentence. It is the twin of matchups/wording/abilities.py.
import { own } from "../model/basics.js";
import { squadText } from "./forecast.js";
import { numberText } from "./numbers.js";
import { listText, phrase, plainWords } from "./phrases.js";

// More types of unit than this are not listed by name.
const MOST_NAMED = 4;

/** @type {(roster: Roster, key: string, values?: Record<string, string>) => string} */
const say = (roster, key, values) => phrase(roster, `ability_${key}`, values);

/** @type {(amount: number, noun: string) => string} */
const amountText = (amount, noun) => `${numberText(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/**
 * A line for each ability of the unit, and then for each of its weapons' abilities.
 * @type {(roster: Roster, unit: Unit) => string[]}
 */
export function abilityLines(roster, { heals, auras, summons, weapons }) {
  const lines = [];
  if (heals) {
    const words = { range: numberText(heals.range), points: amountText(heals.rate, "hit point") };
    lines.push(say(roster, "heals", words) + limitText(roster, "healsOnly", heals.units));
  }
  lines.push(...auras.filter((aura) => changesText(roster, aura)).map((aura) => auraLine(roster, aura)));
  if (summons) lines.push(summonsLine(roster, summons));
  const different = new Set(weapons);
  for (const weapon of different) {
    const ofWeapon = different.size > 1 ? say(roster, "ofWeapon", { weapon: weapon.name }) : "";
    lines.push(...linesOfWeapon(roster, weapon, ofWeapon));
  }
  return lines;
}

/** @type {(roster: Roster, aura: Aura) => string} */
function auraLine(roster, aura) {
  const words = { range: numberText(aura.range), changes: changesText(roster, aura) };
  return say(roster, aura.affects, words) + limitText(roster, "auraOnly", aura.units);
}

/** @type {(roster: Roster, summons: Summoning) => Unit} */
export const summonedUnit = (roster, summons) => roster.units.filter(({ id }) => id === summons.unit)[0];

/** @type {(roster: Roster, summons: Summoning) => string} */
function summonsLine(roster, summons) {
  return say(roster, "summons", {
    units: squadText(summonedUnit(roster, summons), summons.count),
    time: amountText(summons.every, "second"),
    most: numberText(summons.most),
  });
}

/**
 * A further sentence, with a space before it, if an ability is for only some units.
 * @type {(roster: Roster, key: string, ids: string[] | null) => string}
 */
function limitText(roster, key, ids) {
  if (!ids || ids.length === roster.units.length) return "";
  const units = roster.units.filter(({ id }) => ids.includes(id));
  return ` ${say(roster, key, { units: typesText(roster, units) })}`;
}

/**
 * A few types go by their names, and many by the tag that they alone have, in the game or in their side.
 * @type {(roster: Roster, units: Unit[]) => string}
 */
function typesText(roster, units) {
  const names = units.map(({ plural }) => plural);
  if (units.length <= MOST_NAMED) return listText(names) || say(roster, "noTypes");
  const { side, tags } = units[0];
  /** @param {Unit[]} others */
  const areThese = (others) => others.length === units.length && others.every((unit) => units.includes(unit));
  for (const tag of tags) {
    const tagged = roster.units.filter((unit) => unit.tags.includes(tag));
    if (areThese(tagged)) return say(roster, "tagged", { tag: plainWords(tag) });
    if (side && areThese(tagged.filter((unit) => unit.side === side))) {
      return say(roster, "taggedOfSide", { tag: plainWords(tag), side });
    }
  }
  return say(roster, "manyTypes", { count: numberText(units.length), units: listText(names.slice(0, 2)) });
}

/** @type {(roster: Roster, weapon: Weapon, ofWeapon: string) => string[]} */
function linesOfWeapon(roster, weapon, ofWeapon) {
  const { on_hit: effect, lifesteal, first_hit_factor: factor } = weapon;
  const lines = [];
  const effects = effect ? effectSentences(roster, weapon, effect, ofWeapon) : [];
  if (effects.length && effect?.stacks) effects.push(say(roster, "stacks"));
  if (effects.length) lines.push(effects.join(" "));
  if (lifesteal) lines.push(say(roster, "lifesteal", { of: ofWeapon, percent: numberText(100 * lifesteal) }));
  if (factor !== 1) lines.push(say(roster, "charge", { of: ofWeapon, times: numberText(factor) }));
  return lines;
}

/** @type {(roster: Roster, weapon: Weapon, effect: OnHit, ofWeapon: string) => string[]} */
function effectSentences(roster, weapon, effect, ofWeapon) {
  const words = { of: ofWeapon, time: amountText(effect.seconds, "second") };
  const changes = changesText(roster, effect);
  const sentences = [];
  if (effect.damage_per_second) {
    sentences.push(say(roster, "poisons", { rate: numberText(effect.damage_per_second), ...words }));
  }
  if (effect.stun) sentences.push(say(roster, weapon.effect === "stun" ? "paralyses" : "stuns", words));
  if (changes) sentences.push(say(roster, "weakens", { changes, ...words }));
  return sentences;
}

/**
 * Such as "do 60% less damage and move 50% slower". Empty if the effect changes no stat.
 * @type {(roster: Roster, effect: Aura | OnHit) => string}
 */
export function changesText(roster, { multiply, add }) {
  const multiplied = Object.keys(multiply).filter((stat) => multiply[stat] !== 1);
  const added = Object.keys(add).filter((stat) => add[stat]);
  return listText([
    ...multiplied.sort().map((stat) => factorText(roster, stat, multiply[stat])),
    ...added.sort().map((stat) => additionText(roster, stat, add[stat])),
  ]);
}

/** @type {(roster: Roster, stat: string, factor: number) => string} */
function factorText(roster, stat, factor) {
  const direction = factor > 1 ? "more" : "less";
  const key = own(roster.phrases, `ability_${direction}_${stat}`) ? `${direction}_${stat}` : direction;
  const amount = `${numberText(100 * Math.abs(factor - 1), 1)}%`;
  return say(roster, key, { amount, stat: nameOfStat(roster, stat) });
}

/** @type {(roster: Roster, stat: string, amount: number) => string} */
function additionText(roster, stat, amount) {
  const direction = amount > 0 ? "more" : "less";
  const size = Math.abs(amount) * (ruleOf(roster, stat)?.is_per_tick ? roster.rules.ticks_per_second : 1);
  // The other verbs, such as "move 2 faster", suit only a percentage.
  const key = ["damage", "regeneration"].includes(stat) ? `${direction}_${stat}` : direction;
  return say(roster, key, { amount: numberText(size), stat: nameOfStat(roster, stat) });
}

/** @type {(roster: Roster, key: string) => StatRule | undefined} */
const ruleOf = ({ stats }, key) => own(stats.unit, key) ?? own(stats.weapon, key);

/** @type {(roster: Roster, stat: string) => string} such as "melee armor" for defense.melee */
function nameOfStat(roster, stat) {
  const [key, ...rest] = stat.split(".");
  const entry = rest.join(".").replace(/^default$/, "");
  const target = key === "damage_against" && roster.units.find(({ id }) => id === entry);
  const label = (ruleOf(roster, stat) ?? ruleOf(roster, key))?.name ?? key;
  const name = label.replace("{}", () => (target ? target.label : entry));
  return plainWords(name)
    .trim()
    .replace(/ against$/, "");
}
