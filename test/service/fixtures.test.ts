// What users stored with a released version must open in every later one. The fixtures are never made again.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { describe, expect, it } from 'vitest';
import { connectDatabase } from '../../db/database.js';
import { openEmbedded } from '../../db/embedded.js';
import { backUp, restoreFrom } from '../../src/backup.js';
import { CAMPAIGN_RULES } from '../../src/campaign/entry.js';
import { BEFALLS } from '../../src/campaign/rewinding.js';
import { readConfig } from '../../src/config.js';
import { Registry } from '../../src/rules/registry.js';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { readPage } from '../../src/store/log.js';
import { allRows, newBackupPath } from '../support/backup.js';
import { releasedDataFolder } from '../support/data-folder.js';
import { exportOf, importInto, readExport } from '../support/evening.js';
import { bareSettings, freshSettings, ON_POSTGRES, SETTINGS, startServiceWith } from '../support/service.js';
import { THOROUGH } from '../support/thorough.js';

const STORED = new URL('../fixtures/stored/', import.meta.url);
const CAMPAIGN = '/v1/campaigns/fixture';

async function restore(dump, { DATABASE_URL, DATA_DIR }) {
  const embedded = DATA_DIR && (await openEmbedded(DATA_DIR));
  const pool = new pg.Pool(embedded?.config ?? { connectionString: DATABASE_URL }).on('error', () => {});
  await pool.query(dump);
  await pool.end();
  await embedded?.close();
}

const raised = rulesets.map((ruleset) => ({ ...ruleset, rulesVersion: ruleset.rulesVersion + 1 }));
const REGISTRIES = { "today's rules": new Registry(rulesets), 'every rulesVersion raised': new Registry(raised) };
const FORMATS = readdirSync(STORED);
const cases = FORMATS.flatMap((format) => Object.entries(REGISTRIES).map((rules) => [format, ...rules]));

describe.each(cases)('what was stored in %s, under %s', (format, _rules, registry) => {
  const read = (name) => readFileSync(new URL(`${format}/${name}`, STORED), 'utf8');
  const expected = JSON.parse(read('expected.json'));
  const { entries } = readExport(read('export.ndjson'));
  const versionOf = (id) => (id === CAMPAIGN_RULES.id ? CAMPAIGN_RULES : registry.get(id)).rulesVersion;
  const older = entries.filter(({ ruleset, rulesVersion }) => rulesVersion < versionOf(ruleset));
  const skipped = { skipped: older.length, ...(older.length > 0 && { lastSkippedSeq: older.at(-1).seq }) };

  async function expectWhole(service, gm) {
    const audit = async (url) => (await service.admin.get(`${url}/audit?head=${expected.head}`).expect(200)).body;
    const replayed = expected.entries - older.length;
    expect(await audit(CAMPAIGN)).toEqual({
      ok: true,
      entries: expected.entries,
      replayed,
      ...skipped,
      head: expected.head,
    });
    const { items } = (await gm.get(`${CAMPAIGN}/casters`).expect(200)).body;
    expect(items).toMatchObject(expected.casters);
    expect(new Set(items.map(({ ruleset }) => ruleset)).size).toBe(5);
    expect((await gm.get(`${CAMPAIGN}/rulesets/arduin/options`)).body.natural20Succeeds).toBe(true);
    expect((await gm.get(`${CAMPAIGN}/rulesets/arduin/tables/minor-mishap`)).body.origin).toBe('campaign');
    await gm.get(`${CAMPAIGN}/rulesets/arduin/spells/Zap`).expect(200);

    // A new cast is taken back; then, across new time, the old edit of each caster and the old action before it.
    const { body: cast } = await gm.post(`${CAMPAIGN}/casters/evisath/oswin/cast`, { spell: 'Read Magic' }).expect(200);
    await gm.post(`${CAMPAIGN}/log/${cast.entry.seq}/undo`).expect(200);
    await gm.post(`${CAMPAIGN}/pass-time`, { hours: 1 }).expect(200);
    const undone = new Set(entries.map(({ action, input }) => action === 'undo' && input.seq));
    const standing = entries.filter(
      ({ seq, action }) => !undone.has(seq) && !['undo', 'create-caster', ...BEFALLS].includes(action),
    );
    for (const { id, url, name } of items) {
      const edit = standing.findLast(({ casterId, action }) => casterId === id && action === 'edit-caster');
      for (const { seq } of standing.filter(({ casterId, seq }) => casterId === id && seq >= edit.seq - 1).reverse())
        await gm.post(`${CAMPAIGN}/log/${seq}/undo`).expect(200);
      expect(`${(await gm.get(url)).body.name} the Grey`).toBe(name);
    }

    const after = await audit(CAMPAIGN);
    expect(after).toMatchObject({ ok: true, ...skipped, replayed: after.entries - older.length });
    const copy = await importInto(service, 'copy', await exportOf({ gm, url: CAMPAIGN })).expect(201);
    expect(await audit(copy.body.url)).toEqual(after);
    await service.close();
  }

  it('opens from a database dump, with its keys and its kept replies', async () => {
    const settings = await bareSettings();
    await restore(read('database.sql'), settings);
    const service = await startServiceWith(settings, registry);
    const gm = service.as(expected.gmKey);
    const repeat = (body) => gm.post(`${CAMPAIGN}/casters/arduin/mira/adjust`, body).set('idempotency-key', 'k');
    expect((await repeat({}).expect(200)).body).toMatchObject({
      entry: { hash: expected.head },
      sheet: (await gm.get(`${CAMPAIGN}/casters/mira`)).body.sheet,
    });
    await repeat({ removeConditions: ['dazed'] }).expect(422);
    await expectWhole(service, gm);
  });

  const isToday = registry === REGISTRIES["today's rules"];
  // A folder, a backup and an export hold the same entries and sheets as the dump, and other rules read those alike.
  const inEveryForm = isToday || THOROUGH;

  const hasFolder = existsSync(new URL(`../data-folders/${format}.tar.br`, STORED));
  it.runIf(inEveryForm && hasFolder && !ON_POSTGRES)('opens from a data folder', async () => {
    const service = await startServiceWith({ ...SETTINGS, DATA_DIR: releasedDataFolder(format) }, registry);
    await expectWhole(service, service.as(expected.gmKey));
  });

  const backup = fileURLToPath(new URL(`../backups/${format}.backup`, STORED));
  it.runIf(inEveryForm && existsSync(backup))(
    'opens from a backup, with its provisioner key and its webhook',
    async () => {
      const settings = await bareSettings();
      await restoreFrom(readConfig(settings), backup);
      const service = await startServiceWith(settings, registry);
      const bot = service.as(`cw-provisioner-${'A'.repeat(43)}`);
      expect((await bot.get(`${CAMPAIGN}/webhooks`).expect(200)).body.items).toMatchObject([{ id: 'chat' }]);
      await expectWhole(service, service.as(expected.gmKey));
    },
  );

  // The newest format has no upgrade that a backup could set off.
  it.runIf(isToday && (format !== FORMATS.at(-1) || THOROUGH))(
    'is backed up without being upgraded, and opens from that',
    async () => {
      const [earlier, settings, file] = [await bareSettings(), await bareSettings(), newBackupPath()];
      await restore(read('database.sql'), earlier);
      async function stored() {
        const { db, close } = await connectDatabase(readConfig(earlier));
        return allRows(db).finally(close);
      }
      const before = await stored();
      expect(await backUp(readConfig(earlier), file)).toEqual({ campaigns: 1, entries: expected.entries });
      expect(await stored()).toEqual(before);

      await restoreFrom(readConfig(settings), file);
      const service = await startServiceWith(settings, registry);
      await expectWhole(service, service.as(expected.gmKey));
    },
  );

  it.runIf(inEveryForm)('opens from an export', async () => {
    const service = await startServiceWith(await freshSettings(), registry);
    const { body } = await importInto(service, 'fixture', read('export.ndjson')).expect(201);
    await expectWhole(service, service.as(body.key));
  });
});

it('finds by its filters the entries of a long log of format 1', async () => {
  const settings = await bareSettings();
  const lengthened = `
    insert into public.entries
    select campaign_id, number, at_ms, 'copy-' || number % 100, action, outcome, spell_key, audience, null, hash, body
    from public.entries, generate_series(101, 1200) number where seq = 1;
    update public.campaigns set seq = 1200;`;
  await restore(readFileSync(new URL('format-1/database.sql', STORED), 'utf8') + lengthened, settings);
  const service = await startServiceWith(settings, REGISTRIES["today's rules"]);
  const { rows } = await readPage(service.db, 'fixture', { casterId: ['copy-7'], order: 'asc' }, 50);
  expect(rows.map(({ seq }) => seq)).toEqual([107, 207, 307, 407, 507, 607, 707, 807, 907, 1007, 1107]);
  await service.close();
});
