import { describe, expect, it } from 'vitest';
import { downtime } from '../../../../src/rules/engine/action.js';
import { spellcraft } from '../../../../src/rules/rulesets/spellcraft/index.js';
import { refusalOf } from '../../../support/calculator.js';
import { BLACK_BOOK, ofLevel, rolling } from './support.js';

const FULL = Array.from({ length: 1000 }, (_, index) => `Name ${index}`);

describe('decipher', () => {
  const decipher = rolling('decipher', { decipherScript: 7 }, { ...BLACK_BOOK, scribeIntelligence: 18 });

  it.each([
    [18, 26],
    [11, 22],
    [9, 21],
  ])("is against 15 + the scribe's level and modifier: intelligence %i gives %i", (scribeIntelligence, dc) => {
    expect(decipher(1, {}, { scribeIntelligence }).check).toMatchObject({ target: { total: dc }, bonus: { total: 7 } });
  });

  it('adds the book on a success only', () => {
    expect(decipher(18)).toMatchObject({ outcome: 'failure', changes: [] });
    expect(decipher(19).sheet.deciphered).toEqual([BLACK_BOOK]);
  });

  it('lists a book once', () => {
    expect(decipher(19, { deciphered: [{ source: 'BLACK BOOK', scribeLevel: 2 }] }).sheet.deciphered).toEqual([
      BLACK_BOOK,
    ]);
  });

  it('needs room on the sheet', () => {
    expect(refusalOf(() => decipher(1, { deciphered: FULL.map((source) => ({ source, scribeLevel: 1 })) }))).toBe(
      'sheet-full',
    );
  });
});

describe('copy', () => {
  const copy = rolling(
    'copy',
    { knowledgeArcana: 9, gold: 600, deciphered: [BLACK_BOOK] },
    { spell: 'Fireball', source: 'Black Book' },
  );

  it("is Knowledge (Arcana) against 15 + the scribe's level, and adds the spell to the caster's book once", () => {
    expect(copy(13)).toMatchObject({ check: { total: 22, target: { total: 22 } }, sheet: { book: ['Fireball'] } });
    expect(copy(13, { book: ['fireball'] }).sheet.book).toEqual(['fireball']);
  });

  it.each([
    [0, 100, 1],
    [1, 100, 1],
    [6, 600, 6],
  ])('a level %i spell costs %i gp and %i days', (level, gold, days) => {
    expect(copy(13, {}, { spell: ofLevel(level) })).toMatchObject({
      costs: { gold: { total: gold }, days: { total: days } },
      sheet: { gold: 600 - gold },
    });
  });

  it('costs the same on a failure, and the caster may try again', () => {
    const failed = copy(12);
    expect(failed).toMatchObject({ outcome: 'failure', costs: { days: { total: 3 } }, sheet: { gold: 300, book: [] } });
    expect(copy(13, failed.sheet).sheet).toMatchObject({ gold: 0, book: ['Fireball'] });
  });

  it("keeps the caster's small change", () => expect(copy(13, { gold: 350.1 }).sheet.gold).toBe(50.1));

  it.each([
    ['not-enough-gold', { gold: 299 }],
    ['not-deciphered', { deciphered: [] }],
    ['sheet-full', { book: FULL }],
  ])('refuses %s', (code, sheet) => expect(refusalOf(() => copy(13, sheet))).toBe(code));

  it("takes any arcane spell, whatever the caster's class, and no other", () => {
    expect(copy(13, { class: 'bard' }).success).toBe(true);
    expect(refusalOf(() => copy(13, {}, { spell: 'Bless' }))).toBe('not-on-class-list');
  });
});

describe('study', () => {
  const study = rolling('study', { book: ['Fireball'], skillPoints: 3 }, { spell: 'Fireball' });

  it("is Spellcraft in the school against 15 + the spell's level, whatever the DC of a cast", () => {
    const { check } = study(9, {}, { spell: ofLevel(2), from: 'scroll', options: { baseDc: 5 } });
    expect(check).toMatchObject({ target: { total: 17 }, bonus: { total: 9 } });
  });

  it('spends a skill point a level on a success, and marks the spell studied', () => {
    expect(study(9)).toMatchObject({
      costs: { skillPoints: { total: 3 } },
      sheet: { skillPoints: 0, studied: ['Fireball'] },
    });
  });

  it('costs only time on a failure', () => {
    const { outcome, costs, changes } = study(8);
    expect([outcome, Object.keys(costs), changes]).toEqual(['failure', ['days'], []]);
  });

  it.each([
    [8, 24],
    [10, 21],
    [16, 12],
    [22, 3],
    [30, 3],
  ])('with intelligence %i, three levels take %i days', (intelligence, days) => {
    expect(study(9, { intelligence }).costs.days.total).toBe(days);
  });

  it('counts a cantrip as level 1 for time and skill points, but not for the DC', () => {
    expect(study(9, {}, { spell: 'Light', from: 'scroll' })).toMatchObject({
      check: { target: { total: 15 } },
      costs: { days: { total: 4 }, skillPoints: { total: 1 } },
      effects: [],
    });
  });

  it("may be from another's deciphered book", () => {
    expect(study(9, { book: [], deciphered: [BLACK_BOOK] }, { source: 'Black Book' }).success).toBe(true);
    expect(refusalOf(() => study(9, {}, { source: 'Black Book' }))).toBe('not-deciphered');
  });

  it.each([
    ['needs-writing', { book: [] }],
    ['already-studied', { studied: ['FIREBALL'] }],
    ['not-enough-skill-points', { skillPoints: 2 }],
    ['untrained-school', { spellcraft: { illusion: 9 } }],
    ['sheet-full', { studied: FULL }],
  ])('refuses %s', (code, sheet) => expect(refusalOf(() => study(1, sheet))).toBe(code));
});

it('only copy and study are downtime', () => {
  const lengthy = [...spellcraft.operations.values()].filter(({ action }) => action.gmCall === downtime);
  expect(lengthy.map(({ id }) => id)).toEqual(['copy', 'study']);
});
