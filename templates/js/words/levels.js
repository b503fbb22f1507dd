// What players call a technology level: the twin of matchups/wording/levels.py.

/**
 * Such as "Castle Age" or "T3", or else "level 3". It is written as in the middle of a sentence.
 * @type {(roster: Roster, level: number) => string}
 */
export const levelName = (roster, level) => roster.level_names[level] ?? `level ${level}`;
