// What the admin key or a provisioner's opens: its campaigns, and the making of new ones.
import { useQuery } from '@tanstack/preact-query';
import { Plus, Upload } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Link, useLocation } from 'wouter-preact';
import { type Schemas, unwrap } from '../../client/index.js';
import { allPages, asFile, connect } from '../api/connection.js';
import { type HeldKey, takeUp } from '../api/keyring.js';
import { useWrite } from '../api/write.js';
import { Form, SchemaForm } from '../forms/form.js';
import { DialogButton } from '../ui/dialog.js';
import { FileInput } from '../ui/files.js';
import { Empty } from '../ui/page.js';
import { Loaded } from '../ui/trouble.js';
import { gameClock, moment, size } from '../words.js';
import { BotKeys } from './bot-keys.js';
import { makeOnce } from './make-once.js';

const NEW_CAMPAIGN = { required: ['name'], properties: { name: { title: 'Name' } } };

type Made = (campaign: Schemas['CreatedCampaign']) => void;

function Import({ hostKey, onDone }: { hostKey: string; onDone: Made }) {
  const [file, setFile] = useState<File>();
  // Under a new id, so that it can stand beside the campaign that it was exported from.
  const write = useWrite(
    (chosen: File, once) =>
      makeOnce(hostKey, once, (id) => {
        const request = { params: { query: { id } }, ...asFile(chosen, 'application/x-ndjson') };
        return unwrap(connect(hostKey).patient.POST('/v1/campaigns/import', request));
      }),
    onDone,
  );
  return (
    <Form submit="Import" write={write} disabled={!file} onSubmit={() => file && write.run(file)}>
      <p>The export is audited first, and becomes a campaign of its own. Its players will need new links.</p>
      <FileInput label="An exported campaign" onPick={setFile} />
    </Form>
  );
}

export function Hosting({ held }: { held: HeldKey }) {
  const { client } = connect(held.key);
  const [, navigate] = useLocation();
  const campaigns = useQuery({
    queryKey: ['live', held.key, '/campaigns'],
    queryFn: () =>
      allPages((cursor) => unwrap(client.GET('/v1/campaigns', { params: { query: { cursor, limit: 500 } } }))),
  });
  const open: Made = ({ id, name, key }) => {
    takeUp({ key, role: 'gm', campaign: { id, name } });
    navigate(`/campaigns/${id}`);
  };

  return (
    <>
      <section class="stack">
        <div class="spread wraps">
          <h2>{held.role === 'admin' ? 'Campaigns on this server' : "This key's campaigns"}</h2>
          <div class="row">
            <DialogButton icon={Upload} text="Import" title="Import a campaign">
              {() => <Import hostKey={held.key} onDone={open} />}
            </DialogButton>
            <DialogButton look="primary" icon={Plus} text="New campaign" title="Start a campaign">
              {() => (
                <SchemaForm
                  schema={NEW_CAMPAIGN}
                  submit="Start"
                  send={({ name }, once) =>
                    makeOnce(held.key, once, (id) =>
                      unwrap(client.POST('/v1/campaigns', { body: { id, name: `${name}` } })),
                    )
                  }
                  onDone={open}
                />
              )}
            </DialogButton>
          </div>
        </div>
        <Loaded query={campaigns}>
          {(all) =>
            all.length === 0 ? (
              <Empty>There is no campaign yet. A campaign holds one table's casters, house rules and log.</Empty>
            ) : (
              <ul class="cards">
                {all.map(({ id, name, clock, entries, bytes, lastActivityAt }) => (
                  <li key={id} class="card stack close opens">
                    <Link class="name" href={`/campaigns/${id}`} onClick={() => takeUp(held)}>
                      {name}
                    </Link>
                    <small>{gameClock(clock)}</small>
                    <small>
                      {entries.toLocaleString()} {entries === 1 ? 'entry' : 'entries'} · {size(bytes)}
                    </small>
                    <small>{lastActivityAt ? `Last used ${moment(lastActivityAt)}` : 'Not used yet'}</small>
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </section>
      {held.role === 'admin' && <BotKeys adminKey={held.key} campaigns={campaigns.data ?? []} />}
    </>
  );
}
