// Results, previews, pools and recaps, as lines of markdown.
import type { ActionResult, Breakdown, Caster, Odds, Preview, RulesetDescription, Schemas } from 'castwright/client';
import { bold, plain } from './messages.js';

const amount = ({ total, fraction }: Breakdown) => fraction ?? total;
const percent = ({ probability }: Odds['success']) => `${Number((probability * 100).toPrecision(3))}%`;

function breakdownLines(title: string, breakdown: Breakdown | undefined): string[] {
  if (!breakdown?.terms.length) return [];
  const terms = breakdown.terms.map(({ label, value }) => `- ${plain(label)}: ${Number(value.toFixed(2))}`);
  return [bold(`${title}: ${amount(breakdown)}`), ...terms];
}

export const oddsLines = ({ name }: Caster, { spell, odds, check, costs }: Preview): string[] => [
  `${bold(name)}, ${plain(spell?.name ?? 'the spell')}: ${percent(odds.success)} to succeed (${odds.success.fraction})`,
  ...Object.entries(odds.outcomes).map(([outcome, chance]) => `- ${plain(outcome)}: ${percent(chance)}`),
  ...breakdownLines('Target', check?.target),
  ...breakdownLines('Bonus', check?.bonus),
  ...Object.entries(costs).flatMap(([pool, cost]) => breakdownLines(`Cost in ${pool}`, cost)),
];

/** What the engine keeps on the sheet of every ruleset. */
interface PlayState {
  hp?: { current: number; max: number; temporary?: number };
  conditions: { id: string; label?: string; secondsLeft?: number }[];
  modifiers: { label: string; value: number; secondsLeft?: number }[];
  active: { name: string; secondsLeft: number; targets?: string[] }[];
}

const counted = (count: number, unit: string) => `${count} ${unit}${count === 1 ? '' : 's'}`;

/** Rounded up, in the largest unit of which several are left. */
function timeLeft(seconds: number | undefined, roundSeconds: number): string {
  if (seconds === undefined) return '';
  const units = [
    ['day', 86_400, 3],
    ['hour', 3600, 3],
    ['minute', 60, 10],
  ] as const;
  const [unit, size] = units.find(([, size, least]) => seconds >= least * size) ?? ['round', roundSeconds];
  return ` (${counted(Math.ceil(seconds / size), unit)} left)`;
}

const section = (title: string, items: string[]) =>
  items.length > 0 ? [bold(title), ...items.map((item) => `- ${item}`)] : [];

export function poolLines({ name, pools, sheet }: Caster, ruleset: RulesetDescription): string[] {
  const { hp, conditions, modifiers, active } = sheet as object as PlayState;
  const lasting = (text: string, seconds?: number) => plain(text) + timeLeft(seconds, ruleset.roundSeconds);
  const amounts = Object.entries(pools).map(([id, { current, max }]) => {
    return `${plain(ruleset.labels.pools[id] ?? id)}: ${Number(current.toFixed(2))}${max ? ` of ${amount(max)}` : ''}`;
  });
  if (hp && !pools.hp)
    amounts.push(`Hit points: ${hp.current} of ${hp.max}${hp.temporary ? `, and ${hp.temporary} temporary` : ''}`);
  return [
    bold(name),
    ...amounts.map((text) => `- ${text}`),
    ...section(
      'Conditions',
      conditions.map(({ id, label, secondsLeft }) => lasting(label ?? id, secondsLeft)),
    ),
    ...section(
      'Running spells',
      active.map(({ name, targets, secondsLeft }) =>
        lasting(targets?.length ? `${name} on ${targets.join(', ')}` : name, secondsLeft),
      ),
    ),
    ...section(
      'Modifiers',
      modifiers.map(({ label, value, secondsLeft }) =>
        lasting(`${label} ${value > 0 ? '+' : ''}${value}`, secondsLeft),
      ),
    ),
  ];
}

/** The summary, and whatever of the effects it had no room for. A `private` effect names something on the sheet. */
export function resultLines({ summary, effects }: Pick<ActionResult, 'summary' | 'effects'>, inPublic: boolean) {
  const said = summary.toLowerCase();
  const rest = effects
    .filter((effect) => !(inPublic && effect.private))
    .flatMap(({ text, results = [] }) => [text, ...results])
    .filter((text) => !said.includes(text.toLowerCase().replace(/\.$/, '')));
  return [plain(summary), ...rest.map((text) => `- ${plain(text)}`)];
}

/** Every caster's line comes before any mishap, so that a long recap loses only detail. */
export const recapLines = (casters: Schemas['CasterRecap'][]): string[] => [
  ...section(
    'This session',
    casters.map(({ summary }) => plain(summary)),
  ),
  ...section(
    'Mishaps',
    casters
      .flatMap(({ mishaps }) => mishaps)
      .sort((a, b) => a.seq - b.seq)
      .map(({ summary }) => plain(summary)),
  ),
];
