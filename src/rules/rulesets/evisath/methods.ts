// The three ways of forcing a spell: who may use each, what it costs, and what follows.
import type { FollowUp } from '../../../../schemas/result.js';
import type { Aftermath } from '../../engine/aftermath.js';
import { damaged } from '../../engine/conditions.js';
import { d100 } from '../../engine/dice.js';
import { counted } from '../../engine/words.js';
import { systemShockChance } from '../parent-games/adnd.js';
import { constitutionPool } from './pools.js';
import { type Alignment, MIN_CONSTITUTION, type Options, type PendingForce, type Sheet } from './sheet.js';

export const METHOD_IDS = ['life-force', 'blood', 'victim'] as const;
export type MethodId = (typeof METHOD_IDS)[number];

export const VICTIMS: readonly Alignment[] = ['LG', 'NG', 'LN'];
const VICTIM_PENALTY = -3;

type Forcing = Aftermath<Sheet, 'system-shock', 'life-force-penalty' | 'blood-penalty'>;

interface Method {
  /** As it reads after "forced with". */
  name: string;
  /** As it reads after "is for". */
  users: string;
  isOpenTo(sheet: Sheet): boolean;
  /** The id in `costs`, and how much of it buys one point. */
  cost: 'constitution' | 'hp' | 'victimHp';
  perPoint: number;
  priceInWords(price: number): string;
  /** The most that he can pay. */
  spare(sheet: Sheet): number;
  pay(aftermath: Forcing, price: number): void;
}

const forAlignments = (...alignments: Alignment[]): Pick<Method, 'users' | 'isOpenTo'> => ({
  users: `the alignments ${alignments.join(', ')}`,
  isOpenTo: ({ alignment }) => alignments.includes(alignment),
});

function payLifeForce(aftermath: Forcing, price: number): void {
  aftermath.sheet.constitutionLoss += price;
  const constitution = constitutionPool(aftermath.sheet).current;
  const chance = systemShockChance(constitution);
  const roll = aftermath.dice.roll('system-shock', d100);
  const verb = roll <= chance ? 'withstands' : 'fails';
  aftermath.effect(
    'system-shock',
    `He ${verb} system shock: ${roll} against ${chance}% at constitution ${constitution}.`,
    chance,
  );
  if (roll > chance) aftermath.rollOn('life-force-penalty');
}

export const METHODS: Record<MethodId, Method> = {
  'life-force': {
    name: 'life force',
    ...forAlignments('LG', 'NG', 'CG', 'LN', 'LE', 'N'),
    cost: 'constitution',
    perPoint: 1,
    priceInWords: (price) => `${price} constitution`,
    spare: (sheet) => Math.max(0, constitutionPool(sheet).current - MIN_CONSTITUTION),
    pay: payLifeForce,
  },
  blood: {
    name: 'his own blood',
    ...forAlignments('CG', 'CN', 'CE', 'LE', 'NE'),
    cost: 'hp',
    perPoint: 1,
    priceInWords: (price) => counted(price, 'hit point'),
    spare: ({ hp }) => hp.current - 1,
    pay(aftermath, price) {
      aftermath.sheet.hp = damaged(aftermath.sheet.hp, price);
      aftermath.rollOn('blood-penalty');
    },
  },
  victim: {
    name: "a victim's blood",
    users: 'the exceptionally evil',
    isOpenTo: ({ exceptionallyEvil }) => exceptionallyEvil,
    cost: 'victimHp',
    perPoint: 2,
    priceInWords: (price) => `${price} hit points of an LG, NG or LN victim`,
    spare: () => Infinity,
    pay: (aftermath) => aftermath.rollOn('blood-penalty', VICTIM_PENALTY),
  },
};

export const canForce = ({ intelligence }: Sheet, { forcingIntelligence }: Options): boolean =>
  intelligence >= forcingIntelligence;

/** Each way of forcing that he could use now. */
export function waysToForce(sheet: Sheet, options: Options, { spell, points }: PendingForce): FollowUp[] {
  const ways: FollowUp[] = [];
  if (!canForce(sheet, options)) return ways;
  for (const id of METHOD_IDS) {
    const method = METHODS[id];
    const price = points * method.perPoint;
    if (!method.isOpenTo(sheet) || price > method.spare(sheet)) continue;
    ways.push({
      action: 'force',
      // Any victim who serves has the same price, so one offer stands for them all.
      input: id === 'victim' ? { method: id, victimAlignment: VICTIMS[0] } : { method: id },
      label: `Force ${spell.name} for ${method.priceInWords(price)}`,
    });
  }
  return ways;
}
