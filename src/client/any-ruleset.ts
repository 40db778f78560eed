// The paths that each ruleset has, with the ruleset as a parameter: for generic code, and for a host's own rulesets.
import type { paths } from './schema.js';
import type { ActionResult, Caster, Menu, Pool, Preview, Problem, Schemas, Simulation } from './types.js';

export type Input = Record<string, unknown>;

export interface Replies<Data> {
  200: { content: { 'application/json': Data } };
  default: { content: { 'application/problem+json': Problem } };
}

interface Get<Parameters, Data> {
  parameters: Parameters;
  responses: Replies<Data>;
}

interface Send<Parameters, Body, Data> extends Get<Parameters, Data> {
  requestBody: { content: { 'application/json': Body } };
}

interface At<Name extends string> {
  path: Record<Name, string>;
  header?: { 'Idempotency-Key'?: string; 'If-Match'?: string; 'On-Behalf-Of'?: string; 'On-Behalf-Role'?: string };
}

type R = '/v1/rulesets/{ruleset}';
type Casters = '/v1/campaigns/{campaignId}/casters/{ruleset}';
type InCampaign = 'campaignId' | 'ruleset';

type BuiltInId = keyof paths extends infer Path ? (Path extends `/v1/rulesets/${infer Id}/pools` ? Id : never) : never;

/** What `GET /v1/rulesets/{ruleset}` answers, with the schemas to build forms from. */
export type RulesetDescription =
  paths[`/v1/rulesets/${BuiltInId}`]['get']['responses'][200]['content']['application/json'];

export interface SpellSearch {
  q?: string;
  limit?: number;
}

/** A sheet, and whatever inputs the action takes. */
export interface CalculatorBody extends Input {
  sheet: object;
  options?: object;
}

export type CalculatorResult = Omit<ActionResult, 'entry'>;

interface NewCaster extends Partial<Pick<Caster, 'id' | 'ownerId' | 'hidden'>> {
  name: string;
  sheet: object;
}

/** What to simulate. For a stored caster, both sets of options are laid over the campaign's. */
export interface SimulationScript {
  steps: { action: string; input?: object }[];
  runs: number;
  seed?: number;
  options?: object;
  compare?: { options: object };
}

export type UndoResult = Schemas['UndoResult'];

/** An action by parameter, or one that every ruleset has. */
type ActionPaths<Base extends string, Name extends string, Body, Result> = Record<
  `${Base}/{action}`,
  { post: Send<At<Name | 'action'>, Body, Result> }
> &
  Record<`${Base}/{action}/preview`, { post: Send<At<Name | 'action'>, Body, Preview> }> &
  Record<`${Base}/${'cast' | 'pass-time' | 'adjust'}`, { post: Send<At<Name>, Body, Result> }> &
  Record<`${Base}/cast/preview`, { post: Send<At<Name>, Body, Preview> }>;

export interface AnyRulesetPaths
  extends ActionPaths<R, 'ruleset', CalculatorBody, CalculatorResult>,
    ActionPaths<`${Casters}/{casterId}`, InCampaign | 'casterId', Input, ActionResult> {
  '/v1/rulesets/{ruleset}': { get: Get<At<'ruleset'>, RulesetDescription> };
  '/v1/rulesets/{ruleset}/spells': { get: Get<At<'ruleset'> & { query?: SpellSearch }, Schemas['SpellList']> };
  '/v1/rulesets/{ruleset}/pools': { post: Send<At<'ruleset'>, CalculatorBody, { pools: Record<string, Pool> }> };
  '/v1/rulesets/{ruleset}/simulate': { post: Send<At<'ruleset'>, CalculatorBody & SimulationScript, Simulation> };
  '/v1/rulesets/{ruleset}/menu': { post: Send<At<'ruleset'>, CalculatorBody, Menu> };
  '/v1/campaigns/{campaignId}/casters/{ruleset}': { post: Send<At<InCampaign>, NewCaster, Caster> };
  '/v1/campaigns/{campaignId}/casters/{ruleset}/{casterId}': {
    get: Get<At<InCampaign | 'casterId'>, Caster>;
    patch: Send<At<InCampaign | 'casterId'>, Input, Caster>;
    delete: {
      parameters: At<InCampaign | 'casterId'>;
      responses: Omit<Replies<never>, 200> & { 204: { content?: never } };
    };
  };
  '/v1/campaigns/{campaignId}/casters/{ruleset}/{casterId}/menu': {
    post: Send<At<InCampaign | 'casterId'>, Input, Menu>;
  };
  '/v1/campaigns/{campaignId}/casters/{ruleset}/{casterId}/simulate': {
    post: Send<At<InCampaign | 'casterId'>, SimulationScript, Simulation>;
  };
  '/v1/campaigns/{campaignId}/casters/{ruleset}/{casterId}/undo': {
    post: Send<At<InCampaign | 'casterId'>, { note?: string }, UndoResult>;
  };
  '/v1/campaigns/{campaignId}/rulesets/{ruleset}/options': {
    get: Get<At<InCampaign>, Input>;
    patch: Send<At<InCampaign>, Input, Input>;
  };
}
