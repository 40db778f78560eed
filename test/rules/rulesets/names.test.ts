// A name on a sheet counts as the spell in any form that the look-up finds.
import { expect, it } from 'vitest';
import { rulesets } from '../../../src/rules/rulesets/index.js';
import { calculatorFor, refusalOf, termsOf } from '../../support/calculator.js';

const { arduin, okeefe, evisath, spellcraft, enervation } = Object.fromEntries(
  rulesets.map((ruleset) => [ruleset.id, calculatorFor(ruleset)]),
);

const mage = { level: 14, intelligence: 18, constitution: 12, hp: { max: 30 } };
const evisathMage = { ...mage, alignment: 'NG', deciphered: ['Folio'] };
const wizard = { classes: [{ class: 'wizard', level: 9 }], abilities: { intelligence: 20 } };
const reader = { level: 6, intelligence: 16, spellcraft: { illusion: 9 }, vitality: 20, skillPoints: 5 };
const glassee = { spell: 'Glassee' };
const spray = { spell: 'Color Spray' };
const SPRAY = ['Colour Spray'];

it.each([
  ['arduin', 'cast', { ...wizard, barred: SPRAY }, spray, 'not-available'],
  ['evisath', 'cast', { ...evisathMage, lost: [{ name: 'Glasseye', daysLeft: 1 }] }, glassee, 'spell-lost'],
  [
    'evisath',
    'learn',
    { ...evisathMage, failedSources: [{ spell: 'Glasseye', source: 'Folio' }] },
    { ...glassee, source: 'Folio' },
    'source-exhausted',
  ],
  ['spellcraft', 'study', { ...reader, book: SPRAY, studied: SPRAY }, spray, 'already-studied'],
])('%s refuses a %s that another form of the name forbids', (id, action, sheet, input, code) => {
  expect(refusalOf(() => ({ arduin, evisath, spellcraft })[id].act(action, sheet, input))).toBe(code);
});

it("counts on arduin's lists, and in a standing modifier", () => {
  const modifiers = [{ label: 'Prism', value: 2, spell: SPRAY[0] }];
  const { check } = arduin.preview('cast', { ...wizard, spellLists: { wizard: SPRAY }, modifiers }, spray);
  expect(termsOf(check.bonus)).toEqual({ modifier: 2 });
});

it("counts among okeefe's known, running and maintained spells", () => {
  const sheet = {
    ...mage,
    spells: [{ name: 'Glasseye', level: 6, specialty: 1 }],
    active: [{ name: 'Glasseye', secondsLeft: 60 }],
  };
  expect(termsOf(okeefe.preview('cast', sheet, glassee).check.target)['spell-specialty']).toBe(3);
  expect(okeefe.act('maintain', sheet, glassee).sheet.active).toEqual([]);
  const keeping = { ...mage, maintained: [{ name: 'Glasseye', level: 6, rounds: 14 }] };
  expect(okeefe.act('release', keeping, glassee).sheet.maintained).toEqual([]);
});

it("counts among evisath's learned spells, and in recoverFirst", () => {
  const sheet = { ...evisathMage, spells: ['Glasseye'] };
  expect(evisath.act('learn', sheet, { ...glassee, source: 'Folio' }).sheet.spells).toEqual(['Glasseye']);
  expect(evisath.preview('cast', sheet, glassee).spell.name).toBe('Glassee');
  const lost = ['Web', 'Glasseye'].map((name) => ({ name, daysLeft: 2 }));
  const after = evisath.act('pass-time', { ...sheet, lost }, { hours: 1, recoverFirst: ['Glassee'] }).sheet;
  expect(after.lost).toEqual(lost.toReversed());
});

it("counts in spellcraft's book, memory and known spells", () => {
  expect(
    spellcraft.act('prepare', { ...reader, book: SPRAY }, { spells: ['Color Spray'] }).sheet.memorized,
  ).toHaveLength(1);
  expect(spellcraft.act('cast', { ...reader, memorized: SPRAY }, spray).sheet.memorized).toEqual([]);
  expect(spellcraft.act('cast', { ...reader, class: 'sorcerer', known: SPRAY }, spray).sheet.slotsUsed).toEqual({
    1: 1,
  });
});

it("does not take a campaign's own spell for the one whose name it holds", () => {
  const customSpells = [{ name: "Zed's Web", level: 2 }];
  const sheet = { level: 9, memorized: ["Zed's Web"] };
  expect(enervation.act('cast', sheet, { spell: 'Web', dice: { check: [0, 0, 0, 0] } }).sheet.memorized).toEqual([]);
  expect(refusalOf(() => enervation.act('cast', sheet, { spell: 'Web', customSpells }))).toBe('not-available');
  const preparing = () =>
    spellcraft.act('prepare', { ...reader, book: ["Zed's Web"] }, { spells: ['Web'], customSpells });
  expect(refusalOf(preparing)).toBe('needs-writing');
});
