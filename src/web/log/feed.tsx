import { Dices, NotebookPen } from 'lucide-preact';
import { Link } from 'wouter-preact';
import { type Schemas, unwrap } from '../../client/index.js';
import { useSeat } from '../api/seat.js';
import { SchemaForm } from '../forms/form.js';
import { type Schema, type Values, without } from '../forms/schema.js';
import { chosenVisibility, SecretToggle } from '../play/secret.js';
import { DialogButton } from '../ui/dialog.js';
import { Loaded } from '../ui/trouble.js';
import { useLatestEntries } from './entries.js';
import { EntryList } from './entry-list.js';

const ROLL: Schema = {
  required: ['dice'],
  properties: {
    dice: { title: 'Dice', description: 'Such as 1d20+5, or 3d6.' },
    label: { title: 'What for', description: 'Such as a Reflex save.' },
  },
};

const NOTE: Schema = {
  required: ['text'],
  properties: {
    text: { title: 'Note', maxLength: 10_000 },
    startsSession: { type: 'boolean', title: 'Starts a session', description: 'The recap counts from here.' },
  },
};

const bodyOf = <Body,>(values: Values) => ({ ...values, visibility: chosenVisibility() }) as Body;

function RollAndNote() {
  const { client, path, isGm } = useSeat();
  return (
    <div class="row">
      <DialogButton icon={Dices} text="Roll" title="Roll dice">
        {(close) => (
          <SchemaForm
            schema={ROLL}
            beside={<SecretToggle />}
            submit="Roll"
            send={(values, headers) =>
              unwrap(
                client.POST('/v1/campaigns/{campaignId}/rolls', {
                  params: { path },
                  headers,
                  body: bodyOf<Schemas['RollRequest']>(values),
                }),
              )
            }
            onDone={close}
          />
        )}
      </DialogButton>
      <DialogButton icon={NotebookPen} text="Note" title="Write a note">
        {(close) => (
          <SchemaForm
            schema={isGm ? NOTE : without(NOTE, 'startsSession')}
            beside={<SecretToggle />}
            submit="Write it down"
            send={(values, headers) =>
              unwrap(
                client.POST('/v1/campaigns/{campaignId}/notes', {
                  params: { path },
                  headers,
                  body: bodyOf<Schemas['NoteRequest']>(values),
                }),
              )
            }
            onDone={close}
          />
        )}
      </DialogButton>
    </div>
  );
}

/** What has just happened at the table. */
export function Feed() {
  const { role } = useSeat();
  return (
    <section class="card stack feed" aria-label="At the table">
      <div class="spread">
        <h2>At the table</h2>
        {role !== 'viewer' && <RollAndNote />}
      </div>
      <div role="log">
        <Loaded query={useLatestEntries()}>
          {(entries) =>
            entries.length > 0 ? (
              <EntryList entries={entries} most={12} />
            ) : (
              <p class="soft">Nothing has happened yet.</p>
            )
          }
        </Loaded>
      </div>
      <Link href="/log">The whole log</Link>
    </section>
  );
}
