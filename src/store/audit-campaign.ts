// Audits a campaign in the database: its log, and then its present state against what the log makes of it.
import type { CasterRow, Db, HouseRuleRow } from '../../db/tables.js';
import { AuditFault, Auditor, type AuditReport } from '../campaign/audit/auditor.js';
import type { Replay } from '../campaign/audit/replay.js';
import { casterFromRow, casterToRow } from '../campaign/caster.js';
import { canonicalJson } from '../campaign/digest.js';
import { entryOfRow } from '../campaign/entry.js';
import { noCampaign } from '../rules/problems.js';
import type { Registry } from '../rules/registry.js';
import { readPages } from './log.js';
import { liveCampaigns } from './lookups.js';

/** The state at one moment. Entries up to that moment never change, so they are read afterwards, at leisure. */
const snapshotOf = (db: Db, id: string) =>
  db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (tx) => ({
      campaign: await liveCampaigns(tx)
        .where('id', '=', id)
        .executeTakeFirstOrThrow(() => noCampaign(id)),
      lastEntry: await tx
        .selectFrom('entries')
        .select('seq')
        .where('campaign_id', '=', id)
        .orderBy('seq', 'desc')
        .limit(1)
        .executeTakeFirst(),
      casters: await tx.selectFrom('casters').selectAll().where('campaign_id', '=', id).execute(),
      rules: await tx.selectFrom('house_rules').selectAll().where('campaign_id', '=', id).execute(),
    }));

function compareCasters({ casters }: Replay, rows: CasterRow[], registry: Registry): void {
  const comparable = (row: CasterRow) => canonicalJson({ ...row, sheet: casterFromRow(row, registry).sheet });
  const stored = new Map(rows.map((row) => [row.id, row]));
  for (const caster of [...casters.values()].sort((a, b) => a.seq - b.seq)) {
    const row = stored.get(caster.id);
    stored.delete(caster.id);
    try {
      if (row && comparable(row) === comparable(casterToRow(row.campaign_id, caster))) continue;
    } catch {
      // A stored sheet that cannot even be read differs too.
    }
    throw new AuditFault(`The caster "${caster.id}" is not what his latest entry, ${caster.seq}, left.`, caster.seq);
  }
  for (const id of stored.keys()) throw new AuditFault(`No entry created the caster "${id}".`);
}

function compareHouseRules({ houseRules }: Replay, rows: HouseRuleRow[]): void {
  const nameOf = (ruleset: string, { kind, key }: Pick<HouseRuleRow, 'kind' | 'key'>) => `${ruleset} ${kind} "${key}"`;
  const stored = new Map(rows.map((row) => [nameOf(row.ruleset, row), canonicalJson([JSON.parse(row.value)])]));
  const logged = new Map(
    [...houseRules].flatMap(([ruleset, house]) =>
      house.all().map((rule) => [nameOf(ruleset, rule), canonicalJson([rule.value])]),
    ),
  );
  for (const name of [...stored.keys(), ...logged.keys()]) {
    if (stored.get(name) !== logged.get(name)) throw new AuditFault(`The ${name} is not what the log left.`);
  }
}

export async function auditStored(
  db: Db,
  registry: Registry,
  campaignId: string,
  notedHead?: string,
): Promise<AuditReport> {
  const { campaign, lastEntry, casters, rules } = await snapshotOf(db, campaignId);
  const auditor = new Auditor(registry, notedHead);
  return auditor.report(async () => {
    for await (const rows of readPages(db, campaignId, { beforeSeq: campaign.seq + 1, order: 'asc' })) {
      for (const row of rows) await auditor.take(campaignId, () => entryOfRow(row), row);
    }
    const { seq, hash } = auditor.last;
    if (seq < campaign.seq) throw new AuditFault(`Entry ${seq + 1} is missing.`, seq + 1);
    if (lastEntry && lastEntry.seq > seq)
      throw new AuditFault(`The campaign never wrote entry ${lastEntry.seq}.`, seq + 1);
    if (hash !== campaign.head) throw new AuditFault('The last entry is not the one that the campaign wrote.', seq);
    compareCasters(auditor.replay, casters, registry);
    compareHouseRules(auditor.replay, rules);
  });
}
