// An action that names a spell on the sheet would give away one that the table has not seen cast.
import type { Entry } from '../../client/index.js';
import type { Action } from '../api/rulesets.js';
import { isSame, type Values } from '../forms/schema.js';
import { RUNNING, type SpellList, spellNameOf } from './spell-lists.js';

const folded = (name: string) => name.trim().toLowerCase();
const targetsOf = ({ targets = [] }: { targets?: string[] }) => [...new Set(targets.map(folded))].sort();

/** The spell that an action names, on one list of the sheet. */
interface Held {
  list: SpellList;
  countIn: (items: unknown) => number;
  isAbout: (entry: Entry) => boolean;
}

const changesTo = ({ path }: SpellList, { result: { changes = [] } }: Entry) =>
  changes.filter((change) => `${change.path}/`.startsWith(`${path}/`));

/** A player is not sent the GM's secret entries, so each copy on the list needs a public entry that put it there. */
function cameOpenly({ list, countIn, isAbout }: Held, newestFirst: Entry[]): boolean {
  let unexplained = countIn(list.items);
  for (const [index, entry] of newestFirst.entries()) {
    const changes = changesTo(list, entry);
    const whole = changes.find(({ path }) => path === list.path);
    if (!whole) {
      // A cast that renews a spell changes its item in place.
      if (changes.length > 0 && isAbout(entry) && entry.visibility === 'gm') return false;
      continue;
    }
    const [before, after] = [countIn(whole.from), countIn(whole.to)];
    if (after === 0) return false;
    const cast = newestFirst.slice(index).find((each) => each.action === 'cast' && isAbout(each));
    if (after > before && [entry, cast].some((each) => each?.visibility === 'gm')) return false;
    unexplained -= after - before;
    if (unexplained <= 0) return true;
  }
  return false;
}

/** What a caster knows was mostly written on the sheet, so there only an entry that is seen to be secret counts. */
const wasChangedInSecret = ({ list, isAbout }: Held, newestFirst: Entry[]) =>
  newestFirst.find((entry) => isAbout(entry) && changesTo(list, entry).length > 0)?.visibility === 'gm';

/** When in doubt, it does. `readLog` gives the caster's latest entries, newest first. */
export async function staysSecret(
  action: Pick<Action, 'id' | 'rolls' | 'downtime'>,
  input: Values,
  lists: SpellList[],
  readLog: () => Promise<Entry[]>,
): Promise<boolean> {
  if (action.id === 'cast' || !input.spell) return false;
  const name = folded(spellNameOf(input.spell));
  const isDismissal = action.id === 'dismiss';
  const isOnTargets = (item: unknown) =>
    !isDismissal || !input.targets || isSame(targetsOf(item as Values), targetsOf(input));
  const isAbout = ({ result }: Entry) => folded(result.spell?.name ?? '') === name;
  const held = lists
    .filter(({ path }) => !isDismissal || path === RUNNING)
    .map((list): Held => {
      const isIt = (item: unknown) => folded(list.nameOf(item)) === name && isOnTargets(item);
      return { list, isAbout, countIn: (items) => (Array.isArray(items) ? items.filter(isIt).length : 0) };
    })
    .filter(({ list, countIn }) => countIn(list.items) > 0);
  // An action that takes neither dice nor time may mean what is under way by another of its names.
  if (held.length === 0) return action.rolls.length === 0 && !action.downtime && lists.some((list) => list.isPassing);

  const standing = (await readLog()).filter(({ undoneBy, action }) => !undoneBy && action !== 'undo');
  const passing = held.filter(({ list }) => list.isPassing);
  return passing.length > 0
    ? !passing.every((each) => cameOpenly(each, standing))
    : held.some((each) => wasChangedInSecret(each, standing));
}
