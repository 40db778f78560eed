// Undo: from a caster as it was before an entry, let all that still stands of what came later happen again.
import type { Entry } from '../../schemas/entry.js';
import type { CommonSheet } from '../../schemas/sheet.js';
import { d } from '../rules/engine/dice.js';
import { healed } from '../rules/engine/hit-points.js';
import { planOf, playPlanned } from '../rules/engine/play.js';
import { type FaceSource, Roller } from '../rules/engine/roller.js';
import { upgraded } from '../rules/engine/upgrades.js';
import { conflict, Problem } from '../rules/problems.js';
import { attemptOf, recordedDice } from './action-entry.js';
import { breathe } from './breathe.js';
import { asTyped, bySameAmount, carriedOver } from './carry-over.js';
import { type Caster, sheetToday, withProfile } from './caster.js';
import { changeResult } from './caster-entries.js';
import type { CasterEntry } from './entry.js';
import type { HouseRules } from './house-rules.js';
import { clockMove } from './party-time.js';
import { befell, blockedFrom, isPlayedAgain, type Past, type Rewound } from './rewinding.js';

export function requireUndoable({ seq, action, casterId }: Pick<Entry, 'seq' | 'action' | 'casterId'>): string {
  if (casterId && action !== 'create-caster' && action !== 'undo') return casterId;
  throw conflict('not-undoable', `Only a caster's action, edit or deletion can be undone; entry ${seq} is ${action}.`);
}

/** With the dice that it had. Only if it now needs more, as a fire that was never put out would, are they rolled. */
function playedAgain(caster: Caster, house: HouseRules, past: Past, fresh: FaceSource): CommonSheet {
  const { ruleset } = caster;
  const { action, rulesVersion: from } = past;
  const asked = upgraded(ruleset, 'input', past.input ?? {}, { from, action });
  const input = ruleset.operation(action).readInput({ ...asked, rollMissing: true });
  const options = ruleset.readOptions(upgraded(ruleset, 'options', past.used?.options ?? {}, { from }));
  const attempt = { ...attemptOf(caster, house, action, input), rulebook: { ...house.rulebook, options } };
  return playPlanned(planOf(attempt), recordedDice(past.result.rolls ?? [], input, fresh)).sheet;
}

/** The caster's own action or edit keeps its outcome. Gives nothing if its changes may not hold without `undone`. */
function withChangesOf({ ruleset, sheet }: Caster, { seq, action, rulesVersion, result }: Past, undone: Past) {
  const { changes = [] } = result;
  if (changes.length === 0) return sheet;
  if (rulesVersion !== ruleset.rulesVersion) return undefined;
  const isEdit = action === 'edit-caster';
  // Damage goes through other pools first and stops at a floor, so its changes do not say how much it was.
  if (!isEdit && changes.some(({ path }) => path.startsWith('/hp/'))) return undefined;
  // Points that were spent after a healing may have been the ones that it gave.
  const merge = isEdit ? asTyped : undone.input?.healing && seq > undone.seq ? undefined : bySameAmount;
  const carried = carriedOver(sheet, changes, merge);
  if (!carried) return undefined;
  // An edit may have lowered the maximum below the points that now come back.
  return ruleset.readSheet(structuredClone(carried.hp ? { ...carried, hp: healed(carried.hp, 0) } : carried));
}

/** Gives nothing for an action of the caster's own that can no longer be had. */
function sheetWith(caster: Caster, house: HouseRules, past: Past, undone: Past, fresh: FaceSource) {
  try {
    return isPlayedAgain(past.action) ? playedAgain(caster, house, past, fresh) : withChangesOf(caster, past, undone);
  } catch (error) {
    if (befell(past.action) || !(error instanceof Problem)) throw error;
    return undefined;
  }
}

interface Undoing {
  before: Caster;
  rewound: Rewound;
  house: HouseRules;
  clock: number;
}

export async function undoEntry({ before, rewound, house, clock }: Undoing, dice: FaceSource): Promise<CasterEntry> {
  const { ruleset } = before;
  const { undone, since, rewoundTo } = rewound;
  const { name, sheet, rulesVersion } = rewound.caster;
  const caster = {
    ...withProfile(before, rewound.caster),
    deleted: false,
    sheet: sheetToday(ruleset, sheet, rulesVersion),
  };
  const roller = new Roller(undefined, dice);
  const fresh: FaceSource = ({ sides, lowest }, id) => lowest - 1 + roller.roll(id, d(sides));
  for (const past of since) {
    const next = sheetWith(caster, house, past, undone, fresh);
    if (!next) throw blockedFrom(caster, past, since);
    caster.sheet = next;
    await breathe();
  }
  const summary = `Entry ${undone.seq} (${undone.action}) of ${name} is undone.`;
  return {
    rules: ruleset,
    caster,
    input: { seq: undone.seq },
    result: { ...changeResult('undo', summary, before, caster), rolls: roller.rolls, rewoundTo },
    clock: undone.clock && clockMove(clock, undone.clock.from - undone.clock.to),
    visibility: before.hidden ? 'gm' : undone.visibility,
  };
}
