// The condition `polymorphed`: for a time the caster is of another race, and casts as one.
import type { Aftermath } from '../../engine/aftermath.js';
import { hasCondition } from '../../engine/conditions.js';
import { d } from '../../engine/dice.js';
import type { Passage } from '../../engine/time.js';
import { RACES, type Sheet } from './sheet.js';

export const POLYMORPHED = 'polymorphed';
export const RACE_DIE = d(RACES.length - 1);

/** The race that a polymorph gives, while its condition lasts. */
export const borrowedRace = (sheet: Sheet) =>
  sheet.polymorph && hasCondition(sheet, POLYMORPHED) ? sheet.polymorph.race : undefined;

/** Any but the caster's own, in the order of the list. */
export function rollRace({ sheet, dice }: Aftermath<Sheet, 'race'>): Sheet['race'] {
  return RACES.filter((race) => race !== sheet.race)[dice.roll('race', RACE_DIE) - 1] ?? sheet.race;
}

export const withArticle = (race: string): string => `${race === 'elf' ? 'an' : 'a'} ${race}`;

/** Dawn follows each night. Only the last one in a stretch leaves a trace, so only that one is rolled. */
export function passPolymorph(aftermath: Aftermath<Sheet, 'race'>, { seconds, nights }: Passage): void {
  const { sheet } = aftermath;
  const { polymorph } = sheet;
  if (!polymorph) return;
  if (polymorph.secondsLeft <= seconds || !borrowedRace(sheet)) {
    delete sheet.polymorph;
    return;
  }
  const shifts = polymorph.shifting && nights > 0;
  const race = shifts ? rollRace(aftermath) : polymorph.race;
  sheet.polymorph = { ...polymorph, race, secondsLeft: polymorph.secondsLeft - seconds };
  if (shifts) aftermath.effect(POLYMORPHED, `At dawn the caster is ${withArticle(race)}.`);
}
