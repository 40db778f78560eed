// Whom a cast or a counter is aimed at: a caster that the member can see, or anyone else by name.
import { completions, itemsOf } from './lists.js';
import type { Choice } from './messages.js';
import { type Named, named, Refusal, type Seat } from './seat.js';

interface Target {
  name?: string;
  casterId?: string;
  saved?: boolean;
  share?: number;
}

function casterCalled(casters: Named[], text: string): Named | undefined {
  const [found, another] = named(casters, text);
  if (another) throw new Refusal(`More than one caster is called "${text}". Pick one from the list.`);
  return found;
}

/** "Ogre = 4" gives the ogre four points of the spell, and no more. */
function targetOf(casters: Named[], item: string): Target {
  const [, name = item, share] = /^(.*\S)\s*=\s*(\d+)$/.exec(item) ?? [];
  const caster = casterCalled(casters, name);
  return caster ? { casterId: caster.id, share: share ? Number(share) : undefined } : { name };
}

/** One who is listed only as having saved is a target too. */
export async function targetsOf(seat: Seat): Promise<Target[] | undefined> {
  const { options } = seat.interaction;
  if (!options.targets && !options.saved) return undefined;
  const casters = await seat.visibleCasters();
  const targets = itemsOf(options.targets).map((item) => targetOf(casters, item));
  for (const item of itemsOf(options.saved)) {
    const saver = targetOf(casters, item);
    const listed = targets.find(
      ({ casterId, name }) => casterId === saver.casterId && name?.toLowerCase() === saver.name?.toLowerCase(),
    );
    if (!listed) targets.push(saver);
    if (saver.casterId) (listed ?? saver).saved = true;
  }
  return targets;
}

export async function opponentOf(seat: Seat): Promise<string | undefined> {
  const { against } = seat.interaction.options;
  if (!against) return undefined;
  const found = casterCalled(await seat.visibleCasters(), against);
  if (!found) throw new Refusal(`No caster is called "${against}". Leave the opponent out, and the GM rules on it.`);
  return found.id;
}

const LONGEST_NAME = 40;

/** A caster's name, or the id where the name would not lead back to that caster or would crowd out the others. */
function handleOf(casters: Named[], caster: Named): string {
  const [found, another] = named(casters, caster.name);
  const isPlain = caster.name.length <= LONGEST_NAME && !caster.name.includes('=');
  return found === caster && !another && isPlain ? caster.name : caster.id;
}

export const suggestTargets = (seat: Seat, text: string | undefined): Promise<Choice[]> =>
  completions(text, async (typed, earlier) => {
    const casters = await seat.visibleCasters();
    const handles = casters
      .filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase()))
      .map((caster) => handleOf(casters, caster))
      .filter((handle) => !earlier.includes(handle));
    // What was typed comes last, since it may be anyone's name.
    return typed && named(casters, typed).length === 0 ? [...handles.slice(0, 24), typed] : handles;
  });
