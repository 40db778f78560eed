import { beforeAll, describe, expect, it } from 'vitest';
import { spawnService } from '../support/command.js';
import { listen } from '../support/events.js';
import { range } from '../support/load.js';
import { addLastingWebhook, addWebhook, answering, LOOPBACK, note, startReceiver } from '../support/receiver.js';
import { ADMIN_KEY, freshSettings, serviceAt, useService } from '../support/service.js';
import { oneIn } from '../support/thorough.js';
import { bearer, inParallel, requestHead, send, sendBytes } from '../support/wire.js';

const service = useService(LOOPBACK);

const MARKER = 'zqxmarker';
const HIDDEN = `${MARKER}-lich`;
const SPELL = { name: `${MARKER} bolt`, level: 1 };
const secretly = { visibility: 'gm', note: `${MARKER} note` };

/** A campaign with the marker in every kind of secret. Ann and Bob each own a caster who is not hidden. */
async function campaignOfSecrets(first = async (_table) => {}) {
  const bot = await service.provisioner();
  const table = await service.campaign({ playersMaySupplyDice: true }, bot);
  await first(table);
  const { gm, url } = table;
  const post = async (path, body, client = gm) => (await client.post(path, body).expect(200)).body;
  const undo = ({ seq }) => post(`${url}/log/${seq}/undo`, { note: secretly.note });
  const [ann, bob, viewer] = [
    await table.member('player', 'ann'),
    await table.member('player', 'bob'),
    await table.member('viewer', 'bob'),
  ];
  const anns = await table.caster('arduin', { id: 'anns', ownerId: 'ann' });
  const bobs = await table.caster('arduin', { id: 'bobs', ownerId: 'bob' });
  const hidden = await table.caster('arduin', { id: HIDDEN, name: `${MARKER} lich`, hidden: true, ownerId: MARKER });
  const gone = await table.caster('okeefe', { id: `${MARKER}-gone`, name: MARKER, hidden: true });
  const mark = { addConditions: [{ id: `${MARKER}-mark`, secondsLeft: 30 }] };

  await post(`${anns.url}/cast`, { spell: 'Magic Missile', dice: { check: [19] } }, ann);
  await post(`${hidden.url}/cast`, { spell: SPELL, dice: { check: [19] }, visibility: 'public', note: secretly.note });
  await undo((await post(`${hidden.url}/adjust`, mark)).entry);
  await gm.delete(gone.url).expect(204);
  await undo((await post(`${anns.url}/cast`, { spell: SPELL, ...secretly })).entry);
  await post(`${anns.url}/adjust`, { ...mark, ...secretly });
  await gm.post(`${bobs.url}/adjust`, secretly).set('idempotency-key', 'shared').expect(200);
  await ann.post(`${anns.url}/adjust`, secretly).set('idempotency-key', 'shared').expect(200);
  await gm.patch(anns.url, { name: MARKER, sheet: { modifiers: [{ label: MARKER, value: 1 }] } }).expect(200);
  await undo((await table.log()).at(-1));

  await post(`${hidden.url}/adjust`, mark);
  await undo((await post(`${url}/pass-time`, { casterIds: [HIDDEN, 'bobs'], hours: 1, ...secretly })).items[1].entry);
  const party = await post(`${url}/pass-time`, { hours: 1 });
  await post(`${url}/log/${party.items[0].entry.seq}/undo`, {});

  // Aimed both ways between the seen and the hidden, with a save that is left to the GM.
  const zap = { name: 'Zap', level: 1, savingThrow: { effect: 'special' }, damage: { each: '1', count: { base: 1 } } };
  const works = { dice: { check: [19] } };
  await post(`${bobs.url}/cast`, { spell: zap, targets: [{ casterId: HIDDEN, saved: true }], ...works });
  await post(`${bobs.url}/cast`, { spell: 'Haste', targets: [{ casterId: HIDDEN }], ...works });
  await post(`${bobs.url}/dismiss`, { spell: 'Haste' });
  await post(`${bobs.url}/cast`, { spell: zap, targets: [{ casterId: HIDDEN }], ...works });
  await post(`${hidden.url}/cast`, { spell: zap, targets: [{ casterId: 'bobs' }], ...works });
  await post(`${hidden.url}/counter`, { spell: 'Knock', against: 'bobs', dice: { check: [20] } });
  await post(`${hidden.url}/cast`, { spell: 'Shield', ...works });
  await post(`${hidden.url}/dismiss`, { spell: 'Shield' });
  const shade = await table.caster('arduin', { id: 'shade', name: 'A shade', hidden: true, meta: MARKER });
  await post(`${shade.url}/cast`, { spell: zap, targets: [{ casterId: HIDDEN }], reveal: true, ...works });
  await post(`${url}/rolls`, { dice: '1d20', label: MARKER, ...secretly });
  await post(`${url}/rolls`, { dice: '1d20', label: MARKER, visibility: 'gm' }, ann);
  await post(`${url}/notes`, { text: MARKER, visibility: 'gm' }, ann);
  await post(`${url}/notes`, { text: MARKER, visibility: 'gm', startsSession: true });

  const tables = `${url}/rulesets/arduin/tables`;
  const rows = [{ from: 1, to: 6, text: `${MARKER} row` }];
  await gm.put(`${tables}/${MARKER}-table?create=true`, { dice: '1d6', rows }).expect(200);
  await gm.put(`${tables}/wild-mishap`, { dice: '1d6', rows: [{ ...rows[0], roll: `${MARKER}-table` }] }).expect(200);
  await post(`${tables}/${MARKER}-table/roll`, { casterId: 'bobs', ...secretly });
  await gm.put(`${tables}/${MARKER}-spare?create=true`, { dice: '1d6', rows }).expect(200);
  await gm.delete(`${tables}/${MARKER}-spare`).expect(204);
  const spells = `${url}/rulesets/arduin/spells`;
  await gm.put(`${spells}/${MARKER} doom`, { level: 1, secret: true }).expect(200);
  await post(`${spells}/import`, [{ name: `${MARKER} doom`, level: 2 }]);
  await post(`${spells}/import?secret=true`, [{ name: `${MARKER} spare`, level: 2 }]);
  await gm.delete(`${spells}/${MARKER} spare`).expect(204);
  await post(`${hidden.url}/cast`, { spell: `${MARKER} doom` });
  await gm.post(`${url}/keys`, { name: MARKER, role: 'player', userId: MARKER }).expect(201);
  const bobAsGm = service.as(bot.key, { 'on-behalf-of': 'bob', 'on-behalf-role': 'gm' });
  await bobAsGm.post(`${bobs.url}/adjust`, secretly).set('idempotency-key', 'shared').expect(200);
  await post(`${bobs.url}/adjust`, {}, bob);

  const asBob = { ...bearer(gm.key), 'on-behalf-of': 'bob' };
  const outsiders = {
    player: bearer(bob.key),
    viewer: bearer(viewer.key),
    'GM on behalf of a player': asBob,
    'provisioner on behalf of a player': { ...asBob, ...bearer(bot.key) },
  };
  return { ...table, ann, bob, anns, bobs, hidden, outsiders, entries: await table.log() };
}

let table: Awaited<ReturnType<typeof campaignOfSecrets>>;
beforeAll(async () => {
  table = await campaignOfSecrets();
});

const seqsOf = (entries) => entries.map(({ seq }) => seq);
const publicEntries = () => table.entries.filter(({ visibility }) => visibility === 'public');

describe.each(['player', 'viewer', 'GM on behalf of a player', 'provisioner on behalf of a player'])(
  'what a %s is told',
  (role) => {
    /** Fails if the reply holds the marker, in its body or its headers. */
    async function ask(path, body?, headers = {}) {
      const reply = await send(service.url, {
        path,
        headers: { ...table.outsiders[role], 'content-type': 'application/json', ...headers },
        ...(body && { method: 'POST', payload: JSON.stringify(body) }),
      });
      expect(`${reply.text} ${JSON.stringify(reply.headers)}`.toLowerCase(), path).not.toContain(MARKER);
      return reply;
    }

    it('has only the public entries in the log and the CSV, under any filter', async () => {
      const filters = new Map<string, (entry) => boolean>([['', () => true]]);
      for (const { casterId, action, at, seq, result } of table.entries) {
        if (casterId) filters.set(`casterId=${casterId}`, (entry) => entry.casterId === casterId);
        if (result.spell)
          filters.set(
            `spell=${encodeURI(result.spell.name)}`,
            (entry) => entry.result.spell?.name === result.spell.name,
          );
        filters.set(`action=${action}`, (entry) => entry.action === action);
        filters.set(`outcome=${result.outcome}`, (entry) => entry.result.outcome === result.outcome);
        filters.set(`since=${at}&until=${at}`, (entry) => entry.at === at);
        filters.set(`afterSeq=${seq}`, (entry) => entry.seq > seq);
      }
      const isOfPlace = ([query]) => /^(since|afterSeq)=/.test(query);
      const share = oneIn(5, [...filters].filter(isOfPlace), Object.keys(table.outsiders).indexOf(role));
      const tried = [...[...filters].filter((filter) => !isOfPlace(filter)), ...share];
      await inParallel(tried.length, 16, async (index) => {
        const [query, matches] = tried[index];
        const expected = seqsOf(publicEntries().filter(matches));
        if (!query.startsWith('afterSeq')) expected.reverse();
        const { body } = await ask(`${table.url}/log?${query}`);
        expect([seqsOf(body.items), body.next], query).toEqual([expected, null]);
        const lines = (await ask(`${table.url}/log.csv?${query}`)).text.trim().split('\r\n');
        expect(
          lines.slice(1).map((line) => Number.parseInt(line, 10)),
          query,
        ).toEqual(expected);
      });
    });

    it('does not learn from a cursor that secret entries match a filter', async () => {
      const { body } = await ask(`${table.url}/log?limit=1&casterId=${HIDDEN}`);
      expect(body).toEqual({ items: [], next: null });
      const paged = [];
      for (let query = 'afterSeq=0'; query; ) {
        const { items, next } = (await ask(`${table.url}/log?limit=1&${query}`)).body;
        paged.push(items[0].seq);
        query = next && `cursor=${next}`;
      }
      expect(paged).toEqual(seqsOf(publicEntries()));
    });

    it('finds in the recap only the public casts, and not that a session began in secret', async () => {
      const { body } = await ask(`${table.url}/recap`);
      expect([body.afterSeq, body.items.map(({ casterId, casts }) => `${casterId} ${casts}`)]).toEqual([
        0,
        ['anns 1', 'bobs 3', 'shade 1'],
      ]);
    });

    it('gets 404 for each secret entry', async () => {
      for (const { seq, visibility } of table.entries)
        expect((await ask(`${table.url}/log/${seq}`)).status).toBe(visibility === 'public' ? 200 : 404);
    });

    it('gets the same entries from the events as from the log', async () => {
      const stream = await listen(service.url + table.url, '', { ...table.outsiders[role], 'last-event-id': '0' });
      await stream.reaches(table.entries.length);
      stream.close();
      expect(stream.entries).toEqual((await ask(`${table.url}/log?afterSeq=0`)).body.items);
      expect(stream.others).toEqual([]);
    });

    it("hears of secret changes to nobody else's caster", async () => {
      const headers = { ...table.outsiders[role], 'last-event-id': '0' };
      const stream = await listen(service.url + table.url, '', headers, '?casters=true');
      await stream.reaches(table.entries.length);
      const expected = role === 'viewer' ? [] : [{ event: 'caster', data: '{"casterId":"bobs"}' }];
      await expect.poll(() => stream.others).toEqual(expected);
      stream.close();
    });

    it('finds no secret spell in a menu, and nothing of a table in a simulation', async () => {
      const fumble = { action: 'cast', input: { spell: 'Fireball', metamagic: ['widen'], dice: { check: [1] } } };
      const menu = await ask(`${table.bobs.url}/menu`, {});
      const day = await ask(`${table.bobs.url}/simulate`, { steps: [fumble], runs: 20 });
      const guess = { action: 'cast', input: { spell: `${MARKER.slice(0, -1)} doom` } };
      const guessed = await ask(`${table.bobs.url}/simulate`, { steps: [guess], runs: 1 });
      expect([menu.status, day.status, guessed.status]).toEqual(role === 'viewer' ? [403, 403, 403] : [200, 200, 422]);
      expect((await table.gm.post(`${table.bobs.url}/simulate`, { steps: [fumble], runs: 20 })).text).toContain(MARKER);
    });

    it('sees no salt or used, and changes and followUps only of their own caster', async () => {
      for (const entry of (await ask(`${table.url}/log`)).body.items) {
        const isOwn = role !== 'viewer' && entry.casterId === 'bobs';
        expect(['salt' in entry, 'used' in entry]).toEqual([false, false]);
        expect(['changes' in entry.result, 'followUps' in entry.result]).toEqual([isOwn, isOwn]);
      }
    });

    it('finds no hidden caster, and no sheet of another, in any list', async () => {
      const queries = ['', 'limit=1', 'limit=2', 'cursor=bobs', 'ruleset=okeefe', 'q=lich', `name=${MARKER}+lich`];
      for (const query of [...queries, `ownerId=${MARKER}`, 'ownerId=ann']) {
        const { items = [] } = (await ask(`${table.url}/casters?${query}`)).body;
        for (const other of items.filter(({ id }) => id !== 'bobs'))
          expect(other).toEqual({ id: 'anns', name: 'Mira', ruleset: 'arduin', url: table.anns.url });
      }
      const house = ['options', 'spells', 'tables', 'tables/wild-mishap'].map((end) => `/rulesets/arduin/${end}`);
      for (const path of ['', '/keys', '/audit', '/export', ...house]) await ask(table.url + path);
      for (const path of ['/v1/me', table.anns.url, table.bobs.url, `${table.bobs.url}/spells?q=zq`]) await ask(path);
    });

    it('cannot tell a hidden caster from one that is not there', async () => {
      for (const end of ['', '/spells', '/menu', '/simulate', '/cast', '/cast/preview']) {
        const steps = [{ action: 'adjust' }];
        const body = end.startsWith('/cast') ? { spell: 'Web' } : { '/menu': {}, '/simulate': { steps, runs: 1 } }[end];
        const answerFor = async (id) => {
          const { status, text } = await send(service.url, {
            path: `${table.url}/casters/arduin/${id}${end}`,
            headers: { ...table.outsiders[role], 'content-type': 'application/json', 'if-match': '"1"' },
            ...(body && { method: 'POST', payload: JSON.stringify(body) }),
          });
          return [status, text.replace(id, '')];
        };
        expect(await answerFor(HIDDEN)).toEqual(await answerFor('nobody'));
      }
    });

    it('is offered no secret as the nearest name in an error', async () => {
      const near = MARKER.slice(0, -1);
      const paths = [
        'casters/arduin/%-lich',
        'caster/arduin/%-lich',
        'rulesets/arduin/tables/%-table',
        'rulesets/arduin/spells/%',
      ];
      for (const path of paths)
        expect((await ask(`${table.url}/${path.replace('%', near)}`)).status).toBeGreaterThan(400);
      const inputs = [{ spell: `${near} bolt` }, { dice: { [`${near}-table`]: [] } }, { dice: { other: [1] } }];
      for (const input of inputs) {
        for (const end of ['cast', 'cast/preview'])
          expect((await ask(`${table.bobs.url}/${end}`, { spell: 'Web', ...input })).status).toBeGreaterThanOrEqual(
            400,
          );
      }
    });

    it("does not get another's answer by repeating their Idempotency-Key", async () => {
      const { status } = await ask(`${table.anns.url}/adjust`, secretly, { 'idempotency-key': 'shared' });
      const own = await ask(
        `${table.bobs.url}/adjust`,
        { ...secretly, dice: { none: [] } },
        { 'idempotency-key': 'shared' },
      );
      expect([status, own.body.entry]).toEqual([403, undefined]);
      const repeat = await ask(`${table.bobs.url}/adjust`, secretly, {
        'idempotency-key': 'shared',
        'if-match': '"1"',
      });
      expect(repeat.status).toBe(role === 'viewer' ? 403 : 412);
    });
  },
);

describe('what a webhook is sent', () => {
  it("is a viewer's log and nothing else, or with `gm` the GM's", async () => {
    const [json, discord, all] = [await startReceiver(), await startReceiver(), await startReceiver()];
    const webhooks = [];
    const own = await campaignOfSecrets(async (made) => {
      webhooks.push(await addWebhook(made, json.url), await addWebhook(made, discord.url, { format: 'discord' }));
      webhooks.push(await addWebhook(made, all.url, { visibility: 'gm' }));
    });
    for (const webhook of webhooks) await webhook.becomes({ backlog: 0 });

    // An entry may be sent before or after its undo is written.
    const asWritten = (entries) => entries.map(({ undoneBy, ...entry }) => entry);
    const sentTo = ({ posts }) => asWritten(posts.map((post) => post.json.data));
    const viewers = asWritten(await own.log(await own.member('viewer')));
    expect(sentTo(json)).toEqual(viewers);
    expect(discord.posts).toHaveLength(viewers.length);
    expect(JSON.stringify([json.posts, discord.posts]).toLowerCase()).not.toContain(MARKER);
    expect(sentTo(all)).toEqual(asWritten(own.entries));
  });
});

describe('those who may know', () => {
  it('shows a GM everything, so the marker is really there', () => {
    const marked = table.entries.filter((entry) => JSON.stringify(entry).includes(MARKER));
    expect([...new Set(marked.map(({ action }) => action))].sort()).toEqual([
      'adjust',
      'cast',
      'counter',
      'create-caster',
      'delete-caster',
      'delete-spell',
      'delete-table',
      'dismiss',
      'edit-caster',
      'note',
      'pass-time',
      'roll',
      'roll-table',
      'set-spells',
      'set-table',
      'take-hit',
      'undo',
    ]);
    expect(seqsOf(table.entries)).toEqual(range(1, table.entries.length));
    for (const entry of table.entries)
      expect(entry).toMatchObject({ salt: expect.any(String), used: {}, result: { changes: expect.any(Array) } });
  });

  it("shows a player their own secret entry, but not the GM's secret entries about their caster", async () => {
    const secret = (await table.log(table.ann)).filter(({ visibility }) => visibility === 'gm');
    expect(secret).toMatchObject(['adjust', 'roll', 'note'].map((action) => ({ action, actor: { userId: 'ann' } })));
    expect(secret[0].note).toBe(secretly.note);
    expect(secret[0]).not.toHaveProperty('salt');
    expect((await table.ann.get(table.anns.url).expect(200)).text).toContain(`${MARKER}-mark`);
  });

  it('keeps an entry secret after its caster is revealed, and its undo too', async () => {
    const own = await service.campaign();
    const { url } = await own.caster('arduin', { hidden: true });
    await own.gm.post(`${url}/adjust`, {}).expect(200);
    await own.gm.patch(url, { hidden: false }).expect(200);
    const viewer = await own.member('viewer');
    expect(await own.log(viewer)).toEqual([]);
    for (const seq of [3, 2]) await own.gm.post(`${own.url}/log/${seq}/undo`, {}).expect(200);
    expect(await own.log(viewer)).toEqual([]);
  });
});

describe("the service's own log", () => {
  it("holds no webhook's URL or secret, and nor does an export or a later reply", async ({ onTestFinished }) => {
    const receiver = await startReceiver(answering(500, { location: `/${MARKER}` }, MARKER));
    const server = await spawnService({ ...(await freshSettings()), ...LOOPBACK, LOG_LEVEL: 'trace' });
    onTestFinished(async () => void (await server.stop()));
    const { gm, url, ...own } = await serviceAt(server.url).campaign();
    const address = `${receiver.url}/${MARKER}?token=${MARKER}`;
    const webhook = await addLastingWebhook({ gm, url }, address);
    // Were the first answer kept, the second would repeat it.
    const add = () => gm.post(`${url}/webhooks`, { id: 'twice', url: address }).set('idempotency-key', 'one');
    const { secret } = (await add().expect(201)).body;
    await note({ gm, url });
    await webhook.becomes({ state: 'retrying' });

    const told = [(await add().expect(409)).body, await webhook.state(), await webhook.test(), await webhook.resume()];
    receiver.setDown(true);
    told.push(await webhook.test(), await own.log());
    told.push((await send(server.url, { path: `${url}/export`, headers: bearer(gm.key) })).text);
    await server.stop();
    expect(server.output()).toContain('/webhooks');
    for (const hidden of [MARKER, secret.slice(-20), webhook.secret.slice(-20)])
      expect(JSON.stringify(told) + server.output()).not.toContain(hidden);
  });

  it('holds no key, even at LOG_LEVEL=trace and wherever a client puts one', async ({ onTestFinished }) => {
    const server = await spawnService({ ...(await freshSettings()), LOG_LEVEL: 'trace' });
    onTestFinished(async () => void (await server.stop()));
    const own = await serviceAt(server.url).campaign();
    const keys = [
      ADMIN_KEY,
      (await serviceAt(server.url).provisioner()).key,
      own.gm.key,
      (await own.member('player', 'ann')).key,
    ];
    for (const key of keys) {
      const paths = ['/v1/me', `/v1/me?key=${key}`, `/${key}`, `/%zz${key}`, `/docs/${key}`, `/docs/static/${key}`];
      for (const path of [...paths, `/v1/campaigns/${key}`, `${own.url}/events`, `${own.url}/log.csv`])
        await send(server.url, { path, headers: { ...bearer(key), cookie: key, 'on-behalf-of': key } });
      for (const type of ['application/json', key]) {
        const headers = { ...bearer(key), 'content-type': type };
        await send(server.url, { method: 'POST', path: `${own.url}/keys`, headers, payload: `{"${key}` });
      }
      for (const broken of [{ bad: '\0' }, { long: 'x'.repeat(20_000) }])
        await sendBytes(server.url, requestHead('GET /v1/me', { ...bearer(key), ...broken }));
    }
    await server.stop();

    expect(server.output()).toContain('/v1/me');
    for (const secret of keys.map((key) => key.slice(-20))) {
      expect(server.output().includes(secret), 'as text').toBe(false);
      expect(server.output().includes(Buffer.from(secret).join()), 'as a list of bytes').toBe(false);
    }
  });
});
