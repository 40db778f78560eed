import type { Aftermath } from '../../engine/aftermath.js';
import { hasCondition } from '../../engine/conditions.js';
import { d6, MAX_DICE } from '../../engine/dice.js';
import { ADND2_HEALING } from '../../engine/hit-points.js';
import { passTimeAction } from '../../engine/pass-time.js';
import { countedDown, type Passage } from '../../engine/time.js';
import { counted } from '../../engine/words.js';
import { BURNING, burn, burnSteadily, putOut, rolledRounds } from './burning.js';
import { shedFatigue } from './fatigue.js';
import type { Options } from './options.js';
import { passPolymorph, RACE_DIE } from './polymorph.js';
import { ROUND, type Sheet, schemas } from './sheet.js';
import { fadeVigor, growVigor } from './vigor.js';

type Passing = Aftermath<Sheet, 'vigor' | 'burning'>;

const soFar = ({ effects }: Passing, id: string) => effects.find((effect) => effect.id === id);

/** One effect for the whole passage, however many stretches it has. */
function addTo(aftermath: Passing, id: string, points: number, words: (total: number) => string): void {
  if (points === 0) return;
  const earlier = soFar(aftermath, id);
  const value = points + (earlier?.value ?? 0);
  if (earlier) Object.assign(earlier, { text: words(value), value });
  else aftermath.effect(id, words(value), value);
}

/** Vigor and fire act at the end of a round, and on each other, so the rounds that have either pass singly. */
function passHitPoints(aftermath: Passing, options: Options, { seconds, rounds, firstRoundEnds }: Passage): void {
  const { sheet } = aftermath;
  const fireRolled = (soFar(aftermath, BURNING)?.value ?? 0) < MAX_DICE ? rolledRounds(options) : 0;
  let gained = 0;
  let burned = 0;
  let passed = 0;
  let round = 0;
  for (; round < rounds && (sheet.vigorRounds > 0 || (round < fireRolled && hasCondition(sheet, BURNING))); round++) {
    const length = round === 0 ? firstRoundEnds : ROUND;
    fadeVigor(sheet, length);
    passed += length;
    if (sheet.vigorRounds > 0) gained += growVigor(aftermath, options);
    if (hasCondition(sheet, BURNING)) burned += burn(aftermath, options);
  }
  if (round < rounds && hasCondition(sheet, BURNING)) burned += burnSteadily(sheet, options, rounds - round);
  fadeVigor(sheet, seconds - passed);
  addTo(aftermath, 'vigor', gained, (total) => `The caster gains ${counted(total, 'temporary hit point')}.`);
  addTo(aftermath, BURNING, burned, (total) => `The caster burns for ${total} damage.`);
}

export const passTime = passTimeAction(schemas, {
  description:
    'Fatigue falls each round, a night of sleep restores the daily limit, and a day of full rest heals 3 hit points. Vigor and burning go round by round, resting puts a fire out, and sacrificed attributes return.',
  rolls: { vigor: d6, burning: d6, race: RACE_DIE },
  healing: () => ADND2_HEALING,
  recover(aftermath, passage, _input, { options }) {
    const { sheet } = aftermath;
    if (passage.resting && hasCondition(sheet, BURNING)) {
      putOut(sheet);
      aftermath.effect('put-out', 'The caster lies down, and the fire goes out.');
    }
    if (passage.rounds > 0) shedFatigue(sheet, options, passage.rounds);
    passHitPoints(aftermath, options, passage);
    passPolymorph(aftermath, passage);
    sheet.thisRound = [];
    sheet.attributeLosses = countedDown(sheet.attributeLosses, passage.seconds);
    if (passage.slept) sheet.powerUsed = 0;
  },
});
