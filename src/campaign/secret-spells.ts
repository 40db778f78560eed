// A campaign's spell may be kept from the players until it is cast in public.
import type { Entry } from '../../schemas/entry.js';
import type { Report } from '../../schemas/result.js';
import type { Spell } from '../../schemas/spell.js';
import { nameKey, sameName } from '../rules/engine/names.js';
import type { Attempt } from '../rules/engine/play.js';
import { spellNamesIn } from '../rules/spells/sheet-names.js';
import { isSequel } from './aim.js';
import type { Amended, HouseRules } from './house-rules.js';
import { indexKey } from './index-key.js';

/** The secret spell that an action cast, and so gives away if it is public. */
function secretCast({ action, spell }: Pick<Report, 'action' | 'spell'>, used: readonly Spell[]): Spell | undefined {
  return action === 'cast' && spell ? used.find(({ name, secret }) => secret && sameName(name, spell.name)) : undefined;
}

const isWordy = (character = '') => /[\p{L}\d]/u.test(character);

/** As whole words: a secret "Fire" is not named by "Fireball". */
function holdsName(text: string, name: string): boolean {
  const key = nameKey(name);
  for (let at = text.indexOf(key); at >= 0; at = text.indexOf(key, at + 1))
    if (!isWordy(text[at - 1]) && !isWordy(text[at + key.length])) return true;
  return false;
}

const textsIn = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [value];

/** What a public entry would say, less its ids, the stock words of time and of its outcome, and a spell that is no secret. */
function wordsOf(input: object, report: Report, secrets: readonly Spell[]): string {
  const {
    ruleset: _ruleset,
    action,
    outcome,
    rolls: _rolls,
    changes: _changes,
    followUps: _followUps,
    ...rest
  } = report;
  const effects = rest.effects.flatMap(({ id: _id, ...effect }) => (effect.private ? [] : effect));
  const said = nameKey(textsIn(action === 'pass-time' ? effects : [input, { ...rest, effects }]).join(' | '));
  return [report.spell?.name ?? '', outcome.replaceAll('-', ' ')]
    .map(nameKey)
    .filter((open) => !secrets.some(({ name }) => nameKey(name).includes(open)))
    .reduce((left, open) => left.replaceAll(open, '|'), said);
}

/** Whether an action would name a secret spell without casting it, as preparing it, forcing it or losing it does. */
export function wouldLeak(
  house: HouseRules,
  { operation, sheet, input }: Attempt,
  report: Report,
  used: readonly Spell[] = [],
): boolean {
  // What lands on a target is as secret as the action that it follows, and its words are that caster's to choose.
  if (!house.hasSecrets || isSequel(report.action)) return false;
  const cast = secretCast(report, used);
  const isOther = ({ name, secret }: Spell) => secret && name !== cast?.name;
  // A player's house rules lack the secrets that the sheet does not name, so this confirms no guess.
  if (house.secretsAmong(spellNamesIn(operation, input)).some(isOther)) return true;
  const others = [...used, ...house.secretsOn(sheet)].filter(isOther);
  if (!others.length) return false;
  const said = wordsOf(input, report, others);
  return others.some(({ name }) => holdsName(said, name));
}

/** The house rules once a public cast has shown a secret spell to everyone. */
export function revealedBy(
  house: HouseRules,
  { visibility, result, used }: Pick<Entry, 'visibility' | 'used'> & { result: Pick<Report, 'action' | 'spell'> },
): Amended | undefined {
  const cast = visibility === 'public' && secretCast(result, used?.spells ?? []);
  const own = cast && house.ownSpells.get(indexKey(cast.name));
  if (!own) return undefined;
  const { secret: _secret, ...value } = own;
  const changed = [{ kind: 'spell', key: indexKey(own.name), value } as const];
  return { house: house.with(changed), changed };
}
