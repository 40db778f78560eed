// An export is lines of JSON: a header, each entry, and a trailer.
import secureJson from 'secure-json-parse';
import { Int, Shape } from '../../../schemas/build.js';
import { Id, Settings } from '../../../schemas/campaign.js';
import { validator } from '../../rules/validation/validate.js';
import type { CampaignState } from '../campaign.js';
import type { SealedEntry } from '../entry.js';
import type { Auditor } from './auditor.js';
import { AuditFault, checking } from './fault.js';

export const FORMAT_VERSION = 2;

/** Format 1 took a table of 8 MiB of control characters, each of which JSON writes as six, and an entry may hold it twice. */
const MAX_LINE = 128 * 1024 * 1024;
const CHUNK_ENTRIES = 200;
const CHUNK_CHARACTERS = 1024 * 1024;

export const headerLine = (id: string, settings: Settings): string =>
  `${JSON.stringify({ formatVersion: FORMAT_VERSION, campaign: { id, ...settings } })}\n`;

export const entryLine = (json: string, hash: string): string => `${json.slice(0, -1)},"hash":"${hash}"}\n`;

/** Keeps the order of a line as it was exported, so that the next export is the same file. */
function asWritten(sealed: SealedEntry, line: string): SealedEntry {
  const json = `${line.slice(0, sealed.json.length - 1)}}`;
  return entryLine(json, sealed.hash) === `${line}\n` ? { ...sealed, json } : sealed;
}

export const trailerLine = (count: number, head: string): string => `${JSON.stringify({ count, head })}\n`;

const readHeader = validator(
  Shape({
    formatVersion: Int(1, FORMAT_VERSION, 'The version of the export format.'),
    campaign: Shape({ id: Id("The campaign's id."), ...Settings.properties }),
  }),
);

/** Not split2, which scans a long line again for each piece of it, nor readline, which has no limit. */
async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<string> {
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

/** Reads an export's header. `audit` then checks the rest, and hands on the entries that passed, a few at a time. */
export async function openExport(text: AsyncIterable<string>, auditor: Auditor) {
  const lines = linesOf(text);
  const first = await lines.next();
  const header = checking('The header cannot be read: ', undefined, () =>
    readHeader(secureJson.parse(first.done ? '' : first.value)),
  );
  const { id, ...settings } = header.campaign;

  async function audit(onPassed: (entries: SealedEntry[]) => unknown): Promise<CampaignState> {
    let chunk: SealedEntry[] = [];
    let characters = 0;
    let trailer: { count?: unknown; head?: unknown } | undefined;
    for await (const line of lines) {
      const seq = auditor.head.seq + 1;
      if (trailer) throw new AuditFault('There are lines after the trailer.', seq);
      const value = checking(`The line of entry ${seq} cannot be read: `, seq, () => secureJson.parse(line));
      if (value?.count !== undefined) trailer = value;
      else chunk.push(asWritten(await auditor.take(() => value), line));
      characters += line.length;
      if (chunk.length < CHUNK_ENTRIES && characters < CHUNK_CHARACTERS && !trailer) continue;
      await onPassed(chunk);
      [chunk, characters] = [[], 0];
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
