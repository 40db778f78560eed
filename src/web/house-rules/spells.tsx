import { Plus, Upload } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { type Schemas, type Spell, unwrap } from '../../client/index.js';
import { done } from '../api/connection.js';
import type { Ruleset } from '../api/rulesets.js';
import { useLive, useSeat } from '../api/seat.js';
import { useWrite } from '../api/write.js';
import { TextInput } from '../forms/controls.js';
import { SchemaForm } from '../forms/form.js';
import { type Schema, type Values, without } from '../forms/schema.js';
import { Button } from '../ui/button.js';
import { AskFirst, DialogButton } from '../ui/dialog.js';
import { Card } from '../ui/page.js';
import { useSettled } from '../ui/settled.js';
import { Table } from '../ui/table.js';
import { Loaded, Trouble } from '../ui/trouble.js';
import { counted, inWords } from '../words.js';
import { FileImport, SHEET_FIELD } from './file-import.js';

const HOUSE = '/v1/campaigns/{campaignId}/rulesets/{ruleset}';
const MOST_SHOWN = 100;

const READING: Schema = {
  properties: {
    sheet: SHEET_FIELD,
    secret: {
      type: 'boolean',
      title: 'Keep them secret',
      description: 'Players see a spell once it is cast in public.',
    },
  },
};
const BAN: Schema = { required: ['name'], properties: { name: { title: 'A spell to ban', 'x-spell-name': true } } };

function useHouse({ id }: Ruleset) {
  const { client, patient, path } = useSeat();
  const list = { ...path, ruleset: id };
  return { client, patient, list, one: (name: string) => ({ params: { path: { ...list, name } } }) };
}

function WhatWasRead({
  read: { imported, replaced, builtInChanged, spells = [], unread },
}: {
  read: Schemas['SpellImport'];
}) {
  const rows = spells
    .slice(0, MOST_SHOWN)
    .map(({ name, level, school, damage }) => [name, level, school && inWords(school), damage?.each]);
  return (
    <>
      <p>
        <strong>{counted(imported, 'spell')} read.</strong>
        {replaced > 0 && ` It replaces ${replaced} of your own.`}
        {builtInChanged > 0 && ` It changes ${builtInChanged} of the built-in ones.`}
        {imported > MOST_SHOWN && ` The first ${MOST_SHOWN} are shown.`}
      </p>
      <Table caption="The spells that were read" columns={['Spell', 'Level', 'School', 'Dice']} rows={rows} />
      {unread.length > 0 && (
        <details>
          <summary>{counted(unread.length, 'cell')} gave no exact value, and will be left empty</summary>
          <Table
            caption="The cells that were not read"
            columns={['Spell', 'Figure', 'The cell says']}
            rows={unread.slice(0, MOST_SHOWN).map(({ spell, field, text }) => [spell, inWords(field), text])}
          />
        </details>
      )}
    </>
  );
}

function SpellForm({ ruleset, spell, onDone }: { ruleset: Ruleset; spell?: Spell; onDone: () => void }) {
  const { client, one } = useHouse(ruleset);
  const schema = ruleset.schemas.actions.cast?.properties?.spell?.else ?? {};
  const save = (body: Values) =>
    unwrap(client.PUT(`${HOUSE}/spells/{name}`, { ...one(`${body.name}`), body: body as Schemas['SpellRequest'] }));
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
  const { client, patient, list } = useHouse(ruleset);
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
          {(close) => (
            <FileImport
              about="A spreadsheet with a row for each spell, or JSON, YAML or a Markdown table. Nothing is stored until you save."
              settings={READING}
              send={(query, file) =>
                unwrap(patient.POST(`${HOUSE}/spells/import`, { params: { path: list, query }, ...file }))
              }
              onDone={close}
            >
              {(read) => <WhatWasRead read={read} />}
            </FileImport>
          )}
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

function Bans({ ruleset }: { ruleset: Ruleset }) {
  const { client, list, one } = useHouse(ruleset);
  const bans = useLive(['bans', ruleset.id], () => unwrap(client.GET(`${HOUSE}/bans`, { params: { path: list } })));
  const lift = useWrite((name: string) => done(client.DELETE(`${HOUSE}/bans/{name}`, one(name))));
  const banned = bans.data?.items ?? [];
  return (
    <Card title="Banned spells">
      <ul class="lines">
        {banned.map(({ name }) => (
          <li key={name} class="spread">
            {name}
            <Button look="quiet" label={`Allow ${name}`} onClick={() => lift.run(name)}>
              Allow
            </Button>
          </li>
        ))}
      </ul>
      <Trouble of={lift} />
      <SchemaForm
        key={banned.length}
        schema={BAN}
        submit="Ban"
        send={({ name }) => unwrap(client.PUT(`${HOUSE}/bans/{name}`, one(`${name}`)))}
      />
    </Card>
  );
}

export const Spells = ({ ruleset }: { ruleset: Ruleset }) => (
  <>
    <OwnSpells ruleset={ruleset} />
    <Bans ruleset={ruleset} />
  </>
);
