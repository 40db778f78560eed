// The entries that create, edit and delete a caster.
import { Out, Shape } from '../../schemas/build.js';
import { profileFields } from '../../schemas/campaign.js';
import { changesBetween } from '../rules/engine/changes.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import { clipped, counted } from '../rules/engine/words.js';
import { tooLarge, within } from '../rules/problems.js';
import { validator } from '../rules/validation/validate.js';
import { type Caster, profileOf } from './caster.js';
import { droppedNames } from './dropped.js';
import { type CasterEntry, type LoggedResult, MAX_SUMMARY, plainResult } from './entry.js';
import { mergePatch } from './merge-patch.js';

export const readWritten = validator(Shape({ ...profileFields, sheet: Out.object("The caster's sheet.") }));

/** Half of what a request may carry, so that a stored sheet can always be sent to the calculator. */
const MAX_SHEET_BYTES = 512 * 1024;
const MAX_META_BYTES = 16 * 1024;

export const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value) ?? '');

function readCaster(ruleset: Ruleset, value: unknown) {
  const { name, ownerId, hidden, meta, sheet } = readWritten(value);
  const complete = within('/sheet', () => ruleset.readSheet(sheet));
  if (bytesOf(complete) > MAX_SHEET_BYTES) throw tooLarge('A sheet is at most 512 KiB of JSON.');
  if (bytesOf(meta) > MAX_META_BYTES) throw tooLarge("A caster's meta is at most 16 KiB of JSON.");
  return { name, ownerId: ownerId ?? undefined, hidden, meta: meta ?? undefined, sheet: complete };
}

export function creation(ruleset: Ruleset, id: string, written: unknown): CasterEntry {
  const input = readCaster(ruleset, written);
  const { id: rulesetId, rulesVersion } = ruleset;
  return {
    rules: ruleset,
    caster: { id, ruleset, rulesetId, rulesVersion, ...input, deleted: false, seq: 0 },
    input,
    result: plainResult(ruleset, 'create-caster', `${input.name} joins the campaign.`),
    visibility: 'gm',
  };
}

/** What an edit or an undo did to a caster. */
export function changeResult(action: string, summary: string, before: Caster, after: Caster): LoggedResult {
  const casterChanges = changesBetween(profileOf(before), profileOf(after));
  return {
    ...plainResult(before.ruleset, action, summary),
    changes: changesBetween(before.sheet, after.sheet),
    casterChanges: casterChanges.length ? casterChanges : undefined,
  };
}

export function edit(before: Caster, patch: object): CasterEntry {
  // A copy, since validation fills in defaults in place.
  const written = structuredClone(mergePatch({ ...profileOf(before), sheet: before.sheet }, patch));
  const caster = { ...before, ...readCaster(before.ruleset, written) };
  const result = changeResult('edit-caster', '', before, caster);
  const changes = counted(result.changes.length + (result.casterChanges?.length ?? 0), 'change');
  const dropped = [...new Set(droppedNames(before.sheet, caster.sheet))].join(', ');
  result.summary = clipped(`${caster.name} is edited: ${changes}.${dropped && ` Dropped: ${dropped}.`}`, MAX_SUMMARY);
  return { rules: caster.ruleset, caster, input: patch, result, visibility: 'gm' };
}

export const deletion = (caster: Caster): CasterEntry => ({
  rules: caster.ruleset,
  caster: { ...caster, deleted: true },
  input: {},
  result: plainResult(caster.ruleset, 'delete-caster', `${caster.name} leaves the campaign.`),
  visibility: caster.hidden ? 'gm' : 'public',
});
