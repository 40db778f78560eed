// The frame around a campaign's screens: its key, its navigation and its live updates.
import { useQuery } from '@tanstack/preact-query';
import { BookOpen, ChartColumn, KeyRound, type LucideIcon, ScrollText, Settings, Users } from 'lucide-preact';
import { lazy, Suspense } from 'preact/compat';
import { useEffect, useMemo } from 'preact/hooks';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter-preact';
import { unwrap } from '../../client/index.js';
import { campaignQueryKey } from '../api/cache.js';
import { connect, refusalIn } from '../api/connection.js';
import { type HeldKey, keyOfTab, keyring, opens } from '../api/keyring.js';
import { useLiveUpdates } from '../api/live.js';
import { SeatContext, seatOf, useSeat } from '../api/seat.js';
import { SignIn } from '../home/sign-in.js';
import { LogScreen } from '../log/log-screen.js';
import { RecapScreen } from '../log/recap-screen.js';
import { Frame, Heading } from '../ui/page.js';
import { Loaded, Loading } from '../ui/trouble.js';
import { ROLE_NAMES } from '../words.js';
import { CasterScreen } from './caster-screen.js';
import { PartyScreen } from './party-screen.js';

const RareScreens = lazy(() => import('./rare-screens.js'));

type Place = [href: string, name: string, icon: LucideIcon];
const PARTY: Place = ['/', 'Party', Users];
const RECORD: Place[] = [
  ['/log', 'Log', ScrollText],
  ['/recap', 'Recap', ChartColumn],
];
const FOR_GMS: Place[] = [
  ['/rules', 'Rules', BookOpen],
  ['/players', 'Players', KeyRound],
  ['/settings', 'Settings', Settings],
];

function Navigation({ isGm, role }: { isGm: boolean; role: HeldKey['role'] }) {
  const [location] = useLocation();
  const places = [...(role === 'viewer' ? [] : [PARTY]), ...RECORD, ...(isGm ? FOR_GMS : [])];
  const [here] = places.findLast(([href]) => location.startsWith(href)) ?? [];
  return (
    <nav class="places" aria-label="Campaign">
      {places.map(([href, name, Icon]) => (
        <Link key={href} href={href} aria-current={href === here ? 'page' : undefined}>
          <Icon aria-hidden />
          {name}
        </Link>
      ))}
    </nav>
  );
}

function Screens() {
  const { role } = useSeat();
  return (
    <Switch>
      <Route path="/log" component={LogScreen} />
      <Route path="/recap" component={RecapScreen} />
      {role === 'viewer' && <Redirect to="/log" replace />}
      <Route path="/" component={PartyScreen} />
      <Route path="/casters/:id">{({ id }) => <CasterScreen key={id} casterId={id} />}</Route>
      <Suspense fallback={<Loading />}>
        <RareScreens />
      </Suspense>
    </Switch>
  );
}

function Seated({ held, campaignId }: { held: HeldKey; campaignId: string }) {
  const connection = useMemo(() => connect(held.key), [held.key]);
  const isStreamLost = useLiveUpdates(connection.patient, campaignId);
  const campaign = useQuery({
    queryKey: campaignQueryKey(held.key, campaignId),
    // A viewer may read the campaign only as a part of its own key.
    queryFn: async () =>
      (held.campaign && (await unwrap(connection.client.GET('/v1/me'))).campaign) ??
      unwrap(connection.client.GET('/v1/campaigns/{campaignId}', { params: { path: { campaignId } } })),
  });
  useEffect(() => keyOfTab.set(held.key), [held.key]);

  const isLost = !refusalIn(campaign.error) && (isStreamLost || campaign.isRefetchError);
  const seat = campaign.data && seatOf(held, connection, campaign.data);
  const bar = (
    <>
      {seat && <Navigation {...seat} />}
      <span class="tag who">{held.userId ?? ROLE_NAMES[held.role]}</span>
    </>
  );
  return (
    <Frame name={seat?.campaign.name} bar={bar}>
      <div role="status">
        {isLost && (
          <p class="notice warn">The connection is lost, and what you see may be out of date. Reconnecting…</p>
        )}
      </div>
      <Loaded query={campaign}>
        {() => (
          <SeatContext.Provider value={seat}>
            <Screens />
          </SeatContext.Provider>
        )}
      </Loaded>
      {refusalIn(campaign.error)?.status === 401 && <SignIn />}
    </Frame>
  );
}

export function Campaign({ campaignId }: { campaignId: string }) {
  const fitting = keyring.use().filter((held) => opens(held, campaignId));
  const own = keyOfTab.use();
  const held = fitting.find(({ key }) => key === own) ?? fitting[0];
  if (held) return <Seated key={`${held.key} ${campaignId}`} held={held} campaignId={campaignId} />;
  return (
    <Frame>
      <div class="stack narrow">
        <Heading title="This campaign needs a key" about="Open the link that your GM sent you, or paste it here." />
        <SignIn />
      </div>
    </Frame>
  );
}
