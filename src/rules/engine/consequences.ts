// Each kind of consequence: the fields that it takes, its dice, and what it does to a sheet.
import type { Consequence, ConsequenceKind } from '../../../schemas/consequence.js';
import { MAX_SECONDS, MAX_USES } from '../../../schemas/play-state.js';
import { type CommonSheet, MAX_HP } from '../../../schemas/sheet.js';
import { entryForSpell, indexOfSpell, namesSpell } from '../spells/names.js';
import type { Aftermath } from './aftermath.js';
import { addedUp, withCondition } from './conditions.js';
import { type Dice, d, d100 } from './dice.js';
import { hurt, type Landing, landed } from './hit-points.js';
import { roomIn } from './room.js';
import { isCastOf, spellOn } from './running.js';
import { NO_SHEET, type Scene } from './scene.js';
import { forfeit, moveScore, pointsInWords, scoreOf } from './scores.js';
import { secondsInWords } from './time.js';
import { counted, signed } from './words.js';

/** A consequence whose amount and duration have been rolled. */
export interface Rolled extends Omit<Consequence, 'amount' | 'duration'> {
  amount?: number;
  time?: { seconds: number; words: string };
}

export interface Victim {
  aftermath: Aftermath<CommonSheet>;
  scene: Scene<CommonSheet>;
  roll(dice: Dice): number;
}

type Field = Exclude<keyof Consequence, 'kind'>;

interface Kind {
  needs: readonly Field[];
  takes: readonly Field[];
  /** What it does, without a sheet. */
  words(rolled: Rolled): string;
  land(rolled: Rolled, victim: Victim, words: string): Landing;
}

const AMOUNT = ['amount', 'perSpellLevel', 'minLevel'] as const;

const during = ({ time }: Rolled, otherwise = '') => (time ? ` for ${time.words}` : otherwise);
const timed = ({ time }: Rolled) => time && { secondsLeft: time.seconds };

export const conditionOf = (rolled: Rolled) => ({
  id: rolled.id ?? '',
  ...(rolled.label && { label: rolled.label }),
  ...timed(rolled),
});

export const modifierOf = ({ label = '', value = 0, component, once, ...rest }: Rolled) => ({
  label,
  value,
  ...(component && { component }),
  ...(once && { once }),
  ...timed(rest),
});

/** All the points that stand between a caster and `leaves`. */
export function damageOf({ amount = 0, leaves }: Rolled, { hp }: CommonSheet): number {
  if (leaves === undefined) return amount;
  return hp && hp.current > leaves ? Math.min(MAX_HP, hp.current + (hp.temporary ?? 0) - leaves) : 0;
}

const condition: Kind = {
  needs: ['id'],
  takes: ['label', ...AMOUNT, 'duration', 'if'],
  words: (rolled) =>
    `${rolled.label ?? rolled.id}${rolled.amount === undefined ? '' : ` +${rolled.amount}`}${during(rolled)}`,
  land(rolled, { aftermath: { sheet } }, words) {
    const { amount } = rolled;
    if (amount === 0) return { text: words, applied: false };
    const gained = conditionOf(rolled);
    sheet.conditions = withCondition(sheet.conditions, amount ? addedUp(sheet.conditions, gained, amount) : gained);
    return landed(words);
  },
};

const damage: Kind = {
  needs: [],
  takes: [...AMOUNT, 'leaves', 'if'],
  words: ({ amount, leaves }) =>
    leaves === undefined ? `${amount} damage` : `down to ${signed(leaves).replace('+', '')} hit points`,
  land(rolled, { aftermath: { sheet, ruleset } }, words) {
    if (rolled.leaves === undefined) return hurt(sheet, ruleset, damageOf(rolled, sheet));
    if (sheet.hp) hurt(sheet, {}, damageOf(rolled, sheet));
    return landed(words, Boolean(sheet.hp));
  },
};

/** The same modifier again does not stack: the longer is kept. */
const modifier: Kind = {
  needs: ['label', 'value'],
  takes: ['component', 'once', 'duration', 'if'],
  words: (rolled) => `${rolled.label} ${signed(rolled.value ?? 0)}${during(rolled)}`,
  land(rolled, { aftermath: { sheet } }, words) {
    const gained = modifierOf(rolled);
    const fields = ['label', 'value', 'component', 'once', 'school', 'spell'] as const;
    const twin = sheet.modifiers.find((other) =>
      fields.every((field) => other[field] === (gained as typeof other)[field]),
    );
    if (!twin || (twin.secondsLeft ?? Infinity) < (gained.secondsLeft ?? Infinity)) {
      sheet.modifiers = [...sheet.modifiers.filter((other) => other !== twin), gained];
    }
    return landed(words);
  },
};

const lossInWords = (rolled: Rolled, amount: number, id: string) =>
  `${pointsInWords(amount, id)} lost${rolled.gradual && rolled.time ? `, regained at 1 in ${rolled.time.words}` : during(rolled, ' for good')}`;

const loss: Kind = {
  needs: ['of', 'amount'],
  takes: [...AMOUNT, 'duration', 'gradual'],
  words: (rolled) => lossInWords(rolled, rolled.amount ?? 0, rolled.of ?? ''),
  land(rolled, { aftermath: { sheet, ruleset, castAs } }, words) {
    const { of = '', amount = 0, time, gradual } = rolled;
    const score = scoreOf(ruleset, sheet, of, castAs);
    // What could not be given back is not taken.
    const room = time ? roomIn(ruleset, sheet, 'losses') : Infinity;
    if (!score || room <= 0) return landed(words, false);
    const fallen = moveScore(sheet, score, -Math.min(amount, gradual ? room : MAX_HP));
    const lost = time ? fallen : fallen + forfeit(sheet, score.id, amount - fallen);
    if (time && lost) {
      const returns = Array.from({ length: gradual ? lost : 1 }, (_, index) => ({
        of: score.id,
        amount: gradual ? 1 : lost,
        secondsLeft: Math.min(MAX_SECONDS, (index + 1) * time.seconds),
      }));
      sheet.losses = [...(sheet.losses ?? []), ...returns];
    }
    const floor = lost < amount ? ` (of ${amount} rolled: it can fall no further)` : '';
    return landed(lossInWords(rolled, lost, score.id) + floor);
  },
};

const drain: Kind = {
  needs: ['id'],
  takes: AMOUNT,
  words: ({ id, amount }) => `${amount ?? 'all'} ${id} lost`,
  land({ id = '', amount = Infinity }, { aftermath: { sheet, ruleset }, scene }, words) {
    const { drains = {} } = ruleset;
    const pool = Object.hasOwn(drains, id) && ruleset.pools(sheet, scene.options)[id];
    if (!pool) return landed(words, false);
    const taken = Math.max(0, Math.min(amount, pool.current));
    drains[id]?.(sheet, taken);
    return landed(`${taken} ${id} lost`);
  },
};

type Remembering = { memorized?: readonly string[] };

/** The spell that was cast, or another at random. */
function spellStruck({ spell }: Rolled, { aftermath, scene, roll }: Victim): string | undefined {
  const { sheet, ruleset, spell: cast } = aftermath;
  if (spell !== 'other') return cast?.name;
  const atHand = ruleset.spellLoss?.atHand(sheet) ?? (sheet as Remembering).memorized ?? [];
  const others = atHand.filter((name) => !cast || !namesSpell(name, cast, scene.lookUp));
  return others[others.length > 1 ? roll(d(others.length)) - 1 : 0];
}

const whichSpell = ({ spell }: Rolled) => (spell === 'other' ? 'another spell' : 'the spell');

const spellBarred: Kind = {
  needs: [],
  takes: ['spell', 'duration'],
  words: (rolled) => `${whichSpell(rolled)} barred${during(rolled, ' for good')}`,
  land(rolled, victim, words) {
    const name = spellStruck(rolled, victim);
    if (!name) return landed(words, false);
    const { sheet } = victim.aftermath;
    const { forgotten = [] } = sheet;
    const earlier = entryForSpell(forgotten, { name }, victim.scene.lookUp);
    if (!earlier || (earlier.secondsLeft ?? Infinity) < (rolled.time?.seconds ?? Infinity)) {
      sheet.forgotten = [...forgotten.filter((other) => other !== earlier), { name, ...timed(rolled) }];
    }
    return landed(`${name} barred${during(rolled, ' for good')}`);
  },
};

const spellLost: Kind = {
  needs: [],
  takes: ['spell', ...AMOUNT],
  words: (rolled) => `${whichSpell(rolled)} lost`,
  land(rolled, victim, words) {
    const { sheet, ruleset } = victim.aftermath;
    const { memorized = [] } = sheet as Remembering;
    const name = spellStruck(rolled, victim);
    const index = name ? indexOfSpell(memorized, { name }, victim.scene.lookUp) : -1;
    if (name && ruleset.spellLoss) ruleset.spellLoss.lose(sheet, name, Math.max(1, rolled.amount ?? 1));
    else if (index >= 0) (sheet as Remembering).memorized = memorized.toSpliced(index, 1);
    else return landed(words, false);
    return landed(`${name} lost`);
  },
};

const usesOf = ({ uses = {} }: CommonSheet, id: string): number => (Object.hasOwn(uses, id) ? (uses[id] ?? 0) : 0);

/** Counts one more use of something whose risk grows. */
export function countUse(sheet: { uses?: Readonly<Record<string, number>> }, id: string): void {
  sheet.uses = { ...sheet.uses, [id]: Math.min(MAX_USES, usesOf(sheet as CommonSheet, id) + 1) };
}

const chance: Kind = {
  needs: ['id', 'percent'],
  takes: ['label', 'counts', 'duration'],
  words: ({ percent, label, id }) => `${percent}% a use of ${label ?? id}`,
  land(rolled, victim) {
    const { id = '', percent = 0, counts } = rolled;
    const { sheet } = victim.aftermath;
    if (!counts) countUse(sheet, id);
    const risk = Math.min(100, percent * Math.max(1, usesOf(sheet, counts ?? id)));
    const face = victim.roll(d100);
    if (face > risk) return landed(`${face} against ${risk}%: no ${id}`);
    return condition.land(rolled, victim, `${face} against ${risk}%: ${condition.words(rolled)}`);
  },
};

const prolong: Kind = {
  needs: ['value'],
  takes: [],
  words: ({ value }) => `the spell runs ${value} times as long`,
  land({ value = 1 }, { aftermath: { sheet, spell, targets }, scene }, words) {
    const index = spell ? sheet.active.findLastIndex(isCastOf(spell.name, targets, scene.lookUp)) : -1;
    const cast = sheet.active[index];
    if (!cast) return landed(words, false);
    const secondsLeft = Math.min(MAX_SECONDS, value * cast.secondsLeft);
    sheet.active = sheet.active.with(index, { ...cast, secondsLeft });
    return landed(`${cast.name} runs for ${secondsInWords(secondsLeft, scene.roundSeconds)}`);
  },
};

/** So that a row's dice stay few, whatever the sheet holds. */
const MAX_DISPELLED = 100;

const dispel: Kind = {
  needs: [],
  takes: ['percent'],
  words: ({ percent = 100 }) => `${percent}% that each running spell ends`,
  land({ percent = 100 }, { aftermath, roll }) {
    const { active } = aftermath.sheet;
    const ended = new Set(
      percent === 100 ? active : active.slice(0, MAX_DISPELLED).filter(() => roll(d100) <= percent),
    );
    if (ended.size === 0) return { text: 'no spell ends', applied: false };
    for (const spell of ended) aftermath.privateEffect('spell-ended', `${spellOn(spell)} ends.`);
    aftermath.sheet.active = active.filter((spell) => !ended.has(spell));
    return landed(`${counted(ended.size, 'running spell')} ended`);
  },
};

export const KINDS: Record<ConsequenceKind, Kind> = {
  condition,
  damage,
  modifier,
  loss,
  drain,
  'spell-barred': spellBarred,
  'spell-lost': spellLost,
  chance,
  prolong,
  dispel,
};

export function land(rolled: Rolled, victim: Victim): Landing {
  const kind = KINDS[rolled.kind];
  const words = kind.words(rolled);
  // Dice such as 1d4−1 may leave no time at all.
  if (victim.scene.sheet === NO_SHEET || rolled.time?.seconds === 0) return { text: words, applied: false };
  return kind.land(rolled, victim, words);
}
