// An action that is aimed at other stored casters: what the rules are told of them, and what then lands on them.
import type { Aim, StoredTarget } from '../../schemas/aim.js';
import type { EntryActor, Visibility } from '../../schemas/entry.js';
import type { FollowUp } from '../../schemas/result.js';
import { MAX_HP } from '../../schemas/sheet.js';
import { mayCounter } from '../rules/engine/counters.js';
import type { Input, Operation } from '../rules/engine/operation.js';
import { impactOf, type Planned, type Played } from '../rules/engine/play.js';
import type { StoredTargets } from '../rules/engine/running.js';
import { invalid, refuse } from '../rules/problems.js';
import { inSecret, isGm, owns } from './actor.js';
import type { Caster, CasterRecord } from './caster.js';
import { requirePlayable, requireVisible } from './permissions.js';

export const casterIdsIn = ({ targets = [], against }: Aim): string[] => [
  ...targets.flatMap(({ casterId }) => casterId ?? []),
  ...(against ? [against] : []),
];

/** An aim whose casters have been found. */
export interface Aiming {
  actor: EntryActor;
  aim: Aim;
  casters: ReadonlyMap<string, Caster>;
}

function requireSoundTargets(targets: readonly StoredTarget[]): void {
  const seen = new Set<string>();
  for (const [index, { name, casterId, saved, share }] of targets.entries()) {
    const at = `/targets/${index}`;
    if ((name === undefined) === (casterId === undefined)) invalid(at, 'Give either "name" or "casterId".');
    if (!casterId && (saved !== undefined || share !== undefined))
      invalid(at, '"saved" and "share" are for a stored caster, named by "casterId".');
    if (casterId && seen.size === seen.add(casterId).size)
      invalid(`${at}/casterId`, `"${casterId}" is listed twice. List a caster once, with the whole share.`);
  }
}

export function aimingOf(actor: EntryActor, aim: Aim, find: (id: string) => CasterRecord | undefined): Aiming {
  requireSoundTargets(aim.targets ?? []);
  const found = casterIdsIn(aim).map((id) => [id, requirePlayable(requireVisible(actor, id, find(id)))] as const);
  return { actor, aim, casters: new Map(found) };
}

/** Names go into the summary and onto the sheet, where players read them, so a hidden caster is named only by one that no player sees. */
function nameFor(caster: Caster, { aim, casters }: Aiming, id = ''): string | undefined {
  const isUnseen = caster.hidden && !caster.ownerId && !aim.reveal;
  const other = casters.get(id);
  return other && (!other.hidden || isUnseen || other.id === caster.id) ? other.name : undefined;
}

export function storedTargetsOf(caster: Caster, aiming: Aiming): StoredTargets {
  const all = casterIdsIn({ targets: aiming.aim.targets });
  const casterIds = all.filter((id) => nameFor(caster, aiming, id));
  return { casterIds, partial: casterIds.length < all.length };
}

/** The input as the rules take it, with names in place of ids. */
export function aimedInput(caster: Caster, operation: Operation, input: Input, aiming: Aiming): Input {
  const { aim } = aiming;
  const nameOf = (id: string | undefined) => nameFor(caster, aiming, id);
  const names = aim.targets?.flatMap(({ name, casterId }) => name ?? nameOf(casterId) ?? []) ?? [];
  // Without a list the rules may fall back on names that the sheet kept while no player saw it.
  const targets = names.length > 0 || aim.reveal ? names.map((name) => ({ name })) : undefined;
  return {
    ...input,
    ...(operation.takesTargets && { targets }),
    ...(operation.counters && { against: nameOf(aim.against) }),
  };
}

/** Refuses, before any die is rolled, what could not land. */
export function requireSoundAim(caster: Caster, planned: Planned, { aim, casters }: Aiming): void {
  const { operation } = planned.attempt;
  if ((aim.targets && !operation.takesTargets) || (aim.against && !operation.counters))
    invalid('', `A ${operation.id} cannot be aimed in this way.`);
  const opponent = casters.get(aim.against ?? '');
  if (opponent?.id === caster.id)
    refuse('cannot-counter', 'A caster can counter only someone else.', { field: 'against' });
  if (opponent && !mayCounter(caster.ruleset, opponent.ruleset)) {
    const systems = `${caster.name} casts by ${caster.ruleset.name}, and ${opponent.name} by ${opponent.ruleset.name}`;
    refuse('cannot-counter', `${systems}. Counter without naming the opponent, and the GM rules on it.`, {
      field: 'against',
    });
  }
  const shares = (aim.targets ?? []).flatMap(({ share }) => share ?? []);
  if (shares.length === 0) return;
  const spell = planned.plan.spell?.name;
  const shared = shares.reduce((sum, share) => sum + share, 0);
  const most = impactOf(planned)?.most;
  if (most === undefined) refuse('bad-target', `${spell} has no damage or healing to share out.`, { field: 'targets' });
  if (shared > most)
    refuse('bad-target', `The shares come to ${shared} points, but ${spell} can come to ${most} at most.`, {
      field: 'targets',
    });
}

/** What an action does to another caster: an entry of that caster's, which follows the action's own. */
export interface Sequel {
  casterId: string;
  action: 'take-hit' | 'take-counter';
  input: Input;
}

export const isSequel = (action: string): boolean => action === 'take-hit' || action === 'take-counter';

const AFTER_SAVE = {
  all: (points: number) => points,
  half: (points: number) => Math.floor(points / 2),
  none: () => 0,
  gm: (points: number) => points,
};

function hits(caster: Caster, { report: { spell }, fallsShort }: Played, { actor, aim, casters }: Aiming) {
  const sequels: Sequel[] = [];
  const followUps: FollowUp[] = [];
  const { total, healing, onSave = 'all' } = spell?.damage ?? {};
  if (!spell || total === undefined) return { sequels, followUps };

  // These come last, so that the others have the same places for a reader who is not shown them.
  const secret: FollowUp[] = [];
  let unshared = total;
  for (const { casterId = '', saved, share } of aim.targets ?? []) {
    const target = casters.get(casterId);
    if (!target) continue;
    const dealt = share === undefined ? total : Math.min(share, unshared);
    if (share !== undefined) unshared -= dealt;
    const points = saved && !healing ? AFTER_SAVE[onSave](dealt) : dealt;
    const needsRuling = saved && onSave === 'gm';
    const mayHarm = isGm(actor) || owns(actor, target);
    const kind = healing ? 'healing' : 'damage';
    if (!fallsShort && (healing || (mayHarm && !needsRuling))) {
      const input = { spell: spell.name, from: caster.name, [kind]: points };
      sequels.push({ casterId, action: 'take-hit', input: target.ruleset.operation('take-hit').readInput(input) });
    } else if (points > 0 && kind in target.ruleset.operation('adjust').fields) {
      const unless = `${needsRuling ? ', less what the save is worth' : ''}${fallsShort ? ', if it reaches that far' : ''}`;
      const label = `${target.name} takes ${points} ${kind} from ${spell.name}${unless}`;
      const followUp = { casterId, action: 'adjust', input: { [kind]: Math.min(points, MAX_HP) }, label };
      if (target.hidden) secret.push(inSecret(followUp));
      else followUps.push(followUp);
    }
  }
  return { sequels, followUps: [...followUps, ...secret] };
}

/** What lands on the others, and what is left for the GM: a player's harm to another's caster, or a save or a reach to rule on. */
export function sequelsOf(caster: Caster, played: Played, aiming: Aiming, visibility: Visibility) {
  const { counter, report } = played;
  const opponent = aiming.casters.get(aiming.aim.against ?? '');
  if (!opponent || !counter) return hits(caster, played, aiming);
  // It waits on a sheet that the opponent's player reads.
  const input = { spell: report.spell?.name, from: visibility === 'gm' ? 'Someone' : caster.name, counter };
  const sequel = {
    casterId: opponent.id,
    action: 'take-counter',
    input: opponent.ruleset.operation('take-counter').readInput(input),
  } as const;
  return { sequels: [sequel], followUps: [] };
}
