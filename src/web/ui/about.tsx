import type { Ruleset } from '../api/rulesets.js';
import { inProse } from '../words.js';
import { Card } from './page.js';

/** Who wrote a ruleset, and what was decided where the author is silent. */
export function About({
  ruleset: { author, source, terms, edition, description, rulings, conditions },
}: {
  ruleset: Ruleset;
}) {
  return (
    <>
      <Card title="The system">
        <p>{description}</p>
        <p class="soft">
          For {edition}, by {author}. Source: {source}
        </p>
        {terms && <p class="soft">{terms}</p>}
      </Card>
      {rulings.length > 0 && (
        <Card title="Where the author is silent">
          <ul class="lines">
            {rulings.map(({ id, text }) => (
              <li key={id}>{inProse(text)}</li>
            ))}
          </ul>
        </Card>
      )}
      <Card title="Conditions that the rules know">
        <ul class="lines">
          {conditions.map(({ id, label, text }) => (
            <li key={id}>
              <strong>{label}.</strong> {inProse(text)}
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}
