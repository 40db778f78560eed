// One action's inputs, what it would cost and how likely it is, and the button that takes it.
import { useQuery } from '@tanstack/preact-query';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Preview } from '../../client/index.js';
import { refusalIn } from '../api/connection.js';
import type { Action } from '../api/rulesets.js';
import { Toggle } from '../forms/controls.js';
import { type Editor, Fields, Form, faultsIn, useValue, useValues } from '../forms/form.js';
import { foldTitle, hasFields, isSame, only, type Schema, type Values } from '../forms/schema.js';
import { Button } from '../ui/button.js';
import { useSettled } from '../ui/settled.js';
import { Trouble } from '../ui/trouble.js';
import { inWords } from '../words.js';
import { type Acting, withOwnDice } from './acting.js';
import { inputsOf } from './inputs.js';
import { Numbers } from './numbers.js';
import type { Playable } from './playable.js';
import { SecretToggle } from './secret.js';
import { Spellbook } from './spellbook.js';
import { useStartingList } from './starting-list.js';
import { Targets } from './targets.js';

/** An action with more inputs than this has the optional ones folded away. */
const MOST_IN_VIEW = 10;

/** Leaves out what does not bear on the odds. */
const forOdds = ({ note, reveal, targets, ...input }: Values) => input;

function usePreview(caster: Playable, action: Action, values: Values, { required = [] }: Schema) {
  const input = useSettled(forOdds(values));
  const isWhole = action.preview && isSame(input.spell, values.spell) && required.every((name) => name in input);
  const preview = useQuery<Preview>({
    queryKey: ['odds', 'preview', input.spell, caster.id, caster.sheet, action.id, input],
    queryFn: () => caster.preview(action.id, input),
    // The last odds stay up while an input is changed, but never under another spell's name.
    placeholderData: (last, query) => (query?.queryKey[2] === input.spell ? last : undefined),
    enabled: isWhole,
  });
  return isWhole ? preview : undefined;
}

function ChosenSpell({ editor, schema }: { editor: Editor; schema: Schema }) {
  const [spell, setSpell] = useValue<string | Values>(editor, 'spell');
  const heading = useRef<HTMLHeadingElement>(null);
  // The list that had the focus is gone.
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <>
      <div class="spread">
        <h2 ref={heading} tabIndex={-1}>
          {typeof spell === 'string' ? spell : 'A spell of your own'}
        </h2>
        <Button onClick={() => setSpell()}>Choose another</Button>
      </div>
      {typeof spell === 'object' && <Fields editor={editor} schema={only(schema, (name) => name === 'spell')} />}
    </>
  );
}

function Manner({ caster, action }: { caster: Playable; action: Action }) {
  const hasOwnDice = withOwnDice.use();
  return (
    <div class="row manner">
      {caster.table && <SecretToggle />}
      {caster.may.supplyDice && action.rolls.length > 0 && (
        <Toggle title="Own dice" value={hasOwnDice} onChange={withOwnDice.set} />
      )}
    </div>
  );
}

interface Props {
  caster: Playable;
  action: Action;
  editor: Editor;
  acting: Acting;
}

export function ActionForm({ caster, action, editor, acting }: Props) {
  const schema = inputsOf(caster, action.id);
  const values = useValues(editor);
  const preview = usePreview(caster, action, values, schema);
  useStartingList(caster, action.id, schema, editor, acting.result);
  // The prompt for dice shows its own refusals.
  const write = acting.waiting ? { ...acting.write, error: null } : acting.write;
  const error = write.error ?? preview?.error;

  // An input that a refusal recommends, such as an overdraw, comes out of the fold and stays out.
  const [advised, setAdvised] = useState<string[]>([]);
  const advice = refusalIn(error)?.field?.split(/[./]/)[0];
  useEffect(() => {
    if (advice && !(advice in values)) setAdvised([...advised, advice]);
  }, [advice]);
  useEffect(() => {
    if (refusalIn(write.error)) write.reset();
  }, [JSON.stringify(values)]);

  const isCast = action.id === 'cast';
  // The targets of a dismissal are only names, which tell one cast from another.
  const isAimed = Boolean(schema.properties?.targets?.items?.properties);
  const plain = only(schema, (name) => !(isAimed && name === 'targets') && !(isCast && name === 'spell'));
  const isLong = isCast || Object.keys(plain.properties ?? {}).length > MOST_IN_VIEW;
  const isInView = (name: string) =>
    schema.required?.includes(name) || [...advised, 'against'].includes(name) || (!isLong && name !== 'note');
  const inView = only(plain, isInView);
  const folded = only(plain, (name) => !isInView(name));
  const options = hasFields(folded) && (
    <details>
      <summary>{foldTitle('Options', folded, values)}</summary>
      <Fields editor={editor} schema={folded} />
    </details>
  );

  if (isCast && !values.spell) {
    return (
      <>
        <Trouble of={write} />
        <Spellbook caster={caster} input={forOdds(values)} onPick={(spell) => editor.setValue('spell', spell)} />
        {caster.may.adjudicate && (
          <Button look="quiet" onClick={() => editor.setValue('spell', {})}>
            Describe a spell that no list has
          </Button>
        )}
        {hasFields(inView) && <Fields editor={editor} schema={inView} />}
        {options}
        <Manner caster={caster} action={action} />
      </>
    );
  }
  return (
    <Form
      spends
      submit={inWords(action.id)}
      schema={schema}
      write={write}
      faults={faultsIn(error)}
      beside={<Manner caster={caster} action={action} />}
      onSubmit={() => acting.act(action.id, values)}
    >
      {isCast ? <ChosenSpell editor={editor} schema={schema} /> : <h2>{action.summary}</h2>}
      {preview?.data && !preview.error && (
        <details class="preview">
          <summary>{preview.data.summary}</summary>
          <Numbers of={preview.data} labels={action.labels} />
        </details>
      )}
      {preview && !write.error && <Trouble of={preview} schema={schema} />}
      {hasFields(inView) && <Fields editor={editor} schema={inView} />}
      {isAimed && <Targets editor={editor} casters={caster.table?.everyone ?? []} />}
      {options}
    </Form>
  );
}
