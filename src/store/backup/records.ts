// A backup's records, and where this release keeps each field. The fields' names belong to the format, so a migration
// changes only the columns here. Sheets, rules and settings are carried as their JSON text: a backup needs no ruleset,
// and does not replay the log, so it also holds a campaign that could not pass an audit.
import type { EntryRow } from '../../../db/tables.js';
import type { Entry } from '../../../schemas/entry.js';
import { entryLine } from '../../campaign/audit/entry-text.js';
import type { LogRow } from '../log.js';
import { entryToRow } from '../rows.js';
import { recordLine } from './format.js';

const KEY = { id: 'id', hash: 'hash', name: 'name', createdAt: 'created_at', expiresMs: 'expires_ms' };

export const RECORDS = {
  adminKey: { table: 'admin_key', columns: { hash: 'hash' } },
  provisionerKey: { table: 'provisioner_keys', columns: { ...KEY, provisionerId: 'provisioner_id' } },
  campaign: {
    table: 'campaigns',
    columns: {
      id: 'id',
      provisionerId: 'provisioner_id',
      entries: 'seq',
      bytes: 'log_bytes',
      head: 'head',
      lastMs: 'at_ms',
      state: 'state',
    },
  },
  key: { table: 'keys', columns: { ...KEY, role: 'role', userId: 'user_id', issuerHash: 'issuer_hash' } },
  webhook: {
    table: 'webhooks',
    columns: {
      id: 'id',
      name: 'name',
      url: 'url',
      secret: 'secret',
      format: 'format',
      visibility: 'visibility',
      createdMs: 'created_ms',
      issuerHash: 'issuer_hash',
      doneSeq: 'done_seq',
      deliveredMs: 'delivered_ms',
      failures: 'failures',
      fault: 'fault',
      switchedOff: 'switched_off',
    },
  },
  caster: {
    table: 'casters',
    columns: {
      id: 'id',
      ruleset: 'ruleset',
      rulesVersion: 'rules_version',
      name: 'name',
      ownerId: 'owner_id',
      hidden: 'hidden',
      deleted: 'deleted',
      seq: 'seq',
      meta: 'meta',
      sheet: 'sheet',
    },
  },
  houseRule: { table: 'house_rules', columns: { ruleset: 'ruleset', kind: 'kind', key: 'key', value: 'value' } },
  answer: {
    table: 'answers',
    columns: {
      key: 'key',
      actor: 'actor',
      fingerprint: 'fingerprint',
      atMs: 'at_ms',
      status: 'status',
      etag: 'etag',
      body: 'body',
    },
  },
  damagedEntry: {
    table: 'entries',
    columns: {
      seq: 'seq',
      atMs: 'at_ms',
      casterId: 'caster_id',
      action: 'action',
      outcome: 'outcome',
      spellKey: 'spell_key',
      audience: 'audience',
      undoes: 'undoes',
      movesClock: 'moves_clock',
      hash: 'hash',
      body: 'body',
    },
  },
} as const;

export type Kind = keyof typeof RECORDS;
export type Row = Record<string, unknown>;

export const lineOf = (kind: Kind, row: object): string =>
  recordLine(
    kind,
    Object.fromEntries(Object.entries(RECORDS[kind].columns).map(([field, column]) => [field, (row as Row)[column]])),
  );

export function rowOf(kind: Kind, line: string): Row {
  const fields = JSON.parse(line)[kind];
  return Object.fromEntries(Object.entries(RECORDS[kind].columns).map(([field, column]) => [column, fields[field]]));
}

const ENTRY_OPENS = '{"entry":';

/** The record of an entry holds its line of an export. */
export function entryRowOf(campaignId: string, line: string): EntryRow {
  const entry: Entry = JSON.parse(line).entry;
  const json = `${line.slice(ENTRY_OPENS.length, line.lastIndexOf(',"hash":'))}}`;
  return entryToRow(campaignId, { entry, json, hash: entry.hash, atMs: Date.parse(entry.at) });
}

/** One that its own text would not bring back is written whole, so that the audit still finds what is wrong with it. */
export function entryLineOf(stored: LogRow): string {
  const line = `${ENTRY_OPENS}${entryLine(stored.body, stored.hash)}}`;
  try {
    const { campaign_id, ...restored } = entryRowOf('', line);
    const isSame = Object.entries(restored).every(([column, value]) => stored[column as keyof LogRow] === value);
    if (isSame && !line.includes('\n')) return `${line}\n`;
  } catch {
    // It is not even an entry's JSON.
  }
  return lineOf('damagedEntry', stored);
}
