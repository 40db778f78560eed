import type { ComponentChildren } from 'preact';
import { Link } from 'wouter-preact';
import type { Caster } from '../../client/index.js';
import { type Ruleset, useRuleset } from '../api/rulesets.js';
import { useCaster, useSeat } from '../api/seat.js';
import { findSpellNames } from '../api/spell-names.js';
import { SpellSearch } from '../forms/controls.js';
import { Heading } from '../ui/page.js';
import { Loaded } from '../ui/trouble.js';

/** A ruleset's description, with the campaign's spells and the built-in ones to suggest. */
export function WithRuleset({ id, children }: { id: string; children: (ruleset: Ruleset) => ComponentChildren }) {
  const seat = useSeat();
  const find = (q: string) => findSpellNames(seat, id, q);
  return (
    <SpellSearch.Provider value={{ id: `${seat.key} ${seat.path.campaignId} ${id}`, find }}>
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
