// Whether a name that someone wrote down means a certain spell.
import { sameName } from '../engine/names.js';
import { formsOf, readingsOf } from './spelling.js';

interface Named {
  readonly name: string;
  readonly aliases?: readonly string[];
}

const MAX_REMEMBERED = 10_000;

/** Every cast compares the same names of a sheet again. */
function remembering(work: (name: string) => string[]): (name: string) => readonly string[] {
  const known = new Map<string, string[]>();
  return (name) => {
    let forms = known.get(name);
    if (!forms) {
      if (known.size === MAX_REMEMBERED) known.clear();
      forms = work(name);
      known.set(name, forms);
    }
    return forms;
  };
}

/** The forms to look for when a name is not found as written, the likeliest first. */
export const formsToTry = remembering((name) => readingsOf(name).flatMap(formsOf));

const formsOfName = remembering(formsOf);

/**
 * Whether a name on a sheet means this spell. `lookUp` is asked only about a name that is another form of the spell's,
 * which may have a spell of its own: a campaign's "Zed's Fireball" is not Fireball.
 */
export function namesSpell(name: string, spell: Named, lookUp: (name: string) => Named | undefined): boolean {
  if (sameName(name, spell.name)) return true;
  const wanted = formsToTry(name);
  const fits = (known: string) => formsOfName(known).some((form) => wanted.includes(form));
  if (!fits(spell.name) && !spell.aliases?.some(fits)) return false;
  const found = lookUp(name);
  return !found || sameName(found.name, spell.name);
}
