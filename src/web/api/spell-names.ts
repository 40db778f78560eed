import { unwrap } from '../../client/index.js';
import { builtInSpells } from './rulesets.js';
import type { Seat } from './seat.js';

/** The campaign's own spells that match, which a viewer may not list, and then the built-in ones. */
export async function findSpellNames({ client, path, role }: Seat, ruleset: string, q: string): Promise<string[]> {
  const params = { path: { ...path, ruleset }, query: { q, limit: 12 } };
  const [own, builtIn] = await Promise.all([
    role === 'viewer'
      ? { items: [] }
      : unwrap(client.GET('/v1/campaigns/{campaignId}/rulesets/{ruleset}/spells', { params })),
    builtInSpells(ruleset, q),
  ]);
  return [...new Set([...own.items.map(({ name }) => name), ...builtIn])];
}
