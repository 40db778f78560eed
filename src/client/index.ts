// `castwright/client`, for Node and browsers. It imports nothing of the server.
import createFetchClient, { type Client } from 'openapi-fetch';
import type { AnyRulesetPaths } from './any-ruleset.js';
import { type CasterClient, casterAt } from './caster.js';
import { type EventsOptions, streamEntries } from './events.js';
import { withRetries } from './retries.js';
import type { paths } from './schema.js';
import type { Entry, Fetch } from './types.js';

export type {
  CalculatorBody,
  CalculatorResult,
  RulesetDescription,
  SimulationScript,
  SpellSearch,
  UndoResult,
} from './any-ruleset.js';
export type { ActOptions, CallOptions, CasterClient, EditOptions } from './caster.js';
export { CastwrightError, unwrap } from './error.js';
export type { EventsOptions, StreamState } from './events.js';
export type { components, operations, paths } from './schema.js';
export type * from './types.js';

export interface ClientOptions {
  /** Such as `http://127.0.0.1:3000`. */
  baseUrl: string;
  /** The calculator needs none. */
  key?: string;
  /** With a GM, provisioner or admin key: the user to act as. */
  onBehalfOf?: string;
  /** That user is a player, unless this makes them a co-GM. */
  onBehalfRole?: 'player' | 'gm';
  fetch?: Fetch;
  /** How often to repeat a safe request after a network error, a 429 or a 503. 3 by default. */
  retries?: number;
}

export interface CastwrightClient extends Client<paths & AnyRulesetPaths> {
  /** A campaign's entries as they are written, with no gap or repeat. Only a refusal ends it, with a `CastwrightError`. */
  events(campaignId: string, options?: EventsOptions): AsyncGenerator<Entry, void>;
  /** For code that serves every ruleset: `client.caster(caster.url).act('cast', { spell })`. */
  caster(url: string): CasterClient;
}

export function createClient(settings: ClientOptions): CastwrightClient {
  const { key, onBehalfOf, onBehalfRole, retries = 3, fetch = (request) => globalThis.fetch(request) } = settings;
  const direct = {
    baseUrl: settings.baseUrl.replace(/\/$/, ''),
    headers: {
      Authorization: key === undefined ? undefined : `Bearer ${key}`,
      'On-Behalf-Of': onBehalfOf,
      'On-Behalf-Role': onBehalfRole,
    },
    fetch,
  };
  const retrying = { ...direct, fetch: withRetries(fetch, retries) };
  return {
    ...createFetchClient<paths & AnyRulesetPaths>(retrying),
    events: (campaignId, options) => streamEntries(createFetchClient<paths>(direct), campaignId, options),
    caster: (url) => casterAt(retrying, url),
  };
}
