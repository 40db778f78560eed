import { type Schemas, unwrap } from '../../client/index.js';
import type { Ruleset } from '../api/rulesets.js';
import type { Schema } from '../forms/schema.js';
import { Table } from '../ui/table.js';
import { counted, inWords } from '../words.js';
import { FileImport, SHEET_FIELD } from './file-import.js';
import { HOUSE, useHouse } from './house.js';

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

export function SpellImport({ ruleset, onDone }: { ruleset: Ruleset; onDone: () => void }) {
  const { patient, list } = useHouse(ruleset);
  return (
    <FileImport
      about="A spreadsheet with a row for each spell, or JSON, YAML or a Markdown table. Nothing is stored until you save."
      settings={READING}
      send={(query, file) => unwrap(patient.POST(`${HOUSE}/spells/import`, { params: { path: list, query }, ...file }))}
      onDone={onDone}
    >
      {(read) => <WhatWasRead read={read} />}
    </FileImport>
  );
}
