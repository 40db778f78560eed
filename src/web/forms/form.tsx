import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type UseFormReturn, useController, useForm, useWatch } from 'react-hook-form';
import { refusalIn } from '../api/connection.js';
import { type Once, useWrite, type Write } from '../api/write.js';
import { Button } from '../ui/button.js';
import { Trouble } from '../ui/trouble.js';
import { inWords } from '../words.js';
import { Faults, Field } from './field.js';
import { isSame, type Schema, type Values } from './schema.js';

/** Holds what has been entered in a form so far. */
export type Editor = UseFormReturn<Values>;

// React Hook Form reads `undefined` as "the initial value", so a field that was emptied holds `null`.
const entered = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null && value !== undefined));

export const useEditor = (initial: Values = {}): Editor =>
  useForm({ defaultValues: initial as Record<string, never> }) as unknown as Editor;
export const valuesOf = (editor: Editor) => entered(editor.getValues());
export const useValues = ({ control }: Editor) => entered(useWatch({ control }));

/** Puts these values in the place of all that was entered. */
export const refill = (editor: Editor, values: Values = {}) =>
  editor.reset({ ...Object.fromEntries(Object.keys(editor.getValues()).map((name) => [name, null])), ...values });

/** An editor of what is stored. A field that has not been changed here follows what others save meanwhile. */
export function useEditorOf(stored: Values): Editor {
  const editor = useEditor(stored);
  const before = useRef(stored);
  useLayoutEffect(() => {
    for (const name of Object.keys({ ...before.current, ...stored })) {
      const [was, now] = [before.current[name], stored[name]];
      if (!isSame(was, now) && isSame(was, valuesOf(editor)[name])) editor.setValue(name, now ?? null);
    }
    before.current = stored;
  }, [stored]);
  return editor;
}

export function useValue<Value>({ control }: Editor, name: string) {
  const { field } = useController({ control, name });
  return [(field.value ?? undefined) as Value | undefined, (next?: Value) => field.onChange(next ?? null)] as const;
}

function EditorField({
  editor,
  name,
  schema,
  required,
}: {
  editor: Editor;
  name: string;
  schema: Schema;
  required?: boolean;
}) {
  const [value, onChange] = useValue<unknown>(editor, name);
  return (
    <Field {...{ schema, required, value, onChange }} title={schema.title ?? inWords(name)} pointer={`/${name}`} />
  );
}

const isGroup = ({ type }: Schema) => type === 'array' || type === 'object';

/** A schema's fields. What must be filled in comes first, and then single values before groups. */
export function Fields({ editor, schema: { properties = {}, required = [] } }: { editor: Editor; schema: Schema }) {
  const rank = ([name, field]: [string, Schema]) => Number(isGroup(field)) + (required.includes(name) ? 0 : 2);
  return (
    <div class="fields">
      {Object.entries(properties)
        .sort((a, b) => rank(a) - rank(b))
        .map(([name, field]) => (
          <EditorField key={name} editor={editor} name={name} schema={field} required={required.includes(name)} />
        ))}
    </div>
  );
}

/** Pointers to the fields that a refusal names. */
export function faultsIn(error: unknown): string[] {
  const { errors = [], field } = refusalIn(error) ?? {};
  return [...errors.map(({ pointer }) => pointer.replace(/^\/sheet(?=\/)/, '')), ...(field ? [`/${field}`] : [])];
}

/** The browser says what is wrong with a field, once the field is in view. */
function isSound(form: HTMLFormElement): boolean {
  for (const folded of form.querySelectorAll<HTMLDetailsElement>('details:has(:invalid)')) folded.open = true;
  return form.reportValidity();
}

interface FormProps {
  /** The text of its button. */
  submit: string;
  onSubmit: () => void;
  write: Pick<Write, 'busy' | 'error' | 'again'>;
  schema?: Schema;
  /** It spends something, so only its button sends it, and Enter in a field does not. */
  spends?: boolean;
  disabled?: boolean;
  faults?: string[];
  /** Goes beside the button. */
  beside?: ComponentChildren;
  children?: ComponentChildren;
}

export function Form({ submit, onSubmit, write, schema, spends, disabled, faults, beside, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const send = () => form.current && isSound(form.current) && onSubmit();
  function onEnter(event: Event) {
    event.preventDefault();
    if (!spends) send();
  }
  return (
    <form ref={form} class="stack" noValidate onSubmit={onEnter}>
      <Faults.Provider value={faults ?? faultsIn(write.error)}>{children}</Faults.Provider>
      <Trouble of={write} schema={schema} />
      <div class="row end submit">
        {beside}
        <Button
          look="primary"
          busy={write.busy}
          disabled={disabled}
          {...(spends ? { onClick: send } : { type: 'submit' })}
        >
          {submit}
        </Button>
      </div>
    </form>
  );
}

interface SchemaFormProps<Data> extends Pick<FormProps, 'submit' | 'spends' | 'beside' | 'children'> {
  schema: Schema;
  initial?: Values;
  send: (values: Values, once: Once) => Promise<Data>;
  onDone?: (data: Data) => void;
}

/** A form that is no more than its schema. */
export function SchemaForm<Data>({ schema, initial, send, onDone, children, ...form }: SchemaFormProps<Data>) {
  const editor = useEditor(initial);
  const write = useWrite(send, onDone);
  return (
    <Form {...form} schema={schema} write={write} onSubmit={() => write.run(valuesOf(editor))}>
      <Fields editor={editor} schema={schema} />
      {children}
    </Form>
  );
}
