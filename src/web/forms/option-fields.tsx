import { Undo2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Ruleset } from '../api/rulesets.js';
import { Button } from '../ui/button.js';
import { valueInWords } from '../words.js';
import { TextInput } from './controls.js';
import { type Editor, Fields, useValues } from './form.js';
import { hasFields, isSame, only, type Values } from './schema.js';

/** The options that are not as the author wrote them. */
export const houseRulesIn = (options: Values, { options: asWritten }: Ruleset): Values =>
  Object.fromEntries(Object.entries(options).filter(([name, value]) => !isSame(value, asWritten[name])));

/** A ruleset may have a hundred options, so they can be searched, and those that differ are listed on top. */
export function OptionFields({ editor, ruleset }: { editor: Editor; ruleset: Ruleset }) {
  const [search, setSearch] = useState<string>();
  const schema = ruleset.schemas.options;
  const changed = Object.entries(houseRulesIn(useValues(editor), ruleset));
  const words = search?.toLowerCase().split(' ') ?? [];
  const found = only(schema, (_name, { title, description }) =>
    words.every((word) => `${title} ${description}`.toLowerCase().includes(word)),
  );
  return (
    <>
      {changed.length === 0 && <p class="soft">Everything is as the author wrote it.</p>}
      <ul class="lines changed">
        {changed.map(([name, value]) => {
          const title = schema.properties?.[name]?.title;
          const asWritten = ruleset.options[name];
          return (
            <li key={name} class="spread">
              <span>
                <strong>{title}:</strong> {valueInWords(value)}{' '}
                <span class="soft">(as written: {valueInWords(asWritten)})</span>
              </span>
              <Button
                look="quiet"
                icon={Undo2}
                label={`Put back ${title}`}
                onClick={() => editor.setValue(name, asWritten)}
              />
            </li>
          );
        })}
      </ul>
      <TextInput schema={{}} title="Find a rule" value={search} onChange={setSearch} />
      <div class="options">
        {hasFields(found) ? <Fields editor={editor} schema={found} /> : <p class="soft">No rule has those words.</p>}
      </div>
    </>
  );
}
