// A campaign's own tables and spells, as many and as large as they may be.
import { MAX_SPELLS_AT_ONCE } from '../../schemas/spell.js';
import { MAX_TABLE_ROWS } from '../../schemas/table.js';
import { MAX_FILE_BYTES } from '../../src/imports/media-types.js';
import { arduin } from '../../src/rules/rulesets/arduin/index.js';
import { KIB, MIB, times, type Writer } from './largest.js';
import { logCases } from './log-cases.js';
import { largestSheet } from './ruleset-cases.js';
import type { Trial } from './trial.js';

const CSV = { type: 'text/csv' };
/** A table is at most 4 MiB as JSON, which is longer than its CSV. */
const TABLE_FILE_BYTES = 4 * MIB - 40 * MAX_TABLE_ROWS;
const LARGE_TABLES = 5;

export async function tableCases(trial: Trial, writer: Writer): Promise<void> {
  const campaign = await trial.campaign();
  const tables = `${campaign.url}/rulesets/arduin/tables`;
  const [id] = arduin.tables.keys();
  const table = writer.within(MIB - KIB, (each) => ({
    dice: `1d${MAX_TABLE_ROWS}`,
    rows: times(MAX_TABLE_ROWS, (index) => ({ from: index + 1, to: index + 1, text: each.text(10_000) })),
  }));
  await trial.send('Saving a table of 10,000 rows', `PUT ${tables}/${id}`, table);

  const file = writer.within(TABLE_FILE_BYTES, (each) =>
    ['Roll,Result', ...times(MAX_TABLE_ROWS, (index) => `${index + 1},${each.text(10_000)}`)].join('\n'),
  );
  for (const path of [`${id}/import`, ...times(LARGE_TABLES - 1, (index) => `own${index}/import?create=true`)])
    await trial.send('Saving a table of 10,000 rows', `POST ${tables}/${path}`, file, CSV);

  await trial.send('Reading or rolling such tables', `GET ${tables}`);
  await trial.send('Reading or rolling such tables', `GET ${tables}/${id}`);
  const caster = await trial.prepare(`POST ${campaign.url}/casters/arduin`, {
    name: 'Mira',
    sheet: largestSheet(arduin, writer),
  });
  await trial.send('Reading or rolling such tables', `POST ${tables}/${id}/roll`, { casterId: caster.id });
  const steps = [{ action: 'cast', input: { spell: 'Fireball' } }];
  await trial.send('A simulation', `POST ${caster.url}/simulate`, { steps, runs: 1 });
  await trial.send('Reading or rolling such tables', `DELETE ${tables}/${id}`);
  await logCases(trial, campaign.url);
}

export async function spellCases(trial: Trial, writer: Writer): Promise<void> {
  const campaign = await trial.campaign();
  const house = `${campaign.url}/rulesets/arduin`;
  const viewer = await trial.prepare(`POST ${campaign.url}/keys`, { name: 'A viewer', role: 'viewer' });
  const one = `${house}/spells/${encodeURI(writer.text())}`;
  const spell = { level: 1, aliases: times(10, () => writer.text()), description: writer.text(20_000) };
  await trial.send('Reading or changing 10,000 spells', `PUT ${one}`, spell);

  for (const count of [MAX_SPELLS_AT_ONCE, MAX_SPELLS_AT_ONCE - 1]) {
    const row = (each: Writer) => `${each.text()},3,Evocation,1d6/level (max 10d6),${each.text(20_000)}`;
    const file = writer.within(MAX_FILE_BYTES, (each) =>
      ['Name,Level,School,Damage,Description', ...times(count, () => row(each))].join('\n'),
    );
    await trial.send('Importing a CSV of 5,000 spells', `POST ${house}/spells/import`, file, CSV);
  }
  await trial.send("A viewer's log page after that", `GET ${campaign.url}/log?limit=500`, undefined, viewer);

  const requests = [
    `GET ${house}/spells?limit=500`,
    `GET ${one}`,
    `DELETE ${one}`,
    `PUT ${house}/bans/Web`,
    `GET ${house}/bans`,
    `DELETE ${house}/bans/Web`,
  ];
  for (const request of requests) await trial.send('Reading or changing 10,000 spells', request);

  const kind = 'Playing with 10,000 spells';
  const { url } = await trial.send(kind, `POST ${campaign.url}/casters/arduin`, {
    name: 'Mira',
    sheet: largestSheet(arduin, writer),
  });
  await trial.send(kind, `POST ${url}/cast/preview`, { spell: writer.text() }, { mayBeRefused: true });
  await trial.send(kind, `GET ${url}/spells?q=${encodeURI(writer.text(100))}`);
  await trial.send(kind, `POST ${url}/menu`, {});
  await trial.send(kind, `POST ${url}/simulate`, {
    steps: [{ action: 'cast', input: { spell: 'Fireball' } }],
    runs: 1,
  });
  await trial.send(kind, `POST ${url}/cast`, { spell: 'Fireball' });
  await logCases(trial, campaign.url);
}
