import { keyNamed } from '../engine/names.js';
import { type SeenSpell, spellForClass } from '../engine/spell.js';

/** The spell with the level and figures that a class has for it, or nothing if it is not on the class's list. */
export function asClassHasIt(spell: SeenSpell, className: string): SeenSpell | undefined {
  const listed = spellForClass(spell, className);
  const key = keyNamed(spell.classFigures ?? {}, className);
  const figures = key === undefined ? undefined : spell.classFigures?.[key];
  if (!listed || !figures) return listed;
  const { name, aliases, level, classLevels, domainLevels, description } = listed;
  return { name, aliases, level, classLevels, domainLevels, description, ...figures };
}
