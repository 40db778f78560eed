// A stored caster of any ruleset, reached by its `url`.
import createFetchClient, { type ClientOptions } from 'openapi-fetch';
import type { Input, Replies, SimulationScript, SpellSearch, UndoResult } from './any-ruleset.js';
import type { ActionResult, Caster, Menu, Preview, Schemas, Simulation } from './types.js';

interface Sent<Data, Body = Input> {
  requestBody: { content: { 'application/json': Body } };
  responses: Replies<Data>;
}

interface Action<Data> extends Sent<Data> {
  parameters: { path: { action: string } };
}

/** What the routes below every caster's `url` have in common. */
interface CasterPaths {
  '': { get: { responses: Replies<Caster> }; patch: Sent<Caster> };
  '/spells': { get: { parameters: { query: SpellSearch }; responses: Replies<Schemas['SpellList']> } };
  '/menu': { post: Sent<Menu> };
  '/simulate': { post: Sent<Simulation, SimulationScript> };
  '/undo': { post: Sent<UndoResult, { note?: string }> };
  '/{action}': { post: Action<ActionResult> };
  '/{action}/preview': { post: Action<Preview> };
}

export interface CallOptions {
  signal?: AbortSignal;
}

export interface EditOptions extends CallOptions {
  /** Act only if this is still the caster's latest entry: a result's `entry.seq`, or an `ETag`. */
  ifMatch?: number | string;
}

export interface ActOptions extends EditOptions {
  idempotencyKey?: string;
}

const matching = (tag: EditOptions['ifMatch']) => ({ 'If-Match': typeof tag === 'number' ? `"${tag}"` : tag });

const writing = ({ ifMatch, idempotencyKey, ...call }: ActOptions) => ({
  ...call,
  headers: { ...matching(ifMatch), 'Idempotency-Key': idempotencyKey },
});

export function casterAt(options: ClientOptions & { baseUrl: string }, url: string) {
  // Anything else, joined to the base URL, could carry the key to another host.
  if (!url.startsWith('/v1/campaigns/')) throw new TypeError(`"${url}" is not a caster's url.`);
  const client = createFetchClient<CasterPaths>({ ...options, baseUrl: options.baseUrl + url });
  return {
    get: (call: CallOptions = {}) => client.GET('', { ...call }),

    /** Takes a JSON Merge Patch. */
    edit: (body: Input, { ifMatch, ...call }: EditOptions = {}) =>
      client.PATCH('', { ...call, headers: matching(ifMatch), body }),

    /** The spells that the caster could cast now. */
    spells: (query: SpellSearch = {}, call: CallOptions = {}) => client.GET('/spells', { ...call, params: { query } }),

    /** Every spell that can be cast now with these inputs of a cast, with its chance and its costs. */
    menu: (body: Input = {}, call: CallOptions = {}) => client.POST('/menu', { ...call, body }),

    simulate: (body: SimulationScript, call: CallOptions = {}) => client.POST('/simulate', { ...call, body }),

    preview: (action: string, body: Input, call: CallOptions = {}) =>
      client.POST('/{action}/preview', { ...call, params: { path: { action } }, body }),

    act: (action: string, body: Input, call: ActOptions = {}) =>
      client.POST('/{action}', { ...writing(call), params: { path: { action } }, body }),

    /** Takes back the caster's latest action. For GMs. */
    undo: (body: { note?: string } = {}, call: ActOptions = {}) => client.POST('/undo', { ...writing(call), body }),
  };
}

export type CasterClient = ReturnType<typeof casterAt>;
