// What the bot sends, kept within Discord's limits.
import { createHash } from 'node:crypto';

const LIMITS = { content: 2000, choices: 25, choice: 100, label: 80, row: 5, rows: 5 };
export const MAX_CHOICES = LIMITS.choices;
export const fitsChoice = (text: string): boolean => text.length <= LIMITS.choice;
/** Escaping can double a text, and a line must fit in one message. */
const LONGEST_TEXT = 600;

export interface Button {
  id: string;
  label: string;
}

export interface Answer {
  /** Markdown. Whatever a user or the service wrote goes through `plain`. */
  lines: string[];
  /** Without it, only the member who asked sees the answer. */
  isPublic?: boolean;
  buttons?: Button[];
}

export interface Choice {
  name: string;
  value: string;
}

const firstOf = (text: string, length: number) => text.slice(0, length).replace(/\p{Surrogate}$/u, '');
const clipped = (text: string, length: number) => (text.length > length ? `${firstOf(text, length - 1)}…` : text);

/** One line in which nothing is markdown, a link or a mention: a backslash turns off any punctuation mark. */
export const plain = (text: string): string =>
  clipped(text.replace(/\s+/g, ' ').trim(), LONGEST_TEXT).replace(/[!-/:-@[-`{-~]/g, '\\$&');

export const bold = (text: string): string => `**${plain(text)}**`;

/** Leaves out whole lines, since a cut within one could break its escapes. */
function contentOf(lines: string[]): string {
  let content = '';
  for (const [index, line] of lines.entries()) {
    const rest = `… and ${lines.length - index} more`;
    if (content.length + line.length + 1 + rest.length > LIMITS.content) return content + rest;
    content += `${line}\n`;
  }
  return content.trimEnd();
}

// The numbers of Discord's API, so that this file needs no discord.js.
const ACTION_ROW = 1;
const BUTTON = 2;
const PRIMARY = 1;

function rowsOf(buttons: Button[]) {
  const shown = buttons.slice(0, LIMITS.row * LIMITS.rows).map(({ id, label }) => {
    return { type: BUTTON, style: PRIMARY, custom_id: id, label: clipped(label, LIMITS.label) } as const;
  });
  return Array.from({ length: Math.ceil(shown.length / LIMITS.row) }, (_, row) => {
    return { type: ACTION_ROW, components: shown.slice(row * LIMITS.row, (row + 1) * LIMITS.row) } as const;
  });
}

export const messageOf = ({ lines, buttons = [] }: Answer) => ({
  content: contentOf(lines),
  components: rowsOf(buttons),
  allowedMentions: { parse: [] },
});
export type Message = ReturnType<typeof messageOf>;

export const choicesOf = (choices: Choice[]): Choice[] =>
  choices.slice(0, LIMITS.choices).map(({ name, value }) => ({ name: clipped(name, LIMITS.choice), value }));

/** A name too long to be a choice's value travels as its start and a digest. */
export function valueFor(name: string): string {
  if (fitsChoice(name)) return name;
  const digest = createHash('sha256').update(name).digest('hex').slice(0, 8);
  return `${firstOf(name, LIMITS.choice - 9)}…${digest}`;
}

/** The start of the name, if `valueFor` shortened it. */
export const shortenedIn = (value: string): string | undefined => /^(.+)…[0-9a-f]{8}$/.exec(value)?.[1];
