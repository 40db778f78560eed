// Lets a request in, and runs its jobs as the one who asked.
import type { IncomingHttpHeaders } from 'node:http';
import type { Selectable } from 'kysely';
import type { KeyRow } from '../../db/tables.js';
import { MAX_NAME_LENGTH } from '../../schemas/build.js';
import { type Actor, isGm, type Role } from '../campaign/actor.js';
import { forbidden, invalid, noCampaign, unauthorized } from '../rules/problems.js';
import { formats } from '../rules/validation/formats.js';
import { batched } from '../store/batcher.js';
import { campaignOfKey, hashKey } from '../store/keys.js';
import type { Job, Store } from '../store/store.js';

/** Who may call a route, besides the admin. */
export const ROLES = {
  admin: [],
  gm: ['gm'],
  players: ['gm', 'player'],
  members: ['gm', 'player', 'viewer'],
} satisfies Record<string, Role[]>;
export type Access = 'open' | keyof typeof ROLES;

export interface Credential {
  /** Empty if no key was sent. */
  hash: string;
  /** Left out for what can only be the admin key. */
  campaignId?: string;
  onBehalfOf?: string;
}

export function credentialOf(headers: IncomingHttpHeaders): Credential {
  const key = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  return { hash: key && hashKey(key), campaignId: campaignOfKey(key), onBehalfOf: headers['on-behalf-of']?.toString() };
}

function actorOfKey({ campaign_id, hash, id, role, user_id }: Selectable<KeyRow>): Actor {
  const userId = role === 'player' ? (user_id ?? undefined) : undefined;
  return { role, userId, keyId: id, key: { campaignId: campaign_id, hash } };
}

function asPlayer(holder: Actor, userId: string): Actor {
  if (!isGm(holder)) throw forbidden('Only an admin or GM key may send On-Behalf-Of.');
  if (userId.length > MAX_NAME_LENGTH || !formats.line.test(userId)) {
    invalid('', `The header On-Behalf-Of must be a userId of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  return { ...holder, role: 'player', userId };
}

function admit(
  holder: Actor,
  { onBehalfOf }: Credential,
  access: keyof typeof ROLES,
  campaignId: string | undefined,
): Actor {
  if (campaignId !== undefined && holder.key && holder.key.campaignId !== campaignId) throw noCampaign(campaignId);
  const actor = onBehalfOf === undefined ? holder : asPlayer(holder, onBehalfOf);
  const roles: Role[] = ['admin', ...ROLES[access]];
  if (!roles.includes(actor.role))
    throw forbidden(`This needs the role ${roles.join(' or ')}; yours is ${actor.role}.`);
  return actor;
}

export class Gate {
  private readonly isAdminKey = batched(async () => {
    const stored = await this.store.db.selectFrom('admin_key').select('hash').executeTakeFirst();
    return (hash: string) => hash === stored?.hash;
  });

  constructor(private readonly store: Store) {}

  /** Checks the key, the campaign and the role against the database as it is now. */
  async enter(credential: Credential, access: keyof typeof ROLES, campaignId?: string): Promise<Actor> {
    const actor = admit(await this.holderOf(credential), credential, access, campaignId);
    if (actor.key || campaignId === undefined) return actor;
    if (!formats.id.test(campaignId) || !(await this.store.campaignRow(campaignId))) throw noCampaign(campaignId);
    return actor;
  }

  /** Lets in a key that this server remembers, without a query. For routes whose whole work is in `run`, which checks again. */
  remembered(credential: Credential, access: keyof typeof ROLES, campaignId: string): Actor | undefined {
    const key = credential.campaignId === campaignId && this.store.rememberedKey(campaignId, credential.hash);
    try {
      return key ? admit(actorOfKey(key), credential, access, campaignId) : undefined;
    } catch {
      // Even a refusal is given only from the present state, by `enter`.
      return undefined;
    }
  }

  /** Runs a job only if the actor's key still stands at that point of the campaign's history. */
  run<Result>({ key }: Actor, campaignId: string, job: Omit<Job<Result>, 'missing'>): Promise<Result> {
    return this.store.run(campaignId, {
      alone: job.alone,
      idempotencyKey: job.idempotencyKey,
      missing: () => (key ? unauthorized() : noCampaign(campaignId)),
      async work(draft) {
        if (key && !(await draft.key(key.hash))) throw unauthorized();
        return job.work(draft);
      },
    });
  }

  private async holderOf({ hash, campaignId }: Credential): Promise<Actor> {
    if (!hash) throw unauthorized('Send a key in the header "Authorization: Bearer KEY".');
    if (campaignId === undefined) {
      if (await this.isAdminKey(hash)) return { role: 'admin' };
      throw unauthorized();
    }
    const key = await this.store.run(campaignId, { work: (draft) => draft.key(hash), missing: unauthorized });
    if (!key) throw unauthorized();
    return actorOfKey(key);
  }
}
