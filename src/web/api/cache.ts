import { QueryClient } from '@tanstack/preact-query';

// The typed client repeats requests by itself. A service on this machine answers even while the browser is offline.
export const cache = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

/** The first part of a query's key: `live` is what any entry may change, `odds` what only a sheet or a house rule does. */
export type Kind = 'live' | 'odds';

/** A request that is under way may have been answered before the change, so it starts again. */
export async function refresh(kind: Kind): Promise<void> {
  await cache.cancelQueries({ queryKey: [kind] });
  await cache.invalidateQueries({ queryKey: [kind] });
}

export const poll = () => cache.invalidateQueries({ queryKey: ['live'] }, { cancelRefetch: false });
