// The routes that span the casters of all rulesets.
import { sql } from 'kysely';
import { List, Name, named, optional, Shape, Text } from '../../../schemas/build.js';
import { casterNameFields, Id } from '../../../schemas/campaign.js';
import { EntryRef, entryInputFields, UserId } from '../../../schemas/entry.js';
import { Listing, pageOf, pageQuery } from '../../../schemas/page.js';
import { reportFields } from '../../../schemas/result.js';
import { type Actor, isGm, owns } from '../../campaign/actor.js';
import { type Caster, casterFromRow, casterName, shownCaster } from '../../campaign/caster.js';
import { requireCaster } from '../../campaign/permissions.js';
import { nameKey } from '../../rules/engine/names.js';
import { checkedPlanOf } from '../../rules/engine/play.js';
import { passageOf, type TimeInput, timeFields } from '../../rules/engine/time.js';
import { refuse } from '../../rules/problems.js';
import { liveCasters, ownedBy } from '../../store/casters.js';
import type { Draft } from '../../store/draft.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, TAGS } from '../paths.js';
import { playAndRecord } from './record.js';
import { anySheetFields, CasterPage } from './shapes.js';

const MAX_PARTY = 1000;

function listRoute(api: Api): void {
  const { store, gate, registry } = api.services;
  api.route({
    url: `${CAMPAIGN}/casters`,
    id: 'listCasters',
    tag: TAGS.campaigns,
    summary: 'List the casters',
    description: 'A player gets his own casters whole, and the names of the others that are not hidden.',
    access: 'players',
    params: campaignParams,
    query: {
      id: optional(Id('Only the caster with this id, whatever his ruleset.')),
      ruleset: optional(Id('Only casters of this ruleset.')),
      ownerId: optional(UserId("Only this player's casters. A player can ask only for his own.")),
      name: optional(Name('Only casters of this name, in any letter case.')),
      q: optional(Text(200, 'Only casters whose name holds this text.')),
      ...pageQuery(100),
    },
    reply: CasterPage,
    async handle({ actor, params: { campaignId }, query: { id, ruleset, ownerId, name, q, limit, cursor } }) {
      let query = liveCasters(store.db, campaignId).selectAll();
      if (!isGm(actor))
        query = query.where((row) =>
          ownerId ? ownedBy(row, actor) : row.or([ownedBy(row, actor), row.not('hidden')]),
        );
      if (id) query = query.where('id', '=', id);
      if (ruleset) query = query.where('ruleset', '=', registry.get(ruleset).id);
      if (ownerId) query = query.where('owner_id', '=', ownerId);
      if (name) query = query.where('name_key', '=', nameKey(name));
      if (q) query = query.where(sql<boolean>`strpos(name_key, ${nameKey(q)}) > 0`);
      if (cursor) query = query.where('id', '>', cursor);
      const rows = await query.limit(limit + 1).execute();
      const { items: casters, next } = pageOf(
        rows,
        limit,
        (row) => row.id,
        (row) => casterFromRow(row, registry),
      );
      return gate.run(actor, campaignId, {
        work: async (draft) => ({ items: await listed(draft, actor, casters), next }),
      });
    },
  });
}

async function listed(draft: Draft, actor: Actor, casters: Caster[]) {
  const items = [];
  for (const caster of casters) {
    const { id } = draft.campaign;
    if (isGm(actor) || owns(actor, caster)) {
      items.push(shownCaster(id, caster, (await draft.houseRules(caster.ruleset)).rulebook.options));
    } else items.push(casterName(id, { ...caster, ruleset: caster.ruleset.id }));
  }
  return items;
}

async function partyOf(draft: Draft, actor: Actor, chosen: string[] | undefined): Promise<Caster[]> {
  const all = () =>
    liveCasters(draft.db, draft.campaign.id)
      .select('id')
      .limit(MAX_PARTY + 1)
      .execute();
  const ids = chosen ? [...new Set(chosen)] : (await all()).map(({ id }) => id);
  if (ids.length > MAX_PARTY)
    refuse('party-too-large', `Time passes for at most ${MAX_PARTY} casters at once; send casterIds.`);
  await draft.loadCasters(ids);
  const party = [];
  for (const id of ids) party.push(requireCaster(actor, id, await draft.caster(id)));
  return party;
}

function requireOneRoundLength(party: Caster[], time: TimeInput): void {
  const lengths = [...new Set(party.map(({ ruleset }) => ruleset.roundSeconds))];
  if (time.rounds > 0 && lengths.length > 1) {
    refuse(
      'mixed-rounds',
      `These casters' rounds last ${lengths.join(' and ')} seconds. Send minutes, or choose casterIds.`,
    );
  }
}

async function plannedPassage(draft: Draft, caster: Caster, time: TimeInput) {
  const { ruleset, sheet } = caster;
  const operation = ruleset.operation('pass-time');
  const { rulebook } = await draft.houseRules(ruleset);
  return {
    caster,
    planned: checkedPlanOf({ ruleset, operation, sheet, rulebook, input: operation.readInput({ ...time }) }),
  };
}

function passTimeRoute(api: Api): void {
  const result = Shape(
    {
      casterId: casterNameFields.id,
      casterName: casterNameFields.name,
      ...reportFields,
      ...anySheetFields,
      entry: EntryRef,
    },
    'What time did to one caster.',
  );
  api.write({
    method: 'POST',
    url: `${CAMPAIGN}/pass-time`,
    id: 'passPartyTime',
    tag: TAGS.campaigns,
    summary: 'Pass time for the party',
    description: 'All or none, with an entry for each caster. Undoing one of the entries undoes them all.',
    access: 'gm',
    params: campaignParams,
    body: named(
      'PartyTime',
      Shape(
        {
          ...timeFields,
          casterIds: optional(List(Id("A caster's id."), MAX_PARTY, 'Left out: every caster.')),
          ...entryInputFields,
        },
        'The time that passes.',
      ),
    ),
    example: { hours: 8, resting: true },
    reply: Listing('PartyResults', named('PartyResult', result), 'A result for each caster.'),
    alone: 'to-query',
    async work(draft, { actor, body: { casterIds, visibility, note, ...time } }) {
      // Checks the time even when there is nobody for it to pass for.
      passageOf(time, 1);
      const casters = await partyOf(draft, actor, casterIds);
      requireOneRoundLength(casters, time);
      const plans = [];
      for (const caster of casters) plans.push(await plannedPassage(draft, caster, time));

      const party = { firstSeq: draft.seq + 1, lastSeq: draft.seq + plans.length };
      const items = plans.map(({ caster, planned }) => ({
        casterId: caster.id,
        casterName: caster.name,
        ...playAndRecord(draft, actor, caster, planned, { visibility, note, party }),
      }));
      return { body: { items } };
    },
  });
}

export function partyRoutes(api: Api): void {
  listRoute(api);
  passTimeRoute(api);
}
