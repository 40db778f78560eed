// An export is lines of JSON: a header, each entry, and a trailer.
import { pipeline } from 'node:stream';
import secureJson from 'secure-json-parse';
import split from 'split2';
import type { CampaignRow, Db, EntryRow } from '../../../db/tables.js';
import { Int, Shape } from '../../../schemas/build.js';
import { Id, settingsFields } from '../../../schemas/campaign.js';
import { validator } from '../../rules/validation/validate.js';
import { type Settings, settingsOf } from '../../store/campaigns.js';
import { readPages, seqRange } from '../../store/log.js';
import { AuditFault, type Auditor } from './auditor.js';

export const FORMAT_VERSION = 1;

/** Room for the entry of the largest spell import. */
const MAX_LINE = 32 * 1024 * 1024;
const CHUNK_ENTRIES = 200;
const CHUNK_CHARACTERS = 4 * 1024 * 1024;

export const headerLine = (id: string, settings: Settings): string =>
  `${JSON.stringify({ formatVersion: FORMAT_VERSION, campaign: { id, ...settings } })}\n`;

export const trailerLine = (count: number, head: string): string => `${JSON.stringify({ count, head })}\n`;

export async function* exportLines(db: Db, campaign: CampaignRow): AsyncGenerator<string> {
  yield headerLine(campaign.id, settingsOf(campaign));
  for await (const rows of readPages(db, campaign.id, seqRange(1, campaign.seq))) {
    yield rows.map(({ body, hash }) => `${body.slice(0, -1)},"hash":"${hash}"}\n`).join('');
  }
  yield trailerLine(campaign.seq, campaign.head);
}

const readHeader = validator(
  Shape({
    formatVersion: Int(1, FORMAT_VERSION, 'The version of the export format.'),
    campaign: Shape({ id: Id("The campaign's id."), ...settingsFields }),
  }),
);

function parsed<T>(what: string, parse: () => T, seq?: number): T {
  try {
    return parse();
  } catch (error) {
    throw new AuditFault(`${what} cannot be read: ${(error as Error).message.toWellFormed()}`, seq);
  }
}

async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<string> {
  try {
    for await (const line of pipeline(text, split({ maxLength: MAX_LINE }), () => {})) if (line.trim()) yield line;
  } catch (error) {
    if ((error as Error).message !== 'maximum buffer reached') throw error;
    throw new AuditFault(`A line is longer than ${MAX_LINE} characters.`);
  }
}

/** Reads an export's header. `entries` then audits the rest, and yields the rows that passed, a few at a time. */
export async function openExport(text: AsyncIterable<string>, auditor: Auditor) {
  const lines = linesOf(text);
  const first = await lines.next();
  const { campaign } = parsed('The header', () => readHeader(secureJson.parse(first.done ? '' : first.value)));

  async function* entries(campaignId: string): AsyncGenerator<EntryRow[]> {
    let chunk: EntryRow[] = [];
    let characters = 0;
    let trailer: { count?: unknown; head?: unknown } | undefined;
    for await (const line of lines) {
      const seq = auditor.last.seq + 1;
      if (trailer) throw new AuditFault('There are lines after the trailer.', seq);
      const value = parsed(`The line of entry ${seq}`, () => secureJson.parse(line), seq);
      if (value?.count !== undefined) trailer = value;
      else chunk.push(await auditor.take(campaignId, () => value));
      characters += line.length;
      if (chunk.length < CHUNK_ENTRIES && characters < CHUNK_CHARACTERS && !trailer) continue;
      yield chunk;
      [chunk, characters] = [[], 0];
    }
    const { seq, hash } = auditor.last;
    if (!trailer) throw new AuditFault(`The file ends after entry ${seq}, without its trailer.`, seq + 1);
    if (trailer.count !== seq)
      throw new AuditFault(`The trailer counts other than the ${seq} entries that are there.`, seq + 1);
    if (trailer.head !== hash) throw new AuditFault("The trailer's hash is not that of the last entry.", seq);
  }
  return { campaign, entries };
}
