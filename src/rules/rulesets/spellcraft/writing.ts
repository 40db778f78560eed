// Writing: any scroll, the caster's own book, or another's that has been deciphered.
import { Choice, Name, optional, orElse, titled } from '../../../../schemas/build.js';
import type { InputOf } from '../../engine/action.js';
import { nameKey } from '../../engine/names.js';
import type { Scene } from '../../engine/scene.js';
import { type SeenSpell, spellForClass } from '../../engine/spell.js';
import { refuse } from '../../problems.js';
import { firstUnlisted } from '../../spells/names.js';
import { CLASSES, type DecipheredBook, type Sheet } from './sheet.js';

export const writingFields = {
  from: orElse(Choice(['book', 'scroll'], 'The kind of writing that the caster works from.'), 'book'),
  source: optional(
    titled(
      "Another's book",
      Name("A book that is not the caster's own, once it is deciphered. It counts only when working from a book."),
    ),
  ),
};
type Writing = InputOf<typeof writingFields>;

export function indexOfBook({ deciphered }: Sheet, source: string): number {
  const key = nameKey(source);
  return deciphered.findIndex((book) => nameKey(book.source) === key);
}

export const decipheredBook = (sheet: Sheet, source: string): DecipheredBook =>
  sheet.deciphered[indexOfBook(sheet, source)] ??
  refuse('not-deciphered', `The caster has not deciphered ${source}.`, { field: 'source' });

/** Any arcane spell can be read. One that is off the class's list is as a wizard has it, or else as a bard does. */
export function asWritten(spell: SeenSpell, className: Sheet['class']): SeenSpell {
  for (const name of [className, ...CLASSES]) {
    const version = spellForClass(spell, name);
    if (version) return version;
  }
  return refuse('not-on-class-list', `${spell.name} is not an arcane spell.`);
}

/** No sheet lists what a scroll or another's book holds, so only the caster's own book is searched. */
export function requireInWriting(
  { sheet, lookUp }: Scene<Sheet>,
  spells: readonly SeenSpell[],
  { from, source }: Writing,
): void {
  if (from === 'scroll') return;
  if (source) {
    decipheredBook(sheet, source);
    return;
  }
  const missing = firstUnlisted(spells, sheet.book, lookUp);
  if (missing)
    refuse(
      'needs-writing',
      `${missing.name} is not in the caster's book. It needs a scroll, or another's book that has been deciphered.`,
      { field: 'source' },
    );
}
