// What an entry says. Where its summary names things by their ids, it is told in other words.
import type { Entry } from '../../client/index.js';
import { useRuleset } from '../api/rulesets.js';
import { useSeat } from '../api/seat.js';
import { changeInWords } from '../forms/reading.js';
import type { Schema } from '../forms/schema.js';
import { Effects } from '../play/result.js';
import { inWords, valueInWords } from '../words.js';
import { type Group, timePassed } from './entries.js';
import { GmFollowUp } from './gm-follow-up.js';
import { followUpsForOthers } from './landings.js';

function AsLogged({ entry }: { entry: Entry }) {
  const { isGm } = useSeat();
  const { result } = entry;
  const forOthers = isGm ? followUpsForOthers(entry) : [];
  return (
    <>
      <p class="summary">{result.summary}</p>
      <Effects of={result} isBrief />
      {forOthers.map((followUp) => (
        <GmFollowUp key={followUp.casterId} entry={entry} followUp={followUp} />
      ))}
    </>
  );
}

function Undone({ group }: { group: Group }) {
  const inOrder = group.toReversed();
  const names = new Intl.ListFormat('en-GB').format(inOrder.map(({ casterName }) => `${casterName}`));
  const [first, last] = [inOrder[0]?.input.seq, group[0].input.seq];
  return <p class="summary">{`Taken back for ${names}: no. ${first}${last === first ? '' : ` to ${last}`}.`}</p>;
}

function PartyTime({ group }: { group: Group }) {
  const eventful = group.filter(({ result }) => result.effects.length > 0);
  return (
    <>
      <p class="summary">{timePassed(group[0].input)}</p>
      {eventful.map(({ seq, casterName, result }) => (
        <p key={seq} class="soft">
          {casterName}: {result.effects.map(({ text }) => text).join(' ')}
        </p>
      ))}
    </>
  );
}

function HouseRules({ entry }: { entry: Entry }) {
  const ruleset = useRuleset(`${entry.ruleset}`).data;
  const changes = Object.entries(entry.input).map(([name, value]) => {
    const title = ruleset?.schemas.options.properties?.[name]?.title ?? inWords(name);
    return `${title}: ${value === null ? 'as written' : valueInWords(value)}.`;
  });
  return (
    <p class="summary">
      House rules{ruleset && ` for ${ruleset.name}`}. {changes.join(' ')}
    </p>
  );
}

/** The caster's own fields, besides the sheet. */
const PROFILE: Schema = { properties: { ownerId: { title: 'Player' } } };

function Edited({ entry: { ruleset, result } }: { entry: Entry }) {
  const sheet = useRuleset(`${ruleset}`).data?.schemas.sheet ?? {};
  const changes = [
    ...(result.casterChanges ?? []).map((change) => changeInWords(PROFILE, change)),
    ...(result.changes ?? []).map((change) => changeInWords(sheet, change)),
  ];
  return (
    <>
      <p class="summary">{result.summary}</p>
      {changes.length > 0 && (
        <details class="slim">
          <summary>What changed</summary>
          <ul class="effects">
            {changes.map((text, index) => (
              <li key={index}>{text}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

export function Told({ group }: { group: Group }) {
  const [entry] = group;
  if (entry.action === 'undo') return <Undone group={group} />;
  if (entry.action === 'edit-caster') return <Edited entry={entry} />;
  if (entry.action === 'set-options') return <HouseRules entry={entry} />;
  return group.length > 1 ? <PartyTime group={group} /> : <AsLogged entry={entry} />;
}
