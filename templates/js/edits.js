// A reader's changes to the figures: as an address has them, applied to a roster, and as a patch.
"use strict";

/**
 * @typedef {{slot: number | null, key: string, entry: string}} Figure `slot` counts a unit's different weapons
 * @typedef {{unit: Unit, figure: Figure, name: string, value: string, fault: string}} Edit of the unit as stated
 */

/** @type {(unit: Unit) => Weapon[]} */
const differentWeapons = (unit) => [...new Set(unit.weapons)];

/** @type {(unit: Unit, figure: Figure) => Unit | Weapon} */
const ownerOf = (unit, { slot }) => (slot === null ? unit : differentWeapons(unit)[slot]);

/** @type {(unit: Unit, figure: Figure) => number | null} */
const figureIn = (unit, figure) => figureOf(ownerOf(unit, figure), figure.key, figure.entry);

/** @type {(roster: Roster, figure: Figure) => FigureRule} */
const ruleOf = ({ figures }, { slot, key }) => figures[slot === null ? "unit" : "weapon"][key];

/** @type {(roster: Roster, figure: Figure) => number} from the data's measure to the reader's */
const scaleOf = (roster, figure) => (ruleOf(roster, figure).is_per_tick ? roster.rules.ticks_per_second : 1);

/** @type {(roster: Roster, figure: Figure, value: number | null) => string} */
function figureText(roster, figure, value) {
  const scale = scaleOf(roster, figure);
  return value === null ? "" : numberText(value * scale, scale > 1 ? 3 : 6);
}

/** @type {(roster: Roster, figure: Figure) => string} */
function figureLabel(roster, figure) {
  const named = figure.key === "damage_against" && roster.units.find(({ id }) => id === figure.entry);
  const entry = named ? named.name : figure.entry.replace(/^default$/, "");
  return plainWords(ruleOf(roster, figure).name.replace("{}", () => entry)).trim();
}

/** @type {(unit: Unit, figure: Figure) => string} as in an address */
function editName(unit, { slot, key, entry }) {
  const weapon = slot !== null && differentWeapons(unit).length > 1 ? `weapons.${slot + 1}.` : "";
  return `${unit.id}:${weapon}${key}${entry && `.${entry}`}`;
}

/** @type {(roster: Roster, unit: Unit, name: string) => Figure[]} a weapon's bare key means every weapon */
function figuresCalled({ figures }, unit, name) {
  const [, place, key = "", written = ""] = /^(?:weapons\.(\d+)\.)?([^.]+)(?:\.(.+))?$/.exec(name) ?? [];
  const entry = written || (BY_TYPE.includes(key) ? "default" : "");
  const slots = differentWeapons(unit).flatMap((_, at) => (!place || Number(place) === at + 1 ? at : []));
  return (own(figures.weapon, key) ? slots : own(figures.unit, key) && !place ? [null] : [])
    .map((slot) => ({ slot, key, entry }))
    .filter((figure) => isMapping(ownerOf(unit, figure), key) === Boolean(entry))
    .filter(() => key !== "cost" || Object.hasOwn(unit.cost, entry));
}

/** @type {(roster: Roster, unit: Unit, figure: Figure, value: number) => Unit} */
function withFigure(roster, unit, figure, value) {
  const [owner, { key, entry }] = [ownerOf(unit, figure), figure];
  const change = fieldsFor(key, entry ? { ...fieldOf(owner, key), [entry]: value } : value);
  if (owner === unit) return priced(roster, { ...unit, ...change });
  return rearmed(roster.rules, unit, (weapon) => (weapon === owner ? change : {}));
}

/** @param {Weapon} weapon */
function weaponFault({ beam_time: beam, burst, projectiles, burst_gap: gap, reload }) {
  if (beam && (burst ?? 1) * projectiles > 1) return "A beam is one hit, with no burst or projectiles.";
  return (burst ?? 0) * gap > Math.max(60, 20 * reload) ? "A burst may last 60 s, or 20 reloads." : "";
}

/**
 * A bad value is kept, with its fault, and changes nothing.
 * @type {(roster: Roster, written: string) => {edited: Roster, edits: Edit[], faults: string[]}}
 */
function withEdits(roster, written) {
  /** @type {[Map<string, Edit>, Map<string, Unit>, string[]]} */
  const [edits, changed, faults] = [new Map(), new Map(), []];
  for (const entry of written
    .split(/,(?!\d{3}(?:,|$))/)
    .filter(Boolean)
    .slice(0, 500)) {
    const [who, name = "", ...rest] = entry.split(":");
    const [found, value] = [unitsCalled(roster.units, who), rest.join(";")];
    const unit = found.length === 1 && (found[0].stated ?? found[0]);
    const figures = unit ? figuresCalled(roster, unit, name.trim().toLowerCase()) : [];
    if (!unit) faults.push(whyNoUnit(roster.units, who).fault);
    else if (!figures.length) faults.push(`${unit.label} has no figure called “${name.slice(0, 40)}”.`);
    else
      for (const figure of figures)
        edits.set(editName(unit, figure), { unit, figure, name: editName(unit, figure), value, fault: "" });
  }
  for (const edit of edits.values()) {
    const { unit, figure, value } = edit;
    if ((edit.fault = numberFault(value, ruleOf(roster, figure)))) continue;
    const after = withFigure(roster, changed.get(unit.id) ?? unit, figure, Number(plainNumber(value)));
    if ((edit.fault = after.weapons.map(weaponFault).find(Boolean) ?? "")) continue;
    changed.set(unit.id, { ...after, label: `${unit.label} (what-if)`, plural: `${unit.plural} (what-if)` });
  }
  const units = roster.units.map((unit) => {
    const after = changed.get(unit.id);
    return after ? upgradedUnit(roster, after, []) : unit;
  });
  return { edited: changed.size ? { ...roster, units } : roster, edits: [...edits.values()], faults };
}

/** @type {(roster: Roster, written: string) => string} a game.yaml, whose values are JSON, as YAML allows */
function patchText(roster, written) {
  const { edited, edits } = withEdits(roster, written);
  /** @type {Record<string, Map<string, object>>} */
  const patch = { units: new Map(), weapons: new Map() };
  /** @type {(kind: string, id: string, values: object) => unknown} */
  const put = (kind, id, values) => patch[kind].set(id, { ...patch[kind].get(id), ...values });
  for (const { unit, figure } of edits.filter(({ fault }) => !fault)) {
    const [now] = unitsCalled(edited.units, unit.id);
    const owner = ownerOf(now.stated ?? now, figure);
    const values = { [figure.key]: fieldOf(owner, figure.key) };
    const isShared = roster.units.some(
      (u) => u.id !== unit.id && u.weapons.some(({ id }) => id === owner.id),
    );
    if (figure.slot === null) put("units", unit.id, values);
    else if (!isShared) put("weapons", owner.id, values);
    else {
      // The others that carry this weapon keep it as it is.
      const copy = `${owner.id}.${unit.id}`;
      put("weapons", copy, statedWeapon(roster, owner));
      const carried = unit.weapons.map(({ id }) =>
        patch.weapons.has(`${id}.${unit.id}`) ? `${id}.${unit.id}` : id,
      );
      put("units", unit.id, { weapons: carried });
    }
  }
  const lines = Object.entries(patch).flatMap(([kind, records]) => [
    ...(records.size ? [`${kind}:`] : []),
    ...[...records].flatMap(([id, values]) => [
      `  ${JSON.stringify(id)}:`,
      ...Object.entries(values).map(
        ([key, value]) => `    ${key}: ${JSON.stringify(value, null, 1).replace(/\n */g, " ")}`,
      ),
    ]),
  ]);
  const head = [
    "# Save this as game.yaml in a new folder.",
    "extends: ../data  # the game's folder, or: bundled",
  ];
  return `${[...head, ...lines].join("\n")}\n`;
}

/** @type {(roster: Roster, weapon: Unit | Weapon) => object} the keys that a data file would have */
function statedWeapon({ defaults }, weapon) {
  const keys = ["name", "damage", "reload", "range", ...Object.keys(defaults.weapon)];
  /** @type {(from: object, key: string) => string} */
  const written = (from, key) => JSON.stringify(Reflect.get(from, key));
  const differing = keys.filter(
    (key) => key !== "damage_parts" && written(weapon, key) !== written(defaults.weapon, key),
  );
  return Object.fromEntries(differing.map((key) => [key, fieldOf(weapon, key)]));
}
