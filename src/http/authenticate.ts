// Finds out who is asking, and whether that role may call the route.
import type { IncomingHttpHeaders } from 'node:http';
import { MAX_NAME_LENGTH } from '../../schemas/build.js';
import { type Actor, isGm, type Role } from '../campaign/actor.js';
import { forbidden, invalid, noCampaign, unauthorized } from '../rules/problems.js';
import { formats } from '../rules/validation/formats.js';
import { adminKeyChecker, campaignOfKey, hashKey, requireStanding, type UsableKey } from '../store/keys.js';
import { isProvisionerKey, provisionerKeyFinder } from '../store/provisioners.js';
import type { Store } from '../store/store.js';

/** Who may call a route, besides the admin. In its own campaigns, a provisioner is a GM. */
export const ROLES = {
  admin: [],
  provisioners: ['provisioner'],
  gm: ['gm'],
  players: ['gm', 'player'],
  members: ['gm', 'player', 'viewer'],
} satisfies Record<string, (Role | 'provisioner')[]>;
export type Access = 'open' | keyof typeof ROLES;

/** What a request claims, and what its route needs. */
export interface Claim {
  /** Empty if no key was sent. */
  hash: string;
  /** A campaign's key has the first, and a provisioner's the second. Anything else can only be the admin key. */
  keysCampaignId?: string;
  isProvisioners: boolean;
  onBehalfOf?: string;
  onBehalfRole?: string;
  access: keyof typeof ROLES;
  /** The campaign in the path. */
  campaignId?: string;
}

export function claimOf(headers: IncomingHttpHeaders, access: Claim['access'], campaignId?: string): Claim {
  const key = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  const keysCampaignId = campaignOfKey(key);
  return {
    hash: key && hashKey(key),
    keysCampaignId,
    isProvisioners: !keysCampaignId && isProvisionerKey(key),
    onBehalfOf: headers['on-behalf-of']?.toString(),
    onBehalfRole: headers['on-behalf-role']?.toString(),
    access,
    campaignId,
  };
}

function holderOfKey(
  { hash, id, role, user_id, expires_ms, provisioner_id }: Omit<UsableKey, 'issuer_hash'>,
  campaignId?: string,
): Actor {
  const key = { hash, campaignId, expiresMs: expires_ms ?? undefined };
  if (provisioner_id) return { role, via: 'provisioner', keyId: id, key, provisionerId: provisioner_id };
  return { role, userId: role === 'player' ? (user_id ?? undefined) : undefined, keyId: id, key };
}

function onBehalf(holder: Actor, { onBehalfOf: userId = '', onBehalfRole: role = 'player' }: Claim): Actor {
  if (!isGm(holder)) throw forbidden("Only a GM's key or the admin key may act on behalf of a player.", 'On-Behalf-Of');
  if (userId.length > MAX_NAME_LENGTH || !formats.line.test(userId)) {
    invalid('', `The header On-Behalf-Of must be a userId of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  if (role !== 'player' && role !== 'gm') invalid('', 'The header On-Behalf-Role must be player or gm.');
  return { ...holder, role, userId, via: holder.via ?? (holder.role === 'admin' ? 'admin' : 'gm') };
}

const ROLE_WORDS: Record<Role | 'provisioner', string> = {
  admin: "the server's admin",
  provisioner: 'a provisioner',
  gm: 'a GM',
  player: 'a player',
  viewer: 'a viewer',
};

function admit(holder: Actor, claim: Claim): Actor {
  const { onBehalfOf, onBehalfRole, access, campaignId, keysCampaignId = campaignId } = claim;
  if (campaignId !== undefined && keysCampaignId !== campaignId) throw noCampaign(campaignId);
  const actor = onBehalfOf === undefined && onBehalfRole === undefined ? holder : onBehalf(holder, claim);
  const roles: string[] = ROLES[access];
  const asProvisioner = actor.provisionerId !== undefined && actor === holder;
  if (actor.role === 'admin' || roles.includes(actor.role) || (asProvisioner && roles.includes('provisioner')))
    return actor;
  const forHosts = access === 'admin' || access === 'provisioners';
  const allowed = [...(forHosts ? (['admin'] as const) : []), ...ROLES[access]].map((role) => ROLE_WORDS[role]);
  throw forbidden(
    `Only ${allowed.join(' or ')} may do this, and you are ${ROLE_WORDS[asProvisioner ? 'provisioner' : actor.role]}.`,
  );
}

export class Authenticator {
  private readonly isAdminKey: (hash: string) => Promise<boolean>;
  private readonly findProvisionerKey: ReturnType<typeof provisionerKeyFinder>;

  constructor(private readonly store: Store) {
    this.isAdminKey = adminKeyChecker(store.db);
    this.findProvisionerKey = provisionerKeyFinder(store.db);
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
    const key = campaignId && this.store.rememberedKey(campaignId, hash);
    try {
      return key ? admit(holderOfKey(key, keysCampaignId), claim) : undefined;
    } catch {
      // Even a refusal is given only from the present state, by `check`.
      return undefined;
    }
  }

  private async holderOf({ hash, keysCampaignId, isProvisioners, campaignId }: Claim): Promise<Actor> {
    if (!hash) throw unauthorized('Send a key in the header "Authorization: Bearer KEY".');
    if (isProvisioners) return this.provisionerIn(campaignId, hash);
    if (keysCampaignId === undefined) {
      if (await this.isAdminKey(hash)) return { role: 'admin' };
      throw unauthorized();
    }
    const key = await this.store.run(keysCampaignId, { keyHash: hash, work: (draft) => draft.key(hash) });
    return holderOfKey(requireStanding(key), keysCampaignId);
  }

  private async provisionerIn(campaignId: string | undefined, hash: string): Promise<Actor> {
    const campaign = campaignId && formats.id.test(campaignId) ? campaignId : '';
    const key = requireStanding(await this.findProvisionerKey({ key_hash: hash, campaign }));
    if (campaignId !== undefined && !key.owns) throw noCampaign(campaignId);
    return holderOfKey({ ...key, role: 'gm', user_id: null });
  }
}
