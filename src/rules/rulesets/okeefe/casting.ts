// What a cast and a counter share: their inputs, check, costs and tables.

import { Choice, Count, Flag, gmsCall, Int, optional, orElse, titled } from '../../../../schemas/build.js';
import type { Breakdown } from '../../../../schemas/result.js';
import { castFields, MAX_HP } from '../../../../schemas/sheet.js';
import type { Decided, InputOf } from '../../engine/action.js';
import type { Aftermath } from '../../engine/aftermath.js';
import { breakdown, single, term } from '../../engine/breakdown.js';
import { marginOf, rollUnder } from '../../engine/check.js';
import { d20 } from '../../engine/dice.js';
import { damaged } from '../../engine/hit-points.js';
import type { Rolling } from '../../engine/roller.js';
import type { Scene } from '../../engine/scene.js';
import { requireComponents, type SeenSpell } from '../../engine/spell.js';
import { badRolls, rollBadResults } from './bad-table.js';
import { type Boons, bonusRolls, rollBonuses } from './bonus-table.js';
import { knowledgeOf } from './familiarity.js';
import { gainFatigue } from './fatigue.js';
import { type Options, requireRule } from './options.js';
import { OUTCOMES, type Outcome, outcomeOf, RESULTS } from './outcomes.js';
import { fatigueOf, powerInWords, sizeOf, weightOf } from './power.js';
import { roundWith } from './round.js';
import { paySacrifice, Sacrifice, sacrificeCosts, sacrificeRolls, untrackedOffering } from './sacrifice.js';
import { netDegrees } from './schools.js';
import { type KnownSpell, MAX_TALLY, type RoundCast, type Sheet } from './sheet.js';
import { targetOf } from './target.js';

const { targets: _, ...untargeted } = castFields;

const input = {
  ...untargeted,
  fromBook: Flag('It is read from the book.'),
  music: Flag('The caster casts by music, in place of words and gestures.'),
  damageTaken: Count(MAX_HP, 'Damage from a hit during the casting. It is taken first.'),
  area: titled('Place', gmsCall(orElse(Int(-10, 10, 'A place that helps or hinders magic.'), 0))),
  sacrifice: optional(Sacrifice),
  ritual: Flag('The caster casts it as a ritual, so gems, herbs or an item may be sacrificed.'),
  spirit: optional(Choice(['aligned', 'opposed'], 'How the bound spirit stands to this spell.')),
  sameRound: Flag('It follows the last cast in the same round.'),
};
type Input = InputOf<typeof input>;

/** The parts of an action's definition that both have. */
export const castingAction = {
  input,
  outcomes: OUTCOMES,
  mishaps: ['light-failure', 'medium-failure', 'serious-failure'] as const,
  rolls: { check: d20, ...bonusRolls, ...badRolls, ...sacrificeRolls },
  costs: { fatigue: 'fatigue', power: 'power', hp: 'hit points', attributes: 'attribute points' },
  labels: { hp: 'Hit points', attributes: 'Attribute points' },
  gmCall: ({ area, sacrifice }: Input) =>
    (area > 0 && 'a place that helps magic') || (sacrifice && untrackedOffering(sacrifice)),
};

type CastingAftermath = Aftermath<Sheet, keyof typeof castingAction.rolls, never, 'fatigue'>;

export interface Casting {
  sheet: Sheet;
  scene: Scene<Sheet, Options>;
  options: Options;
  given: Input;
  spell: SeenSpell;
  power: number;
  /** The power that it counts as for level and fatigue: one higher for each earlier spell of the round. */
  strain: number;
  /** The round's casts, this one included. */
  round: readonly RoundCast[];
  known: KnownSpell;
  /** The caster's degrees in the spell's school; negative for degrees in its opposite. */
  degrees: number;
  /** After any hit during the casting. */
  hp: Sheet['hp'];
}

export function castingOf(scene: Scene<Sheet, Options>, given: Input, spell: SeenSpell, power: number) {
  const { sheet, options } = scene;
  if (spell.needsObject) requireComponents(spell, ['M'], given.lacking);
  if (given.sameRound) requireRule(options, 'multipleSpells');
  const round = roundWith(given.sameRound ? sheet.thisRound : [], spell, power, options);
  return {
    sheet,
    scene,
    options,
    given,
    spell,
    power,
    strain: power + (round.length - 1) * options.sameRoundPower,
    round,
    known: knowledgeOf(scene, spell),
    degrees: netDegrees(sheet, spell),
    hp: given.damageTaken ? damaged(sheet.hp, given.damageTaken) : sheet.hp,
  } satisfies Casting;
}

function fatigueCost({ options, power, strain, round }: Casting): Breakdown {
  const added = fatigueOf(strain, options) - fatigueOf(power, options);
  return breakdown([
    term('base', powerInWords(power), fatigueOf(power, options)),
    added !== 0 && term('same-round', `Spell ${round.length} of the round counts as power ${strain}`, added),
  ]);
}

function pay(aftermath: CastingAftermath, { options, given, power, round, hp }: Casting, fatigue: Breakdown): void {
  const { sheet } = aftermath;
  sheet.hp = hp;
  sheet.thisRound = round;
  sheet.powerUsed = Math.min(MAX_TALLY, sheet.powerUsed + weightOf(power, options));
  gainFatigue(sheet, fatigue.total);
  if (given.sacrifice) paySacrifice(aftermath, given.sacrifice, options);
  if (hp.current <= 0) aftermath.effect('felled', 'The hit fells the caster before the spell is finished.');
}

/** A plan's check, costs and verdict, and `settle` for its `apply`, which pays and rolls on either table. */
export function planCasting(casting: Casting) {
  const { options, given, spell, power, hp } = casting;
  const check = rollUnder(targetOf(casting));
  const fatigue = fatigueCost(casting);
  const costs = { fatigue, power: single('base', powerInWords(power), weightOf(power, options)) };
  const felled = hp.current <= 0;
  return {
    check,
    adds: given.sacrifice && { attributeLosses: given.sacrifice.attributes },
    costs: given.sacrifice ? { ...costs, ...sacrificeCosts(given.sacrifice) } : costs,
    decide(dice: Rolling<'check'>) {
      const natural = dice.roll('check', d20);
      const margin = marginOf(check, natural);
      return { outcome: outcomeOf(margin, felled, options), success: margin >= 0 && !felled, natural };
    },
    settle(aftermath: CastingAftermath, { outcome, success }: Pick<Decided<Outcome>, 'outcome' | 'success'>): Boons {
      pay(aftermath, casting, fatigue);
      const results = RESULTS[outcome];
      if (results === 0) return {};
      if (success) return rollBonuses(aftermath, results, spell, sizeOf(power), options);
      rollBadResults(results, { aftermath, options, size: sizeOf(power), fatigue });
      return {};
    },
  };
}

/** "Fireball works", or "Fireball fails, a light failure". */
export const headline = (words: string, outcome: Outcome): string =>
  RESULTS[outcome] ? `${words}, a ${outcome.replace('-', ' ')}` : words;
