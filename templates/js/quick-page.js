// The quick battle's fields and result.
"use strict";

if (!document.getElementById("quick")) {
  // Its first address was the battle page's.
  const query = readAddress();
  if (!query.has("left") && (query.has("a") || query.has("d") || location.hash === "#quick"))
    location.replace(pageData().quick + location.search);
} else {
  const names = ["Attacker", "Defender"];
  const bounds = [
    { least: 1, most: 1e9, whole: true },
    { least: 0, most: 1e12 },
    { least: 1e-6, most: 1e12 },
  ];
  const sides = [
    { key: "a", example: "200,5,35" },
    { key: "d", example: "50,16,150" },
  ].map((side) => ({
    ...side,
    inputs: ["count", "attack", "health"].map((name) => byId(`${side.key}-${name}`, HTMLInputElement)),
  }));
  const ties = byId("ties", HTMLInputElement);
  const output = byId("quick-result");

  /** @type {(count: bigint, noun: string) => string} */
  const counted = (count, noun) => `${numberText(count)} ${noun}${count === 1n ? "" : "s"}`;

  /** @type {(forces: Force[], winner: number | null) => string} */
  const verdict = (forces, winner) => {
    if (winner === null) {
      const rounds = roundsToWin(forces[0], forces[1]);
      return rounds
        ? `A draw: both fall in ${counted(rounds, "round")}.`
        : "A draw: neither does any damage.";
    }
    const { rounds, left, survivors } = quickSurvivors(forces[winner], forces[1 - winner]);
    const wins = `${names[winner]} wins ${left ? "" : "the tie "}in ${counted(rounds, "round")}`;
    return `${wins}, with ${counted(survivors, "survivor")} and ${millionthsText(left)} health left.`;
  };

  /** @param {Force[]} forces */
  const balance = (forces) => {
    const [ours, theirs] = forces.map((force) => force.count ** 2n * force.attack * force.health);
    const tenths = ours + theirs ? Number((2000n * ours + ours + theirs) / (2n * (ours + theirs))) : 500;
    const shares = [tenths / 10, (1000 - tenths) / 10];
    const classes = ["one", "other"];
    const bars = shares.map((share, at) => make("div", { class: classes[at], style: `flex: ${share}` }));
    const key = shares.map((share, at) => {
      const text = ours && theirs && share % 100 === 0 ? (share ? ">99.9" : "<0.1") : share;
      return make("span", { class: classes[at] }, `${names[at]}: ${text}%`);
    });
    const caption = make("figcaption", {}, "Balance of power", ...key);
    return make("figure", { class: "chart" }, make("div", { class: "balance" }, ...bars), caption);
  };

  const show = () => {
    const values = sides.map(({ inputs }) => inputs.map((input, at) => checkField(input, bounds[at])));
    if (values.flat().includes(null)) return fill(output, fixFieldsNote());
    const forces = values.map((texts) => {
      const [count, attack, health] = texts.map((text) => toMillionths(text ?? ""));
      return { count: count / 1_000_000n, attack, health };
    });
    const winner = quickWinner(forces, ties.checked);
    const rounds = forces.map((force, at) => roundsToWin(force, forces[1 - at]));
    const table = dataTable(
      "Totals of the quick battle",
      ["Force", ...names],
      [
        ["Total health", ...forces.map((force) => millionthsText(force.count * force.health))],
        ["Total damage", ...forces.map((force) => millionthsText(force.count * force.attack))],
        ["Rounds to win", ...rounds.map((count) => (count === null ? "Never" : numberText(count)))],
      ],
    );
    const needs = [0, 1]
      .filter((place) => place !== winner)
      .map((place) => {
        const more = unitsNeeded(forces, place, ties.checked);
        const text =
          more === null
            ? "has no attack, so no number of units would win"
            : `needs ${counted(more, "more unit")} to win`;
        return make("p", {}, `${names[place]} ${text}.`);
      });
    fill(
      output,
      make("p", { class: "verdict" }, verdict(forces, winner)),
      make("div", {}, table, ...needs),
      balance(forces),
    );
  };

  /** @returns {Record<string, string | null>} */
  const addressKeys = () => {
    const forces = sides.map(({ key, inputs }) => [key, inputs.map(addressValue).join(",")]);
    return { ...Object.fromEntries(forces), ties: ties.checked ? "attacker" : null };
  };

  let isTypedIn = false;
  const changed = () => {
    isTypedIn = true;
    writeAddress(addressKeys());
    show();
  };

  const load = () => {
    const query = readAddress();
    for (const { key, example, inputs } of sides) {
      const [count, attack = "", ...rest] = (query.get(key) ?? example).split(",");
      [count, attack, rest.join(";")].forEach((text, at) => (inputs[at].value = text));
    }
    ties.checked = query.get("ties") === "attacker";
    show();
  };

  for (const { inputs } of sides) inputs.forEach((input) => input.addEventListener("input", changed));
  loadRoster().then((stated) => {
    const roster = openRoster(stated);
    for (const { key, inputs } of sides) {
      searchBox(`${key}-search`, roster.units, (unit) => {
        inputs[1].value = numberText(bestRate(roster, unit.weapons).rate);
        inputs[2].value = numberText(unit.hit_points);
        const caveats = caveatsOf(
          roster,
          unit.weapons.filter((weapon) => weapon.doesHarm),
          [unit],
        ).map(withoutMark);
        byId(`${key}-search-status`).textContent = [`Filled from: ${unit.label}`, ...caveats].join(" · ");
        changed();
      });
    }
  });
  ties.addEventListener("change", changed);
  copyButton("quick-copy", () => addressWith(addressKeys()));
  // Back undoes the army battle's steps, and must not take what was typed here with them.
  addEventListener("popstate", () => (isTypedIn ? changed() : load()));
  load();
  // In a modder's copy of the older battle page, a link to a quick battle opens on it.
  const query = readAddress();
  if ((query.has("a") || query.has("d")) && !query.has("left"))
    document.getElementById("army")?.before(byId("quick"));
}
