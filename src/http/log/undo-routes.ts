import { named, Out, Shape } from '../../../schemas/build.js';
import { casterNameFields } from '../../../schemas/campaign.js';
import { type Entry, EntryRef, noteField, Seq } from '../../../schemas/entry.js';
import { reportFields } from '../../../schemas/result.js';
import type { Actor } from '../../campaign/actor.js';
import { breathe } from '../../campaign/breathe.js';
import { undoEntry } from '../../campaign/undo.js';
import { secureDice } from '../../rules/secure-dice.js';
import type { Draft } from '../../store/draft.js';
import { entryToUndo, rewindAll } from '../../store/undo.js';
import type { Api } from '../api.js';
import { anySheetFields } from '../casters/shapes.js';
import { sheetAndPools } from '../casters/shown-casters.js';
import { requireMatch } from '../conditional.js';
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

const UndoRequest = named('UndoRequest', Shape(noteField, 'Why, if you want to say.'));

async function undo(draft: Draft, actor: Actor, asked: Entry, note: string | undefined) {
  const items = [];
  for (const { before, rewound } of await rewindAll(draft, asked)) {
    const house = await draft.houseRules(before.ruleset);
    const made = await undoEntry({ before, rewound, house, clock: draft.campaign.state.clock }, secureDice);
    const { summary, changes } = made.result;
    const entry = draft.append(actor, made, { note });
    items.push({
      undone: rewound.undone.seq,
      casterId: before.id,
      summary,
      changes,
      ...sheetAndPools(made.caster, house),
      entry,
    });
    await breathe();
  }
  const own = items.find(({ undone }) => undone === asked.seq) as (typeof items)[number];
  return { body: { ...own, items } };
}

export function undoRoutes(api: Api): void {
  api.write({
    method: 'POST',
    url: `${CAMPAIGN}/log/:seq/undo`,
    id: 'undoEntry',
    tag: TAGS.log,
    summary: 'Undo an action, an edit or a deletion',
    description:
      "A new entry makes the sheet what it would be if that had not happened and the same time had passed. The caster's later actions must be undone first. The next cast rolls fresh dice.",
    access: 'gm',
    params: entryParams,
    headers: ['If-Match'],
    body: UndoRequest,
    example: { note: 'Wrong caster.' },
    reply: UndoResult,
    errors: [409],
    needs: 'own-batch',
    async work(draft, { actor, params, headers, body }) {
      const asked = await entryToUndo(draft, params.seq);
      const caster = await draft.caster(asked.casterId);
      requireMatch(headers, caster?.seq, caster?.name);
      return undo(draft, actor, asked, body.note);
    },
  });
}
