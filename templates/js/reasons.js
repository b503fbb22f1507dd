// Why a pair's forecast ends as it does, read from the calculation itself.
"use strict";

/**
 * @param {Roster} roster
 * @param {Troop[]} pair at equal price
 * @param {boolean} command
 * @param {Record<string, number>} others the place in the pair that each other figure favours, by its name
 * @returns {{turn: string, reasons: string[], dissent: string}}
 */
function explainForecast(roster, pair, command, others) {
  const armies = pair.map((contingent) => [contingent]);
  const result = forecast(roster, armies, { command, record: true });
  if (Math.min(...result.health) === 1) return { turn: "", reasons: [], dissent: "" };
  const reasons = [
    headStart(roster, pair, result),
    ...[0, 1].flatMap((side) => fireReasons(roster, pair, result, side)),
  ];
  const isClear =
    Math.abs(result.lead) >= roster.model.close && result.squads.every(([squad]) => squad.weapons.length);
  const loser = result.lead > 0 ? 1 : 0;
  const against = Object.keys(others).filter((name) => others[name] === loser);
  return {
    turn: isClear ? turningPoint(roster, pair, loser, command) : "",
    reasons: reasons.filter(Boolean),
    dissent: isClear && against.length ? dissent(roster, pair, loser, command, against) : "",
  };
}

/** @type {(roster: Roster, pair: Troop[], loser: number, command: boolean) => string} */
function turningPoint(roster, pair, loser, command) {
  if (pair.some(({ count }) => count >= MOST_UNITS)) return "";
  const { unit } = pair[loser];
  /** @param {number} count */
  const wins = (count) => forecast(roster, [[{ unit, count }], [pair[1 - loser]]], { command }).lead > 0;
  if (!wins(MOST_UNITS)) return phrase(roster, "neverTurns", { count: squadText(unit, MOST_UNITS) });
  let [tooFew, enough] = [pair[loser].count, MOST_UNITS];
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (wins(middle)) enough = middle;
    else tooFew = middle;
  }
  return phrase(roster, "turns", { count: squadText(unit, enough) });
}

/** @type {(roster: Roster, pair: Troop[], result: Forecast) => string} */
function headStart(roster, pair, { frames, squads }) {
  const first = [0, 1].map(
    (side) => frames.find((frame) => frame.squads[side][0].isFiring)?.tick ?? Infinity,
  );
  const early = first[0] < first[1] ? 0 : 1;
  const [ours, theirs] = [pair[early].unit.plural, pair[1 - early].unit.plural];
  if (!squads[1 - early][0].weapons.length) return `${theirs} cannot hit back.`;
  if (first[1 - early] === Infinity) return `${theirs} never get into range.`;
  const seconds = Math.abs(first[0] - first[1]) / roster.rules.ticks_per_second;
  if (seconds < 0.3) return "Both start to attack at about the same time.";
  return `${ours} attack alone for ${numberText(seconds, 1)} s, while ${theirs} close in.`;
}

/** @type {(roster: Roster, pair: Troop[], result: Forecast, side: number) => string[]} */
function fireReasons({ model }, pair, { squads }, side) {
  const [{ weapons }] = squads[side];
  const [{ unit, count }, enemy] = [pair[side], pair[1 - side]];
  if (!weapons.length) return [];
  const caught = Math.max(
    ...weapons.map((gun) => neighboursCaught(model, gun.targets[0].neighbours, enemy.count)),
  );
  const firing = Math.round(count * Math.max(...weapons.map((gun) => shareThatFires(model, gun, count))));
  const isCrowded = unit.layer !== "air" && enemy.unit.layer !== "air" && firing < count;
  return [
    caught >= 0.25
      ? `Each blast from ${unit.plural} does the damage of about ${numberText(1 + caught, 1)} hits, by catching neighbours.`
      : "",
    isCrowded ? `Only about ${numberText(firing)} of the ${squadText(unit, count)} can attack at once.` : "",
  ];
}

/**
 * Names what the exact figures leave out, by taking each thing out of the forecast in turn.
 * @type {(roster: Roster, pair: Troop[], loser: number, command: boolean, figures: string[]) => string}
 */
function dissent(roster, pair, loser, command, figures) {
  /** @type {(changes: Amounts, distance?: number) => number} */
  const losersLead = (changes, distance) => {
    const changed = { ...roster, model: { ...roster.model, ...changes } };
    return forecast(changed, [[pair[loser]], [pair[1 - loser]]], { command, distance }).lead;
  };
  const usual = losersLead({});
  const gains = Object.entries({
    splash: losersLead({ splash: 0 }),
    "range and speed": losersLead({}, 0),
    crowding: losersLead({ crowding: 0 }),
    "missed and wasted shots": losersLead({ miss: 0, overkill: 0, stray: 0 }),
  }).sort((one, other) => other[1] - one[1]);
  const isDuelAlone = figures.length === 1 && figures[0] === "the duel";
  const isDearer = pair[loser].count < pair[1 - loser].count;
  const cause =
    isDuelAlone && isDearer
      ? "that it costs more"
      : gains[0][1] > usual + 0.05
        ? gains[0][0]
        : "how groups fight";
  const [named, several] = [figures.join(" and "), figures.length > 1];
  const sentence = `${named} ${several ? "favour" : "favours"} ${pair[loser].unit.label}, but ${several ? "leave" : "leaves"} out ${cause}.`;
  return sentence[0].toUpperCase() + sentence.slice(1);
}
