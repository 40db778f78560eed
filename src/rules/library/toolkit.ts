// What a ruleset is written with. The built-in five use these same parts.
export { default as Fraction } from 'fraction.js';
export {
  Bool,
  Choice,
  Choices,
  Count,
  Dictionary,
  described,
  Either,
  eachOptional,
  Flag,
  Formatted,
  gmsCall,
  gmsOnly,
  Int,
  Items,
  List,
  MAX_LIST,
  Name,
  Num,
  Out,
  optional,
  orElse,
  type Sent,
  Shape,
  SpellName,
  type Static,
  state,
  Text,
  titled,
} from '../../../schemas/build.js';
export type { Consequence } from '../../../schemas/consequence.js';
export {
  Breakdown,
  type CastSpell,
  type Check,
  type Effect,
  type FollowUp,
  Pool,
  poolFields,
  type Roll,
  type Term,
} from '../../../schemas/result.js';
export * from '../../../schemas/sheet.js';
export { COMPONENTS, SCHOOLS, School, Spell, SpellLevel, SpellRef } from '../../../schemas/spell.js';
export type { Table } from '../../../schemas/table.js';
export * from '../engine/action.js';
export { adjustAction } from '../engine/adjust.js';
export type { Aftermath } from '../engine/aftermath.js';
export * from '../engine/breakdown.js';
export { marginOf, passOrFail, rollOver, rollUnder, shiftCheck } from '../engine/check.js';
export { hasCondition, withCondition, withConditions, withoutConditions } from '../engine/conditions.js';
export { countUse } from '../engine/consequences.js';
export { counterFields, opponentsSpell } from '../engine/counters.js';
export { type Dice, d, d6, d20, d100, fateDice, parseDice, rangeOf, repeatDice } from '../engine/dice.js';
export { type Exact, tidy, toFraction } from '../engine/exact.js';
export { ADND1_HEALING, ADND2_HEALING, d20Healing, damaged, healed } from '../engine/hit-points.js';
export * from '../engine/memory.js';
export * from '../engine/names.js';
export * from '../engine/options.js';
export { passTimeAction } from '../engine/pass-time.js';
export type { Rolling } from '../engine/roller.js';
export type { Definition } from '../engine/ruleset.js';
export type { Scene } from '../engine/scene.js';
export * from '../engine/spell.js';
export { tableOf } from '../engine/tables.js';
export * from '../engine/time.js';
export type { Upgrade } from '../engine/upgrades.js';
export * from '../engine/words.js';
export { invalid, refuse } from '../problems.js';
export { entryForSpell, indexOfSpell, listsSpell, namesSpell, withSpell } from '../spells/names.js';
