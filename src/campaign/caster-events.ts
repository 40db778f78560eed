// What each kind of entry does to a caster. Live requests and the audit's replay both come here.
import { Flag, Name, Nullable, Out, optional, Shape, type Static } from '../../schemas/build.js';
import { type Entry, UserId, type Visibility } from '../../schemas/entry.js';
import type { Change } from '../../schemas/result.js';
import { applyChanges, changesBetween, reversed } from '../rules/engine/changes.js';
import type { Played } from '../rules/engine/play.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import { counted } from '../rules/engine/words.js';
import { tooLarge, within } from '../rules/problems.js';
import { validator } from '../rules/validation/validate.js';
import { type Caster, profileOf } from './caster.js';
import { type LoggedResult, plainResult } from './entry.js';
import { mergePatch } from './merge-patch.js';

export interface Deed {
  /** The caster afterwards. */
  caster: Caster;
  input: object;
  used?: Entry['used'];
  result: LoggedResult;
  visibility: Visibility;
}

export const OwnerId = UserId('The `userId` of the player who may act for him.');
export const profileFields = {
  name: Name("The caster's name."),
  ownerId: optional(Nullable(OwnerId)),
  hidden: Flag('Players see neither him nor his entries, unless he is theirs.'),
};
const Written = Shape({ ...profileFields, sheet: Out.object('His sheet.') });
const readWritten = validator(Written);

/** Half of what a request may carry, so that a stored sheet can always be sent to the calculator. */
const MAX_SHEET_BYTES = 512 * 1024;

function readCaster(ruleset: Ruleset, value: unknown) {
  const { name, ownerId, hidden, sheet }: Static<typeof Written> = readWritten(value);
  const complete = within('/sheet', () => ruleset.readSheet(sheet));
  if (Buffer.byteLength(JSON.stringify(complete)) > MAX_SHEET_BYTES)
    throw tooLarge('A sheet is at most 512 KiB of JSON.');
  return { name, ownerId: ownerId ?? undefined, hidden, sheet: complete };
}

export function creation(ruleset: Ruleset, id: string, written: unknown): Deed {
  const input = readCaster(ruleset, written);
  return {
    caster: { id, ruleset, ...input, deleted: false, seq: 0 },
    input,
    result: plainResult(ruleset, 'create-caster', `${input.name} joins the campaign.`),
    visibility: 'gm',
  };
}

function changeResult(action: string, summary: string, before: Caster, after: Caster): LoggedResult {
  const casterChanges = changesBetween(profileOf(before), profileOf(after));
  return {
    ...plainResult(before.ruleset, action, summary),
    changes: changesBetween(before.sheet, after.sheet),
    casterChanges: casterChanges.length ? casterChanges : undefined,
  };
}

export function edit(before: Caster, patch: object): Deed {
  // A copy, since validation fills in defaults in place.
  const written = structuredClone(mergePatch({ ...profileOf(before), sheet: before.sheet }, patch));
  const caster = { ...before, ...readCaster(before.ruleset, written) };
  const result = changeResult('edit-caster', '', before, caster);
  result.summary = `${caster.name} is edited: ${counted(result.changes.length + (result.casterChanges?.length ?? 0), 'change')}.`;
  return { caster, input: patch, result, visibility: 'gm' };
}

export const deletion = (caster: Caster): Deed => ({
  caster: { ...caster, deleted: true },
  input: {},
  result: plainResult(caster.ruleset, 'delete-caster', `${caster.name} leaves the campaign.`),
  visibility: caster.hidden ? 'gm' : 'public',
});

export function action(caster: Caster, input: object, { report, sheet, used }: Played, asked: Visibility): Deed {
  const visibility = caster.hidden ? 'gm' : asked;
  if (visibility === 'gm') {
    report.followUps = report.followUps.map((followUp) => ({ ...followUp, input: { ...followUp.input, visibility } }));
  }
  return { caster: { ...caster, sheet }, input, used: used as Entry['used'], result: report, visibility };
}

/** What an entry changed: enough to carry it forward, or to take it back. */
export interface Recorded {
  changes?: Change[];
  casterChanges?: Change[];
}

export function changedBy(caster: Caster, { changes = [], casterChanges = [] }: Recorded): Caster {
  const profile = applyChanges(profileOf(caster), casterChanges);
  return { ...caster, ownerId: undefined, ...profile, sheet: applyChanges(caster.sheet, changes) };
}

export interface Undoable extends Pick<Entry, 'seq' | 'action' | 'visibility'> {
  result: Recorded;
}

export function undoing(before: Caster, { seq, action, visibility, result }: Undoable): Deed {
  const caster = changedBy(before, {
    changes: reversed(result.changes ?? []),
    casterChanges: reversed(result.casterChanges ?? []),
  });
  return {
    caster,
    input: { seq },
    result: changeResult('undo', `Entry ${seq} (${action}) of ${caster.name} is undone.`, before, caster),
    visibility: before.hidden ? 'gm' : visibility,
  };
}
