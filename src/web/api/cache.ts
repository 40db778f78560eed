import { QueryClient } from '@tanstack/preact-query';

// The typed client repeats requests by itself. A service on this machine answers even while the browser is offline.
export const cache = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

/** The first part of a query's key: `live` is what any entry may change, `odds` what only a sheet or a house rule does. */
export type Kind = 'live' | 'odds';

export const campaignQueryKey = (key: string, campaignId: string) => ['live', key, campaignId];

/**
 * A request that is under way may have been answered before the change, so it starts again. One that a screen is still
 * waiting for is first let finish, or a slow phone at a busy table would never have anything to show.
 */
export async function refresh(kind: Kind): Promise<void> {
  const queryKey = [kind];
  const awaited = cache
    .getQueryCache()
    .findAll({ queryKey, type: 'active', fetchStatus: 'fetching', predicate: ({ state }) => state.data === undefined });
  await cache.cancelQueries({ queryKey, predicate: (query) => !awaited.includes(query) });
  await cache.invalidateQueries({ queryKey });
  await cache.invalidateQueries({ queryKey, predicate: (query) => awaited.includes(query) });
}

export const poll = () => cache.invalidateQueries({ queryKey: ['live'] }, { cancelRefetch: false });
