// Plays an action and words what came of it; and the buttons of its follow-ups.
import { type ActionResult, type Caster, type Entry, type FollowUp, type Schemas, unwrap } from 'castwright/client';
import { type Answer, plain } from './messages.js';
import { Refusal, requireGm, type Seat } from './seat.js';
import { resultLines } from './wording.js';

type EntryRef = ActionResult['entry'];
type AimedResult = ActionResult & { targets?: Schemas['Reached'][] };

export const isPublic = ({ entry }: { entry: EntryRef }): boolean => entry.visibility !== 'gm';

/** Of several casters' results, the public ones for all to see; or, if there are none, all of them in private. */
export function answerFor<Result extends { entry: EntryRef }>(
  results: Result[],
  linesOf: (result: Result, inPublic: boolean) => string[],
): Answer {
  const inPublic = results.some(isPublic);
  const shown = inPublic ? results.filter(isPublic) : results;
  return { lines: shown.flatMap((result) => linesOf(result, inPublic)), isPublic: inPublic };
}

/** What landed on stored casters, as their own entries say it. */
async function targetLines(seat: Seat, result: AimedResult): Promise<string[]> {
  const shown = (result.targets ?? []).filter((target) => isPublic(target) || !isPublic(result));
  const entries = await seat.entriesAt(shown.map(({ entry }) => entry.seq));
  return entries.map((entry) => `- ${plain(entry.result.summary)}`);
}

/** The answer is public exactly when its log entry is. */
export async function act(
  seat: Seat,
  caster: Pick<Caster, 'id' | 'url'>,
  { action, input }: Pick<FollowUp, 'action' | 'input'>,
  once: { ifMatch?: number; idempotencyKey?: string } = {},
): Promise<Answer> {
  const call = seat.api.caster(caster.url).act(action, input, { idempotencyKey: seat.interaction.id, ...once });
  const result: AimedResult = await unwrap(call);
  const { followUps, entry, targets } = result;
  // A caster who is among the targets has a second entry.
  const latest = targets?.find(({ casterId }) => casterId === caster.id)?.entry ?? entry;
  // A public action's secret follow-ups name hidden targets. They come last, and the GM finds them in the app's log.
  const shown = followUps.filter(({ input }) => !isPublic(result) || input.visibility !== 'gm');
  return {
    lines: [...resultLines(result, isPublic(result)), ...(await targetLines(seat, result))],
    isPublic: isPublic(result),
    // An input may not fit in a button's 100 characters, so the button points into the log.
    buttons: shown.map(({ label, casterId }, index) => ({
      id: `${entry.seq}:${index}:${entry.hash}:${latest.seq}`,
      label: casterId ? `GM: ${label}` : label,
    })),
  };
}

/** The other caster may have changed meanwhile, so it is a note in the log that keeps it from landing twice. */
async function actOnAnother(seat: Seat, cause: Entry, index: number, { casterId = '', action, input }: FollowUp) {
  requireGm(seat.interaction);
  if (cause.undoneBy) throw new Refusal('That action has been undone.');
  const note = `Follow-up ${index + 1} of entry ${cause.seq}.`;
  let undone = 0;
  for await (const entry of seat.entries({ casterId: [casterId], action: [action], afterSeq: cause.seq })) {
    if (entry.note !== note) continue;
    if (!entry.undoneBy) throw new Refusal('That has been applied already.');
    undone++;
  }
  const params = { path: { ...seat.path, casterId } };
  const caster = await unwrap(seat.api.GET('/v1/campaigns/{campaignId}/casters/{casterId}', { params }));
  // Two GMs who press at once send the same key.
  return act(
    seat,
    caster,
    { action, input: { ...input, note } },
    { idempotencyKey: `${cause.hash}:${index}:${undone}` },
  );
}

export async function pressButton(seat: Seat, buttonId: string): Promise<Answer> {
  const [seq, index, hash, latest = seq] = buttonId.split(':');
  const params = { path: { ...seat.path, seq: Number(seq) } };
  const entry = await unwrap(seat.api.GET('/v1/campaigns/{campaignId}/log/{seq}', { params }));
  if (entry.hash !== hash) throw new Refusal('That button is from another campaign.');
  const followUp = entry.result.followUps?.[Number(index)];
  if (!followUp) throw new Refusal("That button is for the caster's player, or a GM.");
  if (followUp.casterId) return actOnAnother(seat, entry, Number(index), followUp);
  const url = `/v1/campaigns/${seat.path.campaignId}/casters/${entry.ruleset}/${entry.casterId}`;
  return act(seat, { id: entry.casterId ?? '', url }, followUp, { ifMatch: Number(latest) });
}
