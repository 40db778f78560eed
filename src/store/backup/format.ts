// A backup is lines of JSON: a header, records, and a trailer with the checksum of all before it.
// A record is `{KIND: fields}`, and those of a campaign follow its `campaign` record. docs/backups.md lists the kinds.
import { createHash } from 'node:crypto';
import { linesOf } from '../../campaign/audit/export-format.js';

/** Every release reads all earlier versions. Raise it when a record would be read wrongly by the release before. */
export const BACKUP_VERSION = 1;

export class BackupFault extends Error {}

export const recordLine = (kind: string, fields: object): string => `${JSON.stringify({ [kind]: fields })}\n`;

/** Puts the header and the trailer around the records, which may come in pieces of any size. */
export async function* sealed(records: AsyncIterable<string>): AsyncGenerator<string> {
  const header = recordLine('castwrightBackup', { version: BACKUP_VERSION, at: new Date().toISOString() });
  const hash = createHash('sha256').update(header);
  yield header;
  for await (const text of records) {
    hash.update(text);
    yield text;
  }
  yield recordLine('end', { sha256: hash.digest('hex') });
}

const kindOf = (line: string) => /^\{"(\w+)":/.exec(line)?.[1];

function requireHeader(line: string): void {
  const version = /^\{"castwrightBackup":\{"version":(\d+)/.exec(line)?.[1];
  if (!version) throw new BackupFault('It is not a Castwright backup.');
  if (Number(version) > BACKUP_VERSION)
    throw new BackupFault(
      `It has version ${version} of the backup format, and this release reads up to ${BACKUP_VERSION}. Use a newer one.`,
    );
}

/** Each record's kind and line. Only once it has ended without a fault are they known to be sound. */
export async function* recordsIn(text: AsyncIterable<string>): AsyncGenerator<[kind: string, line: string]> {
  const hash = createHash('sha256');
  let place: 'header' | 'records' | 'ended' = 'header';
  for await (const line of linesOf(text)) {
    const kind = kindOf(line);
    if (place === 'header') requireHeader(line);
    else if (place === 'ended') throw new BackupFault('It was changed: there are lines after its end.');
    else if (kind !== 'end') yield [kind ?? '', line];
    else if (`${line}\n` !== recordLine('end', { sha256: hash.copy().digest('hex') }))
      throw new BackupFault('It was changed: its checksum does not match its content.');
    hash.update(line).update('\n');
    place = kind === 'end' ? 'ended' : 'records';
  }
  if (place !== 'ended') throw new BackupFault('It is cut short: its last line is missing.');
}

/** Reads a backup through, and counts the campaigns that it holds. */
export async function checkBackup(text: AsyncIterable<string>): Promise<{ campaigns: number; entries: number }> {
  const counts = { campaigns: 0, entries: 0 };
  let entriesBefore = 0;
  for await (const [kind] of recordsIn(text)) {
    if (kind === 'campaign') [counts.campaigns, entriesBefore] = [counts.campaigns + 1, counts.entries];
    else if (kind === 'deleted') [counts.campaigns, counts.entries] = [counts.campaigns - 1, entriesBefore];
    else if (kind === 'entry' || kind === 'damagedEntry') counts.entries++;
  }
  return counts;
}
