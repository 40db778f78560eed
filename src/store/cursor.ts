import { sql } from 'kysely';
import type { Db } from '../../db/tables.js';

/** A query's rows, a few at a time, within a transaction. */
export async function* pagesOf<Row>(tx: Db, query: object, atOnce: number): AsyncGenerator<Row[]> {
  await sql`declare paged no scroll cursor for ${query}`.execute(tx);
  for (let more = true; more; ) {
    const { rows } = await sql<Row>`fetch ${sql.lit(atOnce)} from paged`.execute(tx);
    yield rows;
    more = rows.length === atOnce;
  }
  await sql`close paged`.execute(tx);
}
