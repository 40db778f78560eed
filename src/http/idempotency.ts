import type { IncomingHttpHeaders } from 'node:http';
import type { AnswerRow } from '../../db/tables.js';
import { type Actor, identityOf } from '../campaign/actor.js';
import { canonicalJson, sha256 } from '../campaign/digest.js';
import { invalid, refuse } from '../rules/problems.js';
import type { Draft } from '../store/draft.js';

export type Answer = Pick<AnswerRow, 'status' | 'etag' | 'body'>;

export type Repeatable = Pick<AnswerRow, 'actor' | 'key' | 'fingerprint'>;

/** An hour more than is promised, for clocks that differ. */
export const ANSWERS_KEPT_MS = 25 * 60 * 60 * 1000;

interface Request {
  actor: Actor;
  headers: IncomingHttpHeaders;
  url: string;
  body: unknown;
}

export function repeatableOf({ actor, headers, url, body }: Request): Repeatable | undefined {
  const key = headers['idempotency-key']?.toString().replace(/^"(.*)"$/, '$1');
  if (key === undefined) return undefined;
  if (!/^[ -~]{1,255}$/.test(key))
    invalid('', 'The header Idempotency-Key must be 1 to 255 printable ASCII characters.');
  return { actor: identityOf(actor), key, fingerprint: sha256(canonicalJson([url, body])) };
}

/** Gives a repeat the first answer. The answer is stored with the entry, so there is never one without the other. */
export async function once(draft: Draft, request: Repeatable, answer: () => Promise<Answer>): Promise<Answer> {
  const first = draft.answerTo(request);
  if (first?.fingerprint === request.fingerprint) return first;
  if (first) refuse('idempotency-key-reused', 'This Idempotency-Key was already used with another path or body.');
  const made = await answer();
  draft.keepAnswer({ campaign_id: draft.campaign.id, at_ms: Date.now(), ...request, ...made });
  return made;
}
