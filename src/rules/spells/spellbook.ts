import type { Spell } from '../../../schemas/spell.js';
import { nameKey } from '../engine/names.js';
import { refuse } from '../problems.js';
import type { Work } from '../work.js';
import { bestOf } from './likeness.js';
import { formsToTry } from './names.js';
import { Shelf } from './shelf.js';
import { keyOf, nameFormsOf, once } from './spell-keys.js';
import { formsOf, partsOf, readingsOf } from './spelling.js';

const SUGGESTIONS = 3;
/** No built-in name comes near it, and taking thousands of long names apart would hold the thread. */
const LONGEST_RESPELLING = 55;

/** Spells by name. Its own hide those of the same name, however it is spelt, in the book behind it. */
export class Spellbook {
  /** Its own first, then those of the books behind it. */
  private readonly shelves: () => readonly Shelf[];
  private readonly banned: () => ReadonlySet<Spell>;
  /** The spells that were looked up by their very name, as nearly all are. */
  private readonly found = new Map<string, Spell>();

  /**
   * @param spells A function puts off reading them until the book is first used.
   * @param banned Names of spells in the book behind. A spell of its own is never banned.
   */
  constructor(spells: Iterable<Spell> | (() => Spell[]), behind?: Spellbook, banned: Iterable<string> = []) {
    const given = typeof spells === 'function' ? spells : [...spells];
    const bannedNames = [...banned];
    this.shelves = once(() => {
      const own = typeof given === 'function' ? given() : given;
      if (!behind) return [new Shelf(own)];
      const replacedBy = (spell: Spell) =>
        behind.asWritten(keyOf(spell)) ??
        (spell.name.length > LONGEST_RESPELLING ? undefined : behind.inAnyOf(nameFormsOf(spell)));
      return [new Shelf(own, replacedBy), ...behind.shelves()];
    });
    this.banned = once(
      () => new Set([...(behind?.banned() ?? []), ...bannedNames.flatMap((name) => behind?.lookUp(name) ?? [])]),
    );
  }

  /** Does in steps what the first look-up of an unusual name would do at once. */
  *indexing(): Work {
    for (const shelf of this.shelves()) yield* shelf.indexing();
  }

  private asWritten(key: string): Spell | undefined {
    for (const shelf of this.shelves()) {
      const spell = shelf.asWritten(key);
      if (spell) return spell;
    }
    return undefined;
  }

  private inAnyOf(forms: readonly string[]): Spell | undefined {
    for (const form of forms) {
      for (const shelf of this.shelves()) {
        const spell = shelf.byForm().get(form);
        if (spell) return spell;
      }
    }
    return undefined;
  }

  /** The spell that a name means, banned or not. */
  private meant(name: string): Spell | undefined {
    return this.asWritten(nameKey(name)) ?? this.inAnyOf(formsToTry(name));
  }

  /** The spell of this very name, in any spelling. A wizard's name in front makes it another. */
  respelt(name: string): Spell | undefined {
    return this.asWritten(nameKey(name)) ?? this.inAnyOf(formsOf(name));
  }

  private isOffered(spell: Spell, key: string): boolean {
    return this.asWritten(key) === spell && !this.banned().has(spell);
  }

  /** The spell of that name, as written or as books print it; nothing if there is none, or it is banned. */
  readonly lookUp = (name: string): Spell | undefined => {
    const found = this.found.get(name);
    if (found) return found;
    const spell = this.meant(name);
    if (!spell || this.banned().has(spell)) return undefined;
    if (spell.name === name) this.found.set(spell.name, spell);
    return spell;
  };

  /** Whether `lookUp` has already found a spell of this very name. It never searches. */
  readonly hasFound = (name: string): boolean => this.found.has(name);

  isBanned(name: string): boolean {
    const spell = this.meant(name);
    return spell !== undefined && this.banned().has(spell);
  }

  /** Why `lookUp` finds nothing for a name. */
  whyNot(name: string): { code: string; detail: string; suggestions?: string[] } {
    const banned = this.meant(name);
    if (banned) return { code: 'spell-banned', detail: `${banned.name} is banned here.` };
    const suggestions = this.nearest(name);
    const offer = suggestions.length ? ` Nearest: ${suggestions.join(', ')}.` : '';
    return { code: 'unknown-spell', detail: `No spell is named "${name}".${offer}`, suggestions };
  }

  /** As `lookUp`, but refuses `spell-banned` or `unknown-spell`. */
  readonly find = (name: string): Spell => {
    const spell = this.lookUp(name);
    if (spell) return spell;
    const { code, detail, ...more } = this.whyNot(name);
    return refuse(code, detail, more);
  };

  /** The names most like a mistyped one, best first. A name that has nothing in common with it is never among them. */
  nearest(name: string, count = SUGGESTIONS): string[] {
    const offered = (spell: Spell) => this.isOffered(spell, keyOf(spell));
    const matches = this.shelves().flatMap((shelf) => shelf.likeness().best(name, count, offered));
    return bestOf(matches, count).map(({ spell }) => spell.name);
  }

  /** The spells with a form of their name that the text, which may be unfinished, is the start of. */
  private startedBy(text: string): Set<Spell> {
    const readings = readingsOf(text).map(partsOf);
    const spells = new Set<Spell>();
    for (const shelf of this.shelves()) {
      for (const [form, spell] of shelf.byForm()) {
        const fits = (parts: string[]) =>
          parts.some((part) => form.startsWith(part)) && parts.every((part) => form.includes(part));
        if (readings.some(fits)) spells.add(spell);
      }
    }
    return spells;
  }

  /**
   * For autocomplete: the spell that the text names, names that start with it, those with a word that does, the rest
   * that hold it, and last those that it begins to name in another form.
   */
  search(text: string, limit: number): Spell[] {
    const wanted = nameKey(text);
    const named = wanted ? this.meant(text) : undefined;
    const started = wanted ? this.startedBy(text) : undefined;
    const rankOf = (spell: Spell, key: string) => {
      if (spell === named) return 0;
      if (key.includes(wanted)) return key.startsWith(wanted) ? 1 : key.includes(` ${wanted}`) ? 2 : 3;
      return started?.has(spell) ? 4 : undefined;
    };
    const ranks: Spell[][] = [[], [], [], [], []];
    for (const { byKey } of this.shelves()) {
      for (const [key, spell] of byKey) {
        const rank = rankOf(spell, key);
        if (rank !== undefined && this.isOffered(spell, key)) ranks[rank]?.push(spell);
      }
    }
    return ([] as Spell[]).concat(...ranks).slice(0, limit);
  }
}
