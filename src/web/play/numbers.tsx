// Why a number is what it is.
import type { Breakdown, Entry, Preview } from '../../client/index.js';
import type { Action } from '../api/rulesets.js';
import { amount, inWords, percent } from '../words.js';

type Labels = Action['labels'] | undefined;
export type Report = Pick<Entry['result'], 'spell' | 'check' | 'costs' | 'rolls'>;

export const outcomeName = (labels: Labels, id: string) => labels?.outcomes[id] ?? inWords(id);
const costName = (labels: Labels, id: string) => labels?.costs[id] ?? inWords(id);

/** "8 mana". */
export const costsInWords = (costs: Record<string, { total: number }>, labels: Labels) =>
  Object.entries(costs)
    .filter(([, { total }]) => total !== 0)
    .map(([id, { total }]) => `${amount(total)} ${costName(labels, id).toLowerCase()}`)
    .join(', ');

function Lines({ title, total, lines }: { title: string; total?: string; lines: [string, string][] }) {
  return (
    <dl class="sum">
      <div class="total">
        <dt>{title}</dt>
        <dd>{total}</dd>
      </div>
      {lines.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Sum({ title, of }: { title: string; of: Breakdown | undefined }) {
  if (!of) return null;
  const lines = of.terms.map(({ label, value }): [string, string] => [
    label,
    `${value > 0 ? '+' : ''}${amount(value)}`,
  ]);
  return <Lines title={title} total={amount(of.total)} lines={lines} />;
}

function figuresOf({ casterLevel, castingTime, range, duration, damage, saveDc }: NonNullable<Report['spell']>) {
  const measured = (measure?: { value: number; unit: string }) =>
    measure && `${amount(measure.value)} ${measure.value === 1 ? measure.unit.replace(/s$/, '') : measure.unit}`;
  const figures = {
    'Caster level': casterLevel,
    'Casting time': measured(castingTime),
    Range: measured(range),
    Duration: duration?.dice
      ? `${duration.value ? `${duration.value} + ` : ''}${duration.dice}${duration.diceMultiplier ? ` × ${duration.diceMultiplier}` : ''} ${duration.unit}`
      : measured(duration),
    [damage?.healing ? 'Healing' : 'Damage']: damage?.notation,
    'Save DC': saveDc,
  };
  return Object.entries(figures).flatMap(([name, value]): [string, string][] => (value ? [[name, `${value}`]] : []));
}

export function Numbers({ of, labels }: { of: Report | Preview; labels: Labels }) {
  const { spell, check, costs } = of;
  return (
    <div class="numbers">
      <Sum title={check?.kind === 'roll-under' ? 'Roll at most' : 'Number to reach'} of={check?.target} />
      <Sum title="Added to the roll" of={check?.bonus} />
      {Object.entries(costs).map(([id, cost]) => (
        <Sum key={id} title={costName(labels, id)} of={cost} />
      ))}
      {'odds' in of && (
        <Lines
          title="Odds"
          lines={Object.entries(of.odds.outcomes).map(([id, { probability }]) => [
            outcomeName(labels, id),
            percent(probability),
          ])}
        />
      )}
      {'rolls' in of && of.rolls.length > 0 && (
        <Lines
          title="Dice"
          lines={of.rolls.map(({ id, notation, faces, total, supplied }) => [
            `${id === 'damage' && spell?.damage?.healing ? 'Healing' : inWords(id)}, ${notation}${faces.length > 1 ? `: ${faces.join(' ')}` : ''}${supplied ? ' (at the table)' : ''}`,
            amount(total),
          ])}
        />
      )}
      {spell && (
        <Lines title={spell.name} total={`Level ${spell.effectiveLevel ?? spell.level}`} lines={figuresOf(spell)} />
      )}
    </div>
  );
}

export const hasNumbers = ({ spell, check, costs, rolls }: Report) =>
  Boolean(spell ?? check) || Object.keys(costs).length + rolls.length > 0;
