// An action that takes a whole list of spells, as preparing does, starts from the last such list.
import { useEffect } from 'preact/hooks';
import { type Editor, refill, valuesOf } from '../forms/form.js';
import type { Schema, Values } from '../forms/schema.js';
import type { Playable } from './playable.js';
import { spellListsOf } from './spell-lists.js';

/** A list that is kept under a name, such as a class's, gives that name to the action's one other required input. */
function fromSheet({ ruleset, sheet }: Playable, { required = [] }: Schema, listName: string): Values {
  const others = required.filter((name) => name !== listName);
  for (const { path, items, nameOf } of spellListsOf(ruleset.schemas.sheet, sheet)) {
    const [, field, key] = path.split('/');
    if (field === 'memorized') return { [listName]: items.map(nameOf) };
    if (key && others.length === 1) return { [listName]: items.map(nameOf), [`${others[0]}`]: key };
  }
  return {};
}

/** `turn` changes whenever an action has emptied the editor. What has been entered meanwhile stays. */
export function useStartingList(caster: Playable, action: string, schema: Schema, editor: Editor, turn: unknown) {
  const { required = [], properties = {} } = schema;
  const listName = required.find((name) => properties[name]?.items?.['x-spell-name']);
  useEffect(() => {
    if (!listName) return;
    let isShown = true;
    // Without the log, the sheet will do.
    void caster
      .lastInput(action)
      .catch(() => undefined)
      .then((last) => {
        if (!isShown || listName in valuesOf(editor)) return;
        const start = Object.entries(last ?? fromSheet(caster, schema, listName)).filter(
          ([name, value]) => properties[name] && !properties[name]['x-gm-call'] && value !== properties[name].default,
        );
        refill(editor, { ...Object.fromEntries(start), ...valuesOf(editor) });
      });
    return () => {
      isShown = false;
    };
  }, [action, turn]);
}
