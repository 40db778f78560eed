// A forger edits an export and makes its chain hold again. The import must name the entry and the fault.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { exportOf, importInto, readExport, rechained, writeExport } from '../support/evening.js';
import { useService } from '../support/service.js';

const service = useService();
let copies = 0;

/** Keeps the entries up to `seq`, and lets `forge` change the last of them. */
async function forged(text, seq, forge) {
  const file = readExport(text);
  file.entries.length = seq;
  forge(file.entries.at(-1), file);
  return (await importInto(service, `forged-${++copies}`, writeExport(rechained(file)))).body;
}

const refusal = (firstBadSeq, words) => ({ code: 'audit-failed', firstBadSeq, detail: expect.stringContaining(words) });
const set = (fields) => (entry) => Object.assign(entry, fields);
const levelUp = { path: '/classes/0/level', from: 9, to: 20 };

describe("an entry of today's rules", () => {
  const [CREATE, OPTIONS, BY_PLAYER, PARTY, UNDO, SETTINGS, FIZZLE] = [1, 3, 4, 5, 7, 9, 10];
  let text;

  beforeAll(async () => {
    const table = await service.campaign();
    const { gm, url } = table;
    const mira = await table.caster('arduin', { id: 'mira', ownerId: 'ann' });
    await table.caster('okeefe', { id: 'zed' });
    await gm.patch(`${url}/rulesets/arduin/options`, { mishapStep: 12 }).expect(200);
    await (await table.member('player', 'ann')).post(`${mira.url}/adjust`, {}).expect(200);
    await gm.post(`${url}/pass-time`, { hours: 1 }).expect(200);
    await gm.post(`${url}/log/${PARTY}/undo`).expect(200);
    await gm.patch(url, { playersMayAdjudicate: true }).expect(200);
    await gm.post(`${mira.url}/cast`, { spell: 'Fireball', dice: { check: [3] } }).expect(200);
    text = await exportOf(table);
  });

  it('passes as it was written', async () => {
    expect(await forged(text, FIZZLE, () => {})).toHaveProperty('key');
  });

  const asPlayer = (userId) => set({ actor: { role: 'player', userId, keyId: 'k' } });
  it.each([
    ['a version that is not known', FIZZLE, set({ rulesVersion: 999 }), 'rulesVersion, 999, is not known'],
    ['a version that goes down', FIZZLE, set({ rulesVersion: 1 }), 'rulesVersion, 1, is below'],
    ["a version from before another ruleset's", 2, set({ rulesVersion: 1 }), 'after an entry of a later release'],
    ['a ruleset that is not known', FIZZLE, set({ ruleset: 'other' }), 'no ruleset "other"'],
    ['a change of its own', FIZZLE, ({ result }) => result.changes.unshift(levelUp), '/result/changes/0'],
    ['an upgrade of its own', FIZZLE, set({ upgrade: [levelUp] }), '/upgrade'],
    ['a spell that the log never set', FIZZLE, ({ used }) => (used.spells[0].level = 0), '/used/spells/0/level'],
    [
      'an option that the log never set',
      FIZZLE,
      ({ used }) => (used.options.natural20Succeeds = true),
      '/used/options',
    ],
    ['a table that it never read', FIZZLE, ({ used }) => (used.tables = {}), '/used/tables'],
    ['another summary', FIZZLE, ({ result }) => (result.summary = 'Fireball works: 20 + 6 = 26.'), '/result/summary'],
    [
      'a summary without its notice',
      FIZZLE,
      ({ result }) => (result.summary = result.summary.split(' Dice')[0]),
      '/summary',
    ],
    ['another label', FIZZLE, ({ result }) => (result.check.bonus.terms[0].label = 'Luck'), '/label'],
    ['supplied dice shown as rolled', FIZZLE, ({ result }) => (result.rolls[0].supplied = false), '/supplied'],
    ['a field of its own', FIZZLE, ({ result }) => (result.bonus = 1), '/result/bonus'],
    ['a false casterName', FIZZLE, set({ casterName: 'Zed' }), '/casterName'],
    ['a time in the year 9999', FIZZLE, set({ at: '9999-01-01T00:00:00.000Z' }), 'in the future'],
    ['a time tomorrow', FIZZLE, (entry) => (entry.at = new Date(Date.now() + 864e5).toISOString()), 'in the future'],
    ['a viewer as its actor', FIZZLE, set({ actor: { role: 'viewer', keyId: 'k' } }), 'viewer'],
    ['a GM without a key', FIZZLE, set({ actor: { role: 'gm' } }), 'its actor'],
    ['a GM whom no key spoke for', FIZZLE, set({ actor: { role: 'gm', userId: 'cat', keyId: 'k' } }), 'its actor'],
    ['a provisioner without a key', FIZZLE, set({ actor: { role: 'gm', via: 'provisioner' } }), 'its actor'],
    ['a player without a name', FIZZLE, set({ actor: { role: 'player', keyId: 'k' } }), 'its actor'],
    ["another's player as its actor", BY_PLAYER, asPlayer('bob'), 'not one of your casters'],
    ['dice that its player was not allowed', FIZZLE, asPlayer('ann'), 'do not roll their own dice'],
    ['a player who sets options', OPTIONS, asPlayer('ann'), 'a player cannot set-options'],
    ['a player who changes settings', SETTINGS, asPlayer('ann'), 'a player cannot set-settings'],
    ['a player who undoes', UNDO, asPlayer('ann'), 'a player cannot undo'],
    ['a creation made public', CREATE, set({ visibility: 'public' }), '/visibility'],
    ['a clock that runs ahead', PARTY, ({ clock }) => clock.to++, '/clock/to'],
    ['a clock that it did not move', FIZZLE, set({ clock: { from: 0, to: 60 } }), '/clock'],
    ['a party that it has not', FIZZLE, set({ party: { firstSeq: FIZZLE, lastSeq: FIZZLE } }), 'its party'],
    ['other time than the rest of its party had', PARTY + 1, ({ input }) => input.hours++, 'at /time/hours'],
    ['an aim, as a part of a party', PARTY + 1, set({ aim: { reveal: true } }), 'at /aim'],
    ['an undo of something else', UNDO, ({ input }) => (input.seq = CREATE), 'still stands'],
  ])('is refused with %s', async (_, seq, forge, words) => {
    expect(await forged(text, seq, forge)).toMatchObject(refusal(seq, words));
  });

  it.each([PARTY, UNDO])('is refused without the entry that was written with it, at %i', async (seq) => {
    expect(await forged(text, seq, () => {})).toMatchObject(refusal(seq + 1, 'is missing'));
  });

  it('is refused under settings that its log did not leave', async () => {
    const body = await forged(text, FIZZLE, (_, { header }) => (header.campaign.playersMayAdjudicate = false));
    expect(body).toMatchObject({ code: 'audit-failed', detail: expect.stringContaining('/playersMayAdjudicate') });
  });
});

describe('an entry of an earlier version', () => {
  const text = readFileSync('test/fixtures/stored/format-1/export.ndjson', 'utf8');
  const [CREATE, CAST, COUNTER, OWN_SPELL, UNDO] = [2, 3, 4, 52, 59];

  it.each([
    ['a version that never was', CAST, set({ rulesVersion: 0 }), '/rulesVersion'],
    [
      'a change from another sheet',
      CAST,
      ({ result }) => (result.changes[1].from = 8),
      'does not start from /manaSpent',
    ],
    ['a sheet that cannot be', CAST, ({ result }) => (result.changes[1].to = -1), 'leaves a sheet that cannot be'],
    [
      'an edit inside a cast',
      CAST,
      ({ result }) => (result.casterChanges = [{ path: '/ownerId', from: 'ann' }]),
      'cannot edit',
    ],
    [
      'changes that no undo could reverse',
      CAST,
      ({ result }) => result.changes.push({ path: '/extra', to: {} }, { path: '/extra/a', to: 1 }),
      'A change leads through',
    ],
    ['a clock that it could not move', CAST, set({ clock: { from: 0, to: 60 } }), 'cannot move the clock'],
    ['a creation made public', CREATE, set({ visibility: 'public' }), 'must be secret'],
    ['a face that its die has not', CAST, ({ result }) => (result.rolls[0].faces = [21]), 'a d20 shows 1 to 20'],
    ['dice that are no notation', CAST, ({ result }) => (result.rolls[0].notation = 'a d20'), '/0/notation'],
    ['a total that is not its faces', CAST, ({ result }) => (result.rolls[0].total = 20), '/0/total'],
    ['a natural that is not its roll', CAST, ({ result }) => (result.check.natural = 20), 'its check shows 20'],
    ['a check that does not add up', CAST, ({ result }) => (result.check.total = 26), 'does not add up'],
    ['terms that do not add up', CAST, ({ result }) => (result.costs.mana.total = 1), 'cost in mana make 8'],
    ['faces other than those supplied', CAST, ({ input }) => (input.dice = { check: [19] }), '/0/faces/0'],
    ['another summary', CAST, ({ result }) => (result.summary = 'Fireball works: 20 + 6 = 26'), 'its summary'],
    [
      'an option other than the one set',
      CAST,
      ({ used }) => (used.options.natural20Succeeds = false),
      'natural20Succeeds',
    ],
    ['a default that changes', COUNTER, ({ used }) => (used.options.mishapStep = 1), 'option mishapStep'],
    ["another spell than the campaign's", OWN_SPELL, ({ used }) => (used.spells[0].level = 0), 'a spell Zap'],
    ['a false casterName', CAST, set({ casterName: 'Zed' }), 'casterName'],
    ['a viewer as its actor', CAST, set({ actor: { role: 'viewer', keyId: 'k' } }), 'viewer'],
    ["another's player", CAST, set({ actor: { role: 'player', userId: 'bob' } }), 'this player cannot cast'],
    [
      'an undo that gives more',
      UNDO,
      ({ result }) => result.changes.push({ path: '/level', from: 6, to: 9 }),
      'restore',
    ],
  ])('is refused with %s', async (_, seq, forge, words) => {
    expect(await forged(text, seq, forge)).toMatchObject(refusal(seq, words));
  });

  it('passes with a roll that adds more than a request may name, as a spell of many missiles does', async () => {
    const roll = { id: 'more', notation: '2d4+1999998', faces: [1, 2], total: 2_000_001, supplied: false };
    expect(await forged(text, CAST, ({ result }) => result.rolls.push(roll))).toHaveProperty('key');
  });

  it('passes with a change that only its rules could refute, and the report says how far that goes', async () => {
    const { url } = await forged(text, CAST, ({ result }) => result.changes.push(levelUp));
    await service.admin.post(`${url}/casters/arduin/mira/adjust`, {}).expect(200);
    const { body } = await service.admin.get(`${url}/audit`);
    expect(body).toMatchObject({ ok: true, replayed: 1, skipped: CAST, lastSkippedSeq: CAST });
  });
});
