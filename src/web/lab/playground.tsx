// A ruleset to try without a key. The caster lives in the page, and the calculator plays it.
import { useQuery } from '@tanstack/preact-query';
import { Pencil } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { Route, Switch } from 'wouter-preact';
import { type FollowUp, unwrap } from '../../client/index.js';
import { keyless } from '../api/connection.js';
import { builtInSpells, type Ruleset, useRuleset } from '../api/rulesets.js';
import { useWrite } from '../api/write.js';
import { SpellSearch } from '../forms/controls.js';
import { Form, useEditor, valuesOf } from '../forms/form.js';
import type { Values } from '../forms/schema.js';
import { SheetFields } from '../forms/sheet-fields.js';
import { Play } from '../play/play.js';
import type { Playable } from '../play/playable.js';
import { About } from '../ui/about.js';
import { DialogButton } from '../ui/dialog.js';
import { Frame, Heading, Tabs } from '../ui/page.js';
import { Loaded } from '../ui/trouble.js';
import { Lab } from './lazy-lab.js';

const { client, patient } = keyless;
const EVERYTHING = { supplyDice: true, adjudicate: true, passTime: true, heal: true };
const PARTS: [string, string][] = [
  ['/', 'Cast'],
  ['/house-rule', 'Test a house rule'],
  ['/about', 'Rulings'],
];

const poolsOf = (ruleset: string, sheet: Values) =>
  unwrap(client.POST('/v1/rulesets/{ruleset}/pools', { params: { path: { ruleset } }, body: { sheet } }));

const menuOf = (ruleset: string, sheet: Values, input: Values = {}) =>
  unwrap(client.POST('/v1/rulesets/{ruleset}/menu', { params: { path: { ruleset } }, body: { ...input, sheet } }));

function Trial({ ruleset, ...start }: Pick<Playable, 'ruleset' | 'sheet' | 'pools'>) {
  const [state, setState] = useState({ ...start, followUps: [] as FollowUp[] });
  const lastInputs = useRef(new Map<string, Values>()).current;
  const request = (action: string, input: Values) => ({
    params: { path: { ruleset: ruleset.id, action } },
    body: { ...input, sheet: state.sheet },
  });
  const caster: Playable = {
    ...state,
    id: ruleset.id,
    ruleset,
    may: EVERYTHING,
    lastInput: async (action) => lastInputs.get(action),
    menu: (input) => menuOf(ruleset.id, state.sheet, input),
    preview: (action, input) => unwrap(client.POST('/v1/rulesets/{ruleset}/{action}/preview', request(action, input))),
    async act(action, input) {
      const result = await unwrap(client.POST('/v1/rulesets/{ruleset}/{action}', request(action, input)));
      lastInputs.set(action, input);
      setState({ sheet: result.sheet, pools: result.pools, followUps: result.followUps });
      return result;
    },
  };
  return <Play caster={caster} />;
}

function SheetForm({ ruleset, sheet, onDone }: { ruleset: Ruleset; sheet: Values; onDone: (sheet: Values) => void }) {
  const editor = useEditor(sheet);
  const check = useWrite(
    (values: Values) => poolsOf(ruleset.id, values),
    (_pools, values) => onDone(values),
  );
  return (
    <Form
      submit="Use this sheet"
      schema={{ properties: { sheet: ruleset.schemas.sheet } }}
      write={check}
      onSubmit={() => check.run(valuesOf(editor))}
    >
      <SheetFields editor={editor} schema={ruleset.schemas.sheet} />
    </Form>
  );
}

function Parts({ ruleset }: { ruleset: Ruleset }) {
  const { id, name, description, example, options } = ruleset;
  const [sheet, setSheet] = useState<Values>(example.sheet);
  const start = useQuery({ queryKey: ['pools', id, sheet], queryFn: () => poolsOf(id, sheet) });
  const sheetId = JSON.stringify(sheet);
  return (
    <SpellSearch.Provider value={{ id, find: (q) => builtInSpells(id, q) }}>
      <Heading title={name} about={description}>
        <DialogButton icon={Pencil} text={`${example.name}'s sheet`} title={`${example.name}'s sheet`}>
          {(close) => (
            <SheetForm
              ruleset={ruleset}
              sheet={sheet}
              onDone={(next) => {
                setSheet(next);
                close();
              }}
            />
          )}
        </DialogButton>
      </Heading>
      <Tabs label="Ways to try it" links={PARTS} />
      <Switch>
        <Route path="/house-rule">
          <Lab
            ruleset={ruleset}
            sheet={sheet}
            options={options}
            baseName="As written"
            menu={() => menuOf(id, sheet)}
            simulate={(body) =>
              unwrap(
                patient.POST('/v1/rulesets/{ruleset}/simulate', {
                  params: { path: { ruleset: id } },
                  body: { ...body, sheet },
                }),
              )
            }
          />
        </Route>
        <Route path="/about">
          <About ruleset={ruleset} />
        </Route>
        <Route>
          <Loaded query={start}>
            {({ pools }) => <Trial key={sheetId} ruleset={ruleset} sheet={sheet} pools={pools} />}
          </Loaded>
        </Route>
      </Switch>
    </SpellSearch.Provider>
  );
}

export default function Playground({ rulesetId }: { rulesetId: string }) {
  return (
    <Frame>
      <Loaded query={useRuleset(rulesetId)}>{(ruleset) => <Parts ruleset={ruleset} />}</Loaded>
    </Frame>
  );
}
