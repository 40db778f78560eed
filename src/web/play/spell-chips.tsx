// The spells that a ruleset's own lists hold: memorized, maintained, lost and so on.
import { isValues } from '../forms/schema.js';
import { counted, lengthOfTime } from '../words.js';
import { RUNNING, type SpellList } from './spell-lists.js';

const MOST_IN_VIEW = 8;

function timeLeftOf(item: unknown, roundSeconds: number): string | undefined {
  const [name, left] = (isValues(item) && Object.entries(item).find(([key]) => key.endsWith('sLeft'))) || [];
  if (!name || typeof left !== 'number') return undefined;
  return name === 'secondsLeft' ? lengthOfTime(left, roundSeconds) : counted(left, name.replace(/sLeft$/, ''));
}

function Chips({ list: { title, items, nameOf, isPassing }, roundSeconds }: { list: SpellList; roundSeconds: number }) {
  const texts = items.map((item) => [nameOf(item), timeLeftOf(item, roundSeconds)].filter(Boolean).join(' · '));
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return (
    <ul class="row chips" aria-label={title}>
      {[...counts].map(([text, count]) => (
        <li key={text} class={`tag ${isPassing ? 'magic' : ''}`}>
          {count > 1 ? `${text} ×${count}` : text}
        </li>
      ))}
    </ul>
  );
}

/** Running spells are shown with the conditions. */
export function SpellChips({ lists, roundSeconds }: { lists: SpellList[]; roundSeconds: number }) {
  return (
    <>
      {lists
        .filter(({ path }) => path !== RUNNING)
        .map((list) => {
          const chips = <Chips list={list} roundSeconds={roundSeconds} />;
          return new Set(list.items.map(list.nameOf)).size > MOST_IN_VIEW ? (
            <details key={list.path} class="slim spell-list">
              <summary>{`${list.title} (${list.items.length})`}</summary>
              {chips}
            </details>
          ) : (
            <div key={list.path} class="spell-list">
              <small>{list.title}</small>
              {chips}
            </div>
          );
        })}
    </>
  );
}
