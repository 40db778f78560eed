import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from '../../client/index.js';
import { actionOf, useRulesets } from '../api/rulesets.js';
import { useLive } from '../api/seat.js';
import { Toggle } from '../forms/controls.js';
import { costsInWords } from '../play/numbers.js';
import { Empty, Heading } from '../ui/page.js';
import { Loaded } from '../ui/trouble.js';
import { amount } from '../words.js';

function Evening({
  recap: { casterName, ruleset: id, casts, worked, expected, spent, mishaps },
}: {
  recap: Schemas['CasterRecap'];
}) {
  const ruleset = useRulesets().data?.find((each) => each.id === id);
  const costs = Object.fromEntries(Object.entries(spent).map(([cost, total]) => [cost, { total }]));
  const figures = { Cast: casts, Worked: worked, 'The odds promised': Number(expected.toFixed(1)) };
  return (
    <li class="card stack">
      <h2>{casterName}</h2>
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{amount(value)}</dd>
          </div>
        ))}
      </dl>
      <p>Spent: {costsInWords(costs, ruleset && actionOf(ruleset, 'cast')?.labels) || 'nothing'}.</p>
      <ul class="effects mishaps">
        {mishaps.map(({ seq, summary }) => (
          <li key={seq}>{summary}</li>
        ))}
      </ul>
    </li>
  );
}

export function RecapScreen() {
  const [isWhole, setWhole] = useState(false);
  const recap = useLive(['recap', isWhole], ({ client, path }) =>
    unwrap(client.GET('/v1/campaigns/{campaignId}/recap', { params: { path, query: isWhole ? { afterSeq: 0 } : {} } })),
  );
  return (
    <>
      <Heading
        title="Recap"
        about={isWhole ? 'Since the campaign began.' : 'Since the last note that started a session.'}
      >
        <Toggle title="The whole campaign" value={isWhole} onChange={setWhole} />
      </Heading>
      <Loaded query={recap}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>Nobody has cast a spell yet.</Empty>
          ) : (
            <ul class="cards">
              {items.map((item) => (
                <Evening key={item.casterId} recap={item} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </>
  );
}
