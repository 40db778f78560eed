// Whether a name that someone wrote down means a certain spell.
import { indexOfName, nameKey, sameName } from '../engine/names.js';
import { remembering } from '../engine/remembering.js';
import { formsOf, readingsOf } from './spelling.js';

interface Named {
  readonly name: string;
  readonly aliases?: readonly string[];
}

export type LookUp = (name: string) => Named | undefined;

const CHARACTERS_REMEMBERED = 700_000;

/** The forms to look for when a name is not found as written, the likeliest first. */
export const formsToTry = remembering(CHARACTERS_REMEMBERED, (name): readonly string[] =>
  readingsOf(name).flatMap(formsOf),
);

const formsOfName = remembering(CHARACTERS_REMEMBERED, formsOf);

const formsOfSpell = ({ name, aliases }: Named): readonly string[] =>
  aliases ? formsOfName(name).concat(...aliases.map(formsOfName)) : formsOfName(name);

/**
 * Whether a name on a sheet means this spell. `lookUp` is asked only about a name that is another form of the spell's,
 * which may have a spell of its own: a campaign's "Zed's Fireball" is not Fireball.
 */
export const namesSpell = (name: string, spell: Named, lookUp: LookUp): boolean => namingSpell(spell, lookUp)(name);

/** As `namesSpell`, for many names. */
export function namingSpell(spell: Named, lookUp: LookUp): (name: string) => boolean {
  const key = nameKey(spell.name);
  const forms = formsOfSpell(spell);
  return (name) => nameKey(name) === key || isOtherForm(name, forms, spell, lookUp);
}

const meansNoOther = (name: string, spell: Named, lookUp: LookUp) => sameName((lookUp(name) ?? spell).name, spell.name);

function isOtherForm(name: string, forms: readonly string[], spell: Named, lookUp: LookUp): boolean {
  for (const form of formsToTry(name)) if (forms.includes(form)) return meansNoOther(name, spell, lookUp);
  return false;
}

/** Where each name of a list stands, as written and by its other forms. */
interface Places {
  names: readonly string[];
  byKey: Map<string, number>;
  byForm: Map<string, number[]>;
}

const LONG_LIST = 32;
const SEARCHES_BEFORE_INDEX = 8;
const LISTS_REMEMBERED = 32;

/** The long lists that were searched last. No rule changes a sheet's list in place, but one may be adding to its own. */
const searched: { list: readonly unknown[]; length: number; searches: number; places?: Places }[] = [];

function placesOf(names: readonly string[]): Places {
  const places: Places = { names, byKey: new Map(), byForm: new Map() };
  for (const [place, name] of names.entries()) {
    if (!places.byKey.has(nameKey(name))) places.byKey.set(nameKey(name), place);
    for (const form of formsToTry(name)) places.byForm.get(form)?.push(place) ?? places.byForm.set(form, [place]);
  }
  return places;
}

/** A menu searches the same lists for every spell. One cast does not, and would lose by an index. */
function placesIn(list: readonly unknown[], namesOf: () => readonly string[]): Places | undefined {
  if (list.length < LONG_LIST) return undefined;
  const known = searched.find((each) => each.list === list && each.length === list.length);
  if (!known) {
    searched.push({ list, length: list.length, searches: 1, places: undefined });
    if (searched.length > LISTS_REMEMBERED) searched.shift();
  } else if (++known.searches > SEARCHES_BEFORE_INDEX) known.places ??= placesOf(namesOf());
  return known?.places;
}

function placeOf({ names, byKey, byForm }: Places, spell: Named, lookUp: LookUp): number {
  const written = byKey.get(nameKey(spell.name));
  if (written !== undefined) return written;
  let likely: number[] = [];
  for (const form of formsOfSpell(spell))
    if (byForm.has(form)) likely = likely.concat(byForm.get(form) ?? []).sort((a, b) => a - b);
  return likely.find((place) => meansNoOther(names[place] as string, spell, lookUp)) ?? -1;
}

function searchFor(spell: Named, names: readonly string[], lookUp: LookUp): number {
  const written = indexOfName(names, spell.name);
  if (written >= 0) return written;
  const forms = formsOfSpell(spell);
  return names.findIndex((name) => isOtherForm(name, forms, spell, lookUp));
}

/** Where a list names the spell, or −1. Its name as written comes before any other form. */
export function indexOfSpell(names: readonly string[], spell: Named, lookUp: LookUp): number {
  if (names.length === 0) return -1;
  const places = placesIn(names, () => names);
  return places ? placeOf(places, spell, lookUp) : searchFor(spell, names, lookUp);
}

export const listsSpell = (names: readonly string[], spell: Named, lookUp: LookUp): boolean =>
  names.includes(spell.name) || indexOfSpell(names, spell, lookUp) >= 0;

/** The item of a sheet's list that is about the spell. */
export function entryForSpell<Item extends Named>(items: readonly Item[], spell: Named, lookUp: LookUp) {
  if (items.length === 0) return undefined;
  const namesOf = () => items.map(({ name }) => name);
  const places = placesIn(items, namesOf);
  const index = places ? placeOf(places, spell, lookUp) : searchFor(spell, namesOf(), lookUp);
  return index < 0 ? undefined : items[index];
}

/** The same list if the spell is on it. */
export const withSpell = (names: readonly string[], spell: Named, lookUp: LookUp): readonly string[] =>
  listsSpell(names, spell, lookUp) ? names : [...names, spell.name];

/** Equal for any two names of one spell. It looks the name up, so it is for names that no found spell stands behind. */
export const spellKey = (name: string, lookUp: LookUp): string => nameKey(lookUp(name)?.name ?? name);

/** The first of many spells that a list does not name, in time that grows with the two lists and not their product. */
export function firstUnlisted<Spell extends Named>(spells: readonly Spell[], names: readonly string[], lookUp: LookUp) {
  const listed = new Set(names.map(nameKey));
  const sought = spells.filter(({ name }) => !listed.has(nameKey(name)));
  if (sought.length === 0) return undefined;
  const soughtForms = new Set(sought.flatMap(formsOfSpell));
  const unclaimedForms = new Set<string>();
  for (const name of names) {
    const forms = formsToTry(name);
    if (!forms.some((form) => soughtForms.has(form))) continue;
    const found = lookUp(name);
    if (found) listed.add(nameKey(found.name));
    else for (const form of forms) unclaimedForms.add(form);
  }
  return sought.find(
    (spell) => !listed.has(nameKey(spell.name)) && !formsOfSpell(spell).some((form) => unclaimedForms.has(form)),
  );
}
