import { Int, Nullable, named, Out, optional, orElse, Shape, Text, type TSchema } from './build.js';

export const MAX_PAGE = 500;

export const limitField = (byDefault: number, most = MAX_PAGE) =>
  orElse(Int(1, most, 'The most items to return.'), byDefault);

export const pageQuery = (defaultLimit: number) => ({
  limit: limitField(defaultLimit),
  cursor: optional(Text(4000, 'The `next` of the page before.')),
});

export const searchQuery = {
  q: orElse(Text(200, 'Part of a name. Names that start with it come first.'), ''),
  limit: limitField(25, 1000),
};

export const Listing = <T extends TSchema>(name: string, item: T, description: string) =>
  named(name, Shape({ items: Out.list(item, description) }, description));

export const Page = <T extends TSchema>(name: string, item: T, description: string) =>
  named(
    name,
    Shape(
      { items: Out.list(item, description), next: Nullable(Out.text('The `cursor` of the next page, or null.')) },
      description,
    ),
  );

/** Cuts rows that were read with one to spare down to a page. */
export function pageOf<Row, Item>(
  rows: Row[],
  limit: number,
  cursorOf: (row: Row) => string,
  show: (row: Row) => Item,
) {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(show), next: last === undefined ? null : cursorOf(last) };
}
