// An entry: what it holds, and how it gets its place in the chain.
import type { Settings } from '../../schemas/campaign.js';
import type { Entry, EntryRef } from '../../schemas/entry.js';
import type { Report } from '../../schemas/result.js';
import { canonicalJson } from '../rules/canonical-json.js';
import { onceEach } from '../rules/engine/remembering.js';
import type { Caster } from './caster.js';
import { randomToken, sha256 } from './digest.js';
import type { Amended } from './house-rules.js';
import { filled, GAP, type Json, written } from './json.js';
import { SHORT_TEXT } from './utf8.js';

/** The `prevHash` of a campaign's first entry. */
export const NO_HASH = '0'.repeat(64);

export const MAX_SUMMARY = 500;

/** Whose rules an entry was written under: a ruleset's, or the campaign's own. */
export interface Rules {
  id: string;
  rulesVersion: number;
}

/** For entries that belong to no ruleset. Raise it when one of them would be written otherwise, if only in wording. */
export const CAMPAIGN_RULES: Rules = { id: 'campaign', rulesVersion: 1 };

export type LoggedResult = Report & Pick<Entry['result'], 'casterChanges' | 'rewoundTo'>;

/** An entry that has no place in the log yet, and what it makes of the campaign. Play and the audit both make them. */
export interface NewEntry extends Pick<Entry, 'visibility' | 'used' | 'clock' | 'aim' | 'chance'> {
  rules: Rules;
  input: object;
  result: LoggedResult;
  /** If the result has been written for a reply. */
  resultJson?: Json<Report>;
  caster?: Caster;
  amended?: Amended;
  settings?: Settings;
}

export type CasterEntry = NewEntry & { caster: Caster };

/** What an entry takes from its request. */
export type Signature = Pick<Entry, 'actor' | 'note' | 'party'>;

export type UnhashedEntry = Omit<Entry, 'hash' | 'undoneBy'>;

export interface SealedEntry {
  entry: UnhashedEntry;
  /** What is stored. Its keys may be in any order, since the hash is taken of the canonical JSON. */
  json: string;
  hash: string;
  /** Its `at`, as a number. */
  atMs: number;
}

/** The end of a log. */
export interface Head {
  seq: number;
  hash: string;
  atMs: number;
}

export const EMPTY_LOG: Head = { seq: 0, hash: NO_HASH, atMs: 0 };

/** The result of an entry that rolls nothing. */
export const plainResult = (rules: Rules, action: string, summary: string): LoggedResult => ({
  ruleset: rules.id,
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

export function placed(
  { rules, caster, visibility, clock, input, aim, chance, used = {}, result }: NewEntry,
  { actor, note, party }: Signature,
  { seq, at, salt, prevHash }: Pick<Entry, 'seq' | 'at' | 'salt' | 'prevHash'>,
): UnhashedEntry {
  return {
    seq,
    at,
    ruleset: rules.id,
    action: result.action,
    casterId: caster?.id,
    casterName: caster?.name,
    actor,
    visibility,
    note,
    party,
    clock,
    input: input as Entry['input'],
    aim,
    chance,
    upgrade: caster?.upgrade,
    used,
    result,
    rulesVersion: rules.rulesVersion,
    salt,
    prevHash,
  };
}

const spellJson = onceEach((spell: object) => JSON.stringify(spell));
const canonicalSpellJson = onceEach(canonicalJson);

/** Writing JSON is most of a cast's work. So a spell is written once for all its entries, and a result once for entry and reply. */
export function seal(entry: NewEntry, signature: Signature, head: Head): SealedEntry {
  // Servers' clocks differ, and the time filters need the log to be in order of time.
  const atMs = Math.max(Date.now(), head.atMs);
  const place = { seq: head.seq + 1, at: new Date(atMs).toISOString(), salt: randomToken(), prevHash: head.hash };
  const { used = {}, resultJson } = entry;
  const spells = used.spells ?? [];
  const outline: Record<string, unknown> = placed(entry, signature, place);
  if (used.spells) outline.used = { ...used, spells: spells.map(() => GAP) };

  let json = filled(canonicalJson(outline), spells.map(canonicalSpellJson));
  const hash = sha256(json);
  // In the order of the reply, so that a repeated request can be given the same bytes from the entry.
  if (json.length <= SHORT_TEXT) {
    outline.result = GAP;
    json = filled(JSON.stringify(outline), [...spells.map(spellJson), (resultJson ?? written(entry.result)).text]);
  }
  return { entry: placed(entry, signature, place), json, hash, atMs };
}

export const refOf = ({ seq, visibility }: UnhashedEntry, hash: string): EntryRef => ({
  seq,
  hash,
  visibility: visibility === 'gm' ? 'gm' : undefined,
});

export const headOf = ({ entry, hash, atMs }: SealedEntry): Head => ({ seq: entry.seq, hash, atMs });
