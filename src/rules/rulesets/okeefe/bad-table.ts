// What a caster suffers for missing the target badly.

import type { Breakdown } from '../../../../schemas/result.js';
import type { Condition } from '../../../../schemas/sheet.js';
import type { Aftermath } from '../../engine/aftermath.js';
import { breakdown, term } from '../../engine/breakdown.js';
import { BURNING } from '../../engine/burning.js';
import { withCondition } from '../../engine/conditions.js';
import { d, d6 } from '../../engine/dice.js';
import { damaged } from '../../engine/hit-points.js';
import { DAY, HOUR, MINUTE, MONTH } from '../../engine/time.js';
import { counted, timesInWords } from '../../engine/words.js';
import { type Row, rollResults } from './escalation.js';
import { gainFatigue, multiplyNextRecovery } from './fatigue.js';
import { BROKEN_HAND, BROKEN_HANDS, worstBreak } from './hands.js';
import type { Options } from './options.js';
import { borrowedRace, POLYMORPHED, RACE_DIE, rollRace, withArticle } from './polymorph.js';
import type { Sheet } from './sheet.js';

interface Botched {
  aftermath: Aftermath<Sheet, 'bad' | 'backfire' | 'race', never, 'fatigue'>;
  options: Options;
  size: number;
  /** What the cast has cost in fatigue. */
  fatigue: Breakdown;
}

const SPANS = [
  { unit: 'minute', seconds: MINUTE },
  { unit: 'hour', seconds: HOUR },
  { unit: 'day', seconds: DAY },
  { unit: 'month', seconds: MONTH },
] as const;
const FROM_MINUTES = SPANS.slice(0, 3);
const FROM_HOURS = SPANS.slice(1);

function afflict({ sheet }: Aftermath<Sheet>, condition: Condition): void {
  sheet.conditions = withCondition(sheet.conditions, condition);
}

/** A condition that lasts the spell's power in minutes, hours, days or months: a longer unit at each step. */
const lasting = (
  id: string,
  spans: typeof FROM_HOURS,
  labelAt: (step: number, aftermath: Botched['aftermath'], secondsLeft: number) => string,
): Row<Botched> => ({
  steps: spans.length,
  apply(step, { aftermath, options, size }) {
    const { unit, seconds } = spans[step - 1] ?? SPANS[0];
    const length = size * options.afflictionPerPower;
    const label = labelAt(step, aftermath, length * seconds);
    afflict(aftermath, { id, label, secondsLeft: length * seconds });
    return `${label} for ${counted(length, unit)}.`;
  },
});

/** As with its condition, the polymorph that lasts longer holds. */
const polymorph = lasting(POLYMORPHED, FROM_HOURS, (step, aftermath, secondsLeft) => {
  const { sheet } = aftermath;
  const race = rollRace(aftermath);
  const shifting = step === FROM_HOURS.length;
  const holds = borrowedRace(sheet) && (sheet.polymorph?.secondsLeft ?? 0) > secondsLeft;
  if (!holds) sheet.polymorph = { race, shifting, secondsLeft };
  return shifting
    ? `The caster, ${withArticle(race)} at first, changes race and sex at each dawn`
    : `The caster is ${withArticle(race)}`;
});

const backfire: Row<Botched> = {
  steps: 2,
  apply(step, { aftermath, options, size }) {
    const damage = aftermath.dice.roll('backfire', d(6, size * options.backfireDicePerPower));
    aftermath.sheet.hp = damaged(aftermath.sheet.hp, damage);
    if (step === 1) return `The backfire deals the caster ${damage} damage.`;
    const fire = `${options.burningDice}d6 a round`;
    afflict(aftermath, { id: BURNING, label: `Burning for ${fire}` });
    return `The backfire deals ${damage} damage, and the caster burns for ${fire} until the fire is put out.`;
  },
};

const exhaustion: Row<Botched> = {
  steps: 2,
  apply(step, { aftermath, options: { badFatigueFactor }, fatigue }) {
    const added = (badFatigueFactor - 1) * fatigue.total;
    aftermath.costs.fatigue = breakdown([
      ...fatigue.terms,
      term('bad-2', `× ${badFatigueFactor} by a bad result`, added),
    ]);
    gainFatigue(aftermath.sheet, added);
    const tires = `The spell tires the caster ${timesInWords(badFatigueFactor)} as much`;
    if (step === 1) return `${tires}.`;
    multiplyNextRecovery(aftermath.sheet, 0);
    return `${tires}, and no fatigue is shed next round.`;
  },
};

const brokenHand: Row<Botched> = {
  steps: BROKEN_HANDS.length,
  apply(severity, { aftermath }) {
    const label = BROKEN_HANDS[severity - 1];
    // A lesser break must not take the place of one that has not healed.
    if (severity >= worstBreak(aftermath.sheet)) afflict(aftermath, { id: BROKEN_HAND, label, severity });
    return `${label}.`;
  },
};

const ROWS = [
  backfire,
  exhaustion,
  lasting('ethereal', FROM_MINUTES, () => 'The caster is ethereal'),
  polymorph,
  lasting('storm', FROM_MINUTES, () => 'A storm hinders movement and combat'),
  lasting('deaf', FROM_HOURS, () => 'The caster is deaf'),
  lasting('coma', FROM_HOURS, () => 'The caster lies in a coma and needs no food'),
  brokenHand,
];

export const badRolls = { bad: d(ROWS.length), backfire: d6, race: RACE_DIE };

export const rollBadResults = (results: number, cast: Botched): void =>
  rollResults({ id: 'bad', die: badRolls.bad, rows: ROWS }, results, cast);
