// The host's provisioner keys.
import { useQuery } from '@tanstack/preact-query';
import { KeyRound } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from '../../client/index.js';
import { connect, done } from '../api/connection.js';
import { EXPIRY, expiresAtOf, keyTimes } from '../forms/expiry.js';
import { SchemaForm } from '../forms/form.js';
import { choiceOf, type Schema, type Values } from '../forms/schema.js';
import { Copyable } from '../ui/copyable.js';
import { AskFirst, DialogButton } from '../ui/dialog.js';
import { Empty } from '../ui/page.js';
import { Loaded } from '../ui/trouble.js';
import { counted } from '../words.js';

type Key = Schemas['ProvisionerKey'];
type Campaign = Schemas['HostedCampaign'];

/** Each bot, by the name of its newest key. One whose keys are all revoked is still known by its campaigns. */
function botsOf(keys: Key[], campaigns: Campaign[]) {
  const names = new Map<string, string>();
  for (const { provisionerId, name } of campaigns)
    if (provisionerId) names.set(provisionerId, `The bot that made “${name}”`);
  for (const { provisionerId, name } of keys) names.set(provisionerId, name);
  return Array.from(names, ([id, name]) => ({ id, name }));
}

const newKey = (bots: ReturnType<typeof botsOf>): Schema => ({
  required: ['name'],
  properties: {
    name: { title: 'Name' },
    hours: EXPIRY,
    ...(bots.length > 0 && {
      provisionerId: {
        title: 'Another key for',
        description: "It then reaches that bot's campaigns. Leave it empty for a new bot.",
        ...choiceOf(bots),
      },
    }),
  },
});

function NewKey({ adminKey, schema }: { adminKey: string; schema: Schema }) {
  const [made, setMade] = useState<Schemas['CreatedProvisionerKey']>();
  function send(values: Values) {
    const { name, provisionerId } = values as Pick<Key, 'name' | 'provisionerId'>;
    const body = { name: name.trim(), role: 'provisioner', provisionerId, expiresAt: expiresAtOf(values) } as const;
    return unwrap(connect(adminKey).client.POST('/v1/keys', { body }));
  }
  if (!made) return <SchemaForm schema={schema} submit="Make the key" send={send} onDone={setMade} />;
  return (
    <>
      <p>Give this key to the bot. It is shown only this once.</p>
      <Copyable label="Key" text={made.key} />
    </>
  );
}

export function BotKeys({ adminKey, campaigns }: { adminKey: string; campaigns: Campaign[] }) {
  const { client } = connect(adminKey);
  const keys = useQuery({
    queryKey: ['live', adminKey, '/keys'],
    queryFn: async () => (await unwrap(client.GET('/v1/keys'))).items,
  });
  const revoke = ({ id }: Key, keepIssued: boolean) =>
    done(client.DELETE('/v1/keys/{keyId}', { params: { path: { keyId: id }, query: { keepIssued } } }));
  const line = (key: Key) => (
    <li key={key.id} class="spread wraps">
      <div class="stack close">
        <strong>{key.name}</strong>
        <small>
          {counted(campaigns.filter((each) => each.provisionerId === key.provisionerId).length, 'campaign')} ·{' '}
          {keyTimes(key)}
        </small>
      </div>
      <div class="row">
        <AskFirst
          text="Retire"
          label={`Retire ${key.name}`}
          title={`Retire the key “${key.name}”?`}
          warning="It stops working at once, and the links and webhooks that it made go on. If it may have leaked, revoke it instead."
          action={() => revoke(key, true)}
        />
        <AskFirst
          text="Revoke"
          label={`Revoke ${key.name}`}
          title={`Revoke the key “${key.name}”?`}
          warning="It stops working at once, and so do the links and webhooks that it made. Its campaigns stay, and a new key can take them over."
          action={() => revoke(key, false)}
        />
      </div>
    </li>
  );

  return (
    <section class="stack">
      <div class="spread wraps">
        <h2>Keys for bots</h2>
        <DialogButton icon={KeyRound} text="New provisioner key" title="Make a provisioner key">
          {() => <NewKey adminKey={adminKey} schema={newKey(botsOf(keys.data ?? [], campaigns))} />}
        </DialogButton>
      </div>
      <Loaded query={keys}>
        {(all) =>
          all.length === 0 ? (
            <Empty>A provisioner key lets a bot start campaigns and run them, and shows it no others.</Empty>
          ) : (
            <ul class="card lines">{all.map(line)}</ul>
          )
        }
      </Loaded>
    </section>
  );
}
