import { useLocation } from 'wouter-preact';
import { keyInLink, signIn } from '../api/keyring.js';
import { SchemaForm } from '../forms/form.js';
import type { Schema, Values } from '../forms/schema.js';
import { Card } from '../ui/page.js';

const KEY: Schema = {
  required: ['key'],
  properties: {
    key: {
      title: 'Link or key',
      description:
        'Players get a link from their GM. The host got the admin key when Castwright first started, and can replace a lost one by setting ADMIN_KEY.',
    },
  },
};

export function SignIn() {
  const [, navigate] = useLocation();
  const send = ({ key }: Values) => signIn(keyInLink(`${key}`.trim()) ?? `${key}`.trim());
  return (
    <Card title="Come to a table">
      <div class="one-column">
        <SchemaForm schema={KEY} submit="Open" send={send} onDone={(path) => navigate(`~${path}`)} />
      </div>
    </Card>
  );
}
