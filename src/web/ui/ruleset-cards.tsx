import { Link } from 'wouter-preact';
import { useRulesets } from '../api/rulesets.js';
import { Loaded } from './trouble.js';

/** The magic systems to choose from. Each card leads to `base`, followed by the ruleset's id. */
export function RulesetCards({ base }: { base: string }) {
  return (
    <Loaded query={useRulesets()}>
      {(rulesets) => (
        <ul class="cards">
          {rulesets.map(({ id, name, description, edition }) => (
            <li key={id} class="card stack close opens">
              <Link class="name" href={`${base}/${id}`}>
                {name}
              </Link>
              <p>{description}</p>
              <small>For {edition}</small>
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}
