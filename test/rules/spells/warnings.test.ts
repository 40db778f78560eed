import { expect, it } from 'vitest';
import { calculatorOf } from '../../../src/rules/calculator/calculator.js';
import { arduin } from '../../../src/rules/rulesets/arduin/index.js';
import { okeefe } from '../../../src/rules/rulesets/okeefe/index.js';
import { Spellbook } from '../../../src/rules/spells/spellbook.js';
import { spellWarnings } from '../../../src/rules/spells/warnings.js';
import { atOnce } from '../../../src/rules/work.js';

const wizard = (more) => ({ classes: [{ class: 'wizard', level: 5 }], ...more });
const poolsReply = (more, rest) => atOnce(calculatorOf(arduin).pools({ sheet: wizard(more), ...rest }));

it('points at each name that no list has, wherever it stands, with the nearest names', () => {
  const { warnings } = poolsReply({
    spellLists: { wizard: ['Web', 'Firebal'] },
    modifiers: [{ label: 'Ring', value: 1, spell: 'Magik Missile' }],
  });
  expect(warnings.map(({ pointer, name, suggestions }) => [pointer, name, suggestions[0]])).toEqual([
    ['/sheet/spellLists/wizard/1', 'Firebal', 'Fireball'],
    ['/sheet/modifiers/0/spell', 'Magik Missile', 'Magic Missile'],
  ]);
});

it("is left out for another form of a name, and for the request's own spells", () => {
  const customSpells = [{ name: 'Zap', level: 1 }];
  expect(poolsReply({ alwaysAvailable: ['Colour Spray', 'zap'] }, { customSpells })).not.toHaveProperty('warnings');
});

it('names a banned spell', () => {
  const sheet = okeefe.readSheet(structuredClone(okeefe.example.sheet));
  expect(atOnce(spellWarnings(okeefe, sheet, new Spellbook([], okeefe.spellbook, ['Fireball'])))).toEqual([
    { pointer: '/sheet/spells/1/name', name: 'Fireball', detail: 'Fireball is banned here.', suggestions: [] },
  ]);
});

it('stops at 100', () => {
  const alwaysAvailable = Array.from({ length: 1000 }, (_, index) => `Nothing ${index}`);
  expect(poolsReply({ alwaysAvailable }).warnings).toHaveLength(100);
});
