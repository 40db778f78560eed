import { setImmediate } from 'node:timers/promises';
import type { EntryRow } from '../../../db/tables.js';
import { Bool, named, Out, optional, Shape, type Static } from '../../../schemas/build.js';
import { Entry } from '../../../schemas/entry.js';
import { clipped } from '../../rules/engine/words.js';
import type { Registry } from '../../rules/registry.js';
import { validator } from '../../rules/validation/validate.js';
import { NO_HASH, rowOfEntry } from '../entry.js';
import { Replay } from './replay.js';

export const AuditReport = named(
  'AuditReport',
  Shape(
    {
      ok: Bool('The chain holds, every entry replays, and the campaign is what its log makes it.'),
      entries: Out.int('How many entries passed.'),
      replayed: Out.int('Of those, how many were played again.'),
      skipped: Out.int(
        'How many were from another `rulesVersion`: chain-checked, and carried forward by their changes.',
      ),
      head: Out.text('The hash of the last entry that passed.'),
      firstBadSeq: optional(Out.int('The first entry at fault, where one can be named.')),
      reason: optional(Out.text('What is wrong.')),
    },
    'The result of an audit.',
  ),
);
export type AuditReport = Static<typeof AuditReport>;

export class AuditFault extends Error {
  constructor(
    reason: string,
    readonly seq?: number,
  ) {
    super(reason);
  }
}

/** Other requests get a turn after this many, which take about two milliseconds. */
const ENTRIES_AT_A_STRETCH = 25;

const readEntry = validator(Entry);

/** Takes a campaign's entries in order, from a database or a file, and trusts nothing in them. */
export class Auditor {
  readonly replay: Replay;
  last = { seq: 0, hash: NO_HASH, at_ms: 0 };
  private readonly counts = { replayed: 0, skipped: 0 };
  private sawNotedHead: boolean;

  /** `notedHead` is a hash that someone noted earlier. A chain that was rewritten whole does not hold it. */
  constructor(
    registry: Registry,
    private readonly notedHead = NO_HASH,
  ) {
    this.replay = new Replay(registry);
    this.sawNotedHead = notedHead === NO_HASH;
  }

  /** Checks the next entry and returns its row. `stored` is the row that it was read from, if any. */
  async take(campaignId: string, read: () => unknown, stored?: Partial<EntryRow>): Promise<EntryRow> {
    const seq = this.last.seq + 1;
    if (seq % ENTRIES_AT_A_STRETCH === 0) await setImmediate();
    try {
      const { row, entry } = this.linked(campaignId, read());
      for (const [column, value] of Object.entries(stored ? row : {})) {
        if (column !== 'campaign_id' && stored?.[column as keyof EntryRow] !== value)
          throw new Error(`its stored ${column} was changed`);
      }
      this.counts[this.replay.take(entry)]++;
      this.last = row;
      this.sawNotedHead ||= row.hash === this.notedHead;
      return row;
    } catch (error) {
      throw new AuditFault(`Entry ${seq} fails: ${clipped((error as Error).message, 500).toWellFormed()}`, seq);
    }
  }

  private linked(campaignId: string, value: unknown) {
    const { hash, undoneBy, ...hashed } = value as Entry;
    if (hashed.seq !== this.last.seq + 1) throw new Error(`it is missing; entry ${hashed.seq} is in its place`);
    // Hashed before it is validated, since validation fills in defaults that are newer than the entry.
    const row = rowOfEntry(campaignId, hashed);
    if (row.hash !== hash) throw new Error('its hash does not match its content');
    if (hashed.prevHash !== this.last.hash) throw new Error('its prevHash is not the hash of the entry before');
    if (!(row.at_ms >= this.last.at_ms)) throw new Error('its time is before that of the entry before');
    return { row, entry: readEntry(value) };
  }

  /** Runs the checks that feed this auditor, and reports how far they got. */
  async report(checks: () => Promise<void>): Promise<AuditReport> {
    let fault: AuditFault | undefined;
    try {
      await checks();
      if (!this.sawNotedHead)
        throw new AuditFault('No entry has the hash given as head: the log was rewritten or cut short.');
    } catch (error) {
      if (!(error instanceof AuditFault)) throw error;
      fault = error;
    }
    return {
      ok: !fault,
      entries: this.last.seq,
      ...this.counts,
      head: this.last.hash,
      firstBadSeq: fault?.seq,
      reason: fault?.message,
    };
  }
}
