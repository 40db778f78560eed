// The keys that this browser has been given. Each tab keeps to its own, so a GM can try a player's link beside it.
import { type Schemas, unwrap } from '../../client/index.js';
import { cache, campaignQueryKey } from './cache.js';
import { connect, refusal } from './connection.js';
import { remembered } from './remembered.js';

export interface HeldKey {
  key: string;
  role: Schemas['Me']['role'];
  userId?: string;
  campaign?: { id: string; name: string };
}

/** The most recently used comes first. */
export const keyring = remembered<HeldKey[]>(localStorage, 'keys', []);
export const keyOfTab = remembered(sessionStorage, 'key', '');

/** A newer key for the same seat takes the older one's place. An admin key is never dropped: it was shown only once. */
const replaces = (newer: HeldKey, older: HeldKey) =>
  newer.key === older.key ||
  (newer.campaign &&
    newer.campaign.id === older.campaign?.id &&
    newer.role === older.role &&
    newer.userId === older.userId);

export function takeUp(held: HeldKey): void {
  keyring.set([held, ...keyring.get().filter((older) => !replaces(held, older))]);
  keyOfTab.set(held.key);
}

export const forget = (key: string) => keyring.set(keyring.get().filter((held) => held.key !== key));

export const opens = ({ campaign }: HeldKey, campaignId: string) => !campaign || campaign.id === campaignId;

export function linkWith(key: string, host?: string): string {
  const link = new URL(`#key=${encodeURIComponent(key)}`, location.href);
  // People also type a scheme or a port, and `hostname` would then ignore it all.
  const typed = `http://${host?.replace(/^\w+:\/\//, '') ?? ''}`;
  if (URL.canParse(typed)) link.hostname = new URL(typed).hostname;
  return link.href;
}

export function keyInLink(link: string): string | undefined {
  const [, fragment] = link.split('#');
  return new URLSearchParams(fragment).get('key') ?? undefined;
}

/** Asks the service what a key is, keeps it, and returns the screen that it opens on. */
export async function signIn(key: string): Promise<string> {
  // A header cannot carry such text, and so it is no key.
  if (!/^[!-~]+$/.test(key)) throw refusal(401, 'unauthorized', 'That is not a key.');
  const { role, userId, campaign, casters } = await unwrap(connect(key).client.GET('/v1/me'));
  takeUp({ key, role, userId, campaign: campaign ? { id: campaign.id, name: campaign.name } : undefined });
  if (!campaign) return '/';
  cache.setQueryData(campaignQueryKey(key, campaign.id), campaign);
  const [own, another] = role === 'player' ? casters : [];
  return `/campaigns/${campaign.id}${own && !another ? `/casters/${own.id}` : ''}`;
}
