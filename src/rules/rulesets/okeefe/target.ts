// The number that a cast must roll at or under.

import type { Breakdown } from '../../../../schemas/result.js';
import { breakdown, exactTotal, type MaybeTerm, term } from '../../engine/breakdown.js';
import { hasCondition } from '../../engine/conditions.js';
import { modifierTerms } from '../../engine/spell.js';
import { capitalised, counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import type { Casting } from './casting.js';
import { exactFatigue, totalBurden } from './fatigue.js';
import { BROKEN_HAND } from './hands.js';
import { requireRule } from './options.js';
import { borrowedRace } from './polymorph.js';
import { dailyLimit, minimumLevel, sizeOf, weightOf } from './power.js';
import { sacrificeTerms } from './sacrifice.js';

const RACE_MODIFIERS = {
  dwarf: 'dwarfModifier',
  gnome: 'gnomeModifier',
  halfling: 'halflingModifier',
  human: 'humanModifier',
  'half-elf': 'halfElfModifier',
  elf: 'elfModifier',
} as const;

const INJURIES = [
  { percent: 'seriousInjuryPercent', penalty: 'seriousInjuryPenalty' },
  { percent: 'mediumInjuryPercent', penalty: 'mediumInjuryPenalty' },
  { percent: 'lightInjuryPercent', penalty: 'lightInjuryPenalty' },
] as const;

function raceTerm({ sheet, options }: Casting): MaybeTerm {
  const { race, raceModifier } = sheet;
  const borrowed = borrowedRace(sheet);
  if (borrowed) return term('race', `Polymorphed: ${borrowed}`, options[RACE_MODIFIERS[borrowed]]);
  if (raceModifier !== undefined) return term('race', "The race's modifier", raceModifier);
  return term('race', capitalised(race), options[RACE_MODIFIERS[race]]);
}

function levelTerm({ sheet, options, power, strain, round }: Casting): MaybeTerm {
  const minimum = minimumLevel(sheet, options, strain);
  const spare = sheet.level - minimum;
  if (spare === 0) return undefined;
  const raised = strain > power ? ` (spell ${round.length} of the round)` : '';
  const label = `Level ${sheet.level} against a minimum of ${minimum} for power ${strain}${raised}`;
  const each = spare > 0 ? options.spareLevelBonus : options.missingLevelPenalty;
  return term('level', each === 1 ? label : `${label}, × ${each}`, each * spare);
}

function bookTerm({ options, spell, power, known, given }: Casting): MaybeTerm {
  if (given.fromBook && !known.inBook)
    refuse('not-in-book', `${spell.name} is not in the caster's book. Cast it without the book.`, {
      field: 'fromBook',
    });
  return !given.fromBook && power > 0 && term('no-book', 'Cast without the book', -options.noBookPenalty);
}

function componentsTerm({ sheet, options, spell, power, given }: Casting): MaybeTerm {
  const words = spell.components.includes('V') && given.lacking.includes('V');
  const gestures = spell.components.includes('S') && (given.lacking.includes('S') || hasCondition(sheet, BROKEN_HAND));
  if (words && gestures)
    return term('components', 'Without words or gestures', (power > 0 ? -2 : -1) * options.componentPenalty);
  return (
    (words || gestures) && term('components', words ? 'Without words' : 'Without gestures', -options.componentPenalty)
  );
}

function musicTerm({ sheet, options }: Casting): MaybeTerm {
  requireRule(options, 'music');
  if (sheet.music === undefined) refuse('cannot-play', 'The caster has no music skill.', { field: 'music' });
  const hindrance = ['silenced', 'paralyzed'].find((id) => hasCondition(sheet, id));
  if (hindrance) refuse('cannot-play', `The caster is ${hindrance}, and cannot play.`, { field: 'music' });
  return term(
    'music',
    `Cast by music, with skill ${sheet.music}`,
    Math.max(0, sheet.music - options.musicSkillAbove) - options.musicPenalty,
  );
}

function schoolTerm({ options, spell, degrees }: Casting): MaybeTerm {
  if (degrees === 0) return undefined;
  const label = `${counted(Math.abs(degrees), 'degree')} in ${degrees < 0 ? 'the opposite of ' : ''}${spell.school}`;
  return term('school', label, (degrees > 0 ? options.schoolBonus : options.oppositeSchoolPenalty) * degrees);
}

function injuryTerm({ options, hp: { current, max } }: Casting): MaybeTerm {
  const injury = options.injury && INJURIES.find(({ percent }) => 100 * current < options[percent] * max);
  return (
    injury &&
    term(
      'injury',
      `Below ${options[injury.percent]}% of full hit points (${current} of ${max})`,
      -options[injury.penalty],
    )
  );
}

function fatigueTerm({ sheet, options }: Casting): MaybeTerm {
  if (sheet.fatigue === 0) return undefined;
  const fatigue = exactFatigue(sheet);
  const each = -options.fatiguePenalty;
  return term(
    'fatigue',
    `${+sheet.fatigue.toFixed(3)} fatigue`,
    typeof fatigue === 'number' ? each * fatigue : fatigue.mul(each),
  );
}

function overdrawTerm({ sheet, options, power }: Casting): MaybeTerm {
  const used = sheet.powerUsed + weightOf(power, options);
  const limit = dailyLimit(sheet, options);
  return (
    used > limit &&
    term('overdraw', `${used} power today, past a limit of ${limit}`, (limit - used) * options.overdrawPenalty)
  );
}

function maintenanceTerm({ sheet: { maintained }, options }: Casting): MaybeTerm {
  if (maintained.length === 0) return undefined;
  const burden = totalBurden(maintained, options);
  const label = `Maintaining ${counted(maintained.length, 'spell')}: ${options.maintenancePenalty} × ${burden.toFraction()} recovery lost`;
  return term('maintenance', label, burden.mul(-options.maintenancePenalty));
}

function armorTerm({ sheet: { armorClass, elvenChain }, options }: Casting): MaybeTerm {
  if (!options.armor) return undefined;
  if (elvenChain) return term('armor', 'Elven chain', -options.elvenChainPenalty);
  return armorClass < 10 && term('armor', `Armour class ${armorClass}`, (armorClass - 10) * options.armorPenalty);
}

function spiritTerm({ sheet, options, power, given }: Casting): MaybeTerm {
  if (!given.spirit) return undefined;
  requireRule(options, 'boundSpirits');
  const { hitDice, hasOpposite } =
    sheet.spirit ?? refuse('no-spirit', 'No spirit is bound to the caster.', { field: 'spirit' });
  const each = (
    hasOpposite
      ? { aligned: options.alignedSpiritBonus, opposed: -options.opposedSpiritPenalty }
      : { aligned: options.unopposedSpiritBonus, opposed: 0 }
  )[given.spirit];
  const label = `An ${given.spirit} spirit: hit dice ${hitDice} × ${Math.abs(each)} / power ${sizeOf(power)}`;
  return term('spirit', label, each * hitDice, sizeOf(power));
}

function roundedDown(sum: Breakdown): Breakdown {
  if (sum.fraction === undefined) return sum;
  const exact = exactTotal(sum);
  const whole = exact.floor();
  const rounding = term('rounding', `Rounded down to ${whole}`, whole.sub(exact));
  return { total: whole.valueOf(), terms: rounding ? [...sum.terms, rounding] : sum.terms };
}

/** Refuses a way of casting that is not open to the caster. */
export function targetOf(casting: Casting): Breakdown {
  const { sheet, options, spell, known, given } = casting;
  const { unfamiliarity, specialty } = known;
  const sum = breakdown([
    term('intelligence', `Intelligence ${sheet.intelligence}`, sheet.intelligence),
    raceTerm(casting),
    levelTerm(casting),
    bookTerm(casting),
    unfamiliarity > 0 && term('unfamiliar', `Unfamiliarity ${unfamiliarity}`, -unfamiliarity),
    given.music ? musicTerm(casting) : componentsTerm(casting),
    specialty > 0 &&
      term('spell-specialty', `${counted(specialty, 'degree')} in this spell`, options.specialtyBonus * specialty),
    schoolTerm(casting),
    given.damageTaken > 0 &&
      term('interrupted', `Hit for ${given.damageTaken} while casting`, -options.interruptedPenalty),
    injuryTerm(casting),
    fatigueTerm(casting),
    overdrawTerm(casting),
    maintenanceTerm(casting),
    armorTerm(casting),
    term('area', given.area > 0 ? 'A place that helps magic' : 'A place that hinders magic', given.area),
    ...sacrificeTerms(casting),
    spiritTerm(casting),
    ...modifierTerms(casting.scene, spell, given.modifiers),
  ]);
  return roundedDown(sum);
}
