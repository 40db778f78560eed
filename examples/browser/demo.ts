// A table to look at: each ruleset's example caster, a few casts in the log, and a key for each role.
import { createClient, unwrap } from '../../src/client/index.js';
import { rulesets } from '../../src/rules/rulesets/index.js';

const PLAYER = 'Robin';
const PLAYERS_RULESETS = ['arduin', 'evisath'];

export async function setDemoTable(baseUrl: string, adminKey: string) {
  const admin = createClient({ baseUrl, key: adminKey });
  const campaign = await unwrap(admin.POST('/v1/campaigns', { body: { name: 'The Sunken Library' } }));
  const gm = createClient({ baseUrl, key: campaign.key });
  const params = { path: { campaignId: campaign.id } };
  await unwrap(gm.PATCH('/v1/campaigns/{campaignId}', { params, body: { playersMaySupplyDice: true } }));

  const casters = [];
  for (const { id, example } of rulesets) {
    // The typed client wants each ruleset's path spelt out, and this loop serves them all.
    const reply = await fetch(`${baseUrl}${campaign.url}/casters/${id}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${campaign.key}`, 'content-type': 'application/json' },
      body: JSON.stringify({
        id: example.id,
        name: example.name,
        sheet: example.sheet,
        ownerId: PLAYERS_RULESETS.includes(id) ? PLAYER : undefined,
      }),
    });
    if (!reply.ok) throw new Error(`${example.name} was not created: ${await reply.text()}`);
    casters.push(gm.caster(`${campaign.url}/casters/${id}/${example.id}`));
  }
  for (const caster of casters) await unwrap(caster.act('cast', { spell: 'Magic Missile' }));

  const keyFor = async (role: 'player' | 'viewer', userId?: string) =>
    (await unwrap(gm.POST('/v1/campaigns/{campaignId}/keys', { params, body: { name: role, role, userId } }))).key;
  return { gm: campaign.key, player: await keyFor('player', PLAYER), viewer: await keyFor('viewer') };
}
