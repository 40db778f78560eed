import { useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { type Schemas, unwrap } from '../../client/index.js';
import { done } from '../api/connection.js';
import { keyring } from '../api/keyring.js';
import { useSeat } from '../api/seat.js';
import { Fields, SchemaForm } from '../forms/form.js';
import { PatchForm } from '../forms/patch-form.js';
import type { Schema, Values } from '../forms/schema.js';
import { AskFirst } from '../ui/dialog.js';
import { DownloadButton } from '../ui/files.js';
import { Card, Heading } from '../ui/page.js';
import { SettingsTabs } from './settings-tabs.js';

const permission = (title: string, description: string) => ({ type: 'boolean', title, description });

const SETTINGS: Schema = {
  required: ['name'],
  properties: {
    name: { title: 'Name' },
    playersMaySupplyDice: permission('Players may roll their own dice', 'They type in what the dice show.'),
    playersMayAdjudicate: permission(
      "Players may make the GM's calls",
      'Bonuses, spells that no list has, and downtime.',
    ),
    playersMayEditSheets: permission(
      'Players may keep their own sheets',
      'They write, edit and rest their own casters.',
    ),
  },
};

const AUDIT: Schema = {
  properties: {
    head: {
      title: 'An earlier fingerprint',
      description: 'With one that you noted down, the audit also shows that the log up to it is unchanged.',
    },
  },
};

function Settings() {
  const { client, path, campaign } = useSeat();
  const { id, url, clock, ...settings } = campaign;
  const save = (body: Values) => unwrap(client.PATCH('/v1/campaigns/{campaignId}', { params: { path }, body }));
  return (
    <div class="one-column">
      <PatchForm schema={SETTINGS} stored={settings} send={save} saved="Saved.">
        {(editor) => <Fields editor={editor} schema={SETTINGS} />}
      </PatchForm>
    </div>
  );
}

function Verdict({ report: { ok, entries, replayed, skipped, head, reason } }: { report: Schemas['AuditReport'] }) {
  if (!ok) return <p class="notice bad">The log has been tampered with, or is damaged. {reason}</p>;
  return (
    <div class="notice good">
      <p>
        The log is sound. Entries checked: {entries}. Played again with the same result: {replayed}.
        {skipped > 0 && ` Written under earlier rules, and so not played again: ${skipped}.`}
      </p>
      <p>
        Its fingerprint is <code>{head}</code>
      </p>
    </div>
  );
}

function Audit() {
  const { patient, path } = useSeat();
  const [report, setReport] = useState<Schemas['AuditReport']>();
  function audit(query: Values) {
    setReport(undefined);
    return unwrap(patient.GET('/v1/campaigns/{campaignId}/audit', { params: { path, query } }));
  }
  return (
    <div class="one-column">
      <SchemaForm schema={AUDIT} submit="Run the audit" send={audit} onDone={setReport}>
        <div role="status">{report && <Verdict report={report} />}</div>
      </SchemaForm>
    </div>
  );
}

export function SettingsScreen() {
  const { patient, path, campaign } = useSeat();
  const [, navigate] = useLocation();
  const readExport = () =>
    unwrap(patient.GET('/v1/campaigns/{campaignId}/export', { params: { path }, parseAs: 'blob' }));
  async function remove() {
    await done(patient.DELETE('/v1/campaigns/{campaignId}', { params: { path, query: { confirm: campaign.id } } }));
    navigate('~/');
    keyring.set(keyring.get().filter((held) => held.campaign?.id !== campaign.id));
  }
  return (
    <div class="stack narrow">
      <Heading title="Settings" />
      <SettingsTabs />
      <Card title="The campaign">
        <Settings />
      </Card>
      <Card title="Audit">
        <p>The audit plays the whole log again with the recorded dice, and shows that no entry or sheet was altered.</p>
        <Audit />
      </Card>
      <Card title="Export or delete">
        <p>
          An export holds the casters, the house rules and the log, but no keys or webhooks. A host can import it on any
          server.
        </p>
        <div class="row">
          <DownloadButton text="Export the campaign" name={`${campaign.id}.ndjson`} read={readExport} />
          <AskFirst
            text="Delete the campaign"
            title={`Delete ${campaign.name}?`}
            warning="Its casters, house rules, keys and log are deleted for good. Only an export can bring them back."
            action={remove}
          />
        </div>
      </Card>
    </div>
  );
}
