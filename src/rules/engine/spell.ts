// What every ruleset does with a spell: scale it, check its components, and find the modifiers that apply.

import type { CastSpell } from '../../../schemas/result.js';
import type { CommonSheet, Frozen, Modifier } from '../../../schemas/sheet.js';
import type { Component, SavingThrow, Scale, Spell } from '../../../schemas/spell.js';
import { refuse } from '../problems.js';
import { namesSpell } from '../spells/names.js';
import { type MaybeTerm, term } from './breakdown.js';
import { type Dice, parseDice, repeatDice } from './dice.js';
import { keyNamed } from './names.js';
import type { Scene } from './scene.js';
import { inWords } from './words.js';

/** A spell as the rules see it. */
export type SeenSpell = Frozen<Spell>;

export function scaleAt({ base, plus, every, after, max = Infinity }: Scale, casterLevel: number): number {
  return Math.min(max, base + plus * Math.floor(Math.max(0, casterLevel - after) / every));
}

export interface ScaledSpell {
  /** A fresh object, which a ruleset may go on to change. */
  report: CastSpell;
  damage?: Dice;
}

type Duration = NonNullable<CastSpell['duration']>;

function durationAt(duration: NonNullable<SeenSpell['duration']>, casterLevel: number): Duration {
  const { unit, dice, diceMultiplier } = duration;
  const value = scaleAt(duration, casterLevel);
  if (!dice) return { value, unit };
  const { notation } = parseDice(dice);
  return { value, unit, dice: notation, diceMultiplier: diceMultiplier && scaleAt(diceMultiplier, casterLevel) };
}

/** Several times a duration, its dice included. */
export function prolonged(duration: Duration, times: number): Duration {
  const value = times * duration.value;
  return duration.dice
    ? { ...duration, value, diceMultiplier: times * (duration.diceMultiplier ?? 1) }
    : { ...duration, value };
}

const ON_SAVE = {
  half: 'half',
  negates: 'none',
  partial: 'all',
  disbelief: 'all',
  special: 'gm',
} as const satisfies Record<NonNullable<SavingThrow['effect']>, string>;

/** A save whose effect the spell does not give is for half. Healing lands whole. */
const onSaveOf = (spell: SeenSpell) =>
  allowsSave(spell) && !spell.damage?.healing ? ON_SAVE[spell.savingThrow?.effect ?? 'half'] : undefined;

/** The spell at a caster level. `count` replaces the number of damage dice that the level would give. */
export function spellAt(spell: SeenSpell, casterLevel: number, count?: number): ScaledSpell {
  const { name, level, school, castingTime, range, duration } = spell;
  const report: CastSpell = {
    name,
    level,
    effectiveLevel: undefined,
    casterLevel,
    school,
    castingTime,
    range: range && { value: scaleAt(range, casterLevel), unit: range.unit },
    saveDc: undefined,
    duration: duration && durationAt(duration, casterLevel),
    damage: undefined,
  };
  if (!spell.damage) return { report };
  const { bonus, healing } = spell.damage;
  const times = count ?? scaleAt(spell.damage.count, casterLevel);
  const damage = repeatDice(parseDice(spell.damage.each), times, bonus ? scaleAt(bonus, casterLevel) : 0);
  report.damage = { count: times, notation: damage.notation, healing, onSave: onSaveOf(spell) };
  return { report, damage };
}

/** For actions that name a spell without casting it. */
export const spellNamed = ({ name, level, school }: SeenSpell): CastSpell => ({ name, level, school });

/** A fact that a rule needs. It is never guessed. */
export function factOf<Field extends 'school' | 'duration' | 'castingTime'>(spell: SeenSpell, field: Field) {
  return (
    spell[field] ??
    refuse(
      'spell-incomplete',
      `This needs the ${inWords(field).toLowerCase()} of ${spell.name}, which has none. The GM can add it to the spell.`,
      { field },
    )
  );
}

function ofClass<Value>(byClass: Readonly<Record<string, Value>>, className: string): Value | undefined {
  const key = keyNamed(byClass, className);
  return key === undefined ? undefined : byClass[key];
}

/** The spell with the level and figures that a class has for it, or nothing if it is not on the class's list. */
export function spellForClass(spell: SeenSpell, className: string): SeenSpell | undefined {
  const { name, aliases, classLevels, domainLevels, classFigures, description } = spell;
  const level = classLevels ? ofClass(classLevels, className) : spell.level;
  if (level === undefined) return undefined;
  const figures = classFigures && ofClass(classFigures, className);
  if (figures) return { name, aliases, level, classLevels, domainLevels, description, ...figures };
  return level === spell.level ? spell : { ...spell, level };
}

export const allowsSave = (spell: SeenSpell): boolean => spell.save || spell.savingThrow !== undefined;

export function requireOnClassList(spell: SeenSpell, className: string): SeenSpell {
  return spellForClass(spell, className) ?? refuse('not-on-class-list', `${spell.name} is not a ${className} spell.`);
}

const COMPONENT_WORDS = { V: 'a verbal component', S: 'a free hand', M: 'its material component', F: 'a focus' };

export function requireComponents(spell: SeenSpell, needed: readonly Component[], lacking: readonly Component[]): void {
  const missing = lacking.find((component) => needed.includes(component));
  if (missing)
    refuse('missing-component', `${spell.name} needs ${COMPONENT_WORDS[missing]} (${missing}).`, { field: 'lacking' });
}

/** The sheet's standing modifiers that match this spell, and the GM's for this one cast. */
export function modifierTerms(
  scene: Scene<CommonSheet>,
  spell: SeenSpell,
  forThisCast: readonly Modifier[],
): MaybeTerm[] {
  scene.applied = scene.sheet.modifiers.filter(
    (modifier) =>
      (!modifier.school || modifier.school === spell.school) &&
      (!modifier.component || spell.components.includes(modifier.component)) &&
      (!modifier.spell || namesSpell(modifier.spell, spell, scene.lookUp)),
  );
  return [...scene.applied, ...forThisCast].map(({ label, value }) => term('modifier', label, value));
}
