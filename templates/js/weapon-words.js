// A unit's figures and weapons in words, from the phrases of matchups/wording.
"use strict";

/** @type {(key: string) => string} */
const plainWords = (key) => key.replaceAll("_", " ");

/** @type {(rules: Rules, weapon: Weapon, targets: Unit[]) => number} on most of them, from the front and before armor */
function usualDamage(rules, weapon, targets) {
  const counts = new Map();
  for (const damage of targets.map((unit) => (canAim(weapon, unit) ? listedDamage(weapon, unit) : 0)))
    counts.set(damage, (counts.get(damage) ?? 0) + 1);
  const [usual] = [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
  return weapon.doesHarm ? usual * rules.flanking_minimum : 0;
}

/** @type {(roster: Roster, weapons: Weapon[]) => {rate: number, layer: string, targets: Unit[]}} on the layer that they hit hardest */
function bestRate({ units, rules }, weapons) {
  return ["land", "air", "surface", "underwater"]
    .map((layer) => ({ layer, targets: units.filter((unit) => unit.layer === layer) }))
    .filter(({ targets }) => targets.length)
    .map(({ layer, targets }) => ({
      layer,
      targets,
      rate: sumOf(
        weapons,
        (w) => usualDamage(rules, w, targets) * w.hits * (rules.ticks_per_second / w.timing.reload),
      ),
    }))
    .reduce((best, found) => (found.rate > best.rate ? found : best));
}

/** @type {(value: number, digits: number) => string} */
const significant = (value, digits) =>
  numberText(value, value && Math.max(0, digits - 1 - Math.floor(Math.log10(value))));

/** @type {(roster: Roster, unit: Unit) => string[][]} a heading and a summary for each different weapon */
function weaponLines(roster, unit) {
  return [...new Set(unit.weapons)].map((weapon) => {
    const mounts = unit.weapons.filter((other) => other === weapon);
    const { rate, layer, targets } = bestRate(roster, mounts);
    const damage = usualDamage(roster.rules, weapon, targets) || weapon.damage;
    const amount = numberText(damage, 3) + (weapon.hits > 1 ? ` × ${weapon.hits}` : "");
    const isPlain = layer === "land" || targets.length === roster.units.length;
    const against =
      (isPlain ? "" : phrase(roster, "against", { targets: roster.phrases[layer] })) +
      (roster.has_armor ? roster.phrases.beforeArmor : "");
    const summary = phrase(roster, "weapon", {
      does: phrase(roster, weapon.effect ?? "damage", { amount }),
      reload: significant(weapon.timing.reload / roster.rules.ticks_per_second, 3),
      rate: rate
        ? phrase(roster, mounts[1] ? "rateOfSeveral" : "rate", { rate: significant(rate, 3), against })
        : "",
      range: numberText(weapon.range),
      cost: Object.entries(weapon.shot_cost)
        .map(([cost, n]) => phrase(roster, "shotCost", { amount: numberText(n), cost }))
        .join(""),
    });
    return [
      mounts[1] ? `${mounts.length} × ${weapon.name}` : weapon.name,
      summary + marksOf(caveatsOf(roster, [weapon])),
    ];
  });
}

/** @type {(roster: Roster, weapons: Weapon[], units?: Partial<Unit>[]) => string[]} each starts with its mark */
function caveatsOf({ caveats }, weapons, units = []) {
  const names = [
    ...weapons.map((w) => (w.stockpile ? "stockpile" : w.dropped ? "bomber" : w.command ? "command" : "")),
    [...weapons, ...units].some((item) => item.scripted) ? "scripted" : "",
    units.some((unit) => unit.self_destructs) ? "self_destructs" : "",
  ];
  return ["command", "bomber", "stockpile", "scripted", "self_destructs"]
    .filter((n) => names.includes(n))
    .map((n) => caveats[n]);
}

/** @type {(caveat: string) => string} */
const withoutMark = (caveat) => caveat.slice(2);
/** @type {(caveats: string[]) => string} */
const marksOf = (caveats) => (caveats.length ? "*" : "");

/** @type {(roster: Roster, armament: Armament) => string[]} */
function armamentCaveats(roster, { unit, target, counted }) {
  const weapons = counted.map(({ weapon }) => weapon);
  return caveatsOf(roster, weapons, [
    { self_destructs: unit.self_destructs, scripted: target.scripted && counted.length > 0 },
  ]);
}

/** @type {(roster: Roster, armament: Armament) => {text: string, detail: string}} the time to kill, or why there is none */
function attackWords(roster, armament) {
  const { kill, guns, uses, unit } = armament;
  if (kill) {
    const attacks = kill.attacks === kill.hits ? "" : ` in ${countText(kill.attacks, "attack")}`;
    const text = timeText(roster, kill.tick) + marksOf(armamentCaveats(roster, armament));
    return { text, detail: countText(kill.hits, "hit") + attacks };
  }
  // The phrases list the reasons with the nearest miss first.
  const nearest = Object.keys(roster.phrases).find((key) => uses.some((use) => use.exclusion === key));
  const key = guns.length ? "neverKilled" : unit.self_destructs ? "blastOnly" : (nearest ?? "unarmed");
  return { text: roster.phrases[key], detail: "" };
}

/** @type {(roster: Roster, tick: bigint | number) => string} */
function timeText({ rules, phrases }, tick) {
  return tick ? durationText(Number(tick), rules.ticks_per_second) : phrases.firstShot;
}

/** @type {(count: number, noun: string) => string} */
function countText(count, noun) {
  return `${numberText(count, 3)} ${noun}${count === 1 ? "" : "s"}`;
}
