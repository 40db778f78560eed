// What a caster suffers when he misses his target badly.
import type { Breakdown } from '../../../../schemas/result.js';
import type { Condition } from '../../../../schemas/sheet.js';
import type { Aftermath } from '../../engine/aftermath.js';
import { breakdown, term } from '../../engine/breakdown.js';
import { damaged, withCondition } from '../../engine/conditions.js';
import { d, d6 } from '../../engine/dice.js';
import { DAY, HOUR, MINUTE, MONTH } from '../../engine/time.js';
import { counted } from '../../engine/words.js';
import { BURNING } from './burning.js';
import { type Row, rollResults } from './escalation.js';
import { gainFatigue, multiplyNextRecovery } from './fatigue.js';
import type { Sheet } from './sheet.js';

interface Botched {
  aftermath: Aftermath<Sheet, 'bad' | 'backfire', never, 'fatigue'>;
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

const BROKEN_HANDS = [
  'His off hand is broken',
  'His main hand is broken, so he can hold a weapon only in the other',
  'Both his hands are broken, so he can hold no weapon',
];

function afflict({ sheet }: Aftermath<Sheet>, condition: Condition): void {
  sheet.conditions = withCondition(sheet.conditions, condition);
}

/** A condition that lasts the spell's power in minutes, hours, days or months: a longer unit at each step. */
const lasting = (id: string, spans: typeof FROM_HOURS, labelAt: (step: number) => string): Row<Botched> => ({
  steps: spans.length,
  apply(step, { aftermath, size }) {
    const { unit, seconds } = spans[step - 1] ?? SPANS[0];
    const label = labelAt(step);
    afflict(aftermath, { id, label, secondsLeft: size * seconds });
    return `${label} for ${counted(size, unit)}.`;
  },
});

const backfire: Row<Botched> = {
  steps: 2,
  apply(step, { aftermath, size }) {
    const damage = aftermath.dice.roll('backfire', d(6, size));
    aftermath.sheet.hp = damaged(aftermath.sheet.hp, damage);
    if (step === 1) return `The backfire deals him ${damage} damage.`;
    afflict(aftermath, { ...BURNING });
    return `The backfire deals him ${damage} damage, and he burns for 1d6 a round.`;
  },
};

const exhaustion: Row<Botched> = {
  steps: 2,
  apply(step, { aftermath, fatigue }) {
    aftermath.costs.fatigue = breakdown([...fatigue.terms, term('bad-2', 'Doubled by a bad result', fatigue.total)]);
    gainFatigue(aftermath.sheet, fatigue.total);
    if (step === 1) return 'The spell tires him twice as much.';
    multiplyNextRecovery(aftermath.sheet, 0);
    return 'The spell tires him twice as much, and he sheds no fatigue next round.';
  },
};

const brokenHand: Row<Botched> = {
  steps: BROKEN_HANDS.length,
  apply(step, { aftermath }) {
    const worse = BROKEN_HANDS.slice(step);
    const label = BROKEN_HANDS[step - 1];
    // A lesser break must not take the place of one that has not healed.
    if (!aftermath.sheet.conditions.some((condition) => worse.includes(condition.label ?? ''))) {
      afflict(aftermath, { id: 'broken-hand', label });
    }
    return `${label}.`;
  },
};

const ROWS = [
  backfire,
  exhaustion,
  lasting('ethereal', FROM_MINUTES, () => 'He is ethereal'),
  lasting('polymorphed', FROM_HOURS, (step) =>
    step < 3 ? 'He is of another race' : 'He changes race and sex now and at each dawn',
  ),
  lasting('storm', FROM_MINUTES, () => 'A storm hinders movement and combat'),
  lasting('deaf', FROM_HOURS, () => 'He is deaf'),
  lasting('coma', FROM_HOURS, () => 'He lies in a coma and needs no food'),
  brokenHand,
];

export const badRolls = { bad: d(ROWS.length), backfire: d6 };

export const rollBadResults = (results: number, cast: Botched): void =>
  rollResults({ id: 'bad', die: badRolls.bad, rows: ROWS }, results, cast);
