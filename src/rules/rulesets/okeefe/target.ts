// The number that a cast must roll at or under.

import type { Breakdown } from '../../../../schemas/result.js';
import { breakdown, exactTotal, type MaybeTerm, term } from '../../engine/breakdown.js';
import { hasCondition } from '../../engine/conditions.js';
import { modifierTerms } from '../../engine/spell.js';
import { capitalised, counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import type { Casting } from './casting.js';
import { halves, negated, ratio } from './exact.js';
import { exactFatigue, totalBurden } from './fatigue.js';
import { dailyLimit, minimumLevel, sizeOf, weightOf } from './power.js';
import { sacrificeTerms } from './sacrifice.js';
import { requireRule } from './sheet.js';

const RACE_MODIFIERS = { dwarf: -4, gnome: -2, halfling: -2, human: 0, 'half-elf': 1, elf: 2 };

const INJURIES = [
  { quarters: 1, words: 'a quarter of', value: -5 },
  { quarters: 2, words: 'half', value: -3 },
  { quarters: 3, words: 'three quarters of', value: -1 },
];

function raceTerm({ sheet: { race, raceModifier } }: Casting): MaybeTerm {
  if (raceModifier !== undefined) return term('race', "His race's modifier", raceModifier);
  return race !== 'human' && term('race', capitalised(race), RACE_MODIFIERS[race]);
}

function levelTerm({ sheet, power, strain }: Casting): MaybeTerm {
  const minimum = minimumLevel(sheet, strain);
  const spare = sheet.level - minimum;
  if (spare === 0) return undefined;
  const raised = strain > power ? ` (spell ${strain - power + 1} of the round)` : '';
  const label = `Level ${sheet.level} against a minimum of ${minimum} for power ${strain}${raised}`;
  return spare > 0 ? term('level', label, spare) : term('level', `${label}, tripled`, 3 * spare);
}

function bookTerm({ spell, power, known, given }: Casting): MaybeTerm {
  if (given.fromBook && !known.inBook) refuse('not-in-book', `${spell.name} is not in his book.`);
  return !given.fromBook && power > 0 && term('no-book', 'Cast without the book', -5);
}

function componentsTerm({ sheet, spell, power, given }: Casting): MaybeTerm {
  const lacks = (component: 'V' | 'S', condition: string) =>
    spell.components.includes(component) && (given.lacking.includes(component) || hasCondition(sheet, condition));
  const words = lacks('V', 'silenced');
  const gestures = lacks('S', 'broken-hand');
  if (words && gestures) return term('components', 'Without words or gestures', power > 0 ? -10 : -5);
  return (words || gestures) && term('components', words ? 'Without words' : 'Without gestures', -5);
}

function musicTerm({ sheet, options }: Casting): MaybeTerm {
  requireRule(options, 'music');
  if (sheet.music === undefined) refuse('cannot-play', 'He has no music skill.');
  if (hasCondition(sheet, 'silenced')) refuse('cannot-play', 'He is silenced.');
  return term('music', `Cast by music, with skill ${sheet.music}`, -10 + Math.max(0, sheet.music - 10));
}

function schoolTerm({ spell, degrees }: Casting): MaybeTerm {
  if (degrees === 0) return undefined;
  const label = `${counted(Math.abs(degrees), 'degree')} in ${degrees < 0 ? 'the opposite of ' : ''}${spell.school}`;
  return term('school', label, 2 * degrees);
}

function injuryTerm({ options, hp: { current, max } }: Casting): MaybeTerm {
  const injury = options.injury && INJURIES.find(({ quarters }) => 4 * current < quarters * max);
  return injury && term('injury', `Below ${injury.words} his hit points (${current} of ${max})`, injury.value);
}

function overdrawTerm({ sheet, power }: Casting): MaybeTerm {
  const used = sheet.powerUsed + weightOf(power);
  const limit = dailyLimit(sheet);
  return used > limit && term('overdraw', `${used} power today, past a limit of ${limit}`, halves(limit - used));
}

function maintenanceTerm({ sheet: { maintained } }: Casting): MaybeTerm {
  if (maintained.length === 0) return undefined;
  const burden = totalBurden(maintained);
  const label = `Maintaining ${counted(maintained.length, 'spell')}: 5 × ${burden.toFraction()} recovery lost`;
  return term('maintenance', label, burden.mul(-5));
}

function armorTerm({ sheet: { armorClass, elvenChain }, options }: Casting): MaybeTerm {
  if (!options.armor) return undefined;
  if (elvenChain) return term('armor', 'Elven chain', -options.elvenChainPenalty);
  return armorClass < 10 && term('armor', `Armour class ${armorClass}`, armorClass - 10);
}

function spiritTerm({ sheet, options, power, given }: Casting): MaybeTerm {
  if (!given.spirit) return undefined;
  requireRule(options, 'boundSpirits');
  const { hitDice, hasOpposite } = sheet.spirit ?? refuse('no-spirit', 'No spirit is bound to him.');
  const each = (hasOpposite ? { aligned: 2, opposed: -1 } : { aligned: 1, opposed: 0 })[given.spirit];
  const label = `An ${given.spirit} spirit: hit dice ${hitDice} × ${Math.abs(each)} / power ${sizeOf(power)}`;
  return term('spirit', label, ratio(each * hitDice, sizeOf(power)));
}

function roundedDown(sum: Breakdown): Breakdown {
  if (sum.fraction === undefined) return sum;
  const exact = exactTotal(sum);
  const whole = exact.floor();
  const rounding = term('rounding', `Rounded down to ${whole}`, whole.sub(exact));
  return { total: whole.valueOf(), terms: rounding ? [...sum.terms, rounding] : sum.terms };
}

/** Refuses a way of casting that is not open to him. */
export function targetOf(casting: Casting): Breakdown {
  const { sheet, spell, known, given } = casting;
  const { unfamiliarity, specialty } = known;
  const sum = breakdown([
    term('intelligence', `Intelligence ${sheet.intelligence}`, sheet.intelligence),
    raceTerm(casting),
    levelTerm(casting),
    bookTerm(casting),
    unfamiliarity > 0 && term('unfamiliar', `Unfamiliarity ${unfamiliarity}`, halves(-unfamiliarity)),
    given.music ? musicTerm(casting) : componentsTerm(casting),
    specialty > 0 && term('spell-specialty', `${counted(specialty, 'degree')} in this spell`, 3 * specialty),
    schoolTerm(casting),
    given.damageTaken > 0 && term('interrupted', `Hit for ${given.damageTaken} while casting`, -5),
    injuryTerm(casting),
    sheet.fatigue > 0 && term('fatigue', `${+sheet.fatigue.toFixed(3)} fatigue`, negated(exactFatigue(sheet))),
    overdrawTerm(casting),
    maintenanceTerm(casting),
    armorTerm(casting),
    term('area', given.area > 0 ? 'A place that helps magic' : 'A place that hinders magic', given.area),
    ...sacrificeTerms(casting),
    spiritTerm(casting),
    ...modifierTerms(sheet, spell, given.modifiers),
  ]);
  return roundedDown(sum);
}
