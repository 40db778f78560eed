// Lays a file's spells over the built-in ones, so that a figure which the file does not give is kept.
import { isDeepStrictEqual } from 'node:util';
import type { Spell } from '../../../schemas/spell.js';
import { nameKey } from '../../rules/engine/names.js';
import { formsOf } from '../../rules/spells/spelling.js';
import { listed, quoted, refuseFile } from '../faults.js';
import type { SpellDraft } from './list.js';

type Field = keyof Spell;

export interface MergedSpell {
  spell: Spell;
  /** The built-in spell that it started from. */
  builtIn?: Spell;
}

/** The fields, apart from the name, in which two spells differ. */
export const changedFields = (before: Spell, after: Spell): Field[] =>
  (Object.keys({ ...before, ...after }) as Field[]).filter(
    (field) => field !== 'name' && !isDeepStrictEqual(before[field], after[field]),
  );

function withFields<Figures extends object>(base: Figures, source: Spell, fields: Field[]): Figures {
  const entries = Object.entries({ ...base, ...Object.fromEntries(fields.map((field) => [field, source[field]])) });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Figures;
}

/** A list for one class says nothing of the others. A plain level moves each class that had the spell at the old one. */
function levelsOver(base: Spell, { spell, inCells }: SpellDraft): Partial<Spell> {
  if (spell.classLevels && !inCells) return {};
  const moved = (levels: Record<string, number>) =>
    Object.fromEntries(
      Object.entries(levels).map(([name, level]) => [
        name,
        !spell.classLevels && level === base.level ? spell.level : level,
      ]),
    );
  const classLevels = base.classLevels && { ...moved(base.classLevels), ...spell.classLevels };
  const domainLevels = base.domainLevels && { ...moved(base.domainLevels), ...spell.domainLevels };
  // The level follows the class that it came from, which a list for another class leaves alone.
  const others = Object.entries(base.classLevels ?? {}).filter(
    ([name]) => !Object.hasOwn(spell.classLevels ?? {}, name),
  );
  const stays =
    spell.classLevels && spell.classLevels.wizard === undefined && others.some(([, level]) => level === base.level);
  return {
    ...(stays && { level: base.level }),
    ...(classLevels && { classLevels }),
    ...(domainLevels && { domainLevels }),
  };
}

/** Cells give parts of a field: "½" is not the kind of save, and "1d8" does not say that a cure now harms. */
function cellsOver(base: Spell, { damage, savingThrow }: Spell): Partial<Spell> {
  return {
    ...(damage && base.damage?.healing && { damage: { ...damage, healing: true } }),
    ...(savingThrow && { savingThrow: { ...base.savingThrow, ...savingThrow } }),
  };
}

const LEVELS: Field[] = ['level', 'classLevels', 'domainLevels'];
const OF_EVERY_CLASS: Field[] = [...LEVELS, 'aliases', 'classFigures', 'description', 'secret'];

function over(base: Spell, draft: SpellDraft): Spell {
  const { spell, given, inCells } = draft;
  const noSave: Field[] = given.includes('save') && !spell.save ? ['savingThrow'] : [];
  const merged = {
    ...withFields(base, spell, [...given, ...noSave]),
    ...levelsOver(base, draft),
    ...(inCells && cellsOver(base, spell)),
    name: base.name,
  };
  if (!base.classFigures || given.includes('classFigures')) return merged;
  // A figure that the GM changes is changed for the classes with a version of their own too.
  const changed = changedFields(base, merged).filter((field) => !OF_EVERY_CLASS.includes(field));
  const versions = Object.entries(base.classFigures).map(([name, figures]) => [
    name,
    withFields(figures, merged, changed),
  ]);
  return { ...merged, classFigures: Object.fromEntries(versions) };
}

const levelsOf = ({ level, classLevels, domainLevels }: Spell) => [
  level,
  ...Object.values({ ...classLevels, ...domainLevels }),
];

/**
 * What a row starts from. "Cure Light Wounds, Mass" is the built-in spell itself. A name with a wizard's in front may be
 * a new spell, so it keeps that name, and borrows the figures only if it has a level in common.
 */
function baseOf(spell: Spell, builtIn: Spell): Spell | undefined {
  const forms = formsOf(spell.name);
  const isSame = [builtIn.name, ...(builtIn.aliases ?? [])].flatMap(formsOf).some((form) => forms.includes(form));
  if (isSame) return builtIn;
  const { aliases: _aliases, ...figures } = builtIn;
  return levelsOf(builtIn).includes(spell.level) ? { ...figures, name: spell.name } : undefined;
}

/** Rows for different classes may give different levels. Any other figure that both give must be the same. */
function requireAgreement(first: SpellDraft, second: SpellDraft, name: string): void {
  const byClass = [first, second].every(({ spell }) => spell.classLevels);
  const clashes = changedFields(first.spell, second.spell).filter(
    (field) => first.given.includes(field) && second.given.includes(field) && !(byClass && LEVELS.includes(field)),
  );
  if (!clashes.length) return;
  const both = `${quoted(first.spell.name)} and ${quoted(second.spell.name)}`;
  refuseFile('invalid-spells', `${both} are both ${name}, but differ in ${listed(clashes)}. Keep one, or rename it.`);
}

/** Two rows that name one built-in spell in different ways become one spell. */
export class MergedSpells {
  private readonly byKey = new Map<string, MergedSpell & { last: SpellDraft }>();

  constructor(private readonly lookUp: (name: string) => Spell | undefined) {}

  add(draft: SpellDraft): void {
    const found = this.lookUp(draft.spell.name);
    const builtIn = found && baseOf(draft.spell, found);
    const key = nameKey((builtIn ?? draft.spell).name);
    const earlier = this.byKey.get(key);
    if (earlier) requireAgreement(earlier.last, draft, earlier.spell.name);
    const spell = builtIn ? over(earlier?.spell ?? builtIn, draft) : draft.spell;
    this.byKey.set(key, { spell, builtIn, last: draft });
  }

  all(): MergedSpell[] {
    return [...this.byKey.values()];
  }
}
