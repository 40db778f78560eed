// Finds out who is asking, and whether that role may call the route.
import type { IncomingHttpHeaders } from 'node:http';
import { MAX_NAME_LENGTH } from '../../schemas/build.js';
import type { Actor, Role } from '../campaign/actor.js';
import { forbidden, invalid, noCampaign, unauthorized } from '../rules/problems.js';
import { formats } from '../rules/validation/formats.js';
import { adminKeyChecker, campaignOfKey, hashKey, type StoredKey } from '../store/keys.js';
import type { Store } from '../store/store.js';

/** Who may call a route, besides the admin. */
export const ROLES = {
  admin: [],
  gm: ['gm'],
  players: ['gm', 'player'],
  members: ['gm', 'player', 'viewer'],
} satisfies Record<string, Role[]>;
export type Access = 'open' | keyof typeof ROLES;

/** What a request claims, and what its route needs. */
export interface Claim {
  /** Empty if no key was sent. */
  hash: string;
  /** Left out for what can only be the admin key. */
  keysCampaignId?: string;
  onBehalfOf?: string;
  access: keyof typeof ROLES;
  /** The campaign in the path. */
  campaignId?: string;
}

export function claimOf(headers: IncomingHttpHeaders, access: Claim['access'], campaignId?: string): Claim {
  const key = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  const onBehalfOf = headers['on-behalf-of']?.toString();
  return { hash: key && hashKey(key), keysCampaignId: campaignOfKey(key), onBehalfOf, access, campaignId };
}

function holderOfKey({ campaign_id, hash, id, role, user_id }: StoredKey): Actor {
  const userId = role === 'player' ? (user_id ?? undefined) : undefined;
  return { role, userId, keyId: id, key: { campaignId: campaign_id, hash } };
}

function asPlayer(holder: Actor, userId: string): Actor {
  if (holder.role !== 'gm' && holder.role !== 'admin')
    throw forbidden("Only a GM's key or the admin key may act on behalf of a player.", 'On-Behalf-Of');
  if (userId.length > MAX_NAME_LENGTH || !formats.line.test(userId)) {
    invalid('', `The header On-Behalf-Of must be a userId of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  return { ...holder, role: 'player', userId, via: holder.role };
}

const ROLE_WORDS: Record<Role, string> = {
  admin: "the server's admin",
  gm: 'a GM',
  player: 'a player',
  viewer: 'a viewer',
};

function admit(holder: Actor, { onBehalfOf, access, campaignId }: Claim): Actor {
  if (campaignId !== undefined && holder.key && holder.key.campaignId !== campaignId) throw noCampaign(campaignId);
  const actor = onBehalfOf === undefined ? holder : asPlayer(holder, onBehalfOf);
  const roles: Role[] = ['admin', ...ROLES[access]];
  if (roles.includes(actor.role)) return actor;
  const allowed = ROLES[access].map((role) => ROLE_WORDS[role]).join(' or ') || ROLE_WORDS.admin;
  throw forbidden(`Only ${allowed} may do this, and you are ${ROLE_WORDS[actor.role]}.`);
}

export class Authenticator {
  private readonly isAdminKey: (hash: string) => Promise<boolean>;

  constructor(private readonly store: Store) {
    this.isAdminKey = adminKeyChecker(store.db);
  }

  /** Checks the key, the campaign and the role against the database as it is now. */
  async check(claim: Claim): Promise<Actor> {
    const actor = admit(await this.holderOf(claim), claim);
    const { campaignId } = claim;
    if (actor.key || campaignId === undefined) return actor;
    if (!formats.id.test(campaignId) || !(await this.store.campaign(campaignId))) throw noCampaign(campaignId);
    return actor;
  }

  /** The actor of a key that this server remembers, without a query. The key may since have been revoked. */
  remembered(claim: Claim): Actor | undefined {
    const { campaignId, keysCampaignId, hash } = claim;
    const key = campaignId && keysCampaignId === campaignId && this.store.rememberedKey(campaignId, hash);
    try {
      return key ? admit(holderOfKey(key), claim) : undefined;
    } catch {
      // Even a refusal is given only from the present state, by `check`.
      return undefined;
    }
  }

  private async holderOf({ hash, keysCampaignId }: Claim): Promise<Actor> {
    if (!hash) throw unauthorized('Send a key in the header "Authorization: Bearer KEY".');
    if (keysCampaignId === undefined) {
      if (await this.isAdminKey(hash)) return { role: 'admin' };
      throw unauthorized();
    }
    const key = await this.store.run(keysCampaignId, { keyHash: hash, work: (draft) => draft.key(hash) });
    if (!key) throw unauthorized();
    return holderOfKey(key);
  }
}
