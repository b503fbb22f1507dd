// The one scale on which a forecast's odds are told. It is the twin of matchups/grades.py.

/**
 * 0 for an even fight or one with no odds, 1 for the edge, 2 for a win and 3 for an easy win.
 * The grade is negative if it is the other side that is favoured.
 * @type {(roster: Roster, chance: number | null) => number}
 */
export function gradeOf({ grades }, chance) {
  if (chance === null) return 0;
  const reached = Object.values(grades).filter((least) => Math.max(chance, 1 - chance) >= least).length;
  return chance < 0.5 ? 0 - reached : reached;
}

/**
 * 1 if a side with this chance is favoured, 0 if it is even, and -1 if it is behind.
 * A fight between groups turns when this changes.
 * @type {(roster: Roster, chance: number | null) => number | null}
 */
export const standingOf = (roster, chance) => (chance === null ? null : Math.sign(gradeOf(roster, chance)));
