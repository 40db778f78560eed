// A short evening in each ruleset, with the typed client:
// ADMIN_KEY=... npx tsx examples/evening.ts [URL]
import { createClient, type Schemas, unwrap } from 'castwright/client';

const baseUrl = process.argv[2] ?? 'http://127.0.0.1:3000';
const admin = createClient({ baseUrl, key: process.env.ADMIN_KEY });
const campaign = await unwrap(admin.POST('/v1/campaigns', { body: { name: 'A short evening' } }));

const gm = createClient({ baseUrl, key: campaign.key });
const params = { path: { campaignId: campaign.id } };

/** The same for every ruleset, so it needs only the caster's `url`. */
async function play<Cast extends { spell: unknown }>({ name, url }: Schemas['CasterName'], cast: Cast) {
  const caster = gm.caster(url);
  const { odds } = await unwrap(caster.preview('cast', cast));
  console.log(`${name} has a chance of ${odds.success.fraction}.`);

  const { summary, followUps, entry } = await unwrap(caster.act('cast', cast));
  console.log(summary);

  for (const { action, input } of followUps.slice(0, 1)) {
    console.log((await unwrap(caster.act(action, input, { ifMatch: entry.seq }))).summary);
  }

  const rest = await unwrap(caster.act('pass-time', { hours: 8, resting: true }));
  console.log(rest.summary);

  const path = { ...params.path, seq: rest.entry.seq };
  const body = { note: 'Ambushed before they could sleep.' };
  console.log((await unwrap(gm.POST('/v1/campaigns/{campaignId}/log/{seq}/undo', { params: { path }, body }))).summary);
}

// Each ruleset's own routes are typed to the field, in both directions.
const mira = await unwrap(
  gm.POST('/v1/campaigns/{campaignId}/casters/arduin', {
    params,
    body: {
      name: 'Mira',
      sheet: { classes: [{ class: 'wizard', level: 9 }], abilities: { intelligence: 17 }, will: 6 },
    },
  }),
);
console.log(`Mira has ${mira.pools.mana.current} mana.`);
await play<Schemas['ArduinCastStoredRequest']>(mira, { spell: 'Fireball' });

const ilvane = await unwrap(
  gm.POST('/v1/campaigns/{campaignId}/casters/okeefe', {
    params,
    body: {
      name: 'Ilvane',
      sheet: { level: 9, intelligence: 18, constitution: 12, hp: { max: 24 }, spells: [{ name: 'Web', level: 2 }] },
    },
  }),
);
await play<Schemas['OkeefeCastStoredRequest']>(ilvane, { spell: 'Web' });

const oswin = await unwrap(
  gm.POST('/v1/campaigns/{campaignId}/casters/evisath', {
    params,
    body: { name: 'Oswin', sheet: { level: 5, intelligence: 16, constitution: 12, hp: { max: 14 }, alignment: 'NG' } },
  }),
);
// A near miss, rolled at the table, which the caster is offered the chance to force.
await play<Schemas['EvisathCastStoredRequest']>(oswin, { spell: 'Fireball', dice: { check: [8] } });

const corvin = await unwrap(
  gm.POST('/v1/campaigns/{campaignId}/casters/spellcraft', {
    params,
    body: {
      name: 'Corvin',
      sheet: { level: 6, intelligence: 16, spellcraft: { evocation: 12 }, vitality: 20, book: ['Fireball'] },
    },
  }),
);
await unwrap(
  gm.POST('/v1/campaigns/{campaignId}/casters/spellcraft/{casterId}/prepare', {
    params: { path: { ...params.path, casterId: corvin.id } },
    body: { spells: ['Fireball'] },
  }),
);
await play<Schemas['SpellcraftCastStoredRequest']>(corvin, { spell: 'Fireball' });

const tamsin = await unwrap(
  gm.POST('/v1/campaigns/{campaignId}/casters/enervation', {
    params,
    body: { name: 'Tamsin', sheet: { level: 4, memorized: ['Sleep', 'Web'] } },
  }),
);
await play<Schemas['EnervationCastStoredRequest']>(tamsin, { spell: 'Sleep' });

const audit = await unwrap(gm.GET('/v1/campaigns/{campaignId}/audit', { params }));
console.log(`The audit of campaign ${campaign.id} ${audit.ok ? 'passes' : 'fails'}, with ${audit.entries} entries.`);
