import { named, Out, Shape } from '../../../schemas/build.js';
import { casterNameFields } from '../../../schemas/campaign.js';
import { type Entry, EntryRef, noteField, Seq } from '../../../schemas/entry.js';
import { reportFields } from '../../../schemas/result.js';
import type { Caster } from '../../campaign/caster.js';
import { undoing } from '../../campaign/caster-events.js';
import { entryOfRow } from '../../campaign/entry.js';
import { conflict, notFound } from '../../rules/problems.js';
import type { Draft } from '../../store/draft.js';
import { readPages, seqRange } from '../../store/log.js';
import type { Api } from '../api.js';
import { record } from '../casters/record.js';
import { anySheetFields } from '../casters/shapes.js';
import { CAMPAIGN, entryParams, TAGS } from '../paths.js';

const undoneFields = {
  undone: Seq('The entry that was taken back.'),
  casterId: casterNameFields.id,
  summary: reportFields.summary,
  changes: reportFields.changes,
  ...anySheetFields,
  entry: EntryRef,
};
const UndoResult = named(
  'UndoResult',
  Shape(
    {
      ...undoneFields,
      items: Out.list(
        named('Undone', Shape(undoneFields, 'One caster, restored.')),
        "Every caster restored: this one, or all of a party's `pass-time`.",
      ),
    },
    'The caster of the entry, restored.',
  ),
);

async function entriesBetween({ db, campaign }: Draft, first: number, last: number): Promise<Entry[]> {
  const entries = [];
  for await (const rows of readPages(db, campaign.id, seqRange(first, last))) entries.push(...rows.map(entryOfRow));
  return entries;
}

/** The caster's latest entry that is neither an undo nor undone. */
async function latestStanding({ db, campaign }: Draft, casterId: string): Promise<number | undefined> {
  const undoOf = db.selectFrom('entries as undo').select('undo.seq').where('undo.campaign_id', '=', campaign.id);
  const latest = await db
    .selectFrom('entries')
    .select('seq')
    .where('campaign_id', '=', campaign.id)
    .where('caster_id', '=', casterId)
    .where('undoes', 'is', null)
    .where((row) => row(undoOf.where('undo.undoes', '=', row.ref('entries.seq')), 'is', null))
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  return latest?.seq;
}

async function requireUndoable(draft: Draft, { seq, action, casterId, undoneBy }: Entry): Promise<Caster> {
  const caster = casterId && (await draft.caster(casterId));
  if (!caster || !(action === 'edit-caster' || caster.ruleset.operations.has(action))) {
    throw conflict('not-undoable', `Only a caster's action or edit can be undone; entry ${seq} is ${action}.`);
  }
  if (undoneBy) throw conflict('already-undone', `Entry ${seq} was undone by entry ${undoneBy}.`);
  const latest = caster.seq === seq ? seq : await latestStanding(draft, caster.id);
  if (latest !== seq)
    throw conflict('later-entry-stands', `Entry ${latest}, also about ${caster.name}, came later and still stands.`);
  return caster;
}

export function undoRoute(api: Api): void {
  api.write({
    method: 'POST',
    url: `${CAMPAIGN}/log/:seq/undo`,
    id: 'undoEntry',
    tag: TAGS.log,
    summary: 'Undo an action or an edit',
    description:
      'A new entry restores the sheet. Each later entry about that caster must be undone first. The next cast rolls fresh dice.',
    access: 'gm',
    params: entryParams,
    body: named('UndoRequest', Shape(noteField, 'Why, if you want to say.')),
    example: { note: 'Wrong caster.' },
    reply: UndoResult,
    errors: [409],
    alone: 'to-query',
    async work(draft, { actor, params: { seq }, body: { note } }) {
      const [asked] = await entriesBetween(draft, seq, seq);
      if (!asked) throw notFound(`entry ${seq}`);
      const entries = asked.party ? await entriesBetween(draft, asked.party.firstSeq, asked.party.lastSeq) : [asked];
      await draft.loadCasters(entries.flatMap(({ casterId }) => casterId ?? []));

      const items = [];
      for (const undone of entries) {
        const deed = undoing(await requireUndoable(draft, undone), undone);
        const { id: casterId, sheet, ruleset } = deed.caster;
        const pools = ruleset.pools(sheet, (await draft.houseRules(ruleset)).rulebook.options);
        const { summary, changes } = deed.result;
        items.push({
          undone: undone.seq,
          casterId,
          summary,
          changes,
          sheet,
          pools,
          entry: record(draft, actor, deed, { note }),
        });
      }
      return { body: { ...items.find(({ undone }) => undone === seq), items } };
    },
  });
}
