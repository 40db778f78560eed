import { Plus, X } from 'lucide-preact';
import type { ListedCaster } from '../../client/index.js';
import { NumberInput, Select, TextInput, Toggle } from '../forms/controls.js';
import { type Editor, useValue } from '../forms/form.js';
import { choiceOf } from '../forms/schema.js';
import { Button } from '../ui/button.js';

interface Target {
  name?: string;
  casterId?: string;
  saved?: boolean;
  share?: number;
}

const SHARE = { type: 'integer', minimum: 0 };

/** Damage and healing land on a caster of the campaign. Anyone else is only named. */
export function Targets({ editor, casters }: { editor: Editor; casters: ListedCaster[] }) {
  const [targets = [], setTargets] = useValue<Target[]>(editor, 'targets');
  const { enum: ids, labels } = choiceOf(casters);
  const free = ids.filter((id) => !targets.some(({ casterId }) => casterId === id));

  return (
    <div class="stack close">
      {targets.map((target, index) => {
        const set = (change: Target) => setTargets(targets.with(index, { ...target, ...change }));
        const name = target.casterId ? labels[target.casterId] : `Target ${index + 1}`;
        const others = targets.toSpliced(index, 1);
        return (
          <fieldset key={index} class="item target" aria-label={name}>
            {target.casterId ? (
              <div class="row">
                <strong>{name}</strong>
                <Toggle
                  title="Saved"
                  value={Boolean(target.saved)}
                  onChange={(on) => set({ saved: on || undefined })}
                />
                <NumberInput
                  schema={SHARE}
                  title="Points, if not all"
                  value={target.share}
                  onChange={(share) => set({ share })}
                />
              </div>
            ) : (
              <TextInput
                schema={{}}
                title="Name"
                required
                value={target.name}
                onChange={(text) => set({ name: text })}
              />
            )}
            <Button
              look="quiet"
              icon={X}
              label={`Remove ${name}`}
              onClick={() => setTargets(others.length ? others : undefined)}
            />
          </fieldset>
        );
      })}
      <div class="item">
        {free.length > 0 && (
          <Select
            schema={{ enum: free, labels }}
            title="Target a caster"
            value={undefined}
            onChange={(id) => id && setTargets([...targets, { casterId: `${id}` }])}
          />
        )}
        <Button icon={Plus} onClick={() => setTargets([...targets, {}])}>
          Name a target
        </Button>
      </div>
    </div>
  );
}
