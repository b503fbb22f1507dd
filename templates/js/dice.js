// The dice page's look-up, and its experiment with seeded rolls.
"use strict";
{
  const trialSizes = [10, 100, 1_000, 100_000];
  const largestSeed = 2 ** 32 - 1;
  /** @type {DiceData} */
  const data = pageData();
  const inputs = ["attack", "defend", "seed"].map((id) => byId(id, HTMLInputElement));
  const [attack, defend, seed] = inputs;
  const choice = byId("dice", HTMLSelectElement);
  let rolled = "";

  /**
   * Numbers from 0 up to 1: a counter, mixed by the finishing steps of MurmurHash3.
   * @param {number} state
   */
  const randomFrom = (state) => () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };

  /**
   * How often the attacker loses 0, 1, 2 … troops.
   * @type {(dice: DiceSet, trial: Trial, rolls: number, random: () => number) => number[]}
   */
  const tally = (dice, trial, rolls, random) => {
    const counts = trial.outcomes.map(() => 0);
    const [ours, theirs] = [trial.attack, trial.defend].map((hand) => hand.map(() => 0));
    /** @type {(faces: number[], hand: number[]) => void} */
    const throwSorted = (faces, hand) => {
      for (let die = 0; die < hand.length; die++) {
        const face = Math.floor(random() * hand[die]);
        let place = die;
        for (; place > 0 && faces[place - 1] < face; place--) faces[place] = faces[place - 1];
        faces[place] = face;
      }
    };
    for (let roll = 0; roll < rolls; roll++) {
      throwSorted(ours, trial.attack);
      throwSorted(theirs, trial.defend);
      let losses = 0;
      for (let pair = 0; pair < counts.length - 1; pair++) {
        if (ours[pair] < theirs[pair] || (ours[pair] === theirs[pair] && !dice.attackerWinsTies)) losses++;
      }
      counts[losses]++;
    }
    return counts;
  };

  /** @param {DiceSet} dice */
  const showTrials = (dice) => {
    const start = checkField(seed, { least: 0, most: largestSeed, whole: true });
    if (rolled === `${dice.id} ${start}`) return;
    rolled = `${dice.id} ${start}`;
    if (start === null) return fill(byId("trials"), fixFieldsNote());
    const random = randomFrom(Number(start));
    const tables = dice.trials.map((trial) => {
      const title = `${trial.attack.length} against ${trial.defend.length}, ${dice.name}`;
      const rows = trialSizes.map((rolls) => [
        numberText(rolls),
        ...tally(dice, trial, rolls, random).map((count) => `${((100 * count) / rolls).toFixed(2)}%`),
      ]);
      const table = dataTable(title, ["Rolls", ...trial.outcomes], [...rows, ["Theory", ...trial.theory]]);
      table.querySelector("tbody tr:last-child")?.classList.add("group");
      return make("div", {}, make("h3", {}, title), table);
    });
    fill(byId("trials"), ...tables);
  };

  /** @param {DiceSet} dice */
  const showFight = (dice) => {
    const [ours, theirs] = [attack, defend].map((input) =>
      Number(checkField(input, { least: 1, most: data.troops, whole: true })),
    );
    document.querySelectorAll(".chosen").forEach((cell) => cell.classList.remove("chosen"));
    if (!ours || !theirs) return fill(byId("fight"), fixFieldsNote());
    const place = (ours - 1) * data.troops + theirs - 1;
    const labels = ["Attacker wins", "Defender wins", "Expected attackers left", "Expected defenders left"];
    const rows = labels.map((label, at) => [label, ...data.sets.map((set) => set.fights[place][at])]);
    const verdict = `${ours} against ${theirs}, ${dice.name}: the attacker wins ${dice.fights[place][0]} of fights.`;
    const table = dataTable("Odds of this fight", ["Dice", ...data.sets.map((set) => set.name)], rows);
    fill(byId("fight"), make("p", { class: "verdict" }, verdict), table);
    for (const map of byId("chances").querySelectorAll("table"))
      map.rows[ours].cells[theirs].classList.add("chosen");
  };

  const show = () => {
    const dice = data.sets[choice.selectedIndex];
    showFight(dice);
    showTrials(dice);
  };

  const changed = () => {
    const values = Object.fromEntries(inputs.map((input) => [input.id, addressValue(input)]));
    writeAddress({
      attack: values.attack,
      defend: values.defend,
      dice: choice.value,
      seed: values.seed === "1" ? null : values.seed,
    });
    fill(byId("dice-error"));
    show();
  };

  const load = () => {
    const query = readAddress();
    for (const input of [attack, defend])
      input.value = query.get(input.id) ?? String(Math.min(10, data.troops));
    seed.value = query.get("seed") ?? "1";
    const wanted = query.get("dice") ?? data.sets[0].id;
    choice.value = wanted.toLowerCase();
    fill(byId("dice-error"), choice.selectedIndex < 0 && `No dice set is called “${wanted.slice(0, 40)}”.`);
    choice.selectedIndex = Math.max(0, choice.selectedIndex);
    show();
  };

  for (const control of [...inputs, choice]) control.addEventListener("input", changed);
  byId("roll").addEventListener("click", () => {
    seed.value = String(Math.floor(Math.random() * 1_000_000));
    changed();
  });
  byId("chances").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLTableCellElement && target.parentElement instanceof HTMLTableRowElement))
      return;
    if (!target.cellIndex || !target.parentElement.rowIndex) return;
    attack.value = String(target.parentElement.rowIndex);
    defend.value = String(target.cellIndex);
    choice.value = target.closest("table")?.dataset.dice ?? choice.value;
    changed();
    byId("fight").scrollIntoView({ block: "nearest" });
  });
  copyButton("copy", () =>
    addressWith({ ...Object.fromEntries(inputs.map((i) => [i.id, addressValue(i)])), dice: choice.value }),
  );
  addEventListener("popstate", load);
  load();
}
