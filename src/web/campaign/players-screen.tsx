import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from '../../client/index.js';
import { done } from '../api/connection.js';
import { useCasters, useKeys, useSeat } from '../api/seat.js';
import { EXPIRY, expiresAtOf, keyTimes } from '../forms/expiry.js';
import { SchemaForm } from '../forms/form.js';
import type { Schema, Values } from '../forms/schema.js';
import { AskFirst, Dialog } from '../ui/dialog.js';
import { KeyLink } from '../ui/key-link.js';
import { Card, Heading } from '../ui/page.js';
import { Loaded } from '../ui/trouble.js';
import { ROLE_NAMES } from '../words.js';

type Key = Schemas['Key'];

const invitation = (suggestions: string[]): Schema => ({
  required: ['name', 'role'],
  properties: {
    name: { title: 'Name', description: 'A player plays the casters whose sheets name this player.', suggestions },
    role: {
      title: 'Role',
      description: 'A viewer only watches the public log. A GM may do all that you may.',
      enum: ['player', 'viewer', 'gm'],
      labels: ROLE_NAMES,
      default: 'player',
    },
    hours: EXPIRY,
  },
});

function KeyLine({ held: { id, name, role, userId, ...times } }: { held: Key }) {
  const { client, path } = useSeat();
  const plays = useCasters().data?.filter(({ ownerId }) => userId && ownerId === userId) ?? [];
  const revoke = () =>
    done(client.DELETE('/v1/campaigns/{campaignId}/keys/{keyId}', { params: { path: { ...path, keyId: id } } }));
  const ownKey = role === 'gm' ? ' If it is the key that you are using, you lock yourself out.' : '';
  return (
    <li class="spread">
      <div>
        <div class="row">
          <strong>{name}</strong> <span class="tag">{ROLE_NAMES[role]}</span>
        </div>
        <small>
          {role === 'player' && `Plays ${plays.map((caster) => caster.name).join(', ') || 'nobody yet'} · `}
          {keyTimes(times)}
        </small>
      </div>
      <AskFirst
        text="Revoke"
        label={`Revoke ${name}`}
        title={`Revoke the key “${name}”?`}
        warning={`Its link stops working at once, and cannot be brought back.${ownKey}`}
        action={revoke}
      />
    </li>
  );
}

export function PlayersScreen() {
  const { client, path } = useSeat();
  const [made, setMade] = useState<Schemas['CreatedKey']>();
  const owners = [...new Set(useCasters().data?.flatMap(({ ownerId }) => ownerId ?? []))];

  function invite(values: Values) {
    const { name, role } = values as Pick<Key, 'name' | 'role'>;
    const body = {
      name: name.trim(),
      role,
      userId: role === 'player' ? name.trim() : undefined,
      expiresAt: expiresAtOf(values),
    };
    return unwrap(client.POST('/v1/campaigns/{campaignId}/keys', { params: { path }, body }));
  }

  return (
    <div class="stack narrow">
      <Heading
        title="Players"
        about="Each person, bot or VTT gets a key of its own, in a link. Nobody needs an account."
      />
      <Card title="Invite someone">
        <SchemaForm
          key={made?.id}
          schema={invitation(owners)}
          initial={{ role: 'player' }}
          submit="Make a link"
          send={invite}
          onDone={setMade}
        />
      </Card>
      <Card title="Keys">
        <Loaded query={useKeys()}>
          {(keys) => (
            <ul class="lines">
              {keys.map((held) => (
                <KeyLine key={held.id} held={held} />
              ))}
            </ul>
          )}
        </Loaded>
      </Card>
      {made && (
        <Dialog title={`The link for ${made.name}`} onClose={() => setMade(undefined)}>
          <KeyLink secret={made.key} />
        </Dialog>
      )}
    </div>
  );
}
