// What is asked of a row's consequences when its table is saved or sent, so that none can fail once dice are rolled.
import type { Consequence } from '../../../schemas/consequence.js';
import { MAX_SPELL_LEVEL } from '../../../schemas/spell.js';
import type { TableRow } from '../../../schemas/table.js';
import { isRefusal } from '../problems.js';
import { KINDS } from './consequences.js';
import { countDice, MAX_DICE, rangeOf } from './dice.js';
import { diceOfAmount } from './rows.js';

const MAX_AMOUNT = 1_000_000;

type Row = Pick<TableRow, 'consequences' | 'duration'>;

interface RowFault {
  /** From the row. */
  pointer: string;
  what: string;
}

/** Why a consequence cannot be, leaving its dice aside. */
function fieldFault(consequence: Consequence, row: Row): [field: string, what: string] | undefined {
  const { kind, id, amount, leaves, perSpellLevel, minLevel, gradual, duration, value = 0, counts } = consequence;
  const { needs, takes } = KINDS[kind];
  const fields: string[] = [...new Set([...needs, ...takes])];
  const missing = needs.find((field) => consequence[field] === undefined);
  const [stray] = Object.keys(consequence)
    .filter((field) => field !== 'kind' && !fields.includes(field))
    .sort();
  if (missing) return [missing, `needs "${missing}"`];
  if (stray) return [stray, `cannot have "${stray}"; it takes ${fields.join(', ')}`];
  if (kind === 'damage' && (amount === undefined) === (leaves === undefined))
    return ['amount', 'needs either "amount" or "leaves"'];
  if (kind === 'condition' && amount !== undefined && consequence.if)
    return ['if', 'cannot have both "amount" and "if"'];
  if (perSpellLevel && amount === undefined) return ['perSpellLevel', 'has "perSpellLevel" but no "amount"'];
  if (minLevel && !perSpellLevel) return ['minLevel', 'has "minLevel" but not "perSpellLevel"'];
  if (gradual && !duration && !row.duration) return ['gradual', 'is "gradual" but has no "duration"'];
  if (kind === 'prolong' && value < 2) return ['value', 'needs a "value" of 2 or more'];
  if (kind === 'chance' && (counts ?? id) === '__proto__') return ['id', 'cannot count uses under "__proto__"'];
  return undefined;
}

export function faultsOfRow(row: Row): RowFault[] {
  const faults: RowFault[] = [];
  let dice = 0;
  function checkAmount(rolled: Parameters<typeof diceOfAmount>[0], pointer: string, subject: string): void {
    const fault = (what: string) => faults.push({ pointer: `${pointer}/amount`, what: `${subject} ${what}` });
    const atHighest = rolled.perSpellLevel ? ` at spell level ${MAX_SPELL_LEVEL}` : '';
    try {
      const most = diceOfAmount(rolled, MAX_SPELL_LEVEL);
      const { max } = rangeOf(most);
      dice += countDice(most);
      if (max < 1) fault(`of ${rolled.amount}, which never comes to 1 or more`);
      if (max > MAX_AMOUNT) fault(`that could come to ${max}${atHighest}; the most is ${MAX_AMOUNT}`);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      fault(`that cannot be rolled${atHighest}. ${error.message.slice(0, -1)}`);
    }
  }

  if (row.duration) checkAmount(row.duration, '/duration', 'has a duration');
  for (const [index, consequence] of (row.consequences ?? []).entries()) {
    const pointer = `/consequences/${index}`;
    const { kind, amount, duration } = consequence;
    const [field, what] = fieldFault(consequence, row) ?? [];
    if (field)
      faults.push({ pointer: `${pointer}/${field}`, what: `has a consequence of the kind ${kind}, which ${what}` });
    if (amount !== undefined) checkAmount({ ...consequence, amount }, pointer, 'has an amount');
    if (duration) checkAmount(duration, `${pointer}/duration`, 'has a duration');
  }
  if (dice > MAX_DICE)
    faults.push({ pointer: '/consequences', what: `could roll ${dice} dice; the most is ${MAX_DICE}` });
  return faults;
}
