import { expect, it } from 'vitest';
import { requireWholeTable } from '../../../../src/rules/engine/table-checks.js';
import { evisath } from '../../../../src/rules/rulesets/evisath/index.js';
import { effectOf, refusalOf } from '../../../support/calculator.js';
import { act, castWith, wizard } from './support.js';

const rowsOf = (id) => evisath.tables.get(id).rows;

it.each([
  ['critical-cast', 10],
  ['arcane-mishap', 20],
  ['life-force-penalty', 20],
  ['blood-penalty', 20],
  ['curse', 11],
  ['deformity', 20],
])('%s has %i distinct rows', (id, size) => {
  expect(evisath.tables.get(id).dice).toBe(`1d${size}`);
  expect(new Set(rowsOf(id).map(({ text }) => text)).size).toBe(size);
});

it('exacts no price on the top three rows of blood-penalty only', () => {
  const free = rowsOf('blood-penalty').filter(({ text }) => text.startsWith('No price'));
  expect(free.map(({ from }) => from)).toEqual([18, 19, 20]);
});

it.each(['arcane-mishap', 'life-force-penalty', 'blood-penalty'])('%s can lead to a curse or a deformity', (id) => {
  expect(new Set(rowsOf(id).flatMap(({ roll }) => roll ?? []))).toEqual(new Set(['curse', 'deformity']));
});

it.each([
  [1, 'curse', 11],
  [2, 'deformity', 20],
])('mishap %i rolls on %s as well', (mishap, id, face) => {
  const result = castWith(1, {}, { dice: { 'arcane-mishap': [mishap], [id]: [face] } });
  expect(effectOf(result, id).text).toBe(rowsOf(id)[face - 1].text);
});

it.each([
  ['life-force-penalty', 3, /incurable wasting disease takes 1 from each ability a month\.$/],
  ['blood-penalty', 4, /incurable disease takes 1 from each ability a month\.$/],
  ['blood-penalty', 14, /20 feet across.*twice as long as the Fear spell/],
  ['deformity', 5, /back hunches.*not hindered in combat/],
  ['deformity', 13, /tail 3 feet long/],
])('%s %i is as the author lists it', (id, row, text) => {
  expect(rowsOf(id)[row - 1].text).toMatch(text);
});

/** Rows that change nothing a sheet holds, or only lead to another table. */
const ONLY_TEXT = {
  'critical-cast': [1, 2, 3, 4, 7, 8, 9, 10],
  'arcane-mishap': [1, 2, 3, 5, 6, 10, 12, 15, 16, 18, 20],
  'life-force-penalty': [6, 7, 11],
  'blood-penalty': [6, 8, 10, 11, 12, 14, 16, 18, 19, 20],
  curse: [],
  deformity: [],
};

it.each([...evisath.tables.keys()])('every row of %s has sound consequences, or is listed as only text', (id) => {
  requireWholeTable(evisath.tables.get(id));
  expect(rowsOf(id).flatMap(({ from, consequences }) => (consequences ? [] : from))).toEqual(ONLY_TEXT[id]);
});

const fumble = (dice, sheet) => castWith(1, sheet, { dice });

it('a curse for some days is a condition with its label, and turns a 20 into a fumble', () => {
  const { sheet } = fumble({ 'arcane-mishap': [6], curse: [3], consequence: [2] });
  expect(sheet.conditions).toEqual([
    { id: 'ill-fated', label: expect.stringContaining('Cursed'), secondsLeft: 172_800 },
  ]);
  expect(castWith(20, sheet, { spell: 'Web' }).outcome).toBe('fumble');
});

it('a mishap may take another spell, but not Read Magic', () => {
  const { lost } = fumble({ 'arcane-mishap': [7] }, { spells: ['Read Magic', 'Fireball', 'Web'] }).sheet;
  expect(lost).toEqual([
    { name: 'Fireball', daysLeft: 3 },
    { name: 'Web', daysLeft: 1 },
  ]);
});

it('a mishap that knocks the caster out offers no way to force', () => {
  expect(fumble({ 'arcane-mishap': [8] }, { constitution: 18 }).followUps).toEqual([]);
});

it.each([
  [15, ['lycanthropy']],
  [16, []],
])('the third forcing with blood risks 15%% of lycanthropy: a %i gives %j', (face, conditions) => {
  const { sheet } = castWith(8, { alignment: 'CE', uses: { blood: 2 } });
  const forced = act('force', sheet, { method: 'blood', dice: { 'blood-penalty': [1], consequence: [face] } });
  expect(forced.sheet.conditions.map(({ id }) => id)).toEqual(conditions);
});

it('the wasting disease takes 1 from each ability a month', () => {
  const { sheet } = act('pass-time', wizard({ wisdom: 2, conditions: [{ id: 'wasting' }] }), { days: 89 });
  expect(sheet).toMatchObject({ intelligence: 14, constitution: 10, wisdom: 1 });
});

it('a forced spell keeps the targets of the failed cast', () => {
  const { sheet } = castWith(7, {}, { spell: 'Haste', targets: [{ name: 'Mira' }] });
  expect(act('force', sheet, { method: 'life-force' }).sheet.active[0].targets).toEqual(['Mira']);
});

it('a critical cast offers the benefits that a sheet can hold, once', () => {
  expect(castWith(20).followUps.map(({ input }) => input)).toEqual([{ row: 6 }]);
  const { sheet, followUps } = castWith(20, {}, { spell: 'Haste' });
  const [lasting, assured] = followUps.map(({ action, input }) => act(action, sheet, input).sheet);
  expect(lasting.active[0].secondsLeft).toBe(2 * sheet.active[0].secondsLeft);
  expect(castWith(7, assured).success).toBe(true);
  expect(refusalOf(() => act('benefit', lasting, { row: 6 }))).toBe('no-benefit');
});

it('the years that blood drinks stay on the sheet, whatever the system shock roll', () => {
  const { sheet } = castWith(8, { alignment: 'CE' });
  const forced = act('force', sheet, { method: 'blood', dice: { 'blood-penalty': [5], consequence: [7] } });
  expect(forced.sheet.conditions).toEqual([{ id: 'older', label: 'Years aged: 7', severity: 7 }]);
  expect(forced.followUps.map(({ input }) => input)).toEqual([{ addConditions: [{ id: 'dead' }] }]);
});
