import { arduin } from '../../../../src/rules/rulesets/arduin/index.js';
import { calculatorFor, termsOf } from '../../../support/calculator.js';

export const { act, preview, pools } = calculatorFor(arduin);

/** A sheet from class levels, such as `{ wizard: 5, cleric: 3 }`. Casting abilities are 30, to be out of the way. */
export const caster = (levels, fields = {}) => ({
  classes: Object.entries(levels).map(([name, level]) => ({ class: name, level })),
  ...fields,
  abilities: { intelligence: 30, wisdom: 30, charisma: 30, ...fields.abilities },
});

export const wizard = (level, fields) => caster({ wizard: level }, fields);

export const customClass = (fields = {}) => ({
  class: 'custom',
  name: 'Hexer',
  level: 4,
  ability: 'charisma',
  tradition: 'arcane',
  ratingPerLevel: 1,
  maxSpellLevel: 3,
  ...fields,
});

/** A plain spell that every class has. */
export const spellOfLevel = (level, fields = {}) => ({ name: `Level ${level}`, level, ...fields });

/** Casts a 1st-level spell, unless the inputs name another, with this face on the d20. */
export const castRolling = (natural, sheet, inputs = {}) =>
  act('cast', sheet, { spell: spellOfLevel(1), ...inputs, dice: { check: [natural], ...inputs.dice } });

export const previewCast = (sheet, inputs = {}) => preview('cast', sheet, { spell: spellOfLevel(1), ...inputs });

export const dcTerms = (sheet, inputs) => termsOf(previewCast(sheet, inputs).check.target);

export const manaTerms = (sheet, inputs) => termsOf(previewCast(sheet, inputs).costs.mana);

export const penalty = (value) => [{ label: 'Curse', value: -value }];
