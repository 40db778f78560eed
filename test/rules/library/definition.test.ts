import { expect, it } from 'vitest';
import candle from '../../../examples/ruleset/index.js';
import { d, defineRuleset, Int, Shape } from '../../../src/rules/index.js';
import { DEFINITION } from '../../../src/rules/library/rules.js';

const good = candle[DEFINITION];
const { cast, ...others } = good.actions;
const withCast = (changes) => ({ actions: { ...others, cast: { ...cast, ...changes } } });
const withTable = (table) => ({ standIns: { smoke: { description: 'Smoke.', table } } });
const withSchemas = (schemas) => ({ schemas: { ...good.schemas, ...schemas } });
const withPlan = (changes) => withCast({ plan: (scene, input) => ({ ...cast.plan(scene, input), ...changes }) });
const applying = (change) =>
  withPlan({
    apply(aftermath) {
      change(aftermath);
      return 'Done';
    },
  });
function countingInPlan({ sheet: { burnt } }) {
  return {
    apply({ sheet }) {
      sheet.burnt = ++burnt;
      return 'Done';
    },
  };
}
function markingInPlan() {
  let isLucky = false;
  return {
    decide(dice) {
      if (dice.roll('check', d(6, 2)) === 12) isLucky = true;
      return { outcome: 'success', success: true };
    },
    apply: () => (isLucky ? 'Lucky' : 'Done'),
  };
}
const row = { from: 1, to: 2, text: 'Soot.' };

it('a definition is played at once, with its own spells before the built-in ones', () => {
  const rules = defineRuleset({ ...good, spells: [...good.spells, { name: 'Fireball', level: 1 }] });
  const costOf = (spell) => rules.preview('cast', { sheet: { level: 9 }, spell }).costs.candles.total;
  expect([costOf('Fireball'), costOf('Lightning Bolt')]).toEqual([1, 3]);
});

it('a sheet that cannot be is never returned, even where the example did not show the fault', () => {
  const rules = defineRuleset({ ...good, ...applying(({ sheet }) => (sheet.burnt = sheet.level === 9 ? -5 : 0)) });
  expect(() => rules.act('cast', { sheet: { level: 9 }, spell: 'Fireball' })).toThrow(
    /^Ruleset "candle": the sheet that cast leaves: .*burnt/,
  );
});

it('its description keeps the marks, and puts keys into words', () => {
  const { schemas, labels } = defineRuleset(good).describe();
  expect(schemas.sheet.properties.burnt).toMatchObject({ title: 'Burnt', 'x-state': true });
  expect(schemas.actions.cast.properties).toMatchObject({
    darkness: { 'x-gm-call': true },
    spell: { 'x-spell-name': true },
  });
  expect([schemas.options.properties.baseTarget.title, labels.pools]).toEqual(['Base target', { candles: 'Candles' }]);
});

it.each([
  [{ id: undefined }, 'Ruleset without an id: An id starts with a letter'],
  [{ id: 'Candle magic' }, 'An id starts with a letter'],
  [{ id: 'campaign' }, 'This id is reserved'],
  [{ author: undefined }, '"author" is required'],
  [{ rulesVersion: 0 }, '/rulesVersion: Must be a whole number'],
  [{ upgrades: { 2: {} } }, 'Each key of `upgrades`'],
  [{ spellList: 'd21' }, 'Did you mean "d20"?'],
  [{ spells: [{ name: 'Zap', level: 99 }] }, '/spells/0/level'],
  [{ pools: undefined }, 'a function `pools`'],
  [{ pools: () => ({ candle: { current: 1 } }) }, `the example's pools: /candle: Unknown field`],
  [withSchemas({ pools: undefined }), 'schemas.pools must be a Shape'],
  [withSchemas({ sheet: Shape({}) }), 'commonSheetFields'],
  [withSchemas({ options: Shape({ dc: Int(1, 6, 'A DC.') }) }), 'The option "dc" needs a default'],
  [{ actions: others }, 'It has no action "cast"'],
  ...['pools', 'spells', 'simulate', 'menu', 'undo', 'preview', 'edit-caster'].map((id) => [
    { actions: { ...good.actions, [id]: cast } },
    `action "${id}": This id is reserved`,
  ]),
  [{ actions: { ...good.actions, 'cast-stored': cast } }, 'Two actions would both be named CastStored'],
  [{ actions: { ...good.actions, 'rite-1': cast, rite1: cast } }, 'Two actions would both be named Rite1'],
  [{ followUps: [] }, '`followUps` must be a function'],
  [{ vitality: { take: () => 0 } }, '`vitality.give` must be a function'],
  [{ drains: { candles: 'burnt' } }, '`drains.candles` must be a function'],
  [withCast({ mishaps: ['fumble'] }), 'Its mishap "fumble" is not in its `outcomes`'],
  [withCast({ example: { input: { spell: 'Wish' } } }), 'action "cast": playing its example: Wish needs 9 candles'],
  [withPlan({ decide: () => ({ outcome: 'sucess', success: true }) }), '"sucess", which is not in its `outcomes`'],
  [withPlan({ costs: { manna: { total: 0, terms: [] } } }), '"manna", which is not in its `costs`'],
  [withPlan({ apply() {} }), '`apply` must return the first words'],
  [applying(({ dice }) => dice.roll('chekc', d(6))), '"chekc", which is not in its `rolls`'],
  [applying((aftermath) => Object.assign(aftermath, { reports: { glow: 1 } })), 'not in its `reports`'],
  [applying(({ sheet }) => sheet.conditions.push({ id: 'sooty' })), 'playing its example: Cannot add property'],
  [applying(({ sheet }) => Object.assign(sheet, { burned: 1 })), 'the sheet that it leaves: /burned: Unknown field'],
  [withCast({ plan: countingInPlan }), 'A plan must do the same each time'],
  [withCast({ plan: markingInPlan }), 'A plan must do the same each time'],
  [withCast({ plan: undefined }), 'action "cast": It must have a function `plan`'],
  [withCast({ input: { note: Int(1, 6, 'A note.') } }), 'input.note has a name that every action already uses'],
  [withCast({ rolls: { check: '2d6' } }), 'rolls.check must be dice'],
  [withCast({ tables: ['fumes'] }), 'It names a table "fumes"'],
  [withCast({ example: { input: {} } }), 'action "cast": example.input: /spell: "spell" is required'],
  [{ example: { ...good.example, sheet: { level: 0 } } }, 'example.sheet: /level: Must be'],
  [{ example: { ...good.example, options: { dc: 1 } } }, 'example.options: /dc: Unknown field'],
  [withTable({ dice: '1d4', rows: [row] }), 'table "smoke": '],
  [withTable({ dice: '1d2', rows: [{ ...row, roll: 'fumes' }] }), 'rolls on "fumes"'],
])('a faulty definition is refused by name (%#)', (changes, words) => {
  expect(() => defineRuleset({ ...good, ...changes })).toThrow(words);
});
