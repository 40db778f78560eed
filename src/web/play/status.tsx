// How a caster stands: pools, conditions, running spells, modifiers and lists of spells.
import { X } from 'lucide-preact';
import type { Pool } from '../../client/index.js';
import { type Ruleset, useRuleset } from '../api/rulesets.js';
import type { Values } from '../forms/schema.js';
import { Button } from '../ui/button.js';
import { amount, counted, inWords, lengthOfTime, signed } from '../words.js';
import { Sum } from './numbers.js';
import { SpellChips } from './spell-chips.js';
import { spellListsOf } from './spell-lists.js';

interface Timed {
  secondsLeft?: number;
}

/** What the sheets of all rulesets have in common. */
interface CommonSheet {
  hp?: { max: number; current?: number; temporary?: number };
  conditions?: (Timed & { id: string; label?: string })[];
  active?: (Timed & { name: string; targets?: string[]; casterIds?: string[] })[];
  modifiers?: (Timed & { label: string; value: number })[];
  counters?: (Timed & { spell: string; from: string })[];
}

interface Standing {
  ruleset: Pick<Ruleset, 'id' | 'labels' | 'roundSeconds' | 'conditions'>;
  sheet: Values;
  pools: Record<string, Pool>;
}

function usePools({ ruleset, sheet, pools }: Standing): [name: string, Pool][] {
  const { hp } = sheet as CommonSheet;
  const hpName = useRuleset(ruleset.id).data?.schemas.sheet.properties?.hp?.title ?? 'Hit points';
  const named = Object.entries(pools).map(([id, pool]): [string, Pool] => [
    ruleset.labels.pools[id] ?? inWords(id),
    pool,
  ]);
  if (hp && !pools.hp) named.push([hpName, { current: hp.current ?? hp.max, max: { total: hp.max, terms: [] } }]);
  return named.filter(([, { current, max }]) => current !== 0 || max?.total !== 0);
}

export function Pools(standing: Standing) {
  return (
    <ul class="pools">
      {usePools(standing).map(([name, { current, max }]) => (
        <li key={name}>
          <span class="soft">{name}</span>{' '}
          <span>
            <strong>{amount(current)}</strong>
            {max && <span class="soft"> / {amount(max.total)}</span>}
          </span>
          {max && <progress aria-hidden max={max.total} value={Math.max(0, current)} />}
        </li>
      ))}
    </ul>
  );
}

export function PoolReasons(standing: Standing) {
  const explained = usePools(standing).filter(([, { max }]) => max?.terms.length);
  if (explained.length === 0) return null;
  return (
    <details class="slim">
      <summary>Where the pools come from</summary>
      <div class="numbers">
        {explained.map(([name, { max }]) => (
          <Sum key={name} title={name} of={max} />
        ))}
      </div>
    </details>
  );
}

interface Chip extends Timed {
  text: string;
  tone: string;
  about?: string;
  /** The action that ends it. */
  end?: [action: string, input: Values];
}

function chipsOf({ ruleset, sheet }: Standing): Chip[] {
  const { hp, conditions = [], active = [], modifiers = [], counters = [] } = sheet as CommonSheet;
  return [
    ...(hp?.temporary ? [{ text: counted(hp.temporary, 'temporary hit point'), tone: 'good' }] : []),
    ...conditions.map(({ id, label, secondsLeft }): Chip => {
      const known = ruleset.conditions.find((condition) => condition.id === id);
      const text = label ?? known?.label ?? inWords(id);
      return { text, secondsLeft, tone: 'bad', about: known?.text, end: ['adjust', { removeConditions: [id] }] };
    }),
    ...active.map(({ name, targets = [], casterIds = [], secondsLeft }): Chip => {
      const text = targets.length ? `${name} on ${targets.join(', ')}` : name;
      return { text, secondsLeft, tone: 'magic', end: ['dismiss', { spell: name, targets, casterIds, secondsLeft }] };
    }),
    ...modifiers.map(({ label, value, secondsLeft }): Chip => {
      const tone = value < 0 ? 'warn' : 'good';
      return { text: `${label} ${signed(value)}`, secondsLeft, tone, end: ['adjust', { removeModifiers: [label] }] };
    }),
    ...counters.map(({ spell, from, secondsLeft }) => ({
      text: `${from} counters ${spell}`,
      secondsLeft,
      tone: 'warn',
    })),
  ];
}

interface Ending {
  mayHeal: boolean;
  act: (action: string, input: Values) => void;
}

export function Lasting({ ending, ...standing }: Standing & { ending?: Ending }) {
  const chips = chipsOf(standing);
  if (chips.length === 0) return null;
  return (
    <ul class="row chips">
      {chips.map(({ text, tone, about, secondsLeft, end }, index) => (
        <li key={index} class={`tag ${tone}`} title={about}>
          <span>
            {text}
            {secondsLeft && <span class="left"> · {lengthOfTime(secondsLeft, standing.ruleset.roundSeconds)}</span>}
          </span>
          {ending && end && (ending.mayHeal || end[0] === 'dismiss') && (
            <Button look="quiet" icon={X} label={`End ${text}`} onClick={() => ending.act(...end)} />
          )}
        </li>
      ))}
    </ul>
  );
}

export function SpellLists({ ruleset, sheet }: Standing) {
  const schema = useRuleset(ruleset.id).data?.schemas.sheet ?? {};
  return <SpellChips lists={spellListsOf(schema, sheet)} roundSeconds={ruleset.roundSeconds} />;
}
