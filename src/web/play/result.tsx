import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Entry } from '../../client/index.js';
import { type Action, actionOf } from '../api/rulesets.js';
import { capitalised } from '../words.js';
import { hasNumbers, Numbers, outcomeName } from './numbers.js';
import type { Playable, Result } from './playable.js';

type Told = Pick<Entry['result'], 'outcome' | 'success' | 'summary' | 'check' | 'effects'>;

export function Outcome({ of: { outcome, success, check }, action }: { of: Told; action?: Action }) {
  if (!check) return null;
  const tone = action?.mishaps.includes(outcome) ? 'bad' : success ? 'good' : 'warn';
  return <span class={`tag ${tone}`}>{outcomeName(action?.labels, outcome)}</span>;
}

/** The effects that the summary has no room for. */
export function Effects({ of: { effects, summary } }: { of: Told }) {
  const untold = effects.filter(
    ({ text, choices, results = [] }) =>
      choices || [text, ...results].some((part) => !summary.includes(part.replace(/\.$/, ''))),
  );
  if (untold.length === 0) return null;
  return (
    <ul class="effects">
      {untold.map(({ text, choices, results }, index) => (
        <li key={index}>
          {text} {results && <strong>{capitalised(results.join('; '))}.</strong>}{' '}
          {choices && `Choose one: ${choices.join('; ')}.`}
        </li>
      ))}
    </ul>
  );
}

export function LastResult({ caster, result }: { caster: Playable; result: Result }) {
  const action = actionOf(caster.ruleset, result.action);
  const isUndone = result.entry && caster.table?.undone.includes(result.entry.seq);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), [result]);
  return (
    <div ref={box} class={`result ${isUndone ? 'undone' : ''}`}>
      {result.check && <span class="die">{result.check.natural}</span>}
      <div class="stack close">
        <div class="row">
          <Outcome of={result} action={action} />
          {result.entry?.visibility === 'gm' && <span class="tag">Secret</span>}
          {isUndone && <span class="tag">Taken back</span>}
        </div>
        <p class="summary">{result.summary}</p>
        <Effects of={result} />
        {hasNumbers(result) && (
          <details class="slim">
            <summary>The numbers</summary>
            <Numbers of={result} labels={action?.labels} />
          </details>
        )}
      </div>
    </div>
  );
}
