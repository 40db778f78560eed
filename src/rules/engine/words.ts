/** "1 day", "3 days". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** "a day", "3 days". */
export const some = (count: number, noun: string): string => (count === 1 ? `a ${noun}` : counted(count, noun));

/** "twice", "3 times". */
export const timesInWords = (times: number): string => (times === 2 ? 'twice' : counted(times, 'time'));

/** "+2", "−3". */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Cuts text to a length, without splitting a surrogate pair. */
export function clipped(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** An id or a key as a name for a person: "manaSpent" and "mana-spent" give "Mana spent". */
export const inWords = (id: string): string =>
  capitalised(
    id
      .replace(/(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[A-Z])|-/g, ' ')
      .toLowerCase()
      .replace(/\b(dc|hp)\b/g, (short) => short.toUpperCase()),
  );
