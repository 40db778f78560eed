import type { Aftermath } from '../../engine/aftermath.js';
import { passTimeAction } from '../../engine/common-actions.js';
import { countedDown, hasCondition } from '../../engine/conditions.js';
import { d6 } from '../../engine/dice.js';
import { counted } from '../../engine/words.js';
import { BURNING, burn, burnSteadily, offerToPutOut, putOut, rolledRounds, roundsOfFire } from './burning.js';
import { shedFatigue } from './fatigue.js';
import type { Options } from './options.js';
import { ROUND, type Sheet, schemas } from './sheet.js';
import { fadeVigor, growVigor } from './vigor.js';

/** Vigor and fire act on each other, so the rounds that have either pass singly, and the rest at once. */
function passHitPoints(aftermath: Aftermath<Sheet, 'vigor' | 'burning'>, options: Options, rounds: number): void {
  const { sheet } = aftermath;
  const fireRounds = Math.min(rounds, roundsOfFire(sheet));
  const fireRolled = Math.min(fireRounds, Math.max(sheet.vigorRounds, rolledRounds(options)));
  const burnsIn = (round: number, last: number) => round < last && hasCondition(sheet, BURNING);
  let gained = 0;
  let burned = 0;
  let round = 0;
  for (; round < rounds && (sheet.vigorRounds > 0 || burnsIn(round, fireRolled)); round++) {
    if (sheet.vigorRounds > 0) gained += growVigor(aftermath, options);
    if (burnsIn(round, fireRolled)) burned += burn(aftermath, options);
    fadeVigor(sheet, ROUND);
  }
  if (burnsIn(round, fireRounds)) burned += burnSteadily(sheet, options, fireRounds - round);
  fadeVigor(sheet, (rounds - round) * ROUND);
  if (roundsOfFire(sheet) > rounds) offerToPutOut(aftermath);
  if (gained) aftermath.effect('vigor', `The caster gains ${counted(gained, 'temporary hit point')}.`, gained);
  if (burned) aftermath.effect('burning', `The caster burns for ${burned} damage.`, burned);
}

export const passTime = passTimeAction(schemas, {
  description:
    'Fatigue falls each round, and a night of sleep restores the daily limit. Vigor and burning go round by round, resting puts a fire out, spells run out, and sacrificed attributes return.',
  rolls: { vigor: d6, burning: d6 },
  recover(aftermath, { seconds, rounds, nights, resting }, _input, { options }) {
    const { sheet } = aftermath;
    if (resting && hasCondition(sheet, BURNING)) {
      putOut(sheet);
      aftermath.effect('put-out', 'The caster lies down, and the fire goes out.');
    }
    shedFatigue(sheet, options, rounds);
    passHitPoints(aftermath, options, rounds);
    sheet.thisRound = [];
    sheet.active = countedDown(sheet.active, seconds);
    sheet.attributeLosses = countedDown(sheet.attributeLosses, seconds);
    if (nights > 0) sheet.powerUsed = 0;
  },
});
