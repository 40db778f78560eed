// The first answer to an Idempotency-Key. It is stored with its entry, so there is never one without the other.
// Of an action it keeps only which entry that is, since the log holds the rest.
import type { AnswerRow } from '../../db/tables.js';
import type { Entry, EntryRef } from '../../schemas/entry.js';
import type { CommonSheet } from '../../schemas/sheet.js';
import { breathe } from '../campaign/breathe.js';
import { type CasterRecord, sheetToday } from '../campaign/caster.js';
import { sha256 } from '../campaign/digest.js';
import { refOf } from '../campaign/entry.js';
import { canonicalJson } from '../rules/canonical-json.js';
import { refuse } from '../rules/problems.js';
import { isRecord } from '../rules/validation/children.js';
import { sheetAfter } from './caster-history.js';
import type { Draft } from './draft.js';
import { readEntries, readEntry, seqRange } from './log.js';
import { entryFromRow } from './rows.js';

export type Answer = Pick<AnswerRow, 'status' | 'etag' | 'body'>;

/** An hour more than is promised, for clocks that differ. */
export const ANSWERS_KEPT_MS = 25 * 60 * 60 * 1000;

/** A request that may be sent again. */
export interface Repeatable extends Pick<AnswerRow, 'actor' | 'key' | 'fingerprint'> {
  url: string;
  /** With its defaults filled in. For a file, the hash of its bytes. */
  body: unknown;
}

/** Take it before the request is carried out, which may fill in more of its body. */
export const fingerprintOf = (url: string, body: unknown): string => sha256(canonicalJson([url, body]));

export function keepAnswer(
  draft: Draft,
  { actor, key, fingerprint }: Repeatable,
  answer: Answer,
  short?: ShortReply,
): void {
  const body = short ? JSON.stringify(short) : answer.body;
  draft.keepAnswer({ campaign_id: draft.campaign.id, actor, key, fingerprint, at_ms: Date.now(), ...answer, body });
}

/** The `seq` of an action's entry, and that of the entry that left the sheet which was shown with it. */
type Played = [action: number, sheet: number];

/** A reply with a `played` in place of each action's result, sheet, pools and entry. */
export type ShortReply = ({ played: Played } | { items: ShortReply[] }) & Record<string, unknown>;

/** A reply, or one of its items. */
interface Part {
  played?: Played;
  entry?: EntryRef;
  sheet?: object;
  pools?: object;
  items?: Part[];
}

/** Makes a part whole again from the log, with its fields in their first order. */
async function inFull(draft: Draft, part: Part): Promise<Part> {
  if (!part.played) return part;
  const [seq, sheetSeq] = part.played;
  const unstored = draft.unstoredEntries.find((row) => row.seq === seq);
  const entry = unstored ? entryFromRow(unstored) : ((await readEntry(draft.db, draft.campaign.id, seq)) as Entry);
  const sheet = await sheetAfter(draft, (await draft.caster(entry.casterId ?? '')) as CasterRecord, sheetSeq);
  const ruleset = draft.registry.find(entry.ruleset);
  // The pools of an older entry are worked out later, with its sheet in today's shape.
  const isToday = ruleset?.rulesVersion === entry.rulesVersion;
  const pools = isToday ? ruleset.pools(sheet as CommonSheet, ruleset.readOptions(entry.used?.options ?? {})) : {};
  const shown = Object.entries({ ...entry.result, sheet, pools, entry: refOf(entry, entry.hash) });
  return Object.fromEntries(Object.entries(part).flatMap((field) => (field[0] === 'played' ? shown : [field])));
}

/** A body without the fields that an earlier version did not have, and so did not fill in. */
function asOfThen(body: unknown, then: unknown): unknown {
  if (Array.isArray(body) && Array.isArray(then)) return body.map((item, index) => asOfThen(item, then[index]));
  if (!isRecord(body) || !isRecord(then)) return body;
  const kept = Object.entries(body).filter(([name]) => Object.hasOwn(then, name));
  return Object.fromEntries(kept.map(([name, value]) => [name, asOfThen(value, then[name])]));
}

function wasAsked(first: AnswerRow, request: Repeatable, { action, input }: Entry): boolean {
  // Format 1 kept no hash of a file's bytes.
  if (typeof request.body === 'string') return action === 'set-table' || action === 'set-spells';
  const then = { id: '', casterIds: [], visibility: '', note: '', ...input };
  return first.fingerprint === fingerprintOf(request.url, asOfThen(request.body, then));
}

/** The entries of a reply that an earlier version of their ruleset wrote. */
async function olderEntries(draft: Draft, seqs: number[]): Promise<Map<number, Entry>> {
  const older = new Map<number, Entry>();
  if (seqs.length === 0) return older;
  for await (const entry of readEntries(draft.db, draft.campaign.id, seqRange(Math.min(...seqs), Math.max(...seqs)))) {
    const today = draft.registry.find(entry.ruleset)?.rulesVersion ?? 0;
    if (entry.rulesVersion < today) older.set(entry.seq, entry);
  }
  return older;
}

/** Gives a repeat the first answer. One from before an upgrade gets its sheets in today's shape. */
export async function repeatedAnswer(draft: Draft, request: Repeatable, first: AnswerRow) {
  const reply = await inFull(draft, JSON.parse(first.body));
  const { items = [] } = reply;
  for (const [index, item] of items.entries()) {
    items[index] = await inFull(draft, item);
    await breathe();
  }
  const parts = [reply, ...items].map((part) => ({ part, seq: part.entry?.seq ?? first.etag ?? 0 }));
  const older = await olderEntries(
    draft,
    parts.flatMap(({ seq }) => seq || []),
  );

  const [anOlder] = older.values();
  if (first.fingerprint !== request.fingerprint && !(anOlder && wasAsked(first, request, anOlder)))
    refuse(
      'idempotency-key-reused',
      'This request is marked as a repeat of an earlier one, but asks for something else. Make it anew.',
      { field: 'Idempotency-Key' },
    );
  for (const { part, seq } of parts) {
    const entry = older.get(seq);
    if (!entry || !part.sheet) continue;
    const ruleset = draft.registry.get(entry.ruleset);
    const sheet = sheetToday(ruleset, part.sheet, entry.rulesVersion);
    Object.assign(part, { sheet, pools: ruleset.pools(sheet, (await draft.houseRules(ruleset)).rulebook.options) });
  }
  return { ...first, reply };
}
