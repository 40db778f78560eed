import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Entry } from '../../client/index.js';
import { type Action, actionOf } from '../api/rulesets.js';
import { capitalised, counted } from '../words.js';
import { hasNumbers, Numbers, outcomeName } from './numbers.js';
import type { Playable, Result } from './playable.js';

type Told = Pick<Entry['result'], 'outcome' | 'success' | 'summary' | 'check' | 'effects'>;

export function Outcome({ of: { outcome, success, check }, action }: { of: Told; action?: Action }) {
  if (!check) return null;
  const tone = action?.mishaps.includes(outcome) ? 'bad' : success ? 'good' : 'warn';
  return <span class={`tag ${tone}`}>{outcomeName(action?.labels, outcome)}</span>;
}

function Choices({ choices, isFolded }: { choices: string[]; isFolded?: boolean }) {
  return (
    <details class="slim" open={!isFolded}>
      <summary>{counted(choices.length, 'choice')}</summary>
      <ol class="choices">
        {choices.map((choice, index) => (
          <li key={index}>{choice}</li>
        ))}
      </ol>
      <small>Those without a button under “What next?” are for the table to narrate.</small>
    </details>
  );
}

/** The effects that the summary has no room for. */
export function Effects({ of: { effects, summary }, isBrief }: { of: Told; isBrief?: boolean }) {
  const untold = effects.filter(
    ({ text, choices, results = [] }) =>
      choices || [text, ...results].some((part) => !summary.includes(part.replace(/\.$/, ''))),
  );
  if (untold.length === 0) return null;
  return (
    <ul class="effects">
      {untold.map(({ text, choices, results }, index) => (
        <li key={index}>
          {text} {results && <strong>{capitalised(results.join('; '))}.</strong>}
          {choices && <Choices choices={choices} isFolded={isBrief} />}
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
