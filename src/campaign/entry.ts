// An entry: what it holds, and how it gets its place in the chain.
import type { Settings } from '../../schemas/campaign.js';
import type { Entry, EntryRef } from '../../schemas/entry.js';
import type { Report } from '../../schemas/result.js';
import type { Caster } from './caster.js';
import { canonicalJson, randomToken, sha256 } from './digest.js';
import type { Amended } from './house-rules.js';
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

export function hashed(entry: UnhashedEntry): SealedEntry {
  const json = canonicalJson(entry);
  return { entry, json, hash: sha256(json) };
}

export function seal(entry: NewEntry, signature: Signature, head: Head): SealedEntry {
  // Servers' clocks differ, and the time filters need the log to be in order of time.
  const at = new Date(Math.max(Date.now(), head.atMs)).toISOString();
  const sealed = hashed(placed(entry, signature, { seq: head.seq + 1, at, salt: randomToken(), prevHash: head.hash }));
  // In the order of the reply, so that a repeated request can be given the same bytes from the entry.
  if (sealed.json.length <= SHORT_TEXT) sealed.json = JSON.stringify(sealed.entry);
  return sealed;
}

export const refOf = ({ seq, visibility }: UnhashedEntry, hash: string): EntryRef => ({
  seq,
  hash,
  visibility: visibility === 'gm' ? 'gm' : undefined,
});

export const headOf = ({ entry, hash }: SealedEntry): Head => ({ seq: entry.seq, hash, atMs: Date.parse(entry.at) });
