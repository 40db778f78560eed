// Holds `log_index` against the entries. One changed bit there would hide an entry from a filter, or from every player.
import { sql } from 'kysely';
import { givenRows } from '../../db/rows.js';
import type { Db, EntryRow } from '../../db/tables.js';
import { AuditFault } from '../campaign/audit/fault.js';
import { BLOCK } from './log-search.js';

const FIELDS = ['caster_id', 'action', 'outcome', 'spell_key', 'audience'] as const;

type Facts = Pick<EntryRow, 'seq' | (typeof FIELDS)[number]>;

export async function indexRowsOf(db: Db, campaignId: string): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*) from log_index where campaign_id = ${campaignId}`.execute(db);
  return rows[0]?.count ?? 0;
}

export class IndexAudit {
  /** The unfinished block: for each field, the bits of each value. */
  private readonly block = FIELDS.map((field) => ({ field, values: new Map<string, Buffer>() }));

  /** `unexplained` counts the campaign's rows of the index that no block has yet accounted for. */
  constructor(
    private readonly db: Db,
    private readonly campaignId: string,
    private unexplained: number,
  ) {}

  /** Takes the next entries, once their own columns have passed. */
  async take(entries: readonly Facts[]): Promise<void> {
    for (const entry of entries) {
      for (const { field, values } of this.block) {
        const value = entry[field];
        if (value === null) continue;
        const bits = values.get(value) ?? Buffer.alloc(BLOCK, '0');
        bits[(entry.seq - 1) % BLOCK] = '1'.charCodeAt(0);
        values.set(value, bits);
      }
      if (entry.seq % BLOCK === 0) await this.compareBlock(entry.seq);
    }
  }

  finish(): void {
    if (this.unexplained !== 0) throw new AuditFault("The filters' index has a row that no entry made.");
  }

  private async compareBlock(lastSeq: number): Promise<void> {
    const made = this.block.flatMap(({ field, values }) =>
      [...values].map(([value, bits]) => ({ field, value, bits: bits.toString() })),
    );
    const { rows } = await sql`
      select 1 from ${givenRows({ field: 'text', value: 'text', bits: 'text' }, made)}, lateral (
        select from log_index
        where campaign_id = ${this.campaignId} and field = given.field and value = given.value
          and block = ${lastSeq / BLOCK - 1} and bits::text = given.bits offset 0
      ) found`.execute(this.db);
    const firstSeq = lastSeq - BLOCK + 1;
    if (rows.length < made.length)
      throw new AuditFault(`The filters' index of entries ${firstSeq} to ${lastSeq} was changed.`, firstSeq);
    this.unexplained -= made.length;
    for (const { values } of this.block) values.clear();
  }
}
