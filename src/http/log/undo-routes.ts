import { named, Out, pascalCase, Shape } from '../../../schemas/build.js';
import { casterNameFields } from '../../../schemas/campaign.js';
import { type Entry, EntryRef, noteField, Seq } from '../../../schemas/entry.js';
import { reportFields } from '../../../schemas/result.js';
import type { Actor } from '../../campaign/actor.js';
import { breathe } from '../../campaign/breathe.js';
import type { Caster } from '../../campaign/caster.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { conflict } from '../../rules/problems.js';
import { latestActionOf } from '../../store/caster-history.js';
import type { Draft } from '../../store/draft.js';
import { appendUndo, entryToUndo } from '../../store/undo.js';
import type { Api } from '../api.js';
import { casterIn, casterRoute } from '../casters/caster-request.js';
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
        "Every caster restored: this one, its targets, or all of a party's `pass-time`.",
      ),
    },
    'The caster of the entry, restored.',
  ),
);

const UndoRequest = named('UndoRequest', Shape(noteField, 'Why, if you want to say.'));

async function undo(draft: Draft, actor: Actor, asked: Entry, note: string | undefined) {
  const items = [];
  for (const { before, rewound, made, entry } of await appendUndo(draft, actor, asked, note)) {
    const { summary, changes } = made.result;
    const now = sheetAndPools(draft.knownCaster(before.id) as Caster, await draft.houseRules(before.ruleset));
    items.push({ undone: rewound.undone.seq, casterId: before.id, summary, changes, ...now, entry });
    await breathe();
  }
  const own = items.find(({ undone }) => undone === asked.seq) as (typeof items)[number];
  return { body: { ...own, items }, etag: draft.knownCaster(own.casterId)?.seq };
}

const SHARED = {
  method: 'POST',
  access: 'gm',
  headers: ['If-Match'],
  body: UndoRequest,
  example: { note: 'Wrong spell.' },
  reply: UndoResult,
  errors: [409],
  needs: 'own-batch',
} as const;

const WHAT_IT_DOES =
  'A new entry makes the sheet what it would be if that had not happened and the same time had passed. What it did to its targets is undone with it.';

export function undoRoute(api: Api): void {
  api.write({
    ...SHARED,
    url: `${CAMPAIGN}/log/:seq/undo`,
    id: 'undoEntry',
    tag: TAGS.log,
    summary: 'Undo an action, an edit or a deletion',
    description: `${WHAT_IT_DOES} The caster's later actions must be undone first.`,
    params: entryParams,
    async work(draft, { actor, params, headers, body }) {
      const asked = await entryToUndo(draft, params.seq);
      const caster = await draft.caster(asked.casterId);
      requireMatch(headers, caster?.seq, caster?.name);
      return undo(draft, actor, asked, body.note);
    },
  });
}

export function casterUndoRoute(api: Api, ruleset: Ruleset): void {
  const { url, params, tag } = casterRoute(ruleset);
  api.write({
    ...SHARED,
    url: `${url}/undo`,
    id: `undo${pascalCase(ruleset.id)}Action`,
    tag,
    summary: "Undo the caster's latest action or edit",
    description: `${WHAT_IT_DOES} Time, and what others did to the caster, are passed over.`,
    params,
    async work(draft, request) {
      const { caster } = await casterIn(draft, request, ruleset);
      const latest = await latestActionOf(draft, caster);
      if (!latest) throw conflict('not-undoable', `${caster.name} has done nothing that still stands.`);
      return undo(draft, request.actor, latest, request.body.note);
    },
  });
}
