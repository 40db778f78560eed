// Audits a campaign in the database: its log, and then its present state against what the log makes of it.
import { sql } from 'kysely';
import type { CasterRow, Db, EntryRow, HouseRuleRow } from '../../db/tables.js';
import type { AuditReport } from '../../schemas/audit.js';
import { Auditor } from '../campaign/audit/auditor.js';
import { fail, requireSame } from '../campaign/audit/compare.js';
import { workingAhead } from '../campaign/audit/entry-text.js';
import { AuditFault, checking } from '../campaign/audit/fault.js';
import type { Ledger } from '../campaign/audit/ledger.js';
import { breathe } from '../campaign/breathe.js';
import { sha256 } from '../campaign/digest.js';
import { canonicalJson } from '../rules/canonical-json.js';
import { noCampaign } from '../rules/problems.js';
import type { Registry } from '../rules/registry.js';
import { IndexAudit, indexRowsOf } from './audit-index.js';
import { liveCampaigns } from './campaigns.js';
import { pagesOf } from './cursor.js';
import { hashStored } from './hashing.js';
import { lastSeqOf, readStoredPages, type StoredLogRow } from './log.js';
import { campaignFromRow, casterToRow, entryToRow, ruleToRow, type StoredCampaign } from './rows.js';

const CASTERS_AT_ONCE = 8;
const RULES_AT_ONCE = 500;

/** The order of a stored value's keys does not count. One that is not even JSON matches nothing. */
function digestOf(row: object, json: (string | null)[]): string {
  try {
    return sha256(canonicalJson([row, json.map((text) => JSON.parse(text ?? 'null'))]));
  } catch {
    return '';
  }
}

const casterDigest = ({ sheet, meta, ...row }: CasterRow) => digestOf(row, [sheet, meta]);
const ruleDigest = ({ value }: HouseRuleRow) => digestOf({}, [value]);
const ruleName = ({ ruleset, kind, key }: HouseRuleRow) => `${ruleset} ${kind}${key && ` "${key}"`}`;

/** Reads a query's rows a few at a time, and keeps a digest of each by its name. */
async function digests<Row>(tx: Db, query: object, atOnce: number, named: (row: Row) => [string, string]) {
  const found = new Map<string, string>();
  for await (const rows of pagesOf<Row>(tx, query, atOnce)) {
    for (const row of rows) {
      found.set(...named(row));
      await breathe();
    }
  }
  return found;
}

/** The state at one moment. Entries up to that moment never change, so they are read afterwards, at leisure. */
const snapshotOf = (db: Db, id: string) =>
  db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (tx) => {
      const row = await liveCampaigns(tx)
        .where('id', '=', id)
        .executeTakeFirstOrThrow(() => noCampaign(id));
      const all = (table: string) => sql`select * from ${sql.table(table)} where campaign_id = ${id}`;
      return {
        campaign: campaignFromRow(row),
        casters: await digests<CasterRow>(tx, all('casters'), CASTERS_AT_ONCE, (each) => [each.id, casterDigest(each)]),
        rules: await digests<HouseRuleRow>(tx, all('house_rules'), RULES_AT_ONCE, (each) => [
          ruleName(each),
          ruleDigest(each),
        ]),
        lastSeq: await lastSeqOf(tx, id),
        indexRows: await indexRowsOf(tx, id),
      };
    });

async function compareCasters({ casters }: Ledger, campaignId: string, stored: Map<string, string>): Promise<void> {
  for (const caster of [...casters.values()].sort((a, b) => a.seq - b.seq)) {
    if (stored.get(caster.id) !== casterDigest(casterToRow(campaignId, caster)))
      throw new AuditFault(`The caster "${caster.id}" is not what its latest entry, ${caster.seq}, left.`, caster.seq);
    await breathe();
  }
  for (const id of stored.keys()) if (!casters.has(id)) throw new AuditFault(`No entry created the caster "${id}".`);
}

async function compareHouseRules({ houses }: Ledger, campaignId: string, stored: Map<string, string>): Promise<void> {
  const differs = (name: string) => new AuditFault(`The ${name} is not what the log left.`);
  for (const [rulesetId, house] of houses) {
    for (const rule of house.all()) {
      const row = ruleToRow(campaignId, rulesetId, rule);
      if (stored.get(ruleName(row)) !== ruleDigest(row)) throw differs(ruleName(row));
      stored.delete(ruleName(row));
      await breathe();
    }
  }
  for (const name of stored.keys()) throw differs(name);
}

/** The columns decide who sees an entry, and which filters find it. */
function requireColumns(stored: StoredLogRow, { campaign_id, body, ...expected }: EntryRow): void {
  for (const column of Object.keys(expected) as (keyof typeof expected)[]) {
    if (stored[column] !== expected[column]) fail(`its stored ${column} was changed`);
  }
}

async function takeEntries(db: Db, auditor: Auditor, index: IndexAudit, { id, head }: StoredCampaign): Promise<void> {
  const pages = workingAhead(readStoredPages(db, id, { beforeSeq: head.seq + 1, order: 'asc' }), async (rows) => {
    const size = rows.reduce((sum, row) => sum + (row.unpacked_bytes ?? row.body?.length ?? 0), 0);
    return {
      rows,
      texts: await hashStored(
        rows.map(({ packed, body }) => packed ?? body ?? ''),
        size,
      ),
    };
  });
  for await (const { rows, texts } of pages) {
    for (const [at, text] of texts.entries()) {
      const row = rows[at] as StoredLogRow;
      text.claimedHash = row.hash;
      await auditor.take(text, (sealed) => {
        if (!text.isAsStored) fail('its stored body was changed');
        requireColumns(row, entryToRow(id, sealed));
      });
    }
    await index.take(rows);
  }
}

export async function auditCampaign(db: Db, registry: Registry, id: string, notedHead?: string): Promise<AuditReport> {
  const { campaign, lastSeq, casters, rules, indexRows } = await snapshotOf(db, id);
  const auditor = new Auditor(registry, notedHead);
  return auditor.report(async () => {
    const index = new IndexAudit(db, id, indexRows);
    await takeEntries(db, auditor, index, campaign);
    const { seq, hash } = auditor.head;
    if (seq < campaign.head.seq) throw new AuditFault(`Entry ${seq + 1} is missing.`, seq + 1);
    if (lastSeq > seq) throw new AuditFault(`The campaign never wrote entry ${lastSeq}.`, seq + 1);
    if (hash !== campaign.head.hash)
      throw new AuditFault('The last entry is not the one that the campaign wrote.', seq);
    index.finish();

    const { rulesVersions } = campaign.state;
    const state = { ...(await auditor.finish(campaign.state.settings)), rulesVersions };
    checking('The campaign is not what its log left, at ', undefined, () => requireSame(campaign.state, state, ''));
    await compareCasters(auditor.ledger, id, casters);
    await compareHouseRules(auditor.ledger, id, rules);
  });
}
