import { describe, expect, it } from 'vitest';
import { ProblemReply } from '../../schemas/problem.js';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { faultFinder } from '../../src/rules/validation/validate.js';
import { exampleCaster, operationsAt } from '../support/operations.js';
import { ADMIN_KEY, useService } from '../support/service.js';
import { spoiler } from '../support/spoil.js';
import { THOROUGH } from '../support/thorough.js';
import { bearer, inParallel, requestHead, send, sendBytes } from '../support/wire.js';

const service = useService();

const SEED = Number(process.env.SPOIL_SEED ?? 1);
const ROUNDS = Number(process.env.SPOIL_ROUNDS ?? 1);
const REQUESTS_A_ROUND = THOROUGH ? 1000 : 500;
const EXPORTS = 40 * ROUNDS;
const WIDTH = 8;

const problemFaults = faultFinder(ProblemReply);

function faultOf({ status, type, body }) {
  if (status >= 500) return `status ${status}`;
  if (status < 400) return undefined;
  const isProblem = type.startsWith('application/problem+json') && body.status === status && !problemFaults(body);
  return isProblem ? undefined : `status ${status} without a problem document`;
}

const shown = ({ method, path, headers, payload = '' }) =>
  [method, path, JSON.stringify(headers), String(payload)].map((part) => part.slice(0, 400)).join(' ');

/** Sends them all, and fails with each one that was answered badly. One that hangs runs the test out of time. */
async function sendAll(requests) {
  const faults = [];
  const replies = await inParallel(requests.length, WIDTH, async (index) => {
    const reply = await send(service.url, requests[index]).catch((error) => ({ error }));
    const fault = 'error' in reply ? reply.error.message : faultOf(reply);
    if (fault) faults.push(`${fault}: ${shown(requests[index])}`);
    return reply;
  });
  expect(faults).toEqual([]);
  return replies;
}

/** A campaign that holds what the examples name, and an entry of each kind. */
async function furnished() {
  const table = await service.campaign({ playersMaySupplyDice: true, playersMayAdjudicate: true });
  const { gm, url } = table;
  for (const { id, operations } of rulesets) {
    const caster = await table.caster(id, { ...exampleCaster(id), ownerId: 'ann' });
    await gm.post(`${caster.url}/cast`, operations.get('cast').action.example.input).expect(200);
  }
  const house = `${url}/rulesets/arduin`;
  await gm.put(`${house}/spells/Frost%20Dart`, { level: 1 }).expect(200);
  await gm.put(`${house}/tables/minor-mishap`, { dice: '1d2', rows: [{ from: 1, to: 2, text: 'Smoke.' }] }).expect(200);
  await gm.patch(`${house}/options`, { natural20Succeeds: true }).expect(200);
  await gm.patch(`${url}/casters/arduin/mira`, { name: 'Myra', sheet: { will: 7 } }).expect(200);
  const rest = await gm.post(`${url}/pass-time`, { hours: 8, casterIds: ['mira', 'oswin'] }).expect(200);
  await gm.post(`${url}/log/${rest.body.items[0].entry.seq}/undo`, {}).expect(200);
  return table;
}

async function expectSound(url) {
  const { body } = await service.admin.get(`${url}/audit`).expect(200);
  expect(body.ok, `${url}: ${body.reason}`).toBe(true);
  await sendAll(
    ['log?limit=500', 'log.csv', 'casters'].map((end) => ({
      method: 'GET',
      path: `${url}/${end}`,
      headers: bearer(ADMIN_KEY),
    })),
  );
}

describe('spoiled requests', () => {
  it(`answers ${ROUNDS * REQUESTS_A_ROUND} across all operations with no 500, and the audit passes`, {
    timeout: 300_000,
  }, async () => {
    const operations = await operationsAt(service.url);
    const { pick, request } = spoiler(SEED);
    const statuses = new Set();
    for (let round = 0; round < ROUNDS; round++) {
      // What is deleted is deleted elsewhere, so that the other requests still find their casters.
      const [table, doomed] = [await furnished(), await furnished()];
      const callers = [bearer(table.gm.key), bearer(ADMIN_KEY), { ...bearer(table.gm.key), 'on-behalf-of': 'ann' }];
      const requests = Array.from({ length: REQUESTS_A_ROUND }, (_, index) => {
        const operation = operations[(round * REQUESTS_A_ROUND + index) % operations.length];
        if (operation.method === 'DELETE') return request(operation, doomed.id, bearer(ADMIN_KEY));
        const forPlayers = operation.parameters.some(({ name }) => name === 'On-Behalf-Of');
        return request(operation, table.id, forPlayers ? pick(callers) : bearer(ADMIN_KEY));
      });
      for (const reply of await sendAll(requests)) statuses.add(reply.status);
      await expectSound(table.url);
    }
    expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 204, 400, 401, 403, 404, 409, 412, 415, 422]));
    expect({}).not.toHaveProperty('polluted');
  });

  it('refuses a spoiled export whole, or makes of it a campaign that can be read and audited', async () => {
    const table = await furnished();
    const { text } = await send(service.url, { path: `${table.url}/export`, headers: bearer(ADMIN_KEY) });
    const { exportFile } = spoiler(SEED);
    const replies = await sendAll(
      Array.from({ length: EXPORTS }, (_, index) => ({
        method: 'POST',
        path: `/v1/campaigns/import?id=copy-${index}`,
        headers: { ...bearer(ADMIN_KEY), 'content-type': 'application/x-ndjson' },
        payload: exportFile(text),
      })),
    );
    const accepted = replies.filter(({ status }) => status === 201).map(({ body }) => body);
    const stored = await service.db.selectFrom('campaigns').select('id').where('id', 'like', 'copy-%').execute();
    expect(stored.map(({ id }) => id).sort()).toEqual(accepted.map(({ id }) => id).sort());
    expect(accepted.length).toBeGreaterThan(0);
    for (const { url } of accepted) await expectSound(url);
  });

  it.each(['log?limit=1e999', 'log?afterSeq=-Infinity', 'log/Infinity'])(
    'refuses the endless number in %s',
    async (end) => {
      const { gm, url } = await service.campaign();
      await gm.get(`${url}/${end}`).expect(400);
    },
  );

  it('passes the audit when one name is spelt twice among the keys of an object', async () => {
    const table = await service.campaign();
    const spellLists = { wizard: ['Glow'], Wizard: ['Glow', 'Web'] };
    const { url } = await table.caster('arduin', { sheet: { ...exampleCaster('arduin').sheet, spellLists } });
    const spell = { name: 'Glow', level: 1, classLevels: { wizard: 1, Wizard: 3 } };
    await table.gm.post(`${url}/cast`, { spell }).expect(200);
    await table.gm.post(`${url}/prepare`, { class: 'wizard', spells: ['Web'] }).expect(200);
    await expectSound(table.url);
  });

  it.each([
    ['U+0000 in a header', requestHead('GET /v1/me', { 'on-behalf-of': 'a\0b' }), 400],
    ['U+0000 in the path', requestHead('GET /v1/\0'), 400],
    ['a length that is no number', requestHead('POST /v1/rulesets/arduin/cast', { 'content-length': 'ten' }), 400],
    ['headers without end', requestHead('GET /v1/me', { 'if-match': 'x'.repeat(20_000) }), 431],
    ['bytes that are not HTTP', Buffer.from([0x16, 3, 1, 2, 0, 1]), 400],
  ])('answers %s with a problem document', async (_what, bytes, status) => {
    const [head, body] = (await sendBytes(service.url, bytes)).split('\r\n\r\n');
    expect(head).toMatch(`HTTP/1.1 ${status}`);
    expect(faultOf({ status, type: /content-type: (.*)/i.exec(head)[1], body: JSON.parse(body) })).toBeUndefined();
  });
});
