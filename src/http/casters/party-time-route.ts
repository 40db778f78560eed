import { List, named, Out, optional, Shape } from '../../../schemas/build.js';
import { casterNameFields, Id } from '../../../schemas/campaign.js';
import { EntryRef, entryInputFields, Seconds } from '../../../schemas/entry.js';
import { reportFields } from '../../../schemas/result.js';
import { actionEntry, planAction } from '../../campaign/action-entry.js';
import type { Actor } from '../../campaign/actor.js';
import { breathe } from '../../campaign/breathe.js';
import { type Caster, isPlayable } from '../../campaign/caster.js';
import { clockMove, isInParty, MAX_PARTY, secondsFor, timeForNobody } from '../../campaign/party-time.js';
import { requireOwn } from '../../campaign/permissions.js';
import { timeFields } from '../../rules/engine/time.js';
import type { ShortReply } from '../../store/answers.js';
import { loadParty } from '../../store/casters.js';
import type { Draft } from '../../store/draft.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, TAGS } from '../paths.js';
import { anySheetFields } from './shapes.js';
import { sheetAndPools } from './shown-casters.js';

const PartyTime = named(
  'PartyTime',
  Shape(
    {
      ...timeFields,
      casterIds: optional(
        List(Id("A caster's id."), MAX_PARTY, 'Left out: the whole party but for the dead, and the clock moves.'),
      ),
      ...entryInputFields,
    },
    'The time that passes.',
  ),
);

const PartyResult = named(
  'PartyResult',
  Shape(
    {
      casterId: casterNameFields.id,
      casterName: casterNameFields.name,
      ...reportFields,
      ...anySheetFields,
      entry: EntryRef,
    },
    'What time did to one caster.',
  ),
);
const PartyResults = named(
  'PartyResults',
  Shape(
    { items: Out.list(PartyResult, 'A result for each caster.'), clock: Seconds("The campaign's clock afterwards.") },
    'What time did to the party.',
  ),
);

/** The whole party leaves out the dead, and casters whose ruleset this server has not loaded. */
async function partyOf(draft: Draft, actor: Actor, chosen: string[] | undefined): Promise<Caster[]> {
  const there = await loadParty(draft, chosen);
  const party = [];
  for (const id of new Set(chosen ?? there)) {
    const caster = await draft.caster(id);
    if (chosen) party.push(requireOwn(actor, id, caster));
    else if (caster && isPlayable(caster) && isInParty(caster)) party.push(caster);
  }
  return party;
}

export function partyTimeRoute(api: Api): void {
  api.write({
    method: 'POST',
    url: `${CAMPAIGN}/pass-time`,
    id: 'passPartyTime',
    tag: TAGS.campaigns,
    summary: 'Pass time for the party',
    description: 'All or none, with an entry for each caster. Undoing one of the entries undoes them all.',
    access: 'gm',
    params: campaignParams,
    body: PartyTime,
    example: { hours: 8, resting: true },
    reply: PartyResults,
    needs: 'own-batch',
    async work(draft, { actor, body: { casterIds, visibility, note, ...time } }) {
      const casters = await partyOf(draft, actor, casterIds);
      const { clock } = draft.campaign.state;
      const move = clockMove(clock, secondsFor(casters, time));
      const plans = [];
      for (const caster of casters) {
        const input = caster.ruleset.operation('pass-time').readInput({ ...time });
        plans.push(planAction(caster, await draft.houseRules(caster.ruleset), 'pass-time', input));
        await breathe();
      }

      if (!casterIds && plans.length === 0) draft.append(actor, timeForNobody(clock, time, visibility), { note });
      const party = { firstSeq: draft.seq + 1, lastSeq: draft.seq + plans.length };
      const items = [];
      for (const plan of plans) {
        const played = actionEntry(plan, draft.dice, visibility);
        if (!casterIds && plan === plans[0]) played.clock = move;
        const entry = draft.append(actor, played, { note, party });
        const { caster, result } = played;
        items.push({
          casterId: caster.id,
          casterName: caster.name,
          ...result,
          ...sheetAndPools(caster, plan.house),
          entry,
        });
        await breathe();
      }
      const after = { clock: draft.campaign.state.clock };
      const shortItems = items.map(
        ({ casterId, casterName, entry: { seq } }): ShortReply => ({ casterId, casterName, played: [seq, seq] }),
      );
      return { body: { items, ...after }, short: { items: shortItems, ...after } };
    },
  });
}
