// Shorthand for the rows of the stand-in tables.
import type { Consequence, RolledDuration } from '../../../../schemas/consequence.js';

/** The condition that a night of sleep ends. */
export const SPENT = 'spent';

export const row = (text: string, ...consequences: Consequence[]) => ({ text, consequences });

const leadingTo = (roll: string) => (text: string, duration?: RolledDuration) => ({
  text,
  roll,
  ...(duration && { duration }),
});

export const cursed = leadingTo('curse');
export const deformed = leadingTo('deformity');
