// A Discord member's seat at their server's table: the campaign, and a client with their rights and no more.
import { type Caster, type CastwrightClient, CastwrightError, type Schemas, unwrap } from 'castwright/client';
import type { Links } from './links.js';

export interface Bot {
  links: Links;
  connect(credentials: { key: string; onBehalfOf?: string }): CastwrightClient;
}

/** What the handlers need of a command, an autocomplete or a button press. */
export interface Interaction {
  /** Unique, so it serves as the idempotency key. */
  id: string;
  guildId: string;
  userId: string;
  isGm: boolean;
  options: Options;
}

export interface Options {
  key?: string;
  player?: string;
  caster?: string;
  spell?: string;
  modifier?: number;
  secret?: boolean;
  hours?: number;
}

/** A "no" to tell the member. */
export class Refusal extends Error {}

const ADVICE: Record<number, string> = {
  401: 'The campaign key is not accepted. A GM can give me one with /link.',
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

export class Seat {
  readonly api: CastwrightClient;
  readonly path: { campaignId: string };

  constructor(
    { links, connect }: Bot,
    readonly interaction: Interaction,
  ) {
    const link = links.get(interaction.guildId);
    if (!link) throw new Refusal('This server has no campaign yet. A GM can give it one with /link.');
    this.api = connect({ key: link.key, onBehalfOf: interaction.isGm ? undefined : interaction.userId });
    this.path = { campaignId: link.campaignId };
  }

  /** Those that the member may act for. */
  async casterNames(): Promise<Schemas['CasterName'][]> {
    return (await unwrap(this.api.GET('/v1/me'))).casters;
  }

  async casters(query: { ownerId?: string } = {}) {
    const params = { path: this.path, query: { ...query, limit: 500 } };
    return (await unwrap(this.api.GET('/v1/campaigns/{campaignId}/casters', { params }))).items;
  }

  /** The caster that the `caster` option names, or else the member's only one. */
  async caster(): Promise<Caster> {
    const { userId, options } = this.interaction;
    const [found, another] = await (options.caster ? this.named(options.caster) : this.casters({ ownerId: userId }));
    if (another) throw new Refusal('Which caster? Pick one from the list of the caster option.');
    if (found) return unwrap(this.api.caster(found.url).get());
    if (options.caster) throw new Refusal(`You have no caster called "${options.caster}".`);
    throw new Refusal('You have no caster. A GM can give you one with /assign, or name one in the caster option.');
  }

  /** Autocomplete sends an id; a member who types ahead of it sends a name. */
  private async named(text: string) {
    const all = await this.casterNames();
    const chosen = all.find(({ id }) => id === text);
    return chosen ? [chosen] : all.filter(({ name }) => name.toLowerCase() === text.toLowerCase());
  }
}
