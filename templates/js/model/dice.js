// Rolls dice from a seed, so that a reader can check the exact odds by trial and share the result.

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
  const ours = trial.attack.map(() => 0);
  const theirs = trial.defend.map(() => 0);
  for (let roll = 0; roll < rolls; roll++) {
    throwSorted(ours, trial.attack, random);
    throwSorted(theirs, trial.defend, random);
    let losses = 0;
    for (let pair = 0; pair < counts.length - 1; pair++) {
      if (ours[pair] < theirs[pair] || (ours[pair] === theirs[pair] && !dice.attackerWinsTies)) losses++;
    }
    counts[losses]++;
  }
  return counts;
}

/**
 * Throws a hand of dice into `faces`, highest first. The array is reused, as there may be millions of rolls.
 * @type {(faces: number[], hand: number[], random: () => number) => void}
 */
function throwSorted(faces, hand, random) {
  for (let die = 0; die < hand.length; die++) {
    const face = Math.floor(random() * hand[die]);
    let place = die;
    while (place > 0 && faces[place - 1] < face) {
      faces[place] = faces[place - 1];
      place--;
    }
    faces[place] = face;
  }
}
