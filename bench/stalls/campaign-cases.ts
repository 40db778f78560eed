// Campaigns, keys and parties.
import { MAX_TARGETS } from '../../schemas/play-state.js';
import { MAX_PARTY } from '../../src/campaign/party-time.js';
import { arduin } from '../../src/rules/rulesets/arduin/index.js';
import { times, type Writer } from './largest.js';
import { logCases } from './log-cases.js';
import { largestSheet } from './ruleset-cases.js';
import type { Trial } from './trial.js';

const LARGE_PARTY = 40;
const PASSAGES = 500;
const SHEET = { ...arduin.example.sheet, hp: { max: 100_000 } };
const FIREBALL = { spell: 'Fireball', dice: { check: [19] } };

/** Small requests, a few at a time. */
async function repeated<Result>(count: number, request: () => Promise<Result>): Promise<Result[]> {
  const results = [];
  while (results.length < count)
    results.push(...(await Promise.all(times(Math.min(50, count - results.length), request))));
  return results;
}

export async function campaignCases(trial: Trial, writer: Writer): Promise<void> {
  const send = (request: string, body?: object) => trial.send('Campaigns, keys, notes and free rolls', request, body);
  const { url } = await send('POST /v1/campaigns', { name: writer.text() });
  await send(`PATCH ${url}`, { name: writer.text() });
  const { id } = await send(`POST ${url}/keys`, { name: writer.text(), role: 'player', userId: 'ann' });
  await send(`POST ${url}/notes`, { text: writer.text(10_000) });
  await send(`POST ${url}/rolls`, { dice: '1000d1000', label: writer.text(), note: writer.text(2000) });
  for (const path of [url, `${url}/keys`, '/v1/campaigns?limit=500']) await send(`GET ${path}`);
  await send(`DELETE ${url}/keys/${id}`);
  for (const path of ['/health', '/v1/rulesets']) await trial.send('Descriptions and searches', `GET ${path}`);
}

export async function hostingCases(trial: Trial, writer: Writer): Promise<void> {
  const send = (request: string, body?: object) => trial.send('Provisioner keys, webhooks and metrics', request, body);
  const { url } = await trial.campaign();
  const provisionerId = crypto.randomUUID();
  const key = await send('POST /v1/keys', { name: writer.text(), role: 'provisioner', provisionerId });
  await send(`PUT ${url}/provisioner`, { provisionerId });
  // A name under .invalid is never looked up.
  const webhook = await send(`POST ${url}/webhooks`, {
    name: writer.text(),
    url: 'https://nobody.invalid/'.padEnd(2000, 'x'),
  });
  for (const action of ['test', 'resume']) await send(`POST ${url}/webhooks/${webhook.id}/${action}`, {});
  for (const path of [`${url}/webhooks`, `${url}/me`, '/v1/keys', '/metrics']) await send(`GET ${path}`);
  for (const path of [`${url}/webhooks/${webhook.id}`, `/v1/keys/${key.id}`]) await send(`DELETE ${path}`);
}

export async function partyCases(trial: Trial, writer: Writer): Promise<void> {
  const { url, key } = await trial.campaign();
  const sheet = { ...largestSheet(arduin, writer), ...SHEET };
  const party = [];
  while (party.length < LARGE_PARTY)
    party.push(await trial.prepare(`POST ${url}/casters/arduin`, { name: writer.text(), sheet }));
  const kind = `${LARGE_PARTY} sheets of 500 kB`;
  await trial.send(`${kind}: the list`, `GET ${url}/casters?limit=500`);
  const { entry } = await trial.send(`${kind}: a cast at all`, `POST ${party[0]?.url}/cast`, {
    ...FIREBALL,
    targets: party.map(({ id }) => ({ casterId: id })),
  });
  await trial.send(`${kind}: pass-time`, `POST ${url}/pass-time`, { hours: 8, resting: true });
  await trial.send(`${kind}: undoing that cast`, `POST ${url}/log/${entry.seq}/undo`, {});
  await trial.send('Campaigns, keys, notes and free rolls', 'GET /v1/me', undefined, { key });
  await logCases(trial, url);
}

export async function crowdCases(trial: Trial, writer: Writer): Promise<void> {
  const { url, key } = await trial.campaign();
  const create = () => trial.prepare(`POST ${url}/casters/arduin`, { name: writer.text(), sheet: SHEET });
  const caster = await create();
  await trial.prepare(`POST ${caster.url}/cast`, FIREBALL);
  await repeated(PASSAGES, () => trial.prepare(`POST ${url}/pass-time`, { rounds: 1 }));
  await trial.send(`An undo across ${PASSAGES} passages of time`, `POST ${caster.url}/undo`, {});

  const others = await repeated(MAX_PARTY - 1, create);
  const targets = others.slice(0, MAX_TARGETS).map(({ id }) => ({ casterId: id, saved: true }));
  await trial.send(`A cast at ${MAX_TARGETS} stored casters`, `POST ${caster.url}/cast`, { ...FIREBALL, targets });
  const kind = 'A party of 1,000: lists, pass-time and its undo';
  await trial.send(kind, `GET ${url}/casters?limit=500&q=${encodeURI(writer.letters.trim())}`);
  await trial.send(kind, 'GET /v1/me', undefined, { key });
  await trial.send(kind, `POST ${url}/pass-time`, { hours: 8, resting: true, note: writer.text(2000) });
  const { entry } = await trial.prepare(`POST ${url}/notes`, { text: 'Too soon.' });
  await trial.send(kind, `POST ${url}/log/${entry.seq - 1}/undo`, {});
  await trial.send('A recap', `GET ${url}/recap`);
}
