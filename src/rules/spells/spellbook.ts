import type { Spell } from '../../../schemas/spell.js';
import { nameKey } from '../engine/names.js';
import { refuse } from '../problems.js';
import { nearest } from '../validation/nearest.js';

const SUGGESTIONS = 3;

/** Spells by name. Its own hide those of the same name in the book behind it. */
export class Spellbook {
  private readonly own: ReadonlyMap<string, Spell>;

  constructor(
    spells: Iterable<Spell>,
    private readonly behind?: Spellbook,
  ) {
    this.own = new Map(Array.from(spells, (spell) => [nameKey(spell.name), spell]));
  }

  private byKey(key: string): Spell | undefined {
    return this.own.get(key) ?? this.behind?.byKey(key);
  }

  private *entries(): Generator<[string, Spell]> {
    yield* this.own;
    for (const entry of this.behind?.entries() ?? []) if (!this.own.has(entry[0])) yield entry;
  }

  readonly find = (name: string): Spell => {
    const spell = this.byKey(nameKey(name));
    if (spell) return spell;
    const suggestions = nearest(
      name.trim(),
      Array.from(this.entries(), ([, known]) => known.name),
      SUGGESTIONS,
    );
    return refuse('unknown-spell', `No spell is named "${name}". Nearest: ${suggestions.join(', ')}.`, { suggestions });
  };

  /** For autocomplete: the exact name, names that start with the text, those with a word that does, then the rest that hold it. */
  search(text: string, limit: number, accepts: (spell: Spell) => boolean = () => true): Spell[] {
    const wanted = nameKey(text);
    const ranks: Spell[][] = [[], [], [], []];
    for (const [key, spell] of this.entries()) {
      if (!key.includes(wanted)) continue;
      ranks[key === wanted ? 0 : key.startsWith(wanted) ? 1 : key.includes(` ${wanted}`) ? 2 : 3]?.push(spell);
    }
    const found: Spell[] = [];
    for (const spell of ranks.flat()) {
      if (accepts(spell) && found.push(spell) === limit) break;
    }
    return found;
  }
}
