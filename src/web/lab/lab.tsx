// "Is this house rule too harsh?": the same day under two sets of rules, in pictures.
import { useQuery } from '@tanstack/preact-query';
import { memo } from 'preact/compat';
import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../../client/index.js';
import type { Ruleset } from '../api/rulesets.js';
import { useWrite } from '../api/write.js';
import { Fields, Form, useEditor, useEditorOf, valuesOf } from '../forms/form.js';
import { houseRulesIn, OptionFields } from '../forms/option-fields.js';
import { isSame, patchBetween, type Values } from '../forms/schema.js';
import type { MenuItem } from '../play/playable.js';
import { Card } from '../ui/page.js';
import { Loaded } from '../ui/trouble.js';
import { Chances } from './chances.js';
import { DAY, type Day, mishapsOf, outcomesOf, type Side, stepsOf } from './day.js';
import { PoolPlot, SharePlot } from './plots.js';

const RUNS = 2000;
const HOUSE_RULE = 'With the house rule';

interface Request {
  steps: { action: string; input: object }[];
  runs: number;
  compare?: { options: Values };
}

export interface LabProps {
  ruleset: Ruleset;
  sheet: Values;
  /** The rules to compare against, and what to call them. */
  options: Values;
  baseName: string;
  menu: () => Promise<{ items: MenuItem[] }>;
  simulate: (request: Request) => Promise<Schemas['Simulation']>;
}

interface Findings {
  ruleset: Ruleset;
  sheet: Values;
  labels: (string | undefined)[];
  sides: { name: string; side: Side; options: Values }[];
}

const Pictures = memo(({ findings: { ruleset, sheet, labels, sides } }: { findings: Findings }) => {
  const series = <Data,>(read: (side: Side) => Data) => sides.map(({ name, side }) => ({ name, data: read(side) }));
  const spreads = (pool: string) =>
    series(({ steps }) => steps.flatMap(({ pools }, step) => (labels[step] && pools[pool]) || []));
  const moves = (pool: string) => new Set(spreads(pool).flatMap(({ data }) => data.map(({ mean }) => mean))).size > 1;
  const pools = Object.entries(ruleset.labels.pools).filter(([id]) => moves(id));
  const key = (
    <ul class="row">
      {sides.map(({ name }) => (
        <li key={name} class="series">
          {name}
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <Card title="Mishaps">
        {key}
        <div class="pair">
          <SharePlot title="How the casts go" series={series((side) => outcomesOf(side, ruleset))} />
          <SharePlot title="Days on which the caster suffers" series={series((side) => mishapsOf(side, ruleset))} />
        </div>
      </Card>
      <Card title="Pools through the day">
        {pools.length > 0 && key}
        <p class="soft">
          {pools.length
            ? `The line is the average of ${RUNS} days. Nine days in ten fall within the band.`
            : 'No pool moves.'}
        </p>
        <div class="pair">
          {pools.map(([id, title]) => (
            <PoolPlot
              key={id}
              title={title}
              labels={labels.filter((label) => label !== undefined)}
              series={spreads(id)}
            />
          ))}
        </div>
      </Card>
      <Card title="The chance that a spell works">
        <p class="soft">
          Exact odds for the caster's best built-in spell of each level. Only the caster's level changes from row to
          row.
        </p>
        <div class="pair wide">
          {sides.map(({ name, options }) => (
            <Chances key={name} name={name} ruleset={ruleset} sheet={sheet} options={options} />
          ))}
        </div>
      </Card>
    </>
  );
});

function Bench({ ruleset, sheet, options, baseName, simulate, spell }: LabProps & { spell?: string }) {
  const rules = useEditorOf(options);
  const day = useEditor({ casts: [{ spell, times: 8 }], minutes: 30, sleeps: true } as Values);
  const [findings, setFindings] = useState<Findings>();

  const play = useWrite(async () => {
    const tried = { ...ruleset.options, ...valuesOf(rules) };
    const changed = patchBetween(options, tried);
    const steps = stepsOf(valuesOf(day) as unknown as Day);
    const { compared, ...base } = await simulate({
      steps: steps.map(({ action, input }) => ({ action, input })),
      runs: RUNS,
      compare: Object.keys(changed).length > 0 ? { options: changed } : undefined,
    });
    const sides = [{ name: baseName, side: base as Side, options: houseRulesIn(options, ruleset) }];
    if (compared) sides.push({ name: HOUSE_RULE, side: compared, options: houseRulesIn(tried, ruleset) });
    return { ruleset, sheet, sides, labels: steps.map(({ label }) => label) };
  }, setFindings);
  useEffect(() => {
    if (spell && !findings) play.run();
  }, []);

  return (
    <div class="lab">
      <Form submit="Compare" write={play} onSubmit={play.run}>
        <Card title="The house rule">
          <OptionFields editor={rules} ruleset={ruleset} />
        </Card>
        <Card title="The day">
          <Fields editor={day} schema={DAY} />
        </Card>
      </Form>
      <div class="stack" aria-busy={play.busy}>
        {findings && !isSame(findings.sheet, sheet) && (
          <p class="notice warn">The sheet has changed since these pictures were made. Press Compare for new ones.</p>
        )}
        {findings && <Pictures findings={findings} />}
      </div>
    </div>
  );
}

export default function Lab(props: LabProps) {
  const { ruleset, menu } = props;
  const spells = useQuery({
    queryKey: ['first-spell', ruleset.id],
    queryFn: menu,
    gcTime: 0,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <Loaded query={spells}>
      {({ items }) => (
        <Bench {...props} spell={(items.find(({ name }) => name === ruleset.example.spell) ?? items.at(-1))?.name} />
      )}
    </Loaded>
  );
}
