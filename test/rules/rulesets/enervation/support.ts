import { enervation } from '../../../../src/rules/rulesets/enervation/index.js';
import { calculatorFor } from '../../../support/calculator.js';

export const { act, preview, pools } = calculatorFor(enervation);

export const ofLevel = (level) => ({ name: `Probe ${level}`, level });

/** A cast whose four Fate dice total `shift`, by a level 4 magic-user unless the sheet says otherwise. */
export function castAt(shift, sheet = {}, { dice = {}, ...input } = {}) {
  const check = [0, 1, 2, 3].map((index) => (index < Math.abs(shift) ? Math.sign(shift) : 0));
  return act('cast', { level: 4, ...sheet }, { spell: 'Web', dice: { check, ...dice }, ...input });
}
