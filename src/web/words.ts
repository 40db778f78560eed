// Numbers, times and ids as a person would say them.
import { counted, inWords } from '../rules/engine/words.js';

export { capitalised, counted, inWords, signed } from '../rules/engine/words.js';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const UNITS = { day: DAY, hour: HOUR, minute: MINUTE, second: 1 };

export const amount = (value: number): string => String(Number(value.toFixed(2))).replace('-', '−');

/** Never rounds a chance to the impossible or the certain. */
export function percent(share: number): string {
  if (share > 0 && share < 0.01) return '<1%';
  return share < 1 && share > 0.99 ? '>99%' : `${Math.round(100 * share)}%`;
}

/** The largest unit and the next: "2 hours 5 minutes". A short time is in rounds, where their length is given. */
export function lengthOfTime(seconds: number, roundSeconds?: number): string {
  if (roundSeconds && seconds < 20 * roundSeconds) return counted(Math.ceil(seconds / roundSeconds), 'round');
  const parts = [];
  let left = seconds;
  for (const [unit, size] of Object.entries(UNITS)) {
    if (parts.length > 0 || left >= size) parts.push(left >= size && counted(Math.floor(left / size), unit));
    left %= size;
  }
  return parts.slice(0, 2).filter(Boolean).join(' ');
}

/** "Day 2, 08:00:06". */
export const gameClock = (seconds: number): string =>
  `Day ${Math.floor(seconds / DAY) + 1}, ${new Date((seconds % DAY) * 1000).toISOString().slice(11, 19)}`;

const SIZE_UNITS = ['kilobyte', 'megabyte', 'gigabyte'];

/** "2.6 MB". */
export function size(bytes: number): string {
  const step = Math.max(
    0,
    SIZE_UNITS.findLastIndex((_, index) => bytes >= 1000 ** (index + 1)),
  );
  return (bytes / 1000 ** (step + 1)).toLocaleString([], {
    style: 'unit',
    unit: SIZE_UNITS[step],
    maximumFractionDigits: 1,
  });
}

export function moment(at: string): string {
  const date = new Date(at);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], { timeStyle: 'short', dateStyle: isToday ? undefined : 'medium' });
}

/** A choice in capitals, such as an alignment, is its own name. */
export const choiceInWords = (choice: string | number) =>
  /[a-z]/.test(`${choice}`) ? inWords(`${choice}`) : `${choice}`;

/** What an option is set to. */
export function valueInWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return choiceInWords(value);
  if (typeof value !== 'object' || value === null) return `${value ?? 'not set'}`;
  const part = ([name, each]: [string, unknown]) =>
    `${Array.isArray(value) ? '' : `${inWords(name)} `}${valueInWords(each)}`;
  return Object.entries(value).map(part).join(', ');
}

export const ROLE_NAMES = { admin: 'Host', provisioner: 'Provisioner', gm: 'GM', player: 'Player', viewer: 'Viewer' };

/** A ruleset's texts are written for the API too, and put the names of fields in backticks. */
export const inProse = (text: string): string =>
  text.replace(/`([a-z][a-zA-Z-]*)`/g, (_, name) => `“${inWords(name).toLowerCase()}”`).replaceAll('`', '');
