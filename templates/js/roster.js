// Loads the roster that matchups/pages/browser_roster.py writes, and works out what follows from its figures.
"use strict";

/** @type {StatedRoster | null} */
let statedRoster = null;

/** @param {StatedRoster} stated */
function receiveRoster(stated) {
  statedRoster = stated;
}

/**
 * Keys such as "constructor" must not find what every object inherits.
 * @type {<T>(record: Record<string, T>, key: string) => T | undefined}
 */
const own = (record, key) => (Object.hasOwn(record, key) ? record[key] : undefined);

/** @type {Promise<StatedRoster> | undefined} */
let loadingRoster;

/** Fails, and says so, when offline or when this page is from before the site's last update. */
function loadRoster(root = "") {
  return (loadingRoster ??= loadScript(root + pageData().roster).then(() => {
    if (statedRoster) return statedRoster;
    const reload = actionButton("Reload", {}, () => location.reload());
    const text = "The figures did not load. The site may have been updated, or you may be offline. ";
    document.querySelector("h1")?.after(make("p", { class: "notice", role: "alert" }, text, reload));
    return new Promise(() => {});
  }));
}

/** @type {(stated: StatedRoster) => Roster} */
function openRoster(stated) {
  const { defaults, rules } = stated;
  const weapons = new Map(
    Object.entries(stated.weapons).map(([id, weapon]) => [
      id,
      openWeapon(rules, { ...defaults.weapon, ...weapon, id }),
    ]),
  );
  const units = Object.keys(stated.units)
    .sort()
    .map((id) => {
      const unit = { ...defaults.unit, ...stated.units[id], id };
      return priced(stated, {
        ...unit,
        aliases: unit.later_id ? [...unit.aliases, unit.later_id] : unit.aliases,
        weapons: unit.weapons.flatMap((name) => weapons.get(name) ?? []),
      });
    });
  const upgrades = Object.values(stated.upgrades)
    .sort((one, other) => one.place - other.place)
    .map((upgrade) => ({
      ...upgrade,
      effects: upgrade.effects.map((e) => ({ ...e, units: new Set(e.units) })),
    }));
  const roster = { ...stated, upgrades, units };
  return { ...roster, units: units.map((unit) => upgradedUnit(roster, unit, [])) };
}

/** @type {(roster: {weights: Amounts}, unit: Omit<Unit, "price">) => Unit} */
function priced({ weights }, unit) {
  return { ...unit, price: sumOf(Object.entries(weights), ([cost, weight]) => unit.cost[cost] * weight) };
}

/** @type {(unit: Unit, cost: string) => number} the whole price, if it has no such cost */
const costOf = (unit, cost) => own(unit.cost, cost) ?? unit.price;

/** @type {(rules: Rules, weapon: StatedWeapon) => Weapon} */
function openWeapon(rules, weapon) {
  const amounts = [weapon.damage, ...Object.values(weapon.damage_against), ...Object.values(weapon.bonus)];
  return {
    ...weapon,
    doesHarm: amounts.some(Boolean) && !weapon.effect && weapon.targets.length > 0,
    timing: timingOf(rules, weapon),
    hits: weapon.projectiles * (weapon.beam_time ? 1 : (weapon.burst ?? 1)),
    blast: blastOf(rules, weapon),
    meanDamages: new WeakMap(),
  };
}

/** @type {(rules: Rules, unit: Unit, change: (weapon: Weapon) => Partial<StatedWeapon>) => Unit} */
function rearmed(rules, unit, change) {
  const changed = new Map(unit.weapons.map((w) => [w, openWeapon(rules, { ...w, ...change(w) })]));
  return { ...unit, weapons: unit.weapons.flatMap((weapon) => changed.get(weapon) ?? []) };
}
