// Who is asking, and what they may see. Who sees an entry, and how much of it, is decided only here.
import type { Entry, EntryActor } from '../../schemas/entry.js';
import type { FollowUp } from '../../schemas/result.js';

export type Role = EntryActor['role'];

export interface Actor extends EntryActor {
  /** Left out for the admin key. A provisioner's key has no campaign. */
  key?: { hash: string; campaignId?: string; expiresMs?: number };
  provisionerId?: string;
}

export const isGm = ({ role }: EntryActor): boolean => role === 'gm' || role === 'admin';

export const loggedActor = ({ role, userId, via, keyId }: Actor): EntryActor => ({ role, userId, via, keyId });

/** A co-GM has a `userId` too, and is no player by it. */
export const playerIdOf = ({ role, userId }: EntryActor): string | undefined =>
  role === 'player' ? userId : undefined;

/** A player, a co-GM or a provisioner is one actor, by whichever key. One user as a GM and as a player is two. */
export function identityOf({ role, userId, provisionerId, keyId }: Actor): string {
  if (userId) return `${role === 'player' ? 'user' : 'gm'}:${userId}`;
  if (provisionerId) return `provisioner:${provisionerId}`;
  return keyId ? `key:${keyId}` : 'admin';
}

export const owns = (actor: EntryActor, caster: { ownerId?: string } | undefined): boolean =>
  caster?.ownerId !== undefined && caster.ownerId === playerIdOf(actor);

/** Who, besides the GMs, sees an entry. It is stored with the entry. */
export function audienceOf({ visibility, actor }: Pick<Entry, 'visibility' | 'actor'>): string {
  if (visibility === 'public') return 'public';
  return playerIdOf(actor) ? identityOf(actor) : 'gm';
}

/** The audiences that an actor belongs to, or nothing for one who sees all. */
export function audiencesOf(actor: Actor): string[] | undefined {
  if (isGm(actor)) return undefined;
  return actor.userId ? ['public', identityOf(actor)] : ['public'];
}

/** What follows a secret action, or lands on a hidden caster, is secret too. */
export const inSecret = (followUp: FollowUp): FollowUp => ({
  ...followUp,
  input: { ...followUp.input, visibility: 'gm' },
});

const isSecret = ({ input }: FollowUp) => input.visibility === 'gm';

/** The entry as this actor may see it, if at all. */
export function entryFor(actor: Actor, entry: Entry, ownsItsCaster: boolean): Entry | undefined {
  const audiences = audiencesOf(actor);
  if (!audiences) return entry;
  if (!audiences.includes(audienceOf(entry))) return undefined;
  // An aim may name a hidden caster. A party's span, and which of its entries moved the clock, would count them.
  const { salt, used, party, clock, upgrade, aim, ...shown } = entry;
  const { rewoundTo, ...ownersResult } = entry.result;
  const { changes, followUps, casterChanges, ...publicResult } = ownersResult;
  // In a public entry, a secret follow-up is one that names a hidden target.
  if (followUps && entry.visibility === 'public') ownersResult.followUps = followUps.filter((each) => !isSecret(each));
  const effects = publicResult.effects.filter((effect) => !effect.private);
  return { ...shown, result: ownsItsCaster ? ownersResult : { ...publicResult, effects } };
}
