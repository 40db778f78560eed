// The rest of an evening: free rolls, notes and the recap.
import { named, Out, optional, Shape } from '../../../schemas/build.js';
import { EntryRef, entryInputFields, Seq } from '../../../schemas/entry.js';
import { Recap } from '../../../schemas/recap.js';
import { reportFields } from '../../../schemas/result.js';
import { freeRoll, note, noteFields, rollFields } from '../../campaign/table-talk.js';
import { recapOf } from '../../store/recap.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, TAGS } from '../paths.js';

const { summary, rolls } = reportFields;

export function eveningRoutes(api: Api): void {
  const shared = { tag: TAGS.log, params: campaignParams };

  api.write({
    ...shared,
    method: 'POST',
    url: `${CAMPAIGN}/rolls`,
    id: 'rollDice',
    summary: 'Roll any dice',
    description: 'Such as a saving throw. The server rolls them, and they go into the same log.',
    access: 'players',
    body: named('RollRequest', Shape({ ...rollFields, ...entryInputFields }, 'A free roll.')),
    example: { dice: '1d20+5', label: 'Reflex save' },
    reply: named(
      'RollResult',
      Shape({ total: Out.int('What it came to.'), summary, rolls, entry: EntryRef }, 'What was rolled.'),
    ),
    work(draft, { actor, body: { visibility, note, ...asked } }) {
      const rolled = freeRoll(asked, draft.dice, visibility);
      const { summary, rolls } = rolled.result;
      return { body: { total: rolled.total, summary, rolls, entry: draft.append(actor, rolled, { note }) } };
    },
  });

  api.write({
    ...shared,
    method: 'POST',
    url: `${CAMPAIGN}/notes`,
    id: 'writeNote',
    summary: 'Write a note in the log',
    access: 'players',
    body: named('NoteRequest', Shape({ ...noteFields, visibility: entryInputFields.visibility }, 'A note.')),
    example: { text: 'The party reaches the drowned tower.' },
    reply: named('NoteResult', Shape({ summary, entry: EntryRef }, 'The note, as the log has it.')),
    work(draft, { actor, body: { visibility, ...asked } }) {
      const noted = note(actor, asked, visibility);
      return { body: { summary: noted.result.summary, entry: draft.append(actor, noted) } };
    },
  });

  api.read({
    ...shared,
    url: `${CAMPAIGN}/recap`,
    id: 'getRecap',
    summary: 'Sum up the evening',
    description: 'For each caster: the casts, how many worked against the odds, what was spent, and the mishaps.',
    access: 'members',
    query: {
      afterSeq: optional(Seq('Count the entries after this one. Left out: since the last session started.', 0)),
    },
    reply: Recap,
    prepare: ({ actor, params, query }) => recapOf(api.services.store, params.campaignId, actor, query.afterSeq),
    work: (_draft, _request, recap) => ({ body: recap }),
  });
}
