// Takes a caster back to before an entry, and finds what has happened to the caster since. It needs no rules.
import type { Entry } from '../../schemas/entry.js';
import { applyChanges, reversed } from '../rules/engine/changes.js';
import { conflict } from '../rules/problems.js';
import { isSequel } from './aim.js';
import { asTyped, carriedOver } from './carry-over.js';
import { type CasterRecord, profileOf, recordOf, withProfile, withProfileChanges } from './caster.js';

/** What an undo needs of an earlier entry. */
export interface Past
  extends Pick<Entry, 'seq' | 'action' | 'visibility' | 'rulesVersion' | 'upgrade' | 'party' | 'clock'> {
  input?: Entry['input'];
  used?: Pick<NonNullable<Entry['used']>, 'options'>;
  result: Partial<Pick<Entry['result'], 'changes' | 'casterChanges' | 'rolls' | 'rewoundTo'>>;
}

/** What merely befell a caster does not block an undo: it happens again. */
export const BEFALLS = ['pass-time', 'take-hit', 'take-counter'];

export const befell = (action: string): boolean => BEFALLS.includes(action);

/** These have no outcome that must be kept, so an undo plays their requests again. Of any other it needs only the changes. */
export const isPlayedAgain = (action: string): boolean => befell(action) || action === 'adjust';

/** An edit of nothing but `meta` is a tool's own business. It is not the caster's latest action, and blocks no undo. */
export const isToolsEdit = ({
  action,
  result: { changes = [], casterChanges = [] },
}: Pick<Past, 'action' | 'result'>) =>
  action === 'edit-caster' && changes.length === 0 && casterChanges.every(({ path }) => /^\/meta(?:\/|$)/.test(path));

const blocks = (past: Past): boolean => !befell(past.action) && !isToolsEdit(past);

const blockedBy = ({ name }: CasterRecord, seqs: number[]) =>
  conflict(
    'later-entry-stands',
    `Entry ${seqs[0]}, also about ${name}, came later and still stands. Undo that first.`,
    {
      blockedBy: seqs,
    },
  );

/** An entry that is in the way can be undone only after the caster's own that followed it. */
export function blockedFrom(caster: CasterRecord, first: Past, since: readonly Past[]) {
  const later = since.filter((past) => past.seq > first.seq && blocks(past));
  return blockedBy(caster, [first, ...later].map(({ seq }) => seq).reverse());
}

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
  if (!isPlayedAgain(action) && action !== 'undo') return { ...past, result: { changes, casterChanges } };
  return { ...past, input, used: { options: used?.options }, result: { changes, casterChanges, rolls, rewoundTo } };
}

/** An undo that only reversed its entry leaves the caster as before it, so the two can be passed over. */
export const isPlainUndo = ({ action, result }: Past): boolean => action === 'undo' && !result.rewoundTo;

/** A caster as it was before an entry, and the entries that it has been taken back through and that still stand. */
export interface Rewound {
  undone: Past;
  /** Its sheet has the shape of its `rulesVersion`. Its profile has had the later edits already. */
  caster: CasterRecord;
  /** Oldest first. */
  since: Past[];
  /** Left out where reversing the one entry was all. */
  rewoundTo?: number;
}

function withEdit(caster: CasterRecord, past: Past, since: readonly Past[]): CasterRecord {
  const { casterChanges = [] } = past.result;
  const profile = past.action !== 'delete-caster' && carriedOver(profileOf(caster), casterChanges, asTyped);
  if (!profile) throw blockedFrom(caster, past, since);
  return withProfile(caster, profile);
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

  /** @param mostBlockers It gives up once it has met so many of the caster's own later entries. */
  constructor(
    private readonly present: CasterRecord,
    private readonly seq: number,
    private readonly mostBlockers = Infinity,
  ) {
    this.caster = { ...recordOf(present), deleted: false };
    this.oldest = seq;
  }

  get done(): boolean {
    return this.below <= this.oldest || this.blockers.length >= this.mostBlockers;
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
      else this.since.push(past);
      if (seq > this.seq && blocks(past)) this.blockers.push(seq);
    }
    this.reverse(past);
  }

  private reverse({ seq, rulesVersion, upgrade = [], result: { changes = [], casterChanges = [] } }: Past): void {
    const upgradedSheet = applyChanges(this.caster.sheet, reversed(changes));
    // The entries before an upgrade speak of the sheet as it was then.
    const sheet = seq > this.oldest ? applyChanges(upgradedSheet, reversed(upgrade)) : upgradedSheet;
    this.caster = { ...withProfileChanges(this.caster, reversed(casterChanges)), sheet, rulesVersion };
  }

  /** For an undo under this version of the rules. */
  finish(rulesVersion: number): Rewound {
    const { target, present, blockers, oldest } = this;
    // What another's spell did is taken back from under the caster's own turns, which are not touched.
    if (blockers.length > 0 && !(target && isSequel(target.action))) throw blockedBy(present, blockers);
    if (!target)
      throw conflict('already-undone', `Entry ${this.seq} is not one of ${present.name}'s that still stand.`);
    const since = this.since.toReversed();
    const keepsMeta = since.some((past) => past.seq > target.seq && isToolsEdit(past));
    const edits = keepsMeta ? since.filter((past) => !isToolsEdit(past)) : since;
    const caster = edits.reduce((edited, past) => withEdit(edited, past, since), this.caster);
    if (keepsMeta) caster.meta = present.meta;
    const isPlain = oldest === target.seq && !since.length && target.rulesVersion === rulesVersion && !target.upgrade;
    return { undone: target, caster, since, rewoundTo: isPlain ? undefined : oldest };
  }
}
