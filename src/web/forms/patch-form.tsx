import type { ComponentChildren } from 'preact';
import { useWrite } from '../api/write.js';
import { type Draft, Form, useDraftOf, useValues } from './form.js';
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
  children: (draft: Draft) => ComponentChildren;
}

/** Sends only what was changed here, so it never takes back what another GM saved. */
export function PatchForm({ schema, stored, defaults, send, saved, children }: Props) {
  const draft = useDraftOf(stored);
  const patch = patchBetween(stored, { ...defaults, ...useValues(draft) });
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
      {children(draft)}
    </Form>
  );
}
