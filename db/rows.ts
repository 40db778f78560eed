import { type RawBuilder, sql } from 'kysely';

export type Columns<Row> = Record<keyof Row & string, 'text' | 'bigint' | 'boolean'>;

/** Many rows as a table `given` in a statement, with one parameter a column however many rows there are. */
export function givenRows<Row>(columns: Columns<Row>, rows: readonly Row[]): RawBuilder<unknown> {
  const arrays = Object.entries<string>(columns).map(
    ([name, type]) => sql`${rows.map((row) => row[name as keyof Row])}::${sql.raw(type)}[]`,
  );
  return sql`unnest(${sql.join(arrays)}) as given(${sql.raw(Object.keys(columns).join(', '))})`;
}
