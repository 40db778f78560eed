import { expect, it } from 'vitest';
import { act, caster, preview } from './support.js';

const points = ({ vitalitySpent, hp }) => [20 - vitalitySpent, hp?.current];

it.each([
  [{}, 25, [0, undefined]],
  [{ hp: { max: 12 } }, 15, [5, 12]],
  [{ hp: { max: 12 } }, 25, [0, 7]],
])('%j takes %i damage off vitality, and then off wound points: %j', (sheet, damage, left) => {
  expect(points(act('adjust', caster(sheet), { damage }).sheet)).toEqual(left);
});

it('heals wounds before vitality', () => {
  const hurt = caster({ vitalitySpent: 20, hp: { max: 12, current: 7 } });
  expect(points(act('adjust', hurt, { healing: 8 }).sheet)).toEqual([3, 12]);
});

it("heals the caster's level in wound points for a night", () => {
  const hurt = caster({ hp: { max: 12, current: 1 } });
  expect(act('pass-time', hurt, { hours: 8, resting: true }).sheet.hp.current).toBe(7);
});

it('carries part of an hour over', () => {
  const later = (sheet) => act('pass-time', sheet, { minutes: 40 }).sheet;
  const first = later(caster({ vitalitySpent: 20 }));
  expect([first.vitalitySpent, later(first).vitalitySpent]).toEqual([20, 14]);
});

it.each([
  ['wizard', 16],
  ['sorcerer', 14],
])("gives a save against a %s's Fireball the DC %i", (name, dc) => {
  expect(preview('cast', caster({ class: name, charisma: 12 }), { spell: 'Fireball' }).spell.saveDc).toBe(dc);
});

it('runs a spell for the caster level that the check gave it', () => {
  const { sheet, spell } = act('cast', caster(), { spell: 'False Life', dice: { check: [6] } });
  expect([spell.casterLevel, spell.saveDc, sheet.active[0].secondsLeft]).toEqual([8, 15, 8 * 3600]);
});
