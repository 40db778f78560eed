import { Dices, Pencil, Plus, Upload } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from '../../client/index.js';
import { done } from '../api/connection.js';
import type { Ruleset } from '../api/rulesets.js';
import { useCasters, useLive, useSeat } from '../api/seat.js';
import { TextInput } from '../forms/controls.js';
import { SchemaForm } from '../forms/form.js';
import { choiceOf, type Schema } from '../forms/schema.js';
import { chosenVisibility, SecretToggle } from '../play/secret.js';
import { AskFirst, DialogButton } from '../ui/dialog.js';
import { Card, Empty } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { Loaded } from '../ui/trouble.js';
import { counted, inProse, inWords } from '../words.js';
import { FileImport, SHEET_FIELD } from './file-import.js';

type NamedTable = Schemas['NamedTable'];
interface At {
  ruleset: string;
  tableId: string;
}

const TABLE = '/v1/campaigns/{campaignId}/rulesets/{ruleset}/tables/{tableId}';
/** A form for more rows than this is slow, and a spreadsheet is the better tool. */
const MOST_ROWS_TO_EDIT = 200;

const whole = { type: 'integer' };
const MODIFIER = { ...whole, description: 'Added to the roll.', default: 0 };
const ROW = { from: whole, to: whole, text: { title: 'What happens', maxLength: 10_000 } };
const ROWS: Schema = {
  required: ['dice', 'rows'],
  properties: {
    dice: { title: 'Dice' },
    rows: {
      type: 'array',
      description:
        'A row keeps what it does to the sheet, whatever its text. For a row that does nothing, remove it and add a new one.',
      minItems: 1,
      items: { type: 'object', required: Object.keys(ROW), properties: ROW },
    },
  },
};

const READING: Schema = {
  properties: {
    dice: { title: 'Dice', description: 'What to roll, if the file does not say.' },
    column: {
      title: 'Column',
      description: 'The heading or number of the column that holds the text, or of the ranges to go by.',
    },
    sheet: SHEET_FIELD,
    irregular: { type: 'boolean', title: 'Gaps and overlaps are meant' },
  },
};

function Rows({ table: { id, dice, rows } }: { table: NamedTable }) {
  const lines = rows.map(({ from, to, text, roll, consequences }) => [
    from === to ? from : `${from}–${to}`,
    <>
      {text} {roll && <span class="tag">Then {inWords(roll)}</span>}{' '}
      {consequences && <span class="tag magic">Lands on the sheet</span>}
    </>,
  ]);
  return <Table caption={`The rows of ${inWords(id)}`} columns={[dice, 'What happens']} rows={lines} />;
}

function Import({ at, onDone }: { at: At; onDone: () => void }) {
  const { patient, path } = useSeat();
  return (
    <FileImport
      about="A Foundry RollTable, a spreadsheet, a Markdown table or a plain list. Nothing is stored until you save."
      settings={READING}
      send={(query, file) =>
        unwrap(
          patient.POST(`${TABLE}/import`, {
            params: { path: { ...path, ...at }, query: { ...query, create: true } },
            ...file,
          }),
        )
      }
      onDone={onDone}
    >
      {(table) => (
        <>
          {table.replaces === 'campaign' && <p class="notice warn">Saving replaces your own table of this name.</p>}
          <Rows table={table} />
        </>
      )}
    </FileImport>
  );
}

function RollOn({ at }: { at: At }) {
  const { client, path } = useSeat();
  const [summary, setSummary] = useState<string>();
  const casters = useCasters().data?.filter(({ ruleset }) => ruleset === at.ruleset) ?? [];
  const casterId = { title: 'Caster', description: 'The row lands on this caster.', ...choiceOf(casters) };
  return (
    <SchemaForm
      spends
      schema={{ properties: { casterId, modifier: MODIFIER } }}
      beside={<SecretToggle />}
      submit="Roll"
      send={(body, headers) =>
        unwrap(
          client.POST(`${TABLE}/roll`, {
            params: { path: { ...path, ...at } },
            headers,
            body: { ...body, visibility: chosenVisibility() },
          }),
        )
      }
      onDone={(result) => setSummary(result.summary)}
    >
      <div role="status">{summary && <p class="notice">{summary}</p>}</div>
    </SchemaForm>
  );
}

function TableCard({ ruleset, table }: { ruleset: Ruleset; table: NamedTable }) {
  const { client, path } = useSeat();
  const { id, origin, description, dice, rows, irregular } = table;
  const at = { ruleset: ruleset.id, tableId: id };
  const params = { path: { ...path, ...at } };
  const name = inWords(id);
  const removal = ruleset.tables.some((builtIn) => builtIn.id === id) ? 'Restore the built-in table' : 'Delete';
  return (
    <Card
      title={name}
      aside={
        <span class={`tag ${origin === 'campaign' ? 'magic' : ''}`}>
          {origin === 'campaign' ? 'Your own' : 'Built in'}
        </span>
      }
    >
      {description && <p class="soft">{inProse(description)}</p>}
      <details class="slim">
        <summary>
          {counted(rows.length, 'row')} on {dice}
        </summary>
        <Rows table={table} />
      </details>
      <div class="row">
        <DialogButton icon={Dices} text="Roll" label={`Roll on ${name}`} title={`Roll on ${name}`}>
          {() => <RollOn at={at} />}
        </DialogButton>
        {rows.length <= MOST_ROWS_TO_EDIT && (
          <DialogButton icon={Pencil} text="Edit" label={`Edit ${name}`} title={`Edit ${name}`}>
            {(close) => (
              <SchemaForm
                schema={ROWS}
                initial={{ dice, rows, irregular }}
                submit="Save"
                send={(body) => unwrap(client.PUT(TABLE, { params, body: body as Schemas['TableRequest'] }))}
                onDone={close}
              />
            )}
          </DialogButton>
        )}
        <DialogButton icon={Upload} text="Import" label={`Import ${name}`} title={`Import ${name}`}>
          {(close) => <Import at={at} onDone={close} />}
        </DialogButton>
        {origin === 'campaign' && (
          <AskFirst
            text={removal}
            title={`${removal}?`}
            warning={`Your own rows of ${name} are lost.`}
            action={() => done(client.DELETE(TABLE, { params }))}
          />
        )}
      </div>
    </Card>
  );
}

function NewTable({ ruleset, onDone }: { ruleset: string; onDone: () => void }) {
  const [name, setName] = useState<string>();
  const tableId = name
    ?.toLowerCase()
    .normalize('NFD')
    .replace(/[^\w\s-]/g, '')
    .trim()
    .replace(/\s+/g, '-');
  return (
    <>
      <TextInput
        schema={{ description: 'Only the letters A to Z, digits and spaces are kept.' }}
        title="The table's name"
        value={name}
        onChange={setName}
      />
      {tableId && <Import at={{ ruleset, tableId }} onDone={onDone} />}
    </>
  );
}

export function Tables({ ruleset }: { ruleset: Ruleset }) {
  const tables = useLive(['tables', ruleset.id], ({ client, path }) =>
    unwrap(
      client.GET('/v1/campaigns/{campaignId}/rulesets/{ruleset}/tables', {
        params: { path: { ...path, ruleset: ruleset.id } },
      }),
    ),
  );
  return (
    <>
      <Loaded query={tables}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>
              This system rolls on no table that a campaign can replace. You can still add one to roll on yourself.
            </Empty>
          ) : (
            items.map((table) => <TableCard key={table.id} ruleset={ruleset} table={table} />)
          )
        }
      </Loaded>
      <div class="row">
        <DialogButton icon={Plus} text="Add a table from a file" title="Add a table">
          {(close) => <NewTable ruleset={ruleset.id} onDone={close} />}
        </DialogButton>
      </div>
    </>
  );
}
