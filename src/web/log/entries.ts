import { type Entry, unwrap } from '../../client/index.js';
import { useLive } from '../api/seat.js';
import { isSame } from '../forms/schema.js';
import { counted } from '../words.js';

export const useLatestEntries = () =>
  useLive(['latest'], async ({ client, path }) => {
    const params = { path, query: { limit: 60 } };
    return (await unwrap(client.GET('/v1/campaigns/{campaignId}/log', { params }))).items;
  });

const TIME_UNITS = ['weeks', 'days', 'hours', 'turns', 'minutes', 'rounds', 'seconds'];

export function timePassed(input: Entry['input']): string {
  const parts = TIME_UNITS.filter((unit) => input[unit]).map((unit) => counted(Number(input[unit]), unit.slice(0, -1)));
  return `Time passes: ${parts.join(', ')}${input.resting ? ' of rest' : ''}.`;
}

export type Group = [Entry, ...Entry[]];

const AT_ONCE_MS = 2000;

/** A player is not told which entries were written as one, so without `party` this goes by what they look like. */
function belongsTo(group: Group, entry: Entry): boolean {
  const [first] = group;
  if (first.action !== entry.action || !['pass-time', 'undo'].includes(entry.action)) return false;
  if (first.party || entry.party) return isSame(first.party, entry.party);
  return (
    timePassed(first.input) === timePassed(entry.input) &&
    isSame(first.actor, entry.actor) &&
    Date.parse(first.at) - Date.parse(entry.at) < AT_ONCE_MS &&
    group.every(({ casterId }) => casterId !== entry.casterId)
  );
}

/** Time that passed for the whole party, or its undo, is an entry for each caster, and is shown as one. */
export function grouped(entries: Entry[]): Group[] {
  const groups: Group[] = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    if (last && belongsTo(last, entry)) last.push(entry);
    else groups.push([entry]);
  }
  return groups;
}
