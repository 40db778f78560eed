import type { ComponentChildren } from 'preact';
import { Link } from 'wouter-preact';
import { type Caster, unwrap } from '../../client/index.js';
import { builtInSpells, type Ruleset, useRuleset } from '../api/rulesets.js';
import { useCaster, useSeat } from '../api/seat.js';
import { SpellSearch } from '../forms/controls.js';
import { Heading } from '../ui/page.js';
import { Loaded } from '../ui/trouble.js';

/** A ruleset's description, with the campaign's spells and the built-in ones to suggest. */
export function WithRuleset({ id, children }: { id: string; children: (ruleset: Ruleset) => ComponentChildren }) {
  const { client, key, path } = useSeat();
  async function find(q: string) {
    const params = { path: { ...path, ruleset: id }, query: { q, limit: 12 } };
    const [own, builtIn] = await Promise.all([
      unwrap(client.GET('/v1/campaigns/{campaignId}/rulesets/{ruleset}/spells', { params })),
      builtInSpells(id, q),
    ]);
    return [...new Set([...own.items.map(({ name }) => name), ...builtIn])];
  }
  return (
    <SpellSearch.Provider value={{ id: `${key} ${path.campaignId} ${id}`, find }}>
      <Loaded query={useRuleset(id)}>{children}</Loaded>
    </SpellSearch.Provider>
  );
}

export interface CasterProps {
  caster: Caster;
  /** Of the caster as it was read. */
  etag?: string;
  ruleset: Ruleset;
}

export function WithCaster({ id, children }: { id: string; children: (props: CasterProps) => ComponentChildren }) {
  return (
    <Loaded query={useCaster(id)}>
      {({ caster, etag }) =>
        caster.sheet ? (
          <WithRuleset id={caster.ruleset}>
            {(ruleset) => children({ caster: caster as Caster, etag, ruleset })}
          </WithRuleset>
        ) : (
          <Heading title={`${caster.name} is not one of your casters`}>
            <Link class="button" href="/">
              Go to the party
            </Link>
          </Heading>
        )
      }
    </Loaded>
  );
}
