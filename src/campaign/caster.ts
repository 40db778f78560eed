import type { Change } from '../../schemas/result.js';
import type { CommonSheet } from '../../schemas/sheet.js';
import { applyChanges, changesBetween, reversed } from '../rules/engine/changes.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import { upgraded } from '../rules/engine/upgrades.js';
import { copyOf } from '../rules/layouts.js';

/** What is said of a caster besides the sheet. */
export interface Profile {
  name: string;
  ownerId?: string;
  hidden: boolean;
  meta?: unknown;
}

/** A caster as stored. Reading this much needs no ruleset. */
export interface CasterRecord extends Profile {
  id: string;
  rulesetId: string;
  /** The version that wrote the sheet. */
  rulesVersion: number;
  sheet: object;
  deleted: boolean;
  /** The caster's latest entry, which is its ETag. */
  seq: number;
}

/** A caster that can be played: its sheet has today's shape. */
export interface Caster extends CasterRecord {
  ruleset: Ruleset;
  sheet: CommonSheet;
  /** How the stored sheet was brought to today's shape. The caster's next entry records it. */
  upgrade?: Change[];
}

export const isPlayable = (caster: CasterRecord): caster is Caster => 'ruleset' in caster;

export const profileOf = ({ name, ownerId, hidden, meta }: Profile): Profile => ({
  name,
  ...(ownerId && { ownerId }),
  hidden,
  ...(meta !== undefined && { meta }),
});

/** A sheet that was stored under some version, in today's shape. */
export const sheetToday = (ruleset: Ruleset, sheet: object, from: number): CommonSheet =>
  ruleset.readSheet(upgraded(ruleset, 'sheet', sheet, { from }));

export function casterOf(record: CasterRecord, ruleset: Ruleset): Caster {
  if (record.rulesVersion === ruleset.rulesVersion)
    return { ...record, ruleset, sheet: ruleset.readSheet(record.sheet) };
  const sheet = sheetToday(ruleset, record.sheet, record.rulesVersion);
  const upgrade = changesBetween<object>(record.sheet, sheet);
  return { ...record, ruleset, sheet, upgrade: upgrade.length ? upgrade : undefined };
}

/** The sheet in the shape of the version that wrote it. */
export const storedSheetOf = (caster: CasterRecord): object =>
  isPlayable(caster) && caster.upgrade ? applyChanges(caster.sheet, reversed(caster.upgrade)) : caster.sheet;

export function recordOf(caster: CasterRecord): CasterRecord {
  if (!isPlayable(caster)) return caster;
  const { ruleset, upgrade, ...record } = caster;
  return { ...record, sheet: storedSheetOf(caster) };
}

/** The caster once the entry that changed it has its place in the log. */
export function loggedAt(caster: Caster, seq: number): Caster {
  const logged = copyOf(caster);
  logged.seq = seq;
  logged.rulesVersion = caster.ruleset.rulesVersion;
  logged.upgrade = undefined;
  return logged;
}

export function withProfile<Held extends CasterRecord>(caster: Held, { name, ownerId, hidden, meta }: Profile): Held {
  return { ...caster, name, ownerId, hidden, meta };
}

export const withProfileChanges = <Held extends CasterRecord>(caster: Held, changes: readonly Change[]): Held =>
  withProfile(caster, applyChanges(profileOf(caster), changes));
