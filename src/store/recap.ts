import type { Db } from '../../db/tables.js';
import { type Actor, audiencesOf } from '../campaign/actor.js';
import { Recapitulation } from '../campaign/recap.js';
import { NEW_SESSION } from '../campaign/table-talk.js';
import type { Registry } from '../rules/registry.js';
import { readEntries, readPage } from './log.js';

/** It reads only the entries that the actor may see; by default, those since the last of them that started a session. */
export async function recapOf(
  { db, registry }: { db: Db; registry: Registry },
  campaignId: string,
  actor: Actor,
  since?: number,
) {
  const visible = { audiences: audiencesOf(actor), abridged: true };
  async function lastStart(): Promise<number> {
    const filter = { ...visible, outcome: [NEW_SESSION], action: ['note'], order: 'desc' } as const;
    return (await readPage(db, campaignId, filter, 1)).rows[0]?.seq ?? 0;
  }
  const afterSeq = since ?? (await lastStart());
  const recap = new Recapitulation(registry);
  const counted = { ...visible, action: recap.actions, afterSeq, order: 'asc' } as const;
  for await (const entry of readEntries(db, campaignId, counted)) recap.add(entry);
  return { afterSeq, items: recap.items };
}
