// An export is lines of JSON: a header, each entry, and a trailer.
import secureJson from 'secure-json-parse';
import { Int, Shape } from '../../../schemas/build.js';
import { Id, Settings } from '../../../schemas/campaign.js';
import { validator } from '../../rules/validation/validate.js';
import type { SealedEntry } from '../entry.js';
import type { Auditor } from './auditor.js';
import { type HashedText, workingAhead } from './entry-text.js';
import { AuditFault, checking } from './fault.js';

export const FORMAT_VERSION = 2;

/** Format 1 took a table of 8 MiB of control characters, each of which JSON writes as six, and an entry may hold it twice. */
const MAX_LINE = 128 * 1024 * 1024;
const CHUNK_ENTRIES = 200;
const CHUNK_CHARACTERS = 1024 * 1024;

export const headerLine = (id: string, settings: Settings): string =>
  `${JSON.stringify({ formatVersion: FORMAT_VERSION, campaign: { id, ...settings } })}\n`;

export const trailerLine = (count: number, head: string): string => `${JSON.stringify({ count, head })}\n`;

const readHeader = validator(
  Shape({
    formatVersion: Int(1, FORMAT_VERSION, 'The version of the export format.'),
    campaign: Shape({ id: Id("The campaign's id."), ...Settings.properties }),
  }),
);

/** Not split2, which scans a long line again for each piece of it, nor readline, which has no limit. */
export async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = '';
  for await (const piece of text) {
    const lines = piece.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    if (unfinished.length > MAX_LINE) throw new AuditFault(`A line is longer than ${MAX_LINE} characters.`);
    for (const line of lines) if (line.trim()) yield line;
  }
  if (unfinished.trim()) yield unfinished;
}

async function* chunksOf(lines: AsyncIterable<string>): AsyncGenerator<[lines: string[], characters: number]> {
  let chunk: string[] = [];
  let characters = 0;
  for await (const line of lines) {
    chunk.push(line);
    characters += line.length;
    if (chunk.length < CHUNK_ENTRIES && characters < CHUNK_CHARACTERS) continue;
    yield [chunk, characters];
    [chunk, characters] = [[], 0];
  }
  if (chunk.length > 0) yield [chunk, characters];
}

/** Its keys may be in either order. */
const TRAILER = /^\{"(count|head)":/;

interface Reader<Text, Kept> {
  hashAll(lines: string[], characters: number): Text[] | Promise<Text[]>;
  /** What is wanted of an entry. The rest can then be freed while it is young, which costs next to nothing. */
  keep(entry: SealedEntry, text: Text): Kept;
  onPassed(entries: Kept[]): unknown;
}

/** Reads an export's header. `audit` then checks the rest, and hands on the entries that passed, a few at a time. */
export async function openExport(text: AsyncIterable<string>, auditor: Auditor) {
  const lines = linesOf(text);
  const first = await lines.next();
  const header = checking('The header cannot be read: ', undefined, () =>
    readHeader(secureJson.parse(first.done ? '' : first.value)),
  );
  const { id, ...settings } = header.campaign;

  async function audit<Text extends HashedText, Kept>({ hashAll, keep, onPassed }: Reader<Text, Kept>) {
    let trailer: { count?: unknown; head?: unknown } | undefined;
    for await (const texts of workingAhead(chunksOf(lines), (chunk) => hashAll(...chunk))) {
      const passed: Kept[] = [];
      for (const text of texts) {
        if (trailer) throw new AuditFault('There are lines after the trailer.', auditor.head.seq + 1);
        if (TRAILER.test(text.json)) trailer = JSON.parse(text.json);
        else passed.push(keep(await auditor.take(text), text));
      }
      await onPassed(passed);
    }
    const { seq, hash } = auditor.head;
    if (!trailer) throw new AuditFault(`The file ends after entry ${seq}, without its trailer.`, seq + 1);
    if (trailer.count !== seq)
      throw new AuditFault(`The trailer counts other than the ${seq} entries that are there.`, seq + 1);
    if (trailer.head !== hash)
      throw new AuditFault("The trailer's hash is not that of the last entry.", seq || undefined);
    return auditor.finish(settings);
  }
  return { id, settings, audit };
}
