// Undo: take a caster back to before an entry, and let what has befallen it since then happen again.
import type { Entry } from '../../schemas/entry.js';
import type { CommonSheet } from '../../schemas/sheet.js';
import { applyChanges, reversed } from '../rules/engine/changes.js';
import { d } from '../rules/engine/dice.js';
import { planOf, playPlanned } from '../rules/engine/play.js';
import { type FaceSource, Roller } from '../rules/engine/roller.js';
import { upgraded } from '../rules/engine/upgrades.js';
import { conflict } from '../rules/problems.js';
import { attemptOf, recordedDice } from './action-entry.js';
import { breathe } from './breathe.js';
import { type Caster, type CasterRecord, recordOf, sheetToday, withProfileChanges } from './caster.js';
import { changeResult } from './caster-entries.js';
import type { CasterEntry } from './entry.js';
import type { HouseRules } from './house-rules.js';
import { clockMove } from './party-time.js';

/** What an undo needs of an earlier entry. */
export interface Past
  extends Pick<Entry, 'seq' | 'action' | 'visibility' | 'rulesVersion' | 'upgrade' | 'party' | 'clock'> {
  input?: Entry['input'];
  used?: Pick<NonNullable<Entry['used']>, 'options'>;
  result: Partial<Pick<Entry['result'], 'changes' | 'casterChanges' | 'rolls' | 'rewoundTo'>>;
}

/** What merely befell a caster does not block an undo: it happens again. */
export const BEFALLS = ['pass-time', 'take-hit', 'take-counter'];

const befell = (action: string): boolean => BEFALLS.includes(action);

export function pastOf({
  seq,
  action,
  visibility,
  rulesVersion,
  upgrade,
  party,
  clock,
  input,
  used,
  result,
}: Entry): Past {
  const { changes, casterChanges, rolls, rewoundTo } = result;
  const past = { seq, action, visibility, rulesVersion, upgrade, party, clock };
  if (!befell(action) && action !== 'undo') return { ...past, result: { changes, casterChanges } };
  return { ...past, input, used: { options: used?.options }, result: { changes, casterChanges, rolls, rewoundTo } };
}

/** An undo that only reversed its entry leaves the caster as before it, so the two can be passed over. */
export const isPlainUndo = ({ action, result }: Past): boolean => action === 'undo' && !result.rewoundTo;

export function requireUndoable({ seq, action, casterId }: Pick<Entry, 'seq' | 'action' | 'casterId'>): string {
  if (casterId && action !== 'create-caster' && action !== 'undo') return casterId;
  throw conflict('not-undoable', `Only a caster's action, edit or deletion can be undone; entry ${seq} is ${action}.`);
}

const MOST_BLOCKERS = 100;

/** A caster as it was before an entry, and what has befallen it since. */
export interface Rewound {
  undone: Past;
  /** Its sheet has the shape of its `rulesVersion`. */
  caster: CasterRecord;
  /** Oldest first. */
  since: Past[];
  /** Left out where reversing the one entry was all. */
  rewoundTo?: number;
}

/** Walks a caster's entries backwards, reversing each, until the caster is as before the one to undo. */
export class Rewinding {
  /** Until it is `done`, give `take` the caster's newest entry below this. */
  below = Number.MAX_SAFE_INTEGER;
  /** The last entry to reverse: the one to undo, or an earlier one that was undone after it. */
  private oldest: number;
  private caster: CasterRecord;
  private target?: Past;
  private readonly undone = new Set<number>();
  private readonly since: Past[] = [];
  private readonly blockers: number[] = [];

  constructor(
    caster: CasterRecord,
    private readonly seq: number,
  ) {
    this.caster = { ...recordOf(caster), deleted: false };
    this.oldest = seq;
  }

  get done(): boolean {
    return this.below <= this.oldest || this.blockers.length >= MOST_BLOCKERS;
  }

  take(past: Past): void {
    const { seq, action, input, result } = past;
    this.below = isPlainUndo(past) ? Number(input?.seq) : seq;
    if (isPlainUndo(past)) return;
    if (action === 'undo') {
      this.undone.add(Number(input?.seq));
      this.oldest = Math.min(this.oldest, result.rewoundTo ?? seq);
    } else if (!this.undone.has(seq)) {
      if (seq === this.seq) this.target = past;
      else if (befell(action)) this.since.push(past);
      else this.blockers.push(seq);
    }
    if (this.blockers.length === 0) this.reverse(past);
  }

  private reverse({ seq, rulesVersion, upgrade = [], result: { changes = [], casterChanges = [] } }: Past): void {
    const upgradedSheet = applyChanges(this.caster.sheet, reversed(changes));
    // The entries before an upgrade speak of the sheet as it was then.
    const sheet = seq > this.oldest ? applyChanges(upgradedSheet, reversed(upgrade)) : upgradedSheet;
    this.caster = { ...withProfileChanges(this.caster, reversed(casterChanges)), sheet, rulesVersion };
  }

  /** For an undo under this version of the rules. */
  finish(rulesVersion: number): Rewound {
    const { target, caster, blockers, oldest, since } = this;
    if (blockers.length > 0) {
      const detail = `Entry ${blockers[0]}, also about ${caster.name}, came later and still stands. Undo that first.`;
      throw conflict('later-entry-stands', detail, { blockedBy: blockers });
    }
    if (!target) throw conflict('already-undone', `Entry ${this.seq} is not one of ${caster.name}'s that still stand.`);
    const isPlain = oldest === target.seq && !since.length && target.rulesVersion === rulesVersion && !target.upgrade;
    return { undone: target, caster, since: since.toReversed(), rewoundTo: isPlain ? undefined : oldest };
  }
}

/** With the dice that it had. Only if it now needs more, as a fire that was never put out would, are they rolled. */
function befallAgain(caster: Caster, house: HouseRules, past: Past, fresh: FaceSource): CommonSheet {
  const { ruleset } = caster;
  const { action, rulesVersion: from } = past;
  const asked = upgraded(ruleset, 'input', past.input ?? {}, { from, action });
  const input = ruleset.operation(action).readInput({ ...asked, rollMissing: true });
  const options = ruleset.readOptions(upgraded(ruleset, 'options', past.used?.options ?? {}, { from }));
  const attempt = { ...attemptOf(caster, house, action, input), rulebook: { ...house.rulebook, options } };
  return playPlanned(planOf(attempt), recordedDice(past.result.rolls ?? [], input, fresh)).sheet;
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
  const { name, ownerId, hidden, meta, sheet, rulesVersion } = rewound.caster;
  const caster = {
    ...before,
    name,
    ownerId,
    hidden,
    meta,
    deleted: false,
    sheet: sheetToday(ruleset, sheet, rulesVersion),
  };
  const roller = new Roller(undefined, dice);
  for (const past of since) {
    caster.sheet = befallAgain(caster, house, past, ({ sides, lowest }, id) => lowest - 1 + roller.roll(id, d(sides)));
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
