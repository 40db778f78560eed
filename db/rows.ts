import { type RawBuilder, sql } from 'kysely';

/** `json` is for JSON text, which has no line break of its own and so travels joined by them, with no escaping. An empty one is null. */
type ColumnType = 'text' | 'bigint' | 'boolean' | 'bytea' | 'json';
export type Columns<Row> = Record<keyof Row & string, ColumnType>;

export const namesOf = (columns: object): RawBuilder<unknown> => sql.raw(Object.keys(columns).join(', '));

/**
 * Many rows as a table `given` in a statement, with one parameter a column however many rows there are.
 * `json` is their one `json` column, if it has been joined and encoded already.
 */
export function givenRows<Row>(columns: Columns<Row>, rows: readonly Row[], json?: Buffer): RawBuilder<unknown> {
  const arrays = Object.entries<ColumnType>(columns).map(([name, type]) => {
    const values = rows.map((row) => row[name as keyof Row]);
    return type === 'json'
      ? sql`string_to_array(${json ?? values.join('\n')}, E'\\n', '')`
      : sql`${values}::${sql.raw(type)}[]`;
  });
  return sql`unnest(${sql.join(arrays)}) as given(${namesOf(columns)})`;
}
