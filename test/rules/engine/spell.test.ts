import { describe, expect, it } from 'vitest';
import { Spell } from '../../../schemas/spell.js';
import { factOf } from '../../../src/rules/engine/spell.js';
import { validator } from '../../../src/rules/validation/validate.js';
import { problemOf, refusalOf } from '../../support/calculator.js';
import { castWith, preview } from './toy.js';

const spellAtLevel = (level, spell) => preview('cast', { level }, { spell }).spell;

it('a spell needs only a name and a level', () => {
  expect(validator(Spell)({ name: 'Hex', level: 0 })).toEqual({
    name: 'Hex',
    level: 0,
    components: ['V', 'S'],
    save: false,
    affectsCreatures: false,
    needsObject: false,
  });
});

describe('a scale', () => {
  const missiles = { base: 1, plus: 1, every: 2, after: 1, max: 5 };

  it.each([
    [{}, 9, 0],
    [{ base: 7 }, 9, 7],
    [{ plus: 1, max: 10 }, 10, 10],
    [{ plus: 1, max: 10 }, 11, 10],
    [{ base: 3, plus: 1, after: 5 }, 2, 3],
    [{ base: 3, max: 0 }, 2, 0],
    [missiles, 2, 1],
    [missiles, 3, 2],
    [missiles, 8, 4],
    [missiles, 11, 5],
  ])('%o at caster level %i is %i, for range, duration and damage alike', (scale, level, value) => {
    const { range, duration, damage } = spellAtLevel(level, {
      name: 'Hex',
      level: 1,
      range: { ...scale, unit: 'yards' },
      duration: { ...scale, unit: 'turns' },
      damage: { each: '1d6', count: scale },
    });
    expect([range, duration, damage.count]).toEqual([{ value, unit: 'yards' }, { value, unit: 'turns' }, value]);
  });

  it('of a damage bonus is added once', () => {
    const damage = { each: '1d4+1', count: { base: 3 }, bonus: { plus: 2 } };
    expect(spellAtLevel(5, { name: 'Hex', level: 1, damage }).damage.notation).toBe('3d4+13');
  });
});

it.each(['school', 'duration', 'castingTime'])('a rule that needs a missing %s names it', (field) => {
  expect(problemOf(() => factOf({ name: 'Hex' }, field))).toMatchObject({
    code: 'spell-incomplete',
    message: expect.stringContaining(field.replace('Time', ' time')),
    extensions: { field },
  });
});

it('lacking refuses only a component that the spell needs', () => {
  expect(refusalOf(() => castWith({ lacking: ['F', 'M'] }))).toBe('missing-component');
  expect(castWith({ lacking: ['F'], dice: { check: [20] } }).success).toBe(true);
});

it.each([
  [{}, 'Fireball', 2],
  [{ school: 'evocation' }, 'Fireball', 2],
  [{ school: 'illusion' }, 'Fireball', 0],
  [{ spell: 'FIREBALL' }, 'Fireball', 2],
  [{ spell: 'Web' }, 'Fireball', 0],
  [{ school: 'evocation', spell: 'Fireball' }, 'Fireball', 2],
  [{ school: 'illusion', spell: 'Fireball' }, 'Fireball', 0],
  [{ school: 'evocation', spell: 'Web' }, 'Fireball', 0],
  [{ school: 'evocation' }, { name: 'Hex', level: 1 }, 0],
])('a standing +2 for %o gives %j %i', (names, spell, total) => {
  const sheet = { modifiers: [{ label: 'Ring', value: 2, ...names }] };
  expect(preview('cast', sheet, { spell }).check.bonus.total).toBe(total);
});

describe('customSpells', () => {
  it('are looked up before the built-in list', () => {
    const customSpells = [{ name: 'FIREBALL', level: 1 }];
    expect(castWith({ customSpells }).spell).toMatchObject({ name: 'FIREBALL', level: 1 });
    expect(castWith({ customSpells, spell: 'Web' }).spell.level).toBe(2);
  });

  it('may not hold a name twice', () => {
    const customSpells = ['Hex', 'hex'].map((name) => ({ name, level: 1 }));
    expect(problemOf(() => castWith({ customSpells })).extensions.errors[0].pointer).toBe('/customSpells/1/name');
  });
});
