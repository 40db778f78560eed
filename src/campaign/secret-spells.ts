// A campaign's spell may be kept from the players until it is cast in public.
import type { Entry } from '../../schemas/entry.js';
import type { Report } from '../../schemas/result.js';
import type { Spell } from '../../schemas/spell.js';
import { nameKey, sameName } from '../rules/engine/names.js';
import type { Attempt } from '../rules/engine/play.js';
import type { Amended, HouseRules } from './house-rules.js';
import { indexKey } from './index-key.js';

/** The secret spell that an action cast, and so gives away if it is public. */
function secretCast({ action, spell }: Pick<Report, 'action' | 'spell'>, used: readonly Spell[]): Spell | undefined {
  return action === 'cast' && spell ? used.find(({ name, secret }) => secret && sameName(name, spell.name)) : undefined;
}

/** Whether an action would name a secret spell without casting it, as preparing it or dismissing it does. */
export function wouldLeak(
  { ownSpells }: HouseRules,
  { sheet, input }: Attempt,
  report: Report,
  used: readonly Spell[] = [],
): boolean {
  if (!ownSpells.size) return false;
  const running = sheet.active.flatMap(({ name }) => ownSpells.get(indexKey(name)) ?? []);
  const cast = secretCast(report, used);
  const others = [...used, ...running].filter(({ name, secret }) => secret && name !== cast?.name);
  if (!others.length) return false;
  const { changes: _changes, followUps: _followUps, effects, ...shown } = report;
  const said = nameKey(JSON.stringify([input, shown, effects.filter((effect) => !effect.private)]));
  return others.some(({ name }) => said.includes(nameKey(JSON.stringify(name).slice(1, -1))));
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
