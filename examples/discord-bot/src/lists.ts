// An option holds one text, so a list is written with commas. A name that has a comma goes in quotes.
import { type Choice, fitsChoice } from './messages.js';

const ITEM = /\s*("(?:[^"]|"")*"[^,]*|[^,]+)/g;

const unquoted = (item: string) => item.replace(/^"((?:[^"]|"")*)"/, (_, name: string) => name.replaceAll('""', '"'));

const quoted = (name: string) => (/[,"]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name);

export const itemsOf = (text = ''): string[] =>
  Array.from(text.matchAll(ITEM), ([item]) => unquoted(item.trim())).filter(Boolean);

/** Completes the last item. A choice replaces the whole text, so each holds the earlier items too. */
export async function completions(text = '', find: (typed: string, earlier: string[]) => Promise<string[]>) {
  const earlier = itemsOf(text);
  const typed = /,\s*$/.test(text) ? '' : (earlier.pop() ?? '');
  const lists = (await find(typed, earlier)).map((name) => [...earlier, name].map(quoted).join(', '));
  return lists.filter(fitsChoice).map((list): Choice => ({ name: list, value: list }));
}
