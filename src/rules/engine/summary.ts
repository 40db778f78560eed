import type { Breakdown, Chance, Check, Effect, Preview, RolledCheck } from '../../../schemas/result.js';
import type { Aftermath } from './aftermath.js';
import { namesInWords } from './running.js';
import { capitalised, clipped, inWords, signed } from './words.js';

const MAX_SUMMARY = 500;

function arithmetic({ kind, natural, total, target, bonus }: RolledCheck): string {
  if (kind === 'roll-under') return `${natural} against ${target?.total} or under`;
  const added = bonus?.total ?? 0;
  const sum = added ? `${natural} ${added < 0 ? '−' : '+'} ${Math.abs(added)} = ${total}` : `${natural}`;
  return kind === 'shift' ? `shift ${signed(total)}${added ? ` (${sum})` : ''}` : `${sum} against DC ${target?.total}`;
}

const amount = ({ total, fraction }: Breakdown, unit: string) =>
  `${fraction && !Number.isInteger(2 * total) ? fraction : total} ${total === 1 ? unit.replace(/s$/, '') : unit}`;

function costsInWords(costs: Partial<Record<string, Breakdown>>, units: Record<string, string>): string {
  let words = '';
  for (const id in costs) {
    const cost = costs[id];
    if (cost?.total) words += `${words && ', '}${amount(cost, units[id] ?? id)}`;
  }
  return words;
}

/** A GM's table row may have several lines. */
const oneLine = (text: string, length: number) =>
  clipped(text, length).replace(/[\s\p{Cc}]{2,}|[\p{Cc}\u2028\u2029]/gu, ' ');

const SHORTEST_ROW = 30;

/** Where they would not all fit, the text of a row is cut, so that its numbers are not. */
function effectsInWords(effects: readonly Effect[], room: number): string {
  if (!effects.some(({ results }) => results))
    return effects.map(({ text }) => ` ${oneLine(text, MAX_SUMMARY)}`).join('');
  const numbers = effects.map(({ results }) => (results ? ` ${capitalised(results.join('; '))}.` : ''));
  const rows = numbers.filter(Boolean).length;
  const others = effects.reduce((sum, { text, results }) => sum + 1 + (results ? 0 : text.length), 0);
  const rowLength = Math.max(SHORTEST_ROW, Math.floor((room - others - numbers.join('').length) / rows));
  return effects
    .map(({ text, results }, index) => ` ${oneLine(text, results ? rowLength : MAX_SUMMARY)}${numbers[index]}`)
    .join('');
}

/** "Fireball works: 14 + 6 = 20 against DC 13. 31 damage. 8 mana spent.", then the effects, as far as they fit. */
export function summarise(
  headline: string,
  check: RolledCheck | undefined,
  {
    spell,
    targets,
    costs,
    effects,
  }: Pick<Aftermath<unknown, never, never, string>, 'spell' | 'targets' | 'costs' | 'effects'>,
  costUnits: Record<string, string> = {},
): string {
  let summary = check ? `${headline}: ${arithmetic(check)}.` : `${headline}.`;
  if (spell?.damage?.total !== undefined)
    summary += ` ${spell.damage.total} ${spell.damage.healing ? 'healing' : 'damage'}.`;
  if (targets?.length) summary += ` ${targets.length > 1 ? 'Targets' : 'Target'}: ${namesInWords(targets)}.`;
  const paid = costsInWords(costs, costUnits);
  if (paid) summary += ` ${paid} spent.`;
  if (effects.length)
    summary += effectsInWords(
      effects.filter((effect) => !effect.private),
      MAX_SUMMARY - summary.length,
    );
  return clipped(summary, MAX_SUMMARY);
}

/** Rounding never makes a chance look certain, or impossible. */
function percentage({ fraction, probability }: Chance): string {
  const percent = Math.round(100 * probability);
  if (percent === 100 && fraction !== '1/1') return 'over 99%';
  return percent === 0 && fraction !== '0/1' ? 'under 1%' : `${percent}%`;
}

function checkInWords({ kind, target, bonus }: Check): string {
  if (kind === 'roll-under') return `${target?.total} or under`;
  if (kind === 'roll-over') return `DC ${target?.total}`;
  return bonus?.total ? `${signed(bonus.total)} to the shift` : '';
}

/** "Fireball: 70% to work, DC 13, 8 mana." An action other than a cast is named too: "Counter Fireball: …". */
export function summarisePreview(
  { action, spell, check, costs, odds }: Omit<Preview, 'ruleset' | 'summary'>,
  costUnits: Record<string, string> = {},
): string {
  const subject = action === 'cast' && spell ? spell.name : `${inWords(action)} ${spell?.name ?? ''}`.trim();
  const facts = [`${percentage(odds.success)} to work`, check && checkInWords(check), costsInWords(costs, costUnits)];
  return clipped(`${subject}: ${facts.filter(Boolean).join(', ')}.`, MAX_SUMMARY);
}
