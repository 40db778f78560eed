// An entry, its hash, and its row.
import type { EntryRow } from '../../db/tables.js';
import type { Entry } from '../../schemas/entry.js';
import type { Change, Report } from '../../schemas/result.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import { audienceOf } from './actor.js';
import { canonicalJson, randomToken, sha256 } from './digest.js';
import { indexKey } from './index-key.js';

/** The `prevHash` of a campaign's first entry. */
export const NO_HASH = '0'.repeat(64);

export type LoggedResult = Report & { casterChanges?: Change[] };

export interface NewEntry extends Pick<Entry, 'actor' | 'visibility' | 'note' | 'party' | 'used'> {
  ruleset: Ruleset;
  caster?: { id: string; name: string };
  input: object;
  result: LoggedResult;
}

/** The result of an entry that rolls nothing. */
export const plainResult = (ruleset: Ruleset, action: string, summary: string): LoggedResult => ({
  ruleset: ruleset.id,
  action,
  outcome: 'success',
  success: true,
  summary,
  costs: {},
  rolls: [],
  effects: [],
  changes: [],
  followUps: [],
});

export function rowOfEntry(campaignId: string, entry: Omit<Entry, 'hash' | 'undoneBy'>): EntryRow {
  const { spell, outcome } = entry.result;
  const body = canonicalJson(entry);
  return {
    campaign_id: campaignId,
    seq: entry.seq,
    at_ms: Date.parse(entry.at),
    caster_id: entry.casterId ?? null,
    action: entry.action,
    outcome,
    spell_key: spell ? indexKey(spell.name) : null,
    audience: audienceOf(entry),
    undoes: entry.action === 'undo' ? Number(entry.input.seq) : null,
    hash: sha256(body),
    body,
  };
}

/** Gives an entry its place in the chain. */
export function sealEntry(
  campaignId: string,
  entry: NewEntry,
  previous: Pick<EntryRow, 'seq' | 'hash' | 'at_ms'>,
): EntryRow {
  const { ruleset, caster, result } = entry;
  return rowOfEntry(campaignId, {
    seq: previous.seq + 1,
    // Servers' clocks differ, and the time filters need the log to be in order of time.
    at: new Date(Math.max(Date.now(), previous.at_ms)).toISOString(),
    ruleset: ruleset.id,
    action: result.action,
    casterId: caster?.id,
    casterName: caster?.name,
    actor: entry.actor,
    visibility: entry.visibility,
    note: entry.note,
    party: entry.party,
    input: entry.input as Entry['input'],
    used: entry.used ?? {},
    result,
    rulesVersion: ruleset.rulesVersion,
    salt: randomToken(),
    prevHash: previous.hash,
  });
}

export function entryOfRow({
  body,
  hash,
  undone_by,
}: {
  body: string;
  hash: string;
  undone_by?: number | null;
}): Entry {
  const entry: Entry = JSON.parse(body);
  entry.hash = hash;
  if (undone_by) entry.undoneBy = undone_by;
  return entry;
}
