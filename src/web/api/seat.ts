// One key's place at one campaign.
import { useQuery } from '@tanstack/preact-query';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type Schemas, unwrap } from '../../client/index.js';
import { campaignQueryKey } from './cache.js';
import { allPages, type connect } from './connection.js';
import type { HeldKey } from './keyring.js';

export type Campaign = Schemas['Campaign'];

export function seatOf(held: HeldKey, connection: ReturnType<typeof connect>, campaign: Campaign) {
  const isGm = held.role !== 'player' && held.role !== 'viewer';
  return {
    ...held,
    ...connection,
    campaign,
    isGm,
    path: { campaignId: campaign.id },
    may: {
      supplyDice: isGm || campaign.playersMaySupplyDice,
      adjudicate: isGm || campaign.playersMayAdjudicate,
      editSheets: isGm || (held.role === 'player' && campaign.playersMayEditSheets),
    },
  };
}

export type Seat = ReturnType<typeof seatOf>;

export const SeatContext = createContext<Seat | undefined>(undefined);
export const useSeat = () => useContext(SeatContext) as Seat;

/** What is read with the seat's key, and read again whenever the campaign changes. */
export function useLive<Data>(name: unknown[], read: (seat: Seat) => Promise<Data>, refetchInterval?: number) {
  const seat = useSeat();
  return useQuery({
    queryKey: [...campaignQueryKey(seat.key, seat.campaign.id), ...name],
    queryFn: () => read(seat),
    refetchInterval,
  });
}

export const useCasters = () =>
  useLive(['casters'], async ({ client, path, role }) => {
    if (role === 'viewer') return [];
    const casters = await allPages((cursor) =>
      unwrap(client.GET('/v1/campaigns/{campaignId}/casters', { params: { path, query: { cursor, limit: 100 } } })),
    );
    return casters.sort((a, b) => a.name.localeCompare(b.name));
  });

export const useCaster = (casterId: string) =>
  useLive(['caster', casterId], async ({ client, path }) => {
    const read = client.GET('/v1/campaigns/{campaignId}/casters/{casterId}', {
      params: { path: { ...path, casterId } },
    });
    return { caster: await unwrap(read), etag: (await read).response.headers.get('etag') ?? undefined };
  });

export const useKeys = () =>
  useLive(['keys'], async ({ client, path, isGm }) => {
    if (!isGm) return [];
    return (await unwrap(client.GET('/v1/campaigns/{campaignId}/keys', { params: { path } }))).items;
  });

/** Their state changes without an entry, so it is also asked for. */
const WEBHOOKS_EVERY_MS = 2000;

export const useWebhooks = () =>
  useLive(
    ['webhooks'],
    async ({ client, path }) =>
      (await unwrap(client.GET('/v1/campaigns/{campaignId}/webhooks', { params: { path } }))).items,
    WEBHOOKS_EVERY_MS,
  );

export const useOptions = (ruleset: string) =>
  useLive(['options', ruleset], ({ client, path }) =>
    unwrap(
      client.GET('/v1/campaigns/{campaignId}/rulesets/{ruleset}/options', { params: { path: { ...path, ruleset } } }),
    ),
  );
