import { Undo2 } from 'lucide-preact';
import { type Entry, type FollowUp, unwrap } from '../../client/index.js';
import { actionOf, useRulesets } from '../api/rulesets.js';
import { useCasters, useSeat } from '../api/seat.js';
import { useWrite } from '../api/write.js';
import { hasNumbers, Numbers } from '../play/numbers.js';
import { Effects, Outcome } from '../play/result.js';
import { Button } from '../ui/button.js';
import { Trouble } from '../ui/trouble.js';
import { moment, ROLE_NAMES } from '../words.js';
import { canUndo, type Group, grouped, timePassed, useUndo } from './entries.js';

/** What waits for the GM's word before it lands on another caster. Its key is fixed, so it lands once, whichever tab it is pressed in. */
function GmFollowUp({ entry, followUp, index }: { entry: Entry; followUp: FollowUp; index: number }) {
  const { client } = useSeat();
  const { action, input, label, casterId } = followUp;
  const caster = useCasters().data?.find(({ id }) => id === casterId);
  const idempotencyKey = `follow-up-${entry.hash}-${index}`;
  const write = useWrite((url: string) => unwrap(client.caster(url).act(action, input, { idempotencyKey })));
  if (!caster) return null;
  return (
    <div class="follow-up">
      <Button busy={write.busy} disabled={Boolean(write.data)} onClick={() => write.run(caster.url)}>
        {label}
      </Button>
      {write.data && <small>Done.</small>}
      <Trouble of={write} />
    </div>
  );
}

function Told({ entry }: { entry: Entry }) {
  const { isGm } = useSeat();
  const { result } = entry;
  const isForGm = ({ casterId }: FollowUp) => isGm && !entry.undoneBy && casterId;
  return (
    <>
      <p class="summary">{result.summary}</p>
      <Effects of={result} />
      {result.followUps?.map(
        (followUp, index) =>
          isForGm(followUp) && <GmFollowUp key={index} entry={entry} followUp={followUp} index={index} />,
      )}
    </>
  );
}

function ToldOfParty({ group }: { group: Group }) {
  const [{ action, input }] = group;
  if (action === 'undo') {
    const names = group.map(({ casterName }) => casterName).reverse();
    return <p class="summary">Taken back for {new Intl.ListFormat('en-GB').format(names.map(String))}.</p>;
  }
  const eventful = group.filter(({ result }) => result.effects.length > 0);
  return (
    <>
      <p class="summary">{timePassed(input)}</p>
      {eventful.map(({ seq, casterName, result }) => (
        <p key={seq} class="soft">
          {casterName}: {result.effects.map(({ text }) => text).join(' ')}
        </p>
      ))}
    </>
  );
}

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
        {group.length > 1 ? <ToldOfParty group={group} /> : <Told entry={entry} />}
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
