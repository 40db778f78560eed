import fc from 'fast-check';
import { sql } from 'kysely';
import { beforeAll, expect, it } from 'vitest';
import { storeCommits } from '../../src/store/commit.js';
import { readPage } from '../../src/store/log.js';
import { lookupsOn } from '../../src/store/lookups.js';
import { useService } from '../support/service.js';

const service = useService();

// Common, rare and absent values, so that blocks are full, nearly empty and missing.
const VALUES = {
  caster_id: ['mira', 'corvin', 'rare', null],
  action: ['cast', 'pass-time', 'rare'],
  outcome: ['success', 'failure', 'rare'],
  spell_key: ['web', 'fireball', 'rare', null],
  audience: ['gm', 'user:ann', 'public'],
};
const skewed = (values) =>
  fc.oneof(...values.map((value, index) => ({ arbitrary: fc.constant(value), weight: index === 2 ? 1 : 150 })));
const facts = fc.record(Object.fromEntries(Object.entries(VALUES).map(([name, values]) => [name, skewed(values)])));

const LENGTH = 3 * 512 + 200;
let id;
let rows;

beforeAll(async () => {
  ({ id } = await service.campaign());
  rows = fc.sample(facts, { numRuns: LENGTH, seed: 15, unbiased: true }).map((row, index) => ({
    ...row,
    campaign_id: id,
    seq: index + 1,
    at_ms: 10 * Math.floor(index / 3),
    undoes: null,
    moves_clock: false,
    hash: '',
    body: '{}',
  }));
  let before = await lookupsOn(service.db).campaign(id);
  // One commit ends a block exactly, and one holds two ends.
  for (const seq of [511, 512, 1600, LENGTH]) {
    const after = { ...before, head: { seq, hash: `${seq}`, atMs: 0 } };
    await storeCommits(service.db, [{ before, after, entries: rows.slice(before.head.seq, seq) }]);
    before = after;
  }
});

const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const anyOf = (values) => sometimes(fc.subarray([...values.filter(Boolean), 'absent'], { minLength: 1 }));
const edge = fc.oneof(fc.nat(LENGTH + 5), fc.constantFrom(0, 511, 512, 513, 1024, 1536, 1537));
const filters = fc.record({
  casterId: anyOf(VALUES.caster_id),
  action: anyOf(VALUES.action),
  outcome: anyOf(VALUES.outcome),
  spell: anyOf(VALUES.spell_key),
  audiences: anyOf(VALUES.audience),
  afterSeq: sometimes(edge),
  beforeSeq: sometimes(edge),
  sinceMs: sometimes(fc.integer({ min: -5, max: 3000 })),
  untilMs: sometimes(fc.integer({ min: -5, max: 6000 })),
  order: fc.constantFrom('asc', 'desc'),
});

function byHand({ casterId, action, outcome, spell, audiences, order, ...span }) {
  const { afterSeq = 0, beforeSeq = Infinity, sinceMs = -Infinity, untilMs = Infinity } = span;
  const wanted = Object.entries({ caster_id: casterId, action, outcome, spell_key: spell, audience: audiences });
  const seqs = rows
    .filter((row) => wanted.every(([column, values]) => values?.includes(row[column]) ?? true))
    .filter(({ seq, at_ms }) => seq > afterSeq && seq < beforeSeq && at_ms >= sinceMs && at_ms <= untilMs)
    .map(({ seq }) => seq);
  return order === 'asc' ? seqs : seqs.reverse();
}

it('finds for any filters just the entries that reading them all would', async () => {
  let found = 0;
  const property = fc.asyncProperty(filters, fc.constantFrom(1, 3, 50), async (filter, limit) => {
    const page = await readPage(service.db, id, filter, limit);
    const all = byHand(filter);
    expect([page.rows.map(({ seq }) => seq), page.more]).toEqual([all.slice(0, limit), all.length > limit]);
    if (all.length > 0) found++;
  });
  await fc.assert(property, { seed: 15, numRuns: 300 });
  expect(found).toBeGreaterThan(80);
});

it('shows nobody a secret entry, whatever the index says', async () => {
  await sql`update log_index set bits = ~ B'0'::bit(512) where campaign_id = ${id}`.execute(service.db);
  const page = await readPage(service.db, id, { audiences: ['public'], order: 'asc' }, 500);
  expect(new Set(page.rows.map(({ audience }) => audience))).toEqual(new Set(['public']));
});
