import { useQuery } from '@tanstack/preact-query';
import { type RulesetDescription, unwrap } from '../../client/index.js';
import type { Schema } from '../forms/schema.js';
import { keyless } from './connection.js';

export interface Ruleset extends Omit<RulesetDescription, 'schemas'> {
  schemas: { sheet: Schema; options: Schema; actions: Record<string, Schema> };
}
export type Action = Ruleset['actions'][number];

export const useRulesets = () =>
  useQuery({
    queryKey: ['rulesets'],
    queryFn: async () => (await unwrap(keyless.client.GET('/v1/rulesets'))).items,
    staleTime: Number.POSITIVE_INFINITY,
  });

export const useRuleset = (ruleset: string) =>
  useQuery({
    queryKey: ['rulesets', ruleset],
    queryFn: async () =>
      (await unwrap(keyless.client.GET('/v1/rulesets/{ruleset}', { params: { path: { ruleset } } }))) as Ruleset,
    staleTime: Number.POSITIVE_INFINITY,
  });

export async function builtInSpells(ruleset: string, q: string) {
  const params = { path: { ruleset }, query: { q, limit: 12 } };
  return (await unwrap(keyless.client.GET('/v1/rulesets/{ruleset}/spells', { params }))).items.map(({ name }) => name);
}

export const actionOf = ({ actions }: Pick<Ruleset, 'actions'>, id: string) => actions.find((each) => each.id === id);
