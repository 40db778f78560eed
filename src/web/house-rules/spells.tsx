import { Plus, Upload } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { type Schemas, type Spell, unwrap } from '../../client/index.js';
import { done, refusal } from '../api/connection.js';
import type { Ruleset } from '../api/rulesets.js';
import { useLive } from '../api/seat.js';
import { TextInput } from '../forms/controls.js';
import { SchemaForm } from '../forms/form.js';
import { type Values, without } from '../forms/schema.js';
import { AskFirst, DialogButton } from '../ui/dialog.js';
import { Card } from '../ui/page.js';
import { useSettled } from '../ui/settled.js';
import { Loaded } from '../ui/trouble.js';
import { Bans } from './bans.js';
import { HOUSE, useHouse } from './house.js';
import { SpellImport } from './spell-import.js';

const MOST_SHOWN = 100;

function SpellForm({ ruleset, spell, onDone }: { ruleset: Ruleset; spell?: Spell; onDone: () => void }) {
  const { client, one } = useHouse(ruleset);
  const schema = ruleset.schemas.actions.cast?.properties?.spell?.else ?? {};
  async function save(body: Values) {
    const at = one(`${body.name}`);
    const namesake = spell ? undefined : (await client.GET(`${HOUSE}/spells/{name}`, at)).data;
    if (namesake)
      throw refusal(409, 'conflict', `You already have ${namesake.name}. Edit that one, or choose another name.`);
    return unwrap(client.PUT(`${HOUSE}/spells/{name}`, { ...at, body: body as Schemas['SpellRequest'] }));
  }
  return (
    <SchemaForm
      schema={spell ? without(schema, 'name') : schema}
      initial={spell}
      submit="Save"
      send={save}
      onDone={onDone}
    />
  );
}

function OwnSpell({ ruleset, spell }: { ruleset: Ruleset; spell: Spell }) {
  const { client, one } = useHouse(ruleset);
  const { name, level, secret } = spell;
  return (
    <li class="spread">
      <span>
        <strong>{name}</strong> <small>Level {level}</small> {secret && <span class="tag">Secret</span>}
      </span>
      <div class="row unbroken">
        <DialogButton look="quiet" text="Edit" label={`Edit ${name}`} title={name}>
          {(close) => <SpellForm ruleset={ruleset} spell={spell} onDone={close} />}
        </DialogButton>
        <AskFirst
          text="Delete"
          label={`Delete ${name}`}
          title={`Delete ${name}?`}
          warning="Your version is lost. A built-in spell of the same name comes back."
          action={() => done(client.DELETE(`${HOUSE}/spells/{name}`, one(name)))}
        />
      </div>
    </li>
  );
}

function OwnSpells({ ruleset }: { ruleset: Ruleset }) {
  const { client, list } = useHouse(ruleset);
  const [search, setSearch] = useState<string>();
  const q = useSettled(search ?? '');
  const spells = useLive(['spells', ruleset.id, q], () =>
    unwrap(client.GET(`${HOUSE}/spells`, { params: { path: list, query: { q, limit: MOST_SHOWN } } })),
  );
  return (
    <Card title="The campaign's own spells">
      <div class="row">
        <DialogButton icon={Plus} text="Write a spell" title="Write a spell">
          {(close) => <SpellForm ruleset={ruleset} onDone={close} />}
        </DialogButton>
        <DialogButton icon={Upload} text="Import spells" title="Import spells">
          {(close) => <SpellImport ruleset={ruleset} onDone={close} />}
        </DialogButton>
      </div>
      <TextInput schema={{}} title="Find one" value={search} onChange={setSearch} />
      <Loaded query={spells}>
        {({ items, next }) => (
          <>
            {items.length === 0 && (
              <p class="soft">
                {q
                  ? 'None has that name.'
                  : 'There are none yet. The built-in spells can be cast without being listed here.'}
              </p>
            )}
            <ul class="lines">
              {items.map((spell) => (
                <OwnSpell key={spell.name} ruleset={ruleset} spell={spell} />
              ))}
            </ul>
            {next && <p class="soft">These are the first {MOST_SHOWN}. Search for the others.</p>}
          </>
        )}
      </Loaded>
    </Card>
  );
}

export const Spells = ({ ruleset }: { ruleset: Ruleset }) => (
  <>
    <OwnSpells ruleset={ruleset} />
    <Bans ruleset={ruleset} />
  </>
);
