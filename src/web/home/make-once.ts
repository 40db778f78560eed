import { type Schemas, unwrap } from '../../client/index.js';
import { connect, refusalIn } from '../api/connection.js';
import type { Once } from '../api/write.js';

type Created = Schemas['CreatedCampaign'];

/**
 * The making of a campaign takes no idempotency key, since its reply holds a secret. So the campaign's id is made of
 * that key. If it is taken, an earlier press went through and its reply was lost, and the GM needs another key.
 */
export async function makeOnce(hostKey: string, once: Once, make: (id: string) => Promise<Created>): Promise<Created> {
  const campaignId = once['Idempotency-Key']
    .split('-', 2)
    .map((part) => Number(part).toString(36))
    .join('-');
  try {
    return await make(campaignId);
  } catch (error) {
    if (refusalIn(error)?.status !== 409) throw error;
    const { client } = connect(hostKey);
    const params = { path: { campaignId } };
    const campaign = await unwrap(client.GET('/v1/campaigns/{campaignId}', { params }));
    const body = { name: 'GM key', role: 'gm' } as const;
    const { key } = await unwrap(client.POST('/v1/campaigns/{campaignId}/keys', { params, body }));
    return { ...campaign, key };
  }
}
