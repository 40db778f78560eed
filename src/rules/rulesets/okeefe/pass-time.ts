import type { Aftermath } from '../../engine/aftermath.js';
import { burn, burnSteadily, isBurning, putOutByResting, roundsToRoll } from '../../engine/burning.js';
import { d6 } from '../../engine/dice.js';
import { ADND2_HEALING } from '../../engine/hit-points.js';
import { passTimeAction } from '../../engine/pass-time.js';
import { countedDown, type Passage } from '../../engine/time.js';
import { shedFatigue } from './fatigue.js';
import type { Options } from './options.js';
import { passPolymorph, RACE_DIE } from './polymorph.js';
import { ROUND, type Sheet, schemas } from './sheet.js';
import { fadeVigor, growVigor } from './vigor.js';

type Passing = Aftermath<Sheet, 'vigor' | 'burning'>;

/** Vigor and fire act at the end of a round, and on each other, so the rounds that have either pass singly. */
function passHitPoints(aftermath: Passing, options: Options, { seconds, rounds, firstRoundEnds }: Passage): void {
  const { sheet } = aftermath;
  const fireRolled = roundsToRoll(aftermath, options.burningDice);
  let passed = 0;
  let round = 0;
  for (; round < rounds && (sheet.vigorRounds > 0 || (round < fireRolled && isBurning(sheet))); round++) {
    const length = round === 0 ? firstRoundEnds : ROUND;
    fadeVigor(sheet, length);
    passed += length;
    if (sheet.vigorRounds > 0) growVigor(aftermath, options);
    if (isBurning(sheet)) burn(aftermath, options.burningDice);
  }
  burnSteadily(aftermath, options.burningDice, rounds - round);
  fadeVigor(sheet, seconds - passed);
}

export const passTime = passTimeAction(schemas, {
  description:
    'Fatigue falls each round, a night of sleep restores the daily limit, and a day of full rest heals 3 hit points. Vigor and burning go round by round, resting puts a fire out, and sacrificed attributes return.',
  rolls: { vigor: d6, burning: d6, race: RACE_DIE },
  healing: () => ADND2_HEALING,
  recover(aftermath, passage, _input, { options }) {
    const { sheet } = aftermath;
    if (passage.resting) putOutByResting(aftermath);
    if (passage.rounds > 0) shedFatigue(sheet, options, passage.rounds);
    passHitPoints(aftermath, options, passage);
    passPolymorph(aftermath, passage);
    sheet.thisRound = [];
    sheet.attributeLosses = countedDown(sheet.attributeLosses, passage.seconds);
    if (passage.slept) sheet.powerUsed = 0;
  },
});
