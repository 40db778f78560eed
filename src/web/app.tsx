import { QueryClientProvider } from '@tanstack/preact-query';
import type { ComponentChildren } from 'preact';
import { lazy, Suspense } from 'preact/compat';
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { Link, Route, Router, Switch } from 'wouter-preact';
import { navigate, useHashLocation } from 'wouter-preact/use-hash-location';
import { cache } from './api/cache.js';
import { keyInLink, signIn } from './api/keyring.js';
import { useWrite } from './api/write.js';
import { Campaign } from './campaign/campaign.js';
import { Home } from './home/home.js';
import { Button } from './ui/button.js';
import { Frame, Heading, NotFound } from './ui/page.js';
import { Loading, Trouble } from './ui/trouble.js';

const Playground = lazy(() => import('./lab/playground.js'));

/** Takes a link's key out of the address bar and the history. */
function takeKeyFromAddress(): string | undefined {
  const key = keyInLink(location.href);
  if (key !== undefined) history.replaceState(null, '', '#/');
  return key;
}

function Arrival({ secret, onDone }: { secret: string; onDone: () => void }) {
  const arrive = useWrite(signIn, (path) => {
    navigate(path, { replace: true });
    onDone();
  });
  useEffect(() => arrive.run(secret), [secret]);
  if (!arrive.error) return <Loading />;
  return (
    <Frame>
      <Heading title="That link did not open">
        <Link class="button" href="/" onClick={onDone}>
          Go to the start
        </Link>
      </Heading>
      <Trouble of={arrive} />
    </Frame>
  );
}

function Screens() {
  const [key, setKey] = useState(takeKeyFromAddress);
  useLayoutEffect(() => addEventListener('hashchange', () => setKey((last) => takeKeyFromAddress() ?? last)), []);
  if (key !== undefined) return <Arrival secret={key} onDone={() => setKey(undefined)} />;
  return (
    <Switch>
      <Route path="/" component={Home} />
      <Route path="/campaigns/:id" nest>
        {({ id }) => <Campaign campaignId={id} />}
      </Route>
      <Route path="/try/:id" nest>
        {({ id }) => (
          <Suspense fallback={<Loading />}>
            <Playground key={id} rulesetId={id} />
          </Suspense>
        )}
      </Route>
      <Frame>
        <NotFound />
      </Frame>
    </Switch>
  );
}

/** A part of the app cannot be loaded while the server is away, or once it has been upgraded. */
function LastResort({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary(console.error);
  if (!error) return <>{children}</>;
  return (
    <Frame>
      <Heading title="This screen could not be shown" about="Nothing that was saved is lost.">
        <Button look="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </Heading>
    </Frame>
  );
}

export const App = () => (
  <QueryClientProvider client={cache}>
    <Router hook={useHashLocation}>
      <LastResort>
        <Screens />
      </LastResort>
    </Router>
  </QueryClientProvider>
);
