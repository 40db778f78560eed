// Autocomplete, which only the member who types can see.
import { type Caster, unwrap } from 'castwright/client';
import { completions } from './lists.js';
import { type Choice, MAX_CHOICES, shortenedIn, valueFor } from './messages.js';
import type { Named, Seat } from './seat.js';
import { suggestTargets } from './targets.js';

type Search = (seat: Seat, caster: Caster, typed: string) => Promise<string[]>;

const queryFor = (typed: string) => ({ q: typed.slice(0, 200) || undefined, limit: MAX_CHOICES });

export const castableNames: Search = async ({ api }, caster, typed) =>
  (await unwrap(api.caster(caster.url).spells(queryFor(typed)))).items.map(({ name }) => name);

/** The campaign's spells and the ruleset's, whether or not the caster could cast them now. */
export const listedNames: Search = async ({ api, path }, { ruleset }, typed) => {
  const params = { path: { ...path, ruleset }, query: queryFor(typed) };
  const lists = await Promise.all([
    unwrap(api.GET('/v1/campaigns/{campaignId}/rulesets/{ruleset}/spells', { params })),
    unwrap(api.GET('/v1/rulesets/{ruleset}/spells', { params })),
  ]);
  return [...new Set(lists.flatMap(({ items }) => items.map(({ name }) => name)))];
};

const holds = (name: string, typed = '') => name.toLowerCase().includes(typed.toLowerCase());

const preparableNames: Search = async (seat, caster, typed) => {
  const { book } = caster.sheet as { book?: string[] };
  return book?.length ? book.filter((name) => holds(name, typed)) : listedNames(seat, caster, typed);
};

/** The `spell` option, with a name that was too long for a choice made whole again. */
export async function chosenSpell(seat: Seat, caster: Caster, search: Search): Promise<string> {
  const { spell = '' } = seat.interaction.options;
  const start = shortenedIn(spell);
  const longNames = start ? await search(seat, caster, start) : [];
  return longNames.find((name) => valueFor(name) === spell) ?? spell;
}

const casterChoices = (casters: Named[], typed: string | undefined): Choice[] =>
  casters
    .filter(({ name }) => holds(name, typed))
    .map(({ id, name, ruleset }) => ({ name: `${name} (${ruleset})`, value: id }));

export async function suggestions(seat: Seat, command: string, option: string): Promise<Choice[]> {
  const { options } = seat.interaction;
  if (option === 'caster') return casterChoices(await seat.casterNames(), options.caster);
  if (option === 'against') return casterChoices(await seat.visibleCasters(), options.against);
  if (option === 'targets' || option === 'saved') return suggestTargets(seat, options[option]);
  const caster = await seat.caster();
  if (option === 'spells') return completions(options.spells, (typed) => preparableNames(seat, caster, typed));
  const names = await (command === 'counter' ? listedNames : castableNames)(seat, caster, options.spell ?? '');
  return names.map((name) => ({ name, value: valueFor(name) }));
}
