import type { Entry } from '../../../schemas/entry.js';
import { timeFields } from '../../rules/engine/time.js';
import { isSequel, type Sequel } from '../aim.js';
import { isCatchUp, MAX_PARTY } from '../party-time.js';
import type { Past } from '../rewinding.js';
import { fail, requireSame } from './compare.js';

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** A ruleset may add inputs of its own to the time that a whole party shares. */
const timeIn = (input: Entry['input']) =>
  Object.fromEntries(Object.keys(timeFields).map((unit) => [unit, input[unit]]));

type Due = Partial<Entry> & { time?: object };

/** Entries that are written as one must all be there: a party's `pass-time`, a cast and its hits, and the undo of either. */
export class Groups {
  /** What each of the next entries must hold, the last first. */
  private due: Due[] = [];

  get isUnfinished(): boolean {
    return this.due.length > 0;
  }

  /** Whether the entry belongs with those before it. It throws if it should and does not, or does and should not. */
  isDue(entry: Entry): boolean {
    const due = this.due.pop();
    if (!due && isSequel(entry.action)) fail('no action leads to it');
    if (!due) return false;
    const found: Due = { ...entry, time: timeIn(entry.input) };
    for (const [field, value] of Object.entries(due))
      requireSame(found[field as keyof Due], value, `it does not belong with the entry before, at /${field}`);
    return true;
  }

  /** `undone` is the entry that this one takes back. `sequels` are known only if it was played again. */
  open(entry: Entry, undone: Past | undefined, sequels: readonly Sequel[] | undefined): void {
    // A GM could give one caster that time, or take it back, by hand.
    if (isCatchUp(undone ?? entry) && !(undone && entry.party)) return;
    this.due = (undone ? othersUndone(entry, undone) : othersWritten(entry, sequels)).reverse();
  }
}

function othersUndone({ action, actor, note, party }: Entry, { seq, party: group }: Past): Due[] {
  if (party || (group && seq !== group.firstSeq)) fail('it undoes only a part of what was done as one');
  return range(seq + 1, group?.lastSeq ?? seq).map((other) => ({ action, actor, note, party, input: { seq: other } }));
}

function othersWritten(
  { seq, action, actor, note, party, aim, visibility, input }: Entry,
  sequels?: readonly Sequel[],
) {
  const count = party ? party.lastSeq - seq : 0;
  const isTime = action === 'pass-time';
  const isWhole = isTime || (sequels ? count === sequels.length && Boolean(party) === count > 0 : !party || aim);
  if (!isWhole || (party && (party.firstSeq !== seq || count < 0 || count >= MAX_PARTY)))
    fail('its party is not the entries that it leads to');
  const secrecy = visibility === 'gm' && { visibility };
  const rest = (index: number) =>
    isTime ? { action, note, time: timeIn(input) } : { note: undefined, ...sequels?.[index], ...secrecy };
  return range(1, count).map((_, index) => ({ actor, party, aim: undefined, ...rest(index) }) as Due);
}
