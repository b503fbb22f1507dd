// Seeded rolls of the dice.

/**
 * Numbers from 0 up to 1: a counter, mixed by the finishing steps of MurmurHash3.
 * @param {number} state
 */
export function randomFrom(state) {
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/**
 * How often the attacker loses 0, 1, 2 … troops.
 * @type {(dice: DiceSet, trial: Trial, rolls: number, random: () => number) => number[]}
 */
export function tally(dice, trial, rolls, random) {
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
}
