import type { Entry, EntryRef } from '../../../schemas/entry.js';
import { type Actor, loggedActor } from '../../campaign/actor.js';
import type { Caster } from '../../campaign/caster.js';
import { action, type Deed } from '../../campaign/caster-events.js';
import { type Planned, playPlanned } from '../../rules/engine/play.js';
import { secureDice } from '../../rules/secure-dice.js';
import type { Draft } from '../../store/draft.js';

/** Adds a deed's entry and the caster's new state to a draft, together. */
export function record(
  draft: Draft,
  actor: Actor,
  deed: Deed,
  { note, party }: Pick<Entry, 'note' | 'party'> = {},
): EntryRef {
  const { caster, input, used, result, visibility } = deed;
  const { ruleset } = caster;
  return draft.append(
    { ruleset, caster, actor: loggedActor(actor), visibility, note, party, input, used, result },
    caster,
  );
}

/** Rolls a planned action, records it, and returns the reply. */
export function playAndRecord(
  draft: Draft,
  actor: Actor,
  caster: Caster,
  planned: Planned,
  asked: Pick<Entry, 'visibility' | 'note' | 'party'>,
) {
  const { ruleset, input, rulebook } = planned.attempt;
  const deed = action(caster, input, playPlanned(planned, secureDice), asked.visibility);
  const { sheet } = deed.caster;
  const pools = ruleset.pools(sheet, rulebook.options);
  const entry = record(draft, actor, deed, asked);
  // The entry is sealed, so its result can become the reply.
  return Object.assign(deed.result, { sheet, pools, entry });
}
