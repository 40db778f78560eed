// A campaign's values as rows, and back.
import type { CampaignRow, CasterRow, EntryRow, HouseRuleRow } from '../../db/tables.js';
import type { Entry } from '../../schemas/entry.js';
import { audienceOf } from '../campaign/actor.js';
import type { CampaignState } from '../campaign/campaign.js';
import { type CasterRecord, casterOf, storedSheetOf } from '../campaign/caster.js';
import type { Head, SealedEntry } from '../campaign/entry.js';
import type { Rule } from '../campaign/house-rules.js';
import { indexKey } from '../campaign/index-key.js';
import { nameKey } from '../rules/engine/names.js';
import { onceEach } from '../rules/engine/remembering.js';
import { Problem } from '../rules/problems.js';
import type { Registry } from '../rules/registry.js';

export interface StoredCampaign {
  id: string;
  state: CampaignState;
  head: Head;
  /** A random token, renewed whenever the keys or house rules change. */
  setup: string;
}

export const campaignFromRow = ({
  id,
  state,
  seq,
  head,
  at_ms,
  setup,
}: Omit<CampaignRow, 'importing_since_ms'>): StoredCampaign => ({
  id,
  state: JSON.parse(state),
  head: { seq, hash: head, atMs: at_ms },
  setup,
});

/** Few entries change the state. */
const stateText = onceEach((state: CampaignState) => JSON.stringify(state));

export const campaignToRow = ({ id, state, head, setup }: StoredCampaign): Omit<CampaignRow, 'importing_since_ms'> => ({
  id,
  state: stateText(state),
  seq: head.seq,
  head: head.hash,
  at_ms: head.atMs,
  setup,
});

/** Changes with every write to a campaign, and never comes back, even after a deletion or a restored backup. */
export const versionOf = ({ head, setup }: StoredCampaign): string => head.hash + setup;

export const recordFromRow = (row: CasterRow): CasterRecord => ({
  id: row.id,
  rulesetId: row.ruleset,
  rulesVersion: row.rules_version,
  name: row.name,
  ownerId: row.owner_id ?? undefined,
  hidden: row.hidden,
  meta: row.meta === null ? undefined : JSON.parse(row.meta),
  deleted: row.deleted,
  seq: row.seq,
  sheet: JSON.parse(row.sheet),
});

/** A caster whose ruleset is not loaded, or cannot read the sheet, stays a record, so that the others can still play. */
export function casterFromRow(row: CasterRow, registry: Registry): CasterRecord {
  const ruleset = registry.find(row.ruleset);
  try {
    if (ruleset && row.rules_version <= ruleset.rulesVersion) return casterOf(recordFromRow(row), ruleset);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
  return recordFromRow(row);
}

export function casterToRow(campaignId: string, caster: CasterRecord): CasterRow {
  const { id, rulesetId, rulesVersion, name, ownerId, hidden, meta, deleted, seq } = caster;
  return {
    campaign_id: campaignId,
    id,
    ruleset: rulesetId,
    rules_version: rulesVersion,
    name,
    name_key: nameKey(name),
    owner_id: ownerId ?? null,
    hidden,
    meta: meta === undefined ? null : JSON.stringify(meta),
    deleted,
    seq,
    sheet: JSON.stringify(storedSheetOf(caster)),
  };
}

export const ruleFromRow = ({ kind, key, value }: HouseRuleRow) => ({ kind, key, value: JSON.parse(value) }) as Rule;

/** The row of a rule that is removed has no value. */
export const ruleToRow = (campaignId: string, ruleset: string, { kind, key, value }: Rule): HouseRuleRow => ({
  campaign_id: campaignId,
  ruleset,
  kind,
  key,
  value: JSON.stringify(value) ?? '',
});

export function entryToRow(campaignId: string, { entry, json, hash, atMs }: SealedEntry): EntryRow {
  const { spell, outcome } = entry.result;
  return {
    campaign_id: campaignId,
    seq: entry.seq,
    at_ms: atMs,
    caster_id: entry.casterId ?? null,
    action: entry.action,
    outcome,
    spell_key: spell ? indexKey(spell.name) : null,
    audience: audienceOf(entry),
    undoes: entry.action === 'undo' ? Number(entry.input.seq) : null,
    moves_clock: entry.clock !== undefined,
    hash,
    body: json,
  };
}

export function entryFromRow({
  body,
  hash,
  undone_by,
}: Pick<EntryRow, 'body' | 'hash'> & { undone_by?: number | null }) {
  const entry: Entry = JSON.parse(body);
  entry.hash = hash;
  if (undone_by) entry.undoneBy = undone_by;
  return entry;
}
