// Says how a quick battle ends.
import { quickSurvivors, roundsToWin } from "../model/quick.js";
import { numberText } from "./numbers.js";

/** @import { Force } from "../model/quick.js" */

/** @param {bigint} amount in millionths, which is written without trailing zeros */
export function millionthsText(amount) {
  const decimals = String(amount % 1_000_000n)
    .padStart(6, "0")
    .replace(/0+$/, "");
  return numberText(amount / 1_000_000n) + (decimals && `.${decimals}`);
}

export const QUICK_NAMES = ["Attacker", "Defender"];

/** @type {(count: bigint, noun: string) => string} */
export const counted = (count, noun) => `${numberText(count)} ${noun}${count === 1n ? "" : "s"}`;

/** @type {(forces: Force[], winner: number | null) => string} */
export const quickVerdict = (forces, winner) => {
  if (winner === null) {
    const rounds = roundsToWin(forces[0], forces[1]);
    return rounds ? `A draw: both fall in ${counted(rounds, "round")}.` : "A draw: neither does any damage.";
  }
  const { rounds, left, survivors } = quickSurvivors(forces[winner], forces[1 - winner]);
  const wins = `${QUICK_NAMES[winner]} wins ${left ? "" : "the tie "}in ${counted(rounds, "round")}`;
  return `${wins}, with ${counted(survivors, "survivor")} and ${millionthsText(left)} health left.`;
};
