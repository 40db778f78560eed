import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { edit } from '../../src/campaign/caster-entries.js';
import { forbidden } from '../../src/rules/problems.js';
import { loadRegistry } from '../../src/rules/registry.js';
import { runBatch } from '../../src/store/batch.js';
import { CampaignView } from '../../src/store/campaign-view.js';
import { storeCommits } from '../../src/store/commit.js';
import { lookupsOn } from '../../src/store/lookups.js';
import { Store } from '../../src/store/store.js';
import { testDice } from '../support/dice.js';
import { eventually } from '../support/load.js';
import { useService } from '../support/service.js';

const service = useService();

/** A job that adds 1 to Mira's Will, gives the new score, and then does `after`. */
const raisingWill = (note = 'raised', after = () => {}) => ({
  keyHash: undefined,
  async work(draft) {
    const mira = await draft.caster('mira');
    const edited = edit(mira, { sheet: { will: mira.sheet.will + 1 } });
    draft.append({ role: 'admin' }, edited, { note });
    after();
    return edited.caster.sheet.will;
  },
});

const throwing = (error) => () => {
  throw error;
};

async function tableWithMira() {
  const table = await service.campaign();
  const mira = await table.caster('arduin', { id: 'mira' });
  const find = lookupsOn(service.db);
  const view = new CampaignView(await find.campaign(table.id), await loadRegistry(), testDice);
  const store = async (commit) => (await storeCommits(service.db, [commit])).has(table.id);
  return {
    ...table,
    mira,
    run: (jobs) => runBatch(view, jobs, find, store),
    will: async () => (await table.gm.get(mira.url)).body.sheet.will,
  };
}

const valuesOf = (outcomes) => outcomes.map(({ value, reason }) => value ?? reason.code ?? reason.message);

describe('a batch', () => {
  it('lets each job see the jobs before it, and stores them together', async () => {
    const table = await tableWithMira();
    expect(valuesOf(await table.run([raisingWill(), raisingWill()]))).toEqual([7, 8]);
    expect(valuesOf(await table.run([raisingWill()]))).toEqual([9]);
    expect(await table.audit()).toMatchObject({ ok: true, entries: 4 });
  });

  it.each([
    [forbidden('No.'), 'forbidden'],
    [new TypeError('A bug.'), 'A bug.'],
  ])('drops what a job appended before it threw %s, and keeps the others', async (error, told) => {
    const table = await tableWithMira();
    const jobs = [raisingWill(), raisingWill('dropped', throwing(error)), raisingWill()];
    expect(valuesOf(await table.run(jobs))).toEqual([7, told, 8]);
    expect([await table.will(), (await table.audit()).entries]).toEqual([8, 3]);
  });

  it('runs no job of a key that is not there', async () => {
    const table = await tableWithMira();
    expect(valuesOf(await table.run([{ ...raisingWill(), keyHash: 'revoked' }]))).toEqual(['unauthorized']);
    expect(await table.will()).toBe(6);
  });

  it('gives no outcome from a stale version, be it a write, a read or a refusal', async () => {
    const table = await tableWithMira();
    await table.gm.post(`${table.mira.url}/adjust`, {}).expect(200);
    for (const job of [raisingWill(), { work: () => 1 }, { work: throwing(forbidden('No.')) }])
      expect(await table.run([job])).toBeUndefined();
    expect(await table.will()).toBe(6);
  });
});

describe('the store', () => {
  const runAll = (store, id, jobs) => Promise.allSettled(jobs.map((job) => store.run(id, job)));

  it('runs a batch again when another server has written meanwhile', async () => {
    const table = await tableWithMira();
    const store = new Store(service.db, await loadRegistry());
    expect(await store.run(table.id, raisingWill())).toBe(7);
    await table.gm.patch(table.mira.url, { sheet: { will: 20 } }).expect(200);
    expect(await store.run(table.id, raisingWill())).toBe(21);
  });

  it('fails only the job at fault when the database refuses a batch', async () => {
    const [table, other] = [await tableWithMira(), await tableWithMira()];
    await sql`alter table entries add constraint no_poison check (unpacked_bytes < 2000)`.execute(service.db);
    onTestFinished(async () => void (await sql`alter table entries drop constraint no_poison`.execute(service.db)));
    const store = new Store(service.db, await loadRegistry());
    const jobs = ['first', 'second', 'poison'.repeat(300), 'fourth'].map((note) => raisingWill(note));
    const [mixed, clean] = await Promise.all([
      runAll(store, table.id, jobs),
      runAll(store, other.id, jobs.slice(0, 2)),
    ]);
    expect([valuesOf(mixed), valuesOf(clean)]).toEqual([
      [7, 8, '23514', 9],
      [7, 8],
    ]);
    expect(await table.audit()).toMatchObject({ ok: true, entries: 4 });
  });

  it('answers a batch while the next one is still stuck', async () => {
    const table = await tableWithMira();
    const store = new Store(service.db, await loadRegistry());
    let release;
    let next;
    const stuck = { work: () => new Promise((resolve) => (release = resolve)) };
    const first = store.run(
      table.id,
      raisingWill('first', () => (next ??= store.run(table.id, stuck))),
    );
    expect(await first).toBe(7);
    await eventually(() => release('at last'));
    expect(await next).toBe('at last');
  });

  it('tells every job of a campaign that is gone', async () => {
    const jobs = [raisingWill(), { ...raisingWill(), keyHash: 'any' }];
    const store = new Store(service.db, await loadRegistry());
    expect(valuesOf(await runAll(store, 'nowhere', jobs))).toEqual(['not-found', 'unauthorized']);
  });
});
