// What each class gives a caster, and which of the classes casts a spell.

import { tidy } from '../../engine/exact.js';
import { hasName, keyNamed, nameKey, sameName } from '../../engine/names.js';
import type { Scene } from '../../engine/scene.js';
import { requireOnClassList, type SeenSpell, spellForClass } from '../../engine/spell.js';
import { invalid, isRefusal, type Problem, pointerTo, refuse } from '../../problems.js';
import { listsSpell } from '../../spells/names.js';
import { didYouMean } from '../../validation/nearest.js';
import { type ClassName, highestSpellLevel } from '../parent-games/d20.js';
import type { Options } from './options.js';
import { CASTING_CLASSES, type ClassLevel, type Sheet, type Tradition } from './sheet.js';

interface Casting {
  ability: keyof Sheet['abilities'];
  tradition: Tradition;
  style: 'prepared' | 'spontaneous' | 'granted';
}

const GRANTED: Casting = { ability: 'wisdom', tradition: 'divine', style: 'granted' };
const SPONTANEOUS: Casting = { ability: 'charisma', tradition: 'arcane', style: 'spontaneous' };
const CASTING: Record<ClassName, Casting> = {
  wizard: { ability: 'intelligence', tradition: 'arcane', style: 'prepared' },
  sorcerer: SPONTANEOUS,
  bard: SPONTANEOUS,
  cleric: GRANTED,
  druid: GRANTED,
  paladin: GRANTED,
  ranger: GRANTED,
};
const RATING_PER_LEVEL = {
  wizard: 'fullRatingPerLevel',
  sorcerer: 'fullRatingPerLevel',
  cleric: 'fullRatingPerLevel',
  druid: 'fullRatingPerLevel',
  bard: 'bardRatingPerLevel',
  paladin: 'halfRatingPerLevel',
  ranger: 'halfRatingPerLevel',
  monk: 'halfRatingPerLevel',
  fighter: 'otherRatingPerLevel',
  barbarian: 'otherRatingPerLevel',
  rogue: 'otherRatingPerLevel',
} as const;

export interface Class {
  entry: ClassLevel;
  name: string;
  rating: number;
  /** Left out for a class that casts nothing; it adds to both ratings. */
  casting?: Casting;
  highestSpellLevel: number;
}
export type CastingClass = Required<Class>;

export const casts = (candidate: Class): candidate is CastingClass => candidate.casting !== undefined;

const isCastingClass = (name: string): name is ClassName => Object.hasOwn(CASTING, name);

export const nameOfClass = (entry: ClassLevel): string => entry.name ?? entry.class;

export function castingOfClass({ class: name, ability, tradition, spontaneous }: ClassLevel): Casting | undefined {
  if (isCastingClass(name)) return CASTING[name];
  return ability && tradition && { ability, tradition, style: spontaneous ? 'spontaneous' : 'prepared' };
}

function ratingPerLevel(entry: ClassLevel, options: Options): number {
  if (entry.class === 'custom') return entry.ratingPerLevel ?? 0;
  return options[RATING_PER_LEVEL[entry.class]];
}

export const classesOf = (sheet: Sheet, options: Options): Class[] =>
  sheet.classes.map((entry) => {
    const casting = castingOfClass(entry);
    return {
      entry,
      name: nameOfClass(entry),
      rating: Math.max(
        casting ? options.minimumRating : 0,
        Math.floor(tidy(entry.level * ratingPerLevel(entry, options))),
      ),
      casting,
      highestSpellLevel: isCastingClass(entry.class)
        ? highestSpellLevel(entry.class, entry.level)
        : (entry.maxSpellLevel ?? -1),
    };
  });

/** The casting classes that a request's `class` may mean: all of them if it is left out. */
export function classesNamed(classes: Class[], name: string | undefined): [CastingClass, ...CastingClass[]] {
  const casters = classes.filter(casts);
  const [first, ...rest] =
    name === undefined
      ? casters
      : casters.filter((caster) => sameName(caster.name, name) || caster.entry.class === name);
  if (first) return [first, ...rest];
  const has = casters.map((caster) => caster.name).join(', ') || 'none';
  return refuse(
    'not-available',
    `The caster has no ${name ? `casting class "${name}"` : 'class that casts'}; the sheet has ${has}.`,
    { field: 'class' },
  );
}

/** The key of a class's list in `spellLists`, if it has one. */
export const listKeyOf = (sheet: Sheet, caster: CastingClass): string | undefined =>
  keyNamed(sheet.spellLists, caster.name);

const onClassList = (spell: SeenSpell, { name, entry }: CastingClass): SeenSpell | undefined =>
  spellForClass(spell, name) ?? (entry.castsAs && spellForClass(spell, entry.castsAs));

/** The spell at the level that this class has it. */
export const spellOfClass = (spell: SeenSpell, caster: CastingClass): SeenSpell =>
  onClassList(spell, caster) ?? requireOnClassList(spell, caster.entry.castsAs ?? caster.name);

/** A spell that a class has only through `alwaysAvailable`: at its lowest domain level, or else at its own. */
function asGranted(spell: SeenSpell): SeenSpell {
  const levels = Object.values(spell.domainLevels ?? {});
  return levels.length > 0 ? { ...spell, level: Math.min(...levels) } : spell;
}

function requireCastable(
  { sheet, options, lookUp }: Scene<Sheet, Options>,
  caster: CastingClass,
  listed: SeenSpell,
  levelsAdded: number,
): SeenSpell {
  const isOn = (names: readonly string[]) => listsSpell(names, listed, lookUp);
  const always = isOn(sheet.alwaysAvailable);
  const spell = always ? (onClassList(listed, caster) ?? asGranted(listed)) : spellOfClass(listed, caster);
  const { name, level } = spell;
  if (level > caster.highestSpellLevel) {
    const reach = caster.highestSpellLevel < 0 ? 'has no spells yet' : `reaches level ${caster.highestSpellLevel}`;
    refuse('level-too-high', `${name} is level ${level}; a ${caster.name} of level ${caster.entry.level} ${reach}.`);
  }
  if (isOn(sheet.barred)) refuse('not-available', `${name} is barred by a fumbled cast until the caster sleeps.`);
  const listKey = listKeyOf(sheet, caster);
  if (listKey && !always && !isOn(sheet.spellLists[listKey] ?? [])) {
    refuse('not-available', `${name} is not on the caster's ${caster.name} list.`);
  }
  const { ability } = caster.casting;
  const needed = options.abilityToCast + level + levelsAdded;
  if (sheet.abilities[ability] < needed) {
    refuse(
      'ability-too-low',
      `A level ${level + levelsAdded} spell needs ${ability} ${needed}; the caster has ${sheet.abilities[ability]}.`,
    );
  }
  return spell;
}

/** Classes that have the spell as their own come first, then the divine ones, which domains belong to. */
function byClaim(casters: CastingClass[], spell: SeenSpell): CastingClass[] {
  const rank = (caster: CastingClass) =>
    onClassList(spell, caster) ? 0 : caster.casting.tradition === 'divine' ? 1 : 2;
  return casters.toSorted((a, b) => rank(a) - rank(b));
}

/** The first of these classes that can cast the spell, and the spell at that class's level. */
export function chooseClass(scene: Scene<Sheet, Options>, casters: CastingClass[], spell: SeenSpell, levelsAdded = 0) {
  if (scene.sheet.burnedOut) refuse('burned-out', 'The caster has burned out, and has no mana for good.');
  const [only] = casters;
  if (only && casters.length === 1) return { caster: only, spell: requireCastable(scene, only, spell, levelsAdded) };
  const refusals: Problem[] = [];
  for (const caster of byClaim(casters, spell)) {
    try {
      return { caster, spell: requireCastable(scene, caster, spell, levelsAdded) };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refusals.push(error);
    }
  }
  throw refusals[0];
}

const CUSTOM_NEEDS = ['name', 'ability', 'tradition', 'ratingPerLevel', 'maxSpellLevel'] as const;
const CUSTOM_ONLY = [...CUSTOM_NEEDS, 'spontaneous', 'castsAs'] as const;

function checkClass(entry: ClassLevel, pointer: string): void {
  if (entry.class === 'custom') {
    const missing = CUSTOM_NEEDS.find((field) => entry[field] === undefined);
    if (missing) invalid(`${pointer}/${missing}`, `A custom class needs ${CUSTOM_NEEDS.join(', ')}.`);
    if (entry.name === '__proto__') invalid(`${pointer}/name`, 'This name cannot be a key of spellLists.');
  } else {
    const extra = CUSTOM_ONLY.find((field) => entry[field] !== undefined);
    if (extra) invalid(`${pointer}/${extra}`, `Only a custom class has "${extra}".`);
  }
  const prepares = entry.class === 'wizard' || (entry.class === 'custom' && !entry.spontaneous);
  if (entry.specialty && !prepares) invalid(`${pointer}/specialty`, 'Only a prepared class has a specialty.');
}

export function checkClasses(sheet: Sheet): void {
  const names: string[] = [];
  for (const [index, entry] of sheet.classes.entries()) {
    checkClass(entry, `/classes/${index}`);
    const name = nameKey(nameOfClass(entry));
    if (names.includes(name)) invalid(`/classes/${index}/class`, `Each class stands once; "${name}" is there twice.`);
    names.push(name);
  }
  // A misspelt key would leave its class untracked, and so free to cast anything.
  for (const key in sheet.spellLists) {
    if (!hasName(names, key) && !hasName(CASTING_CLASSES, key)) {
      invalid(pointerTo('/spellLists', key), `There is no class "${key}".${didYouMean(key, names)}`);
    }
  }
}
