import { useState } from 'preact/hooks';
import { unwrap } from '../../client/index.js';
import type { Ruleset } from '../api/rulesets.js';
import { useOptions, useSeat } from '../api/seat.js';
import { useWrite } from '../api/write.js';
import { WithRuleset } from '../campaign/with-caster.js';
import { Form, refill, useDraft, useValues } from '../forms/form.js';
import { OptionFields } from '../forms/option-fields.js';
import { patchBetween, type Values } from '../forms/schema.js';
import { About } from '../ui/about.js';
import { Card, Heading, Tabs } from '../ui/page.js';
import { RulesetCards } from '../ui/ruleset-cards.js';
import { Loaded } from '../ui/trouble.js';
import { Spells } from './spells.js';
import { Tables } from './tables.js';

function OptionsForm({ ruleset, options }: { ruleset: Ruleset; options: Values }) {
  const { client, path } = useSeat();
  const [saved, setSaved] = useState(options);
  const draft = useDraft(options);
  const patch = patchBetween(saved, useValues(draft));
  const isChanged = Object.keys(patch).length > 0;
  const params = { path: { ...path, ruleset: ruleset.id } };
  const write = useWrite(
    (body: Values) => unwrap(client.PATCH('/v1/campaigns/{campaignId}/rulesets/{ruleset}/options', { params, body })),
    (now) => {
      setSaved(now);
      refill(draft, now);
    },
  );
  const state = (
    <span role="status">{isChanged ? 'Not saved yet.' : write.data && 'Saved. It holds from the next cast.'}</span>
  );
  return (
    <Form
      submit="Save"
      schema={ruleset.schemas.options}
      write={write}
      disabled={!isChanged}
      beside={state}
      onSubmit={() => write.run(patch)}
    >
      <OptionFields draft={draft} ruleset={ruleset} />
    </Form>
  );
}

function Options({ ruleset }: { ruleset: Ruleset }) {
  return (
    <Card title="House rules">
      <Loaded query={useOptions(ruleset.id)}>{(options) => <OptionsForm ruleset={ruleset} options={options} />}</Loaded>
    </Card>
  );
}

function RulesOf({ ruleset, part }: { ruleset: Ruleset; part?: string }) {
  const base = `/rules/${ruleset.id}`;
  const links: [string, string][] = [
    [base, 'House rules'],
    [`${base}/spells`, 'Spells'],
    [`${base}/tables`, 'Tables'],
    [`${base}/about`, 'Rulings'],
  ];
  const Part = { spells: Spells, tables: Tables, about: About }[part ?? ''] ?? Options;
  return (
    <div class="stack narrow">
      <Heading title={ruleset.name} about="How this campaign plays it." />
      <Tabs label="Parts of the rules" links={links} />
      <Part ruleset={ruleset} />
    </div>
  );
}

export function RulesScreen({ rulesetId, part }: { rulesetId?: string; part?: string }) {
  if (rulesetId)
    return (
      <WithRuleset id={rulesetId}>{(ruleset) => <RulesOf key={rulesetId} ruleset={ruleset} part={part} />}</WithRuleset>
    );
  return (
    <>
      <Heading title="Rules" about="Each magic system has its own house rules, spells and tables in this campaign." />
      <RulesetCards base="/rules" />
    </>
  );
}
