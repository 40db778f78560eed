import { describe, expect, it } from 'vitest';
import { eventually, personAt, seating, useApp } from '../support/app.js';
import { behindNginx } from '../support/nginx.js';
import { ADMIN_KEY, useService } from '../support/service.js';

const service = useService();
const open = useApp();
const seated = seating(service, open);

function gate() {
  let open = () => {};
  return { opened: new Promise<void>((resolve) => (open = resolve)), open };
}

/** Each cast reaches the service. While `fault` is set, that is done to its reply. */
async function withFaults() {
  const seat = await seated('arduin');
  const network = { fault: undefined };
  await seat.person.page.route('**/cast', async (route) => {
    const { fault } = network;
    const response = await route.fetch();
    await (fault ? fault(route) : route.fulfill({ response }));
  });
  await seat.person.pick('Magic Missile');
  return { ...seat, network };
}

describe('a bad network', () => {
  it.each([
    ['is lost', (route) => route.abort('connectionreset')],
    ['is a 502', (route) => route.fulfill({ status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' })],
  ])('counts a cast once when every reply %s, and says so in plain words', async (_what, fault) => {
    const { person, network, inputs } = await withFaults();
    network.fault = fault;
    await person.form.press('Cast');
    await person.form.sees('The server did not answer');
    // The second press is held until the first notice has gone, or that could be taken for its own.
    const noticeGone = gate();
    network.fault = (route) => noticeGone.opened.then(() => fault(route));
    await person.form.press('Cast');
    await person.form.lacks('The server did not answer');
    noticeGone.open();
    await person.form.sees('The server did not answer');
    expect(await person.page.locator('main').innerText()).not.toMatch(/TypeError|502|Gateway/);

    network.fault = undefined;
    await person.press('Try again');
    await person.result.sees('Magic Missile');
    expect(await inputs()).toHaveLength(1);
    await eventually(() => person.pool('Mana')).toBe(55);
  });

  it('counts a cast once when its reply is lost and the other button for the dice is pressed', async () => {
    const { person, network, inputs } = await withFaults();
    await person.tick('Own dice');
    await person.form.press('Cast');
    await person.dialog.fill('d20', 15);
    network.fault = (route) => route.abort('connectionreset');
    await person.press('Let the server roll the rest');
    await person.dialog.sees('The server did not answer');
    await eventually(() => person.pool('Mana')).toBe(55);
    network.fault = undefined;
    await person.press('Use these dice');
    await person.form.sees('Your last press did go through');
    expect(await inputs()).toHaveLength(1);
    await person.form.press('Cast');
    await person.throws(15);
    expect(await inputs()).toHaveLength(2);
  });

  it('does not take a follow-up that someone else took while this screen was out of date', async () => {
    const before = (page) => page.route('**/events*', () => {});
    const pendingSaves = [{ label: 'Mira fails the save', input: { damage: 3 }, secondsLeft: 6 }];
    const { person, table, caster } = await seated('arduin', { sheet: { hp: { max: 20 }, pendingSaves }, before });
    await table.gm.post(`${caster.url}/adjust`, { damage: 3 }).expect(200);
    await person.press('Mira fails the save');
    await person.lacks('What next?');
    expect((await table.gm.get(caster.url)).body.sheet.hp.current).toBe(17);
  });

  it('makes one campaign when the reply to its making is lost, and opens it', async () => {
    const host = await open(service.url, ADMIN_KEY);
    const loseReply = (route) => route.fetch().then(() => route.abort('connectionreset'));
    await host.press('New campaign');
    await host.dialog.fill('Name', 'Only once');
    await host.page.route('**/v1/campaigns', loseReply, { times: 1 });
    await host.dialog.press('Start');
    await host.dialog.sees('The server did not answer');
    await host.dialog.press('Start');
    await host.sees('Nobody is at the table yet');
    const { items } = (await service.admin.get('/v1/campaigns?limit=500').expect(200)).body;
    expect(items.filter(({ name }) => name === 'Only once')).toHaveLength(1);
  });

  it('is busy while a reply hangs, ignores presses, and then asks again by itself', async () => {
    const { person, network, inputs } = await withFaults();
    network.fault = () => {
      network.fault = undefined;
    };
    await person.form.press('Cast');
    await eventually(() => person.form.button('Cast').getAttribute('aria-busy')).toBe('true');
    await person.form.button('Cast').click();
    await person.result.sees('Magic Missile');
    expect(await inputs()).toHaveLength(1);
  });

  it('shows a slow first reply although an entry came meanwhile, and then catches up', async () => {
    const table = await service.campaign();
    await table.caster('arduin');
    const [first, later] = [gate(), gate()];
    let reads = 0;
    const before = (page) =>
      page.route('**/casters?*', async (route) => {
        const response = await route.fetch();
        await (reads++ === 0 ? first : later).opened;
        await route.fulfill({ response });
      });
    const person = await open(service.url, table.gm.key, { before });
    await eventually(() => reads).toBe(1);
    await table.caster('evisath', { name: 'A latecomer' });
    await person.feed.sees('A latecomer');

    first.open();
    await person.card('Mira').sees('Mana');
    later.open();
    await person.card('A latecomer').sees('A latecomer');
    await person.page.unrouteAll({ behavior: 'ignoreErrors' });
  });
});

describe('the live feed', () => {
  it('reaches seven tabs of one browser, and leaves each a connection to cast on', async () => {
    const { person, inputs } = await seated('arduin');
    const tabs = [person];
    while (tabs.length < 7) {
      const [page] = await Promise.all([
        person.page.context().waitForEvent('page'),
        person.page.evaluate(() => void window.open(location.href, '_blank', 'noopener')),
      ]);
      tabs.push(personAt(page));
      await tabs.at(-1).sees('Find a spell');
    }
    await tabs[3].pick('Magic Missile');
    await tabs[3].form.press('Cast');
    for (const tab of tabs) await eventually(() => tab.pool('Mana')).toBe(55);
    expect(await inputs()).toHaveLength(1);
  });

  it('goes on in a tab whose neighbour took the stream and was closed', async () => {
    const { person, table } = await seated('arduin');
    const [page] = await Promise.all([
      person.page.context().waitForEvent('page'),
      person.page.evaluate(() => void window.open(location.href, '_blank', 'noopener')),
    ]);
    await personAt(page).sees('Find a spell');
    await page.close();
    await table.gm.post(`${table.url}/notes`, { text: 'The door creaks.' }).expect(200);
    await person.feed.sees('The door creaks.');
  });

  it('streams through nginx, below a prefix', async () => {
    const url = await behindNginx(service.url);
    let opened;
    const before = (page) => {
      opened = page.waitForResponse(/\/magic\/v1\/.*\/events/);
    };
    const { person, table } = await seated('arduin', { url, before });
    await opened;
    // A tab with a stream never polls, and the first note outlasts the read that follows the opening.
    for (const text of ['The door creaks.', 'Something comes in.']) {
      await table.gm.post(`${table.url}/notes`, { text }).expect(200);
      await person.feed.sees(text);
    }
    await person.pick('Magic Missile');
    await person.form.press('Cast');
    await eventually(() => person.pool('Mana')).toBe(55);
    await person.lacks('The connection is lost');
  });
});
