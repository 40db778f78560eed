// Writing a caster down, and changing what was written.
import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { type Caster, unwrap } from '../../client/index.js';
import { done, refusal } from '../api/connection.js';
import type { Ruleset } from '../api/rulesets.js';
import { useSeat } from '../api/seat.js';
import type { Once } from '../api/write.js';
import { blankOf, isSame, patchBetween, type Values } from '../forms/schema.js';
import { AskFirst } from '../ui/dialog.js';
import { Heading } from '../ui/page.js';
import { RulesetCards } from '../ui/ruleset-cards.js';
import { SheetForm } from './sheet-form.js';
import { type CasterProps, WithCaster, WithRuleset } from './with-caster.js';

function NewCaster({ ruleset }: { ruleset: Ruleset }) {
  const { client, path, isGm, userId } = useSeat();
  const params = { path: { ...path, ruleset: ruleset.id } };
  const initial = { profile: isGm ? {} : { ownerId: userId }, sheet: blankOf(ruleset.schemas.sheet) as Values };
  const send = (profile: Values, sheet: Values, headers: Once) =>
    unwrap(
      client.POST('/v1/campaigns/{campaignId}/casters/{ruleset}', {
        params,
        headers,
        body: { ...(profile as { name: string }), sheet },
      }),
    );
  return (
    <div class="stack narrow">
      <Heading title="New caster" about={ruleset.name} />
      <SheetForm ruleset={ruleset} initial={initial} submit="Create the caster" send={send} offersExample />
    </div>
  );
}

export function NewCasterScreen({ rulesetId }: { rulesetId?: string }) {
  if (rulesetId)
    return <WithRuleset id={rulesetId}>{(ruleset) => <NewCaster key={rulesetId} ruleset={ruleset} />}</WithRuleset>;
  return (
    <>
      <Heading title="New caster" about="Which magic system does the caster use? A party may mix them." />
      <RulesetCards base="/new-caster" />
    </>
  );
}

const writtenOf = ({ name, ownerId, hidden, sheet }: Caster) => ({ profile: { name, ownerId, hidden }, sheet });

/** Only what was changed is sent, so that play may go on while the form is open. */
function EditCaster({ caster, ruleset, onMend }: CasterProps & { onMend: () => void }) {
  const { client, path, isGm } = useSeat();
  const [, navigate] = useLocation();
  const [initial] = useState(writtenOf(caster));

  async function send(profile: Values, sheet: Values) {
    const patch = patchBetween(initial.sheet, sheet);
    // A list is sent whole, and would wipe out what play has done to it since.
    const clash = Object.keys(patch).find(
      (name) =>
        Array.isArray(patch[name]) &&
        ![initial.sheet[name], patch[name]].some((list) => isSame(list, caster.sheet[name])),
    );
    if (clash) {
      const title = ruleset.schemas.sheet.properties?.[clash]?.title;
      const detail = `“${title}” has changed in play since you opened the sheet. Reload the page to see it as it is now.`;
      throw refusal(412, 'precondition-failed', detail);
    }
    const changes = {
      ...patchBetween(initial.profile, profile),
      ...(Object.keys(patch).length > 0 && { sheet: patch }),
    };
    return Object.keys(changes).length > 0 ? unwrap(client.caster(caster.url).edit(changes)) : caster;
  }

  async function remove() {
    const params = { path: { ...path, ruleset: ruleset.id, casterId: caster.id } };
    await done(client.DELETE('/v1/campaigns/{campaignId}/casters/{ruleset}/{casterId}', { params }));
    navigate('/');
  }

  return (
    <div class="stack narrow">
      <Heading
        title={`${caster.name}'s sheet`}
        about="To level up, raise the level. The pools follow, and what is spent stays spent."
      >
        {isGm && (
          <AskFirst
            text="Delete"
            title={`Delete ${caster.name}?`}
            warning="The caster leaves the party. The log keeps its entries, and you can undo the deletion there."
            action={remove}
          />
        )}
      </Heading>
      <SheetForm ruleset={ruleset} initial={initial} submit="Save" send={send} onMend={onMend} />
    </div>
  );
}

export function EditCasterScreen({ casterId }: { casterId: string }) {
  const [edition, setEdition] = useState(0);
  return (
    <WithCaster id={casterId}>
      {(props) => <EditCaster key={edition} {...props} onMend={() => setEdition(edition + 1)} />}
    </WithCaster>
  );
}
