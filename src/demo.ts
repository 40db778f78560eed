// `--demo`: a campaign to look at, in a database that lasts only as long as the process.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient, unwrap } from './client/index.js';
import type { Registry } from './rules/registry.js';

const CAMPAIGN = { id: 'castwright-demo', name: 'The Sunken Library' };
const PLAYERS = ['Robin', 'Sam', 'Alex'] as const;
const FIRST_SPELL = 'Magic Missile';
/** For an example sheet that leaves them out, so that damage has somewhere to land. */
const HIT_POINTS = { hp: { max: 20 } };

/** Settings that keep the demo away from the user's own database and admin key. */
export function throwawaySettings() {
  const folder = mkdtempSync(join(tmpdir(), 'castwright-demo-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  // Closing the terminal would otherwise end the process with no `exit` event.
  process.on('SIGHUP', () => process.emit('SIGTERM'));
  return { DATA_DIR: folder, DATABASE_URL: undefined, ADMIN_KEY: undefined };
}

/** Seats each ruleset's example caster, lets each cast once, and returns a GM's key and a player's. */
export async function fillDemo(baseUrl: string, adminKey: string, registry: Registry) {
  const { key } = await unwrap(createClient({ baseUrl, key: adminKey }).POST('/v1/campaigns', { body: CAMPAIGN }));
  const gm = createClient({ baseUrl, key });
  const path = { campaignId: CAMPAIGN.id };
  await unwrap(gm.PATCH('/v1/campaigns/{campaignId}', { params: { path }, body: { playersMaySupplyDice: true } }));

  const casters = [];
  for (const [index, { id, example, schemas }] of registry.all.entries()) {
    const sheet = { ...('hp' in schemas.sheet.properties && HIT_POINTS), ...example.sheet };
    const body = { name: example.name, sheet, ownerId: PLAYERS[index % PLAYERS.length] };
    const params = { path: { ...path, ruleset: id } };
    casters.push(await unwrap(gm.POST('/v1/campaigns/{campaignId}/casters/{ruleset}', { params, body })));
  }
  // A host's own ruleset may refuse this spell, and its caster then simply has not cast yet.
  for (const { url } of casters) await gm.caster(url).act('cast', { spell: FIRST_SPELL });

  const body = { name: PLAYERS[0], role: 'player', userId: PLAYERS[0] } as const;
  const player = await unwrap(gm.POST('/v1/campaigns/{campaignId}/keys', { params: { path }, body }));
  return { gm: key, player: player.key };
}
