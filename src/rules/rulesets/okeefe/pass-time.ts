import type { Aftermath } from '../../engine/aftermath.js';
import { passTimeAction } from '../../engine/common-actions.js';
import { countedDown } from '../../engine/conditions.js';
import { d6 } from '../../engine/dice.js';
import { counted } from '../../engine/words.js';
import { burn, limitBurning } from './burning.js';
import { shedFatigue } from './fatigue.js';
import type { Options } from './options.js';
import { ROUND, type Sheet, schemas } from './sheet.js';
import { fadeVigor, growVigor } from './vigor.js';

/** Vigor and fire act on each other, so the few rounds that have either pass singly, and the rest at once. */
function passHitPoints(aftermath: Aftermath<Sheet, 'vigor' | 'burning'>, options: Options, rounds: number): void {
  const { sheet } = aftermath;
  const fireRounds = limitBurning(sheet);
  const singly = Math.min(rounds, Math.max(fireRounds, sheet.vigorRounds));
  let gained = 0;
  let burned = 0;
  for (let round = 0; round < singly; round++) {
    if (sheet.vigorRounds > 0) gained += growVigor(aftermath, options);
    if (round < fireRounds) burned += burn(aftermath, options);
    fadeVigor(sheet, ROUND);
  }
  fadeVigor(sheet, (rounds - singly) * ROUND);
  if (gained) aftermath.effect('vigor', `The caster gains ${counted(gained, 'temporary hit point')}.`, gained);
  if (burned) aftermath.effect('burning', `The caster burns for ${burned} damage.`, burned);
}

export const passTime = passTimeAction(schemas, {
  description:
    'Fatigue falls each round, and a night of sleep restores the daily limit. Vigor and burning go round by round, spells run out, and sacrificed attributes return.',
  rolls: { vigor: d6, burning: d6 },
  recover(aftermath, { seconds, rounds, nights }, _input, { options }) {
    const { sheet } = aftermath;
    shedFatigue(sheet, options, rounds);
    passHitPoints(aftermath, options, rounds);
    sheet.thisRound = [];
    sheet.active = countedDown(sheet.active, seconds);
    sheet.attributeLosses = countedDown(sheet.attributeLosses, seconds);
    if (nights > 0) sheet.powerUsed = 0;
  },
});
