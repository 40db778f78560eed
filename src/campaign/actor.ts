// Who is asking, and what they may see. Who sees an entry, and how much of it, is decided only here.
import type { Entry, EntryActor } from '../../schemas/entry.js';

export type Role = EntryActor['role'];

export interface Actor extends EntryActor {
  /** Left out for the admin key. */
  key?: { campaignId: string; hash: string };
}

export const isGm = ({ role }: Actor): boolean => role === 'gm' || role === 'admin';

export const loggedActor = ({ role, userId, keyId }: Actor): EntryActor => ({ role, userId, keyId });

/** One player is one actor, whichever key he comes by. */
export const identityOf = ({ userId, keyId }: EntryActor): string =>
  userId ? `user:${userId}` : keyId ? `key:${keyId}` : 'admin';

export const owns = (actor: Actor, caster: { ownerId?: string } | undefined): boolean =>
  actor.userId !== undefined && caster?.ownerId === actor.userId;

/** Who, besides the GMs, sees an entry. It is stored with the entry. */
export function audienceOf({ visibility, actor }: Pick<Entry, 'visibility' | 'actor'>): string {
  if (visibility === 'public') return 'public';
  return actor.userId ? identityOf(actor) : 'gm';
}

/** The audiences that an actor belongs to, or nothing for one who sees all. */
export function audiencesOf(actor: Actor): string[] | undefined {
  if (isGm(actor)) return undefined;
  return actor.userId ? ['public', identityOf(actor)] : ['public'];
}

/** The entry as this actor may see it, if he may. */
export function entryFor(actor: Actor, entry: Entry, ownsItsCaster: boolean): Entry | undefined {
  const audiences = audiencesOf(actor);
  if (!audiences) return entry;
  if (!audiences.includes(audienceOf(entry))) return undefined;
  // A party's span would count its hidden casters.
  const { salt, used, party, ...shown } = entry;
  const { changes, followUps, casterChanges, ...publicResult } = entry.result;
  return ownsItsCaster ? shown : { ...shown, result: publicResult };
}
