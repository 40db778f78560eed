// The three ways of forcing a spell: who may use each, what it costs, and what follows.

import type { FollowUp } from '../../../../schemas/result.js';
import type { Aftermath } from '../../engine/aftermath.js';
import { countUse } from '../../engine/consequences.js';
import { d100 } from '../../engine/dice.js';
import { damaged } from '../../engine/hit-points.js';
import { counted } from '../../engine/words.js';
import { systemShockChance } from '../parent-games/adnd.js';
import type { Options } from './options.js';
import { constitutionPool } from './pools.js';
import type { Alignment, Sheet } from './sheet.js';

export const METHOD_IDS = ['life-force', 'blood', 'victim'] as const;
export type MethodId = (typeof METHOD_IDS)[number];

export const VICTIMS: readonly Alignment[] = ['LG', 'NG', 'LN'];

type Forcing = Aftermath<Sheet, 'system-shock', 'life-force-penalty' | 'blood-penalty'>;

interface Method {
  /** As it reads after "forced with". */
  name: string;
  /** As it reads after "is for". */
  users: string;
  isOpenTo(sheet: Sheet): boolean;
  /** The id in `costs`, and the option for how much of it buys one point. */
  cost: 'constitution' | 'hp' | 'victimHp';
  perPoint: 'constitutionPerPoint' | 'hpPerPoint' | 'victimHpPerPoint';
  priceInWords(price: number): string;
  /** The most that the caster can pay. */
  spare(sheet: Sheet, options: Options): number;
  pay(aftermath: Forcing, price: number, options: Options): void;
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
    `The caster ${verb} system shock: ${roll} against ${chance}% at constitution ${constitution}.`,
    chance,
  );
  if (roll > chance) aftermath.rollOn('life-force-penalty');
}

/** The entry of the sheet's `uses` that counts each forcing with blood. */
export const BLOOD_USES = 'blood';

function payInBlood(aftermath: Forcing, modifier: number): void {
  countUse(aftermath.sheet, BLOOD_USES);
  aftermath.rollOn('blood-penalty', modifier);
}

export const METHODS: Record<MethodId, Method> = {
  'life-force': {
    name: 'life force',
    ...forAlignments('LG', 'NG', 'CG', 'LN', 'LE', 'N'),
    cost: 'constitution',
    perPoint: 'constitutionPerPoint',
    priceInWords: (price) => `${price} constitution`,
    spare: (sheet, { constitutionKept }) => Math.max(0, constitutionPool(sheet).current - constitutionKept),
    pay: payLifeForce,
  },
  blood: {
    name: "the caster's own blood",
    ...forAlignments('CG', 'CN', 'CE', 'LE', 'NE'),
    cost: 'hp',
    perPoint: 'hpPerPoint',
    priceInWords: (price) => counted(price, 'hit point'),
    spare: ({ hp }, { hpKept }) => Math.max(0, hp.current - hpKept),
    pay(aftermath, price) {
      aftermath.sheet.hp = damaged(aftermath.sheet.hp, price);
      payInBlood(aftermath, 0);
    },
  },
  victim: {
    name: "a victim's blood",
    users: 'the exceptionally evil',
    isOpenTo: ({ exceptionallyEvil }) => exceptionallyEvil,
    cost: 'victimHp',
    perPoint: 'victimHpPerPoint',
    priceInWords: (price) => `${price} hit points of an LG, NG or LN victim`,
    spare: () => Infinity,
    pay: (aftermath, _price, { victimPenalty }) => payInBlood(aftermath, -victimPenalty),
  },
};

/** Why the caster cannot force at all, if that is so. */
export const inaptitudeOf = ({ intelligence }: Sheet, { forcingIntelligence }: Options): string | undefined =>
  intelligence < forcingIntelligence
    ? `Forcing needs intelligence ${forcingIntelligence}; the caster has ${intelligence}.`
    : undefined;

/** Why the caster cannot pay a price, if that is so. */
export function shortfallOf(method: Method, price: number, sheet: Sheet, options: Options): string | undefined {
  const spare = method.spare(sheet, options);
  return price > spare ? `The caster needs ${method.priceInWords(price)}, and can spare ${spare}.` : undefined;
}

/** Each way of forcing the failed cast that is open to this caster. */
export function waysToForce(sheet: Sheet, options: Options): FollowUp[] {
  if (!sheet.pendingForce || inaptitudeOf(sheet, options)) return [];
  const { spell, points } = sheet.pendingForce;
  return METHOD_IDS.filter((id) => METHODS[id].isOpenTo(sheet)).map((id) => {
    const method = METHODS[id];
    const price = points * options[method.perPoint];
    const unavailable = shortfallOf(method, price, sheet, options);
    return {
      action: 'force',
      // Any victim who serves has the same price, so one offer stands for them all.
      input: id === 'victim' ? { method: id, victimAlignment: VICTIMS[0] } : { method: id },
      label: `Force ${spell.name} for ${method.priceInWords(price)}`,
      ...(unavailable && { unavailable }),
    };
  });
}
