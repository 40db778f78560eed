// A Discord member's seat at the server's table: the campaign, and a client with that member's rights and no more.
import {
  type Caster,
  type CastwrightClient,
  CastwrightError,
  type ClientOptions,
  type Entry,
  type operations,
  type Schemas,
  unwrap,
} from 'castwright/client';
import type { Links } from './links.js';

export interface Bot {
  links: Links;
  /** Without one, the bot plays only the campaigns that GMs link. */
  provisionerKey?: string;
  /** Where members' browsers reach Castwright. */
  appUrl: string;
  connect(credentials: Pick<ClientOptions, 'key' | 'onBehalfOf' | 'onBehalfRole'>): CastwrightClient;
}

/** What the handlers need of a command, an autocomplete or a button press. */
export interface Interaction {
  /** Unique, so it serves as the idempotency key. */
  id: string;
  guildId: string;
  guildName?: string;
  userId: string;
  isGm: boolean;
  options: Options;
}

export interface Options {
  key?: string;
  player?: string;
  caster?: string;
  spell?: string;
  spells?: string;
  class?: string;
  targets?: string;
  saved?: string;
  against?: string;
  readied?: boolean;
  bid?: number;
  title?: string;
  modifier?: number;
  secret?: boolean;
  hours?: number;
}

/** A "no" to tell the member. */
export class Refusal extends Error {}

const ADVICE: Record<number, string> = {
  401: 'My key is not accepted. If it came from /link, a GM can link another. Otherwise, tell whoever runs me.',
  412: 'That button is out of date: the caster has changed since.',
};

/** What to tell the member of an error that is an answer, from the bot or from Castwright. */
export function reasonOf(error: unknown): string | undefined {
  if (error instanceof CastwrightError) return ADVICE[error.status] ?? error.message;
  return error instanceof Refusal ? error.message : undefined;
}

export function requireGm({ isGm }: Interaction): void {
  if (!isGm) throw new Refusal('Only a GM may do that: a member with the Manage Server permission.');
}

export type Named = Schemas['CasterName'];

/** Autocomplete sends an id; a member who types ahead of it sends a name. */
export function named(casters: Named[], text: string): Named[] {
  const chosen = casters.find(({ id }) => id === text);
  return chosen ? [chosen] : casters.filter(({ name }) => name.toLowerCase() === text.toLowerCase());
}

async function* pages<Item>(read: (cursor?: string) => Promise<{ items: Item[]; next: string | null }>) {
  for (let cursor: string | undefined; ; ) {
    const { items, next } = await read(cursor);
    yield* items;
    if (!next) return;
    cursor = next;
  }
}

export class Seat {
  readonly api: CastwrightClient;
  /** Sees only what is public: it speaks for the server's own id, which is no member's. */
  readonly onlooker: CastwrightClient;
  readonly path: { campaignId: string };

  constructor(
    readonly bot: Bot,
    readonly interaction: Interaction,
    campaignId: string,
    key: string,
  ) {
    const { userId, guildId, isGm } = interaction;
    this.api = bot.connect({ key, onBehalfOf: userId, onBehalfRole: isGm ? 'gm' : 'player' });
    this.onlooker = bot.connect({ key, onBehalfOf: guildId });
    this.path = { campaignId };
  }

  /** Those that the member may act for. */
  async casterNames(): Promise<Named[]> {
    return (await unwrap(this.api.GET('/v1/campaigns/{campaignId}/me', { params: { path: this.path } }))).casters;
  }

  private async casters(query: { ownerId?: string } = {}): Promise<Named[]> {
    const all = [];
    const read = (cursor?: string) => {
      const params = { path: this.path, query: { ...query, limit: 500, cursor } };
      return unwrap(this.api.GET('/v1/campaigns/{campaignId}/casters', { params }));
    };
    for await (const caster of pages(read)) all.push(caster);
    return all;
  }

  /** Those that the member may know of. A GM's list would bring every sheet with it. */
  visibleCasters(): Promise<Named[]> {
    return this.interaction.isGm ? this.casterNames() : this.casters();
  }

  /** Newest first, unless the query has `afterSeq`. */
  entries(query: operations['listEntries']['parameters']['query']): AsyncGenerator<Entry> {
    return pages((cursor) => {
      const params = { path: this.path, query: { ...query, cursor } };
      return unwrap(this.api.GET('/v1/campaigns/{campaignId}/log', { params }));
    });
  }

  /** For entries that lie close together, as those of one action do. */
  async entriesAt(seqs: number[]): Promise<Entry[]> {
    if (seqs.length === 0) return [];
    const [first, last] = [Math.min(...seqs), Math.max(...seqs)];
    const found = [];
    for await (const entry of this.entries({ afterSeq: first - 1, limit: Math.min(500, last - first + 1) })) {
      if (seqs.includes(entry.seq)) found.push(entry);
      if (entry.seq >= last) break;
    }
    return found;
  }

  /** The caster that the `caster` option names, or else the member's only one. */
  async caster(): Promise<Caster> {
    const { userId, options } = this.interaction;
    const [found, another] = options.caster
      ? named(await this.casterNames(), options.caster)
      : await this.casters({ ownerId: userId });
    if (another) throw new Refusal('Which caster? Pick one from the list of the caster option.');
    if (found) return unwrap(this.api.caster(found.url).get());
    if (options.caster) throw new Refusal(`You have no caster called "${options.caster}".`);
    throw new Refusal('You have no caster. A GM can give you one with /assign, or name one in the caster option.');
  }
}
