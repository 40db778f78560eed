import { unwrap } from '../../client/index.js';
import type { Ruleset } from '../api/rulesets.js';
import { useOptions, useSeat } from '../api/seat.js';
import { WithRuleset } from '../campaign/with-caster.js';
import { OptionFields } from '../forms/option-fields.js';
import { PatchForm } from '../forms/patch-form.js';
import type { Values } from '../forms/schema.js';
import { About } from '../ui/about.js';
import { Card, Heading, Tabs } from '../ui/page.js';
import { RulesetCards } from '../ui/ruleset-cards.js';
import { Loaded } from '../ui/trouble.js';
import { Spells } from './spells.js';
import { Tables } from './tables.js';

function Options({ ruleset }: { ruleset: Ruleset }) {
  const { client, path } = useSeat();
  const params = { path: { ...path, ruleset: ruleset.id } };
  const save = (body: Values) =>
    unwrap(client.PATCH('/v1/campaigns/{campaignId}/rulesets/{ruleset}/options', { params, body }));
  return (
    <Card title="House rules">
      <Loaded query={useOptions(ruleset.id)}>
        {(options) => (
          <PatchForm
            schema={ruleset.schemas.options}
            stored={options}
            defaults={ruleset.options}
            send={save}
            saved="Saved. It holds from the next cast."
          >
            {(editor) => <OptionFields editor={editor} ruleset={ruleset} />}
          </PatchForm>
        )}
      </Loaded>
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
