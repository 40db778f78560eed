import { useQueries } from '@tanstack/preact-query';
import { Link } from 'wouter-preact';
import { unwrap } from '../../client/index.js';
import { connect, refusalIn } from '../api/connection.js';
import { forget, type HeldKey, keyring, takeUp } from '../api/keyring.js';
import { AskFirst } from '../ui/dialog.js';
import { Frame, Heading } from '../ui/page.js';
import { RulesetCards } from '../ui/ruleset-cards.js';
import { ROLE_NAMES } from '../words.js';
import { Hosting } from './hosting.js';
import { SignIn } from './sign-in.js';

type Checked = HeldKey & { isRefused: boolean };

/** A key that is refused is kept, since another server, such as the demo, may have this address for now. */
function useCheckedKeys(): Checked[] {
  const keys = keyring.use();
  const checks = useQueries({
    queries: keys.map(({ key }) => ({
      queryKey: ['live', key, '/me'],
      queryFn: () => unwrap(connect(key).client.GET('/v1/me')),
    })),
  });
  return keys.map((held, index) => ({
    ...held,
    campaign: checks[index]?.data?.campaign ?? held.campaign,
    isRefused: refusalIn(checks[index]?.error)?.status === 401,
  }));
}

const nameOf = ({ campaign, role, userId }: HeldKey) =>
  campaign
    ? `${campaign.name}, as ${userId ?? ROLE_NAMES[role]}`
    : role === 'admin'
      ? 'The admin key'
      : 'A provisioner key';

function HeldKeys({ keys }: { keys: Checked[] }) {
  return (
    <details class="card">
      <summary>Keys that this browser keeps</summary>
      <ul class="lines">
        {keys.map((held) => (
          <li key={held.key} class="spread">
            <span>
              {nameOf(held)} {held.isRefused && <span class="tag bad">Not known to this server</span>}
            </span>
            <AskFirst
              text="Forget"
              label={`Forget ${nameOf(held)}`}
              title="Forget this key?"
              warning="This browser will need the key or its link again, and the server cannot show either a second time."
              action={async () => forget(held.key)}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Home() {
  const keys = useCheckedKeys();
  const good = keys.filter(({ isRefused }) => !isRefused);
  const admin = good.find(({ role }) => role === 'admin');
  const host = admin ?? good.find(({ role }) => role === 'provisioner');
  // The host's own list has every campaign already.
  const seats = good.filter(({ campaign, role }) => campaign && !(admin && role === 'gm'));

  return (
    <Frame>
      <Heading
        title="Magic that can go wrong"
        about="Castwright keeps the pools, shows the odds, rolls the mishaps and logs every die."
      />
      {host && <Hosting held={host} />}
      {seats.length > 0 && (
        <section class="stack">
          <h2>Your tables</h2>
          <ul class="cards">
            {seats.map(({ isRefused, ...held }) => (
              <li key={held.key} class="card stack close opens">
                <Link class="name" href={`/campaigns/${held.campaign?.id}`} onClick={() => takeUp(held)}>
                  {held.campaign?.name}
                </Link>
                <small>As {held.userId ?? ROLE_NAMES[held.role]}</small>
              </li>
            ))}
          </ul>
        </section>
      )}
      {good.length === 0 && <SignIn />}
      <section class="stack">
        <div>
          <h2>Try a magic system</h2>
          <p class="soft">
            Cast a few spells, or see whether a house rule is too harsh. It needs no key, and stores nothing.
          </p>
        </div>
        <RulesetCards base="/try" />
      </section>
      {good.length > 0 && <SignIn />}
      {keys.length > 0 && <HeldKeys keys={keys} />}
      <p class="row soft">
        <a href="docs">The API, for bots and VTT modules</a> · <a href="licences.txt">Licences</a>
      </p>
    </Frame>
  );
}
