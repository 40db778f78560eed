// The chat commands that Roll20's TableExport script writes: a grid of weights and texts for each table.
import { type ImportCode, refuseFile, withoutControls } from '../faults.js';
import { type Grid, linesOf } from './grid.js';

/** The script writes "[", "]" and "--" by their character codes, so that the chat leaves them alone. */
const unescaped = (text: string) =>
  text.replace(/<%%([\d,]{1,20})%%>/g, (_, codes: string) => String.fromCharCode(...codes.split(',').map(Number)));

export function readRoll20(text: string, code: ImportCode): Grid[] {
  const tables = new Map<string, Grid>();
  for (const [index, line] of linesOf(text, code).entries()) {
    const row = index + 1;
    const [command, name = '', item, weight] = line
      .split(/\s--/, 4)
      .map((part) => withoutControls(unescaped(part)).trim());
    if (!command || command === '!import-table') continue;
    if (command !== '!import-table-item' || item === undefined) {
      refuseFile(code, `Line ${row} is not of the form "!import-table-item --Table --Text --Weight".`, row);
    }
    const table = tables.get(name) ?? { name, rows: [{ row: 0, cells: ['Weight', 'Text'] }] };
    tables.set(name, table);
    table.rows.push({ row, cells: [weight || '1', item] });
  }
  return [...tables.values()];
}
