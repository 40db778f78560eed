import { spellcraft } from '../../../../src/rules/rulesets/spellcraft/index.js';
import { calculatorFor } from '../../../support/calculator.js';

export const { act, preview, pools } = calculatorFor(spellcraft);

/** The safe level is 3, and Fireball (DC 18) needs a 9. */
export const caster = (changes = {}) => ({
  level: 6,
  intelligence: 16,
  spellcraft: { evocation: 9, necromancy: 15 },
  vitality: 20,
  ...changes,
});

export const BLACK_BOOK = { source: 'Black Book', scribeLevel: 7 };

export const ofLevel = (level) => ({ name: `Probe ${level}`, level, school: 'evocation' });

/** Plays an action whose d20 shows `natural`, with the sheet and inputs laid over the usual ones. */
export const rolling =
  (action, usualSheet, usualInput) =>
  (natural, sheet = {}, input = {}) =>
    act(action, caster({ ...usualSheet, ...sheet }), { ...usualInput, dice: { check: [natural] }, ...input });
