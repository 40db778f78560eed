import type { Entry } from '../../../schemas/entry.js';
import { isGm } from '../actor.js';
import { MAX_PARTY } from '../party-time.js';
import type { Past } from '../undo.js';
import { fail, requireSame } from './compare.js';

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Entries that are written as one, such as a party's `pass-time` and its undo, must all be there. */
export class Groups {
  /** What each of the next entries must hold, the last first. */
  private due: Partial<Entry>[] = [];

  get isUnfinished(): boolean {
    return this.due.length > 0;
  }

  /** `undone` is the entry that this one takes back. */
  take(entry: Entry, undone?: Past): void {
    const due = this.due.pop();
    if (!due) this.due = this.opened(entry, undone).reverse();
    for (const [field, value] of Object.entries(due ?? {}))
      requireSame(entry[field as keyof Entry], value, `it does not belong with the entry before, at /${field}`);
  }

  private opened({ seq, action, actor, note, party }: Entry, undone?: Past): Partial<Entry>[] {
    const shared = { action, actor, note, party };
    if (party) {
      const isParty = action === 'pass-time' && isGm(actor) && party.lastSeq >= seq && party.lastSeq - seq < MAX_PARTY;
      if (!isParty || party.firstSeq !== seq) fail('its party is not one that it could have');
      return range(seq + 1, party.lastSeq).map(() => shared);
    }
    if (!undone?.party) return [];
    if (undone.seq !== undone.party.firstSeq) fail('it undoes only a part of what was done as one');
    return range(undone.seq + 1, undone.party.lastSeq).map((other) => ({ ...shared, input: { seq: other } }));
  }
}
