import { Undo2 } from 'lucide-preact';
import type { Entry } from '../../client/index.js';
import { actionOf, useRulesets } from '../api/rulesets.js';
import { useSeat } from '../api/seat.js';
import { hasNumbers, Numbers } from '../play/numbers.js';
import { Outcome } from '../play/result.js';
import { Button } from '../ui/button.js';
import { Trouble } from '../ui/trouble.js';
import { moment, ROLE_NAMES } from '../words.js';
import { type Group, grouped } from './entries.js';
import { Told } from './told.js';
import { canUndo, useUndo } from './undo.js';

function Item({ group }: { group: Group }) {
  const [entry] = group;
  const { isGm } = useSeat();
  const undo = useUndo();
  const ruleset = useRulesets().data?.find(({ id }) => id === entry.ruleset);
  const by = entry.actor.userId ?? (entry.actor.role === 'player' ? ROLE_NAMES.player : ROLE_NAMES.gm);
  const action = ruleset && actionOf(ruleset, entry.action);
  const about = (
    <>
      <Outcome of={entry.result} action={action} />{' '}
      {group.every(({ visibility }) => visibility === 'gm') && <span class="tag">Secret</span>}{' '}
      {entry.undoneBy && <span class="tag">Taken back</span>} No. {entry.seq} · {by} ·{' '}
      <time dateTime={entry.at}>{moment(entry.at)}</time>
    </>
  );
  return (
    <li class={`entry ${entry.undoneBy ? 'undone' : ''}`}>
      <div class="stack close">
        <Told group={group} />
        {entry.note && <q>{entry.note}</q>}
        {group.length === 1 && hasNumbers(entry.result) ? (
          <details class="slim">
            <summary>{about}</summary>
            <Numbers of={entry.result} labels={action?.labels} />
          </details>
        ) : (
          <small>{about}</small>
        )}
        <Trouble of={undo} />
      </div>
      {isGm && canUndo(entry) && (
        <Button
          look="quiet"
          icon={Undo2}
          label={`Undo no. ${entry.seq}`}
          busy={undo.busy}
          onClick={() => undo.run(entry.seq)}
        />
      )}
    </li>
  );
}

export function EntryList({ entries, most }: { entries: Entry[]; most?: number }) {
  return (
    <ol class="lines entries">
      {grouped(entries)
        .slice(0, most)
        .map((group) => (
          <Item key={group[0].seq} group={group} />
        ))}
    </ol>
  );
}
