import { unwrap } from '../../client/index.js';
import { done } from '../api/connection.js';
import type { Ruleset } from '../api/rulesets.js';
import { useLive } from '../api/seat.js';
import { useWrite } from '../api/write.js';
import { SchemaForm } from '../forms/form.js';
import type { Schema } from '../forms/schema.js';
import { Button } from '../ui/button.js';
import { Card } from '../ui/page.js';
import { Trouble } from '../ui/trouble.js';
import { HOUSE, useHouse } from './house.js';

const BAN: Schema = { required: ['name'], properties: { name: { title: 'A spell to ban', 'x-spell-name': true } } };

export function Bans({ ruleset }: { ruleset: Ruleset }) {
  const { client, list, one } = useHouse(ruleset);
  const bans = useLive(['bans', ruleset.id], () => unwrap(client.GET(`${HOUSE}/bans`, { params: { path: list } })));
  const lift = useWrite((name: string) => done(client.DELETE(`${HOUSE}/bans/{name}`, one(name))));
  const banned = bans.data?.items ?? [];
  return (
    <Card title="Banned spells">
      <ul class="lines">
        {banned.map(({ name }) => (
          <li key={name} class="spread">
            {name}
            <Button look="quiet" label={`Allow ${name}`} onClick={() => lift.run(name)}>
              Allow
            </Button>
          </li>
        ))}
      </ul>
      <Trouble of={lift} />
      <SchemaForm
        key={banned.length}
        schema={BAN}
        submit="Ban"
        send={({ name }) => unwrap(client.PUT(`${HOUSE}/bans/{name}`, one(`${name}`)))}
      />
    </Card>
  );
}
