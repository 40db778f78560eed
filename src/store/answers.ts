// The first answer to an Idempotency-Key. It is stored with its entry, so there is never one without the other.
import type { AnswerRow } from '../../db/tables.js';
import type { Entry, EntryRef } from '../../schemas/entry.js';
import { sheetToday } from '../campaign/caster.js';
import { canonicalJson, sha256 } from '../campaign/digest.js';
import { refuse } from '../rules/problems.js';
import { isRecord } from '../rules/validation/children.js';
import type { Draft } from './draft.js';
import { readEntries, seqRange } from './log.js';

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

export function keepAnswer(draft: Draft, { actor, key, fingerprint }: Repeatable, answer: Answer): void {
  draft.keepAnswer({ campaign_id: draft.campaign.id, actor, key, fingerprint, at_ms: Date.now(), ...answer });
}

/** A reply, or one of its items. */
interface Part {
  entry?: EntryRef;
  sheet?: object;
  pools?: object;
  items?: Part[];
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
    const today = draft.registry.all.find(({ id }) => id === entry.ruleset)?.rulesVersion ?? 0;
    if (entry.rulesVersion < today) older.set(entry.seq, entry);
  }
  return older;
}

/** Gives a repeat the first answer. One from before an upgrade gets its sheets in today's shape. */
export async function repeatedAnswer(draft: Draft, request: Repeatable, first: AnswerRow): Promise<Answer> {
  const reply: Part = JSON.parse(first.body);
  const parts = [reply, ...(reply.items ?? [])].map((part) => ({ part, seq: part.entry?.seq ?? first.etag ?? 0 }));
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
  return anOlder ? { ...first, body: JSON.stringify(reply) } : first;
}
