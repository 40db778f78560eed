import { type Editor, Fields } from './form.js';
import { hasFields, only, type Schema } from './schema.js';

/** Play changes a list of known or memorised spells, but a player also writes it down at the start. */
const listsSpells = ({ items }: Schema) => Boolean(items?.['x-spell-name']);

/** What a player writes down, and below it, folded away, what play keeps up by itself. */
export function SheetFields({ editor, schema }: { editor: Editor; schema: Schema }) {
  const isKeptByPlay = (field: Schema) => field['x-state'] && !(listsSpells(field) && field.default === undefined);
  const state = only(schema, (_name, field) => isKeptByPlay(field));
  return (
    <>
      <Fields editor={editor} schema={only(schema, (_name, field) => !isKeptByPlay(field))} />
      {hasFields(state) && (
        <details>
          <summary>What changes in play: spell lists, what is spent, conditions</summary>
          <Fields editor={editor} schema={state} />
        </details>
      )}
    </>
  );
}
