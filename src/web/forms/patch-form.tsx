import type { ComponentChildren } from 'preact';
import { useWrite } from '../api/write.js';
import { type Editor, Form, useEditorOf, useValues } from './form.js';
import { isSame, patchBetween, type Schema, type Values } from './schema.js';

interface Props {
  schema: Schema;
  /** As the service has it now. */
  stored: Values;
  /** What an emptied field stands for. */
  defaults?: Values;
  send: (patch: Values) => Promise<unknown>;
  /** What it says afterwards. */
  saved: string;
  children: (editor: Editor) => ComponentChildren;
}

/** Sends only what was changed here, so it never takes back what another GM saved. */
export function PatchForm({ schema, stored, defaults, send, saved, children }: Props) {
  const editor = useEditorOf(stored);
  const patch = patchBetween(stored, { ...defaults, ...useValues(editor) });
  const isChanged = !isSame(patch, {});
  const write = useWrite(send);
  const state = <span role="status">{isChanged ? 'Not saved yet.' : write.data !== undefined && saved}</span>;
  return (
    <Form
      submit="Save"
      schema={schema}
      write={write}
      disabled={!isChanged}
      beside={state}
      onSubmit={() => write.run(patch)}
    >
      {children(editor)}
    </Form>
  );
}
