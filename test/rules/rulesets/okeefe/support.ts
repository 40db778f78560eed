import { okeefe } from '../../../../src/rules/rulesets/okeefe/index.js';
import { calculatorFor, termsOf } from '../../../support/calculator.js';

export const { act, preview, pools } = calculatorFor(okeefe);

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;

/** A power 3 evocation of 3 segments, with nothing else to it unless a test adds it. */
export const spell = (more = {}) => ({
  name: 'Glow',
  level: 3,
  school: 'evocation',
  castingTime: { value: 3, unit: 'segments' },
  ...more,
});

export const knowing = (more = {}) => ({ spells: [{ name: 'Glow', level: 3, ...more }] });

/** The target for `spell()` is 10: intelligence 15, less 5 for no book. The daily limit is 25, and the recovery 1. */
export const magus = (more = {}) => ({
  level: 5,
  intelligence: 15,
  constitution: 15,
  hp: { max: 40 },
  ...knowing(),
  ...more,
});

export const target = (sheet = {}, input = {}, action = 'cast') =>
  preview(action, magus(sheet), { spell: spell(), ...input }).check.target;

export const terms = (sheet = {}, input = {}, action = 'cast') => termsOf(target(sheet, input, action));

/** Acts with a natural 10, and a modifier that gives it this margin. */
export function withMargin(margin, sheet = {}, input = {}, action = 'cast') {
  const value = margin + 10 - target(sheet, input, action).total;
  return act(action, magus(sheet), {
    spell: spell(),
    ...input,
    modifiers: [{ label: 'Fate', value }],
    dice: { check: [10], ...input.dice },
  });
}

export const works = (sheet = {}, input = {}) => withMargin(0, sheet, input);
export const fails = (sheet = {}, input = {}) => withMargin(-1, sheet, input);

export const later = (sheet, time) => act('pass-time', magus(sheet), time).sheet;

export const steps = ({ effects }) =>
  Object.fromEntries(effects.filter(({ id }) => /^(bonus|bad)-/.test(id)).map(({ id, value }) => [id, value]));
