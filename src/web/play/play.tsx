// A caster in play: how it stands, what came of its last action, and the next one.
import { BedDouble } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { FollowUp } from '../../client/index.js';
import { refusalIn } from '../api/connection.js';
import { refill, useEditor } from '../forms/form.js';
import { Button } from '../ui/button.js';
import { Card } from '../ui/page.js';
import { inWords } from '../words.js';
import { type Acting, useActing } from './acting.js';
import { ActionForm } from './action-form.js';
import { DicePrompt } from './dice-prompt.js';
import { actionsOf, followUpsOf } from './inputs.js';
import { A_NIGHT, type Playable } from './playable.js';
import { LastResult } from './result.js';
import { Lasting, PoolReasons, Pools, SpellLists } from './status.js';

function FollowUps({ followUps, acting }: { followUps: FollowUp[]; acting: Acting }) {
  if (followUps.length === 0) return null;
  return (
    <Card title="What next?">
      {followUps.map(({ action, input, label, unavailable }, index) => (
        <div key={`${index} ${label}`} class="follow-up">
          <Button
            disabled={Boolean(unavailable)}
            busy={acting.write.busy}
            onClick={() => acting.act(action, input, { isFollowUp: true })}
          >
            {label}
          </Button>
          {unavailable && <small>{unavailable}</small>}
        </div>
      ))}
    </Card>
  );
}

/** `children` go below the caster's pools. */
export function Play({ caster, children }: { caster: Playable; children?: ComponentChildren }) {
  const actions = actionsOf(caster);
  const [chosen, setChosen] = useState('cast');
  const action = actions.find(({ id }) => id === chosen) ?? actions[0];
  const editor = useEditor();
  // Each input holds for one action: damage taken is charged once. Only the spell stays, to be cast again.
  const acting = useActing(caster, (done) => {
    if (done === chosen) refill(editor, done === 'cast' ? { spell: editor.getValues('spell') } : {});
  });

  function choose(id: string) {
    refill(editor);
    if (refusalIn(acting.write.error)) acting.write.reset();
    setChosen(id);
  }

  return (
    <div class="play">
      <div class="standing">
        <Card>
          <Pools {...caster} />
          <Lasting {...caster} ending={{ mayHeal: caster.may.heal, act: acting.act }} />
          <SpellLists {...caster} />
          <PoolReasons {...caster} />
          {(caster.may.passTime || children) && (
            <div class="row">
              {caster.may.passTime && (
                <Button icon={BedDouble} busy={acting.write.busy} onClick={() => acting.act('pass-time', A_NIGHT)}>
                  Rest 8 hours
                </Button>
              )}
              {children}
            </div>
          )}
        </Card>
      </div>
      <div class="stack doing">
        <div role="status">{acting.result && <LastResult caster={caster} result={acting.result} />}</div>
        <FollowUps followUps={followUpsOf(caster)} acting={acting} />
        <Card>
          <fieldset class="tabs" aria-label="Actions">
            {actions.map(({ id, summary }) => (
              <button
                key={id}
                type="button"
                title={summary}
                aria-pressed={id === action?.id}
                onClick={() => choose(id)}
              >
                {inWords(id)}
              </button>
            ))}
          </fieldset>
          {action && <ActionForm key={action.id} caster={caster} action={action} editor={editor} acting={acting} />}
        </Card>
      </div>
      <DicePrompt acting={acting} />
    </div>
  );
}
