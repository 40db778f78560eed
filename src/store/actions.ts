// Writes a caster's action to a draft, with all that it does to others.
import type { Aim } from '../../schemas/aim.js';
import type { EntryRef, Visibility } from '../../schemas/entry.js';
import type { Report } from '../../schemas/result.js';
import { actionEntry, type PlannedAction, planAction } from '../campaign/action-entry.js';
import { type Actor, isGm, owns } from '../campaign/actor.js';
import { type Aiming, aimingOf, casterIdsIn } from '../campaign/aim.js';
import { breathe } from '../campaign/breathe.js';
import type { Caster } from '../campaign/caster.js';
import { written } from '../campaign/json.js';
import { latestActionOf } from './caster-history.js';
import type { Draft } from './draft.js';

/** Finds the casters of an aim. */
export async function aimIn(draft: Draft, actor: Actor, { targets, against, reveal }: Aim): Promise<Aiming> {
  const aim = { targets: targets?.length ? targets : undefined, against, reveal: reveal || undefined };
  await draft.loadCasters(casterIdsIn(aim));
  return aimingOf(actor, aim, (id) => draft.knownCaster(id));
}

/** The targets of the cast that has just failed, as far as they are still there. For a job that has its own batch. */
export async function lastTargetsOf(draft: Draft, actor: Actor, caster: Caster): Promise<Aim['targets']> {
  const latest = await latestActionOf(draft, caster, ['edit-caster', 'roll-table']);
  const aim = (!latest?.result.success && latest?.aim) || {};
  await draft.loadCasters(casterIdsIn(aim));
  return aim.targets?.filter(({ casterId }) => {
    const target = casterId && draft.knownCaster(casterId);
    return !target || (!target.deleted && (!target.hidden || isGm(actor) || owns(actor, target)));
  });
}

/** Rolls it. Returns its result, the caster afterwards, its entry, and those of the other casters that it reached. */
export async function appendAction(
  draft: Draft,
  actor: Actor,
  planned: PlannedAction,
  asked: { visibility: Visibility; note?: string },
) {
  const played = actionEntry(planned, draft.dice, asked.visibility);
  const { sequels, visibility } = played;
  const party = sequels.length > 0 ? { firstSeq: draft.seq + 1, lastSeq: draft.seq + 1 + sequels.length } : undefined;
  const result = written<Report>(played.result);
  played.resultJson = result;
  const entry = draft.append(actor, played, { note: asked.note, party });
  const targets: { casterId: string; entry: EntryRef }[] = [];
  for (const { casterId, action, input } of sequels) {
    const target = draft.knownCaster(casterId) as Caster;
    const reached = planAction(target, await draft.houseRules(target.ruleset), action, input);
    targets.push({ casterId, entry: draft.append(actor, actionEntry(reached, draft.dice, visibility), { party }) });
    await breathe();
  }
  // A caster may be among the targets.
  return { result, after: draft.knownCaster(planned.caster.id) as Caster, entry, targets };
}
