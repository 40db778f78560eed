// The mana that a cast costs, and the number that it must reach.

import type { Breakdown } from '../../../../schemas/result.js';
import type { Component } from '../../../../schemas/spell.js';
import { breakdown, type MaybeTerm, term } from '../../engine/breakdown.js';
import type { Scene } from '../../engine/scene.js';
import { modifierTerms, type SeenSpell } from '../../engine/spell.js';
import { counted } from '../../engine/words.js';
import type { CastingClass } from './classes.js';
import type { Overdraw } from './consequences.js';
import { distractionTerms } from './distractions.js';
import type { Input } from './inputs.js';
import type { Options } from './options.js';
import { baseManaTerm } from './pools.js';
import type { Sheet, Tradition } from './sheet.js';

export interface Casting {
  scene: Scene<Sheet, Options>;
  sheet: Sheet;
  options: Options;
  given: Input;
  spell: SeenSpell;
  components: readonly Component[];
  /** The dice of one missile, ray or level of its damage. */
  diceInEach: number;
  caster: CastingClass;
  tradition: Tradition;
  spontaneous: boolean;
  rating: number;
  /** The spell's level with all its metamagic. */
  level: number;
  /** The levels above the caster's highest. */
  over: number;
  /** The levels from feats that the caster lacks. */
  pushed: number;
  mana: { current: number; max: number };
}

const overTerm = ({ over }: Casting, each: number): MaybeTerm =>
  over > 0 && term('over-level', `${counted(over, 'level')} above the caster's highest`, each * over);

const pushedTerm = ({ pushed }: Casting, each: number): MaybeTerm =>
  pushed > 0 && term('pushed', `${counted(pushed, 'level')} of metamagic without the feat`, each * pushed);

const addedDice = ({ given, diceInEach }: Casting): number => given.extraDice * diceInEach;

const extraManaOf = (casting: Casting): number =>
  addedDice(casting) * casting.options.extraDieMana + casting.given.extraMana;

const extraLabel = (dice: number, mana: number) =>
  [dice && `${dice} extra ${dice === 1 ? 'die' : 'dice'}`, mana && `${mana} for range or duration`]
    .filter(Boolean)
    .join(', ');

export function manaCostOf(casting: Casting): Breakdown {
  const { options, given, level, spontaneous } = casting;
  const extra = extraManaOf(casting);
  return breakdown([
    baseManaTerm(level, options),
    overTerm(casting, spontaneous ? options.spontaneousOverLevelMana : options.overLevelMana),
    pushedTerm(casting, options.pushedMana),
    extra > 0 && term('extra', extraLabel(addedDice(casting), given.extraMana), extra),
    term('stabilize', 'Stabilizing', given.stabilize),
  ]);
}

function spellFailureTerm({ sheet: { spellFailure }, options, components }: Casting): MaybeTerm {
  if (spellFailure === 0 || !components.includes('S')) return undefined;
  return term('spell-failure', `${spellFailure}% spell failure`, Math.floor(spellFailure / options.spellFailurePerDc));
}

/** Of the counter that the input brings and those that wait on the sheet, the strongest counts. */
function counterTerm({ scene, spell, given: { counteredBy }, options, rating }: Casting): MaybeTerm {
  const waiting = scene.countersOn(spell).map(({ from, values: { rating = 0, bid = 0 } }) => ({ from, rating, bid }));
  let strongest: MaybeTerm;
  for (const { from, rating: theirs, bid } of counteredBy ? [...waiting, { from: '', ...counteredBy }] : waiting) {
    const value = Math.max(options.counteredMinimumDc, theirs - rating + options.counteredDc) + bid * options.bidDc;
    if (strongest && strongest.value >= value) continue;
    const label = `Countered${from && ` by ${from}`} at rating ${theirs} against ${rating}${bid ? `, with a bid of ${bid}` : ''}`;
    strongest = term('counter', label, Math.round(value));
  }
  return strongest;
}

function overdrawTerm({ options }: Casting, { paid, unpaid }: Overdraw): MaybeTerm {
  const label = `Overdrawn: ${paid} paid in constitution, ${unpaid} unpaid`;
  return term('overdraw', label, paid * options.overdrawPaidDc + unpaid * options.overdrawUnpaidDc);
}

export function dcOf(casting: Casting, overdraw: Overdraw | undefined): Breakdown {
  const { sheet, options, given, level, spontaneous } = casting;
  const { stabilize } = given;
  const extra = extraManaOf(casting);
  return breakdown([
    term('base', `Level ${level} spell`, options.baseDc + options.dcPerLevel * level),
    overTerm(casting, options.overLevelDc),
    pushedTerm(casting, spontaneous ? options.spontaneousPushedDc : options.pushedDc),
    extra > 0 && term('extra', `${extra} extra mana`, Math.ceil(extra / options.extraManaPerDc)),
    stabilize > 0 && term('stabilize', `Stabilized with ${stabilize} mana`, -stabilize * options.stabilizeDc),
    spellFailureTerm(casting),
    ...distractionTerms(given.distractions, level, sheet.concentration, options.distractionAllowance),
    counterTerm(casting),
    overdraw && overdrawTerm(casting, overdraw),
  ]);
}

export const modifierInUse = ({ sheet, given }: Casting) =>
  given.using ?? (sheet.spellcraft > sheet.will ? 'spellcraft' : 'will');

export function bonusOf(casting: Casting): Breakdown {
  const { sheet, spell, given } = casting;
  const using = modifierInUse(casting);
  return breakdown([
    term(using, using === 'will' ? 'Will save' : 'Spellcraft', sheet[using]),
    ...modifierTerms(casting.scene, spell, given.modifiers),
  ]);
}
