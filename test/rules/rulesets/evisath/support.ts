import { evisath } from '../../../../src/rules/rulesets/evisath/index.js';
import { calculatorFor } from '../../../support/calculator.js';

export const { act, preview, pools } = calculatorFor(evisath);

/** The caster casts at +4, so Fireball (DC 13) needs a 9. */
export const wizard = (changes = {}) => ({
  level: 5,
  intelligence: 16,
  constitution: 12,
  hp: { max: 14 },
  alignment: 'NG',
  ...changes,
});

export const ofLevel = (level) => ({ name: 'Probe', level });

export const castWith = (natural, sheet = {}, { dice = {}, ...input } = {}) =>
  act('cast', wizard(sheet), { spell: 'Fireball', dice: { check: [natural], ...dice }, ...input });

export const fullOf = (item) => Array.from({ length: 1000 }, (_, index) => item(`Name ${index}`));
