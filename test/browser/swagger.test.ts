import { expect, it, onTestFinished } from 'vitest';
import { freePort, startPostgres } from '../../scripts/postgres.js';
import { spawnServer } from '../../scripts/service-process.js';
import { useBrowser } from '../support/browser.js';
import { ADMIN_KEY, emptyDataFolder, scratchFolder } from '../support/service.js';

const newPage = useBrowser();

const DATABASES = {
  'the embedded database': async () => ({ DATA_DIR: scratchFolder() }),
  async PostgreSQL() {
    const postgres = await startPostgres();
    onTestFinished(postgres.destroy);
    return { DATABASE_URL: postgres.url };
  },
};

async function start(settings) {
  const server = await spawnServer(settings);
  onTestFinished(() => server.stop());
  return server;
}

async function authorize(page, key) {
  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  const dialog = page.locator('.modal-ux');
  await dialog.getByRole('textbox').fill(key);
  await dialog.getByText('Authorize', { exact: true }).click();
  await dialog.getByText('Close', { exact: true }).click();
}

/** Follows a link of the guide, executes the example as it stands, and reads the reply off the page. */
async function follow(page, link, operationId) {
  await page.locator('.info').getByRole('link', { name: link }).click();
  const operation = page.locator(`.opblock.is-open[id$="-${operationId}"]`);
  const top = async () => (await operation.boundingBox()).y;
  await expect.poll(top).toBeLessThan(page.viewportSize().height / 2);
  await operation.getByRole('button', { name: 'Execute' }).click();
  const reply = operation.locator('.live-responses-table tbody');
  return {
    status: Number(await reply.locator('.response-col_status').innerText()),
    body: JSON.parse(await reply.locator('.highlight-code pre').innerText()),
  };
}

it('opens an operation from its address, with its example and its named schema', async () => {
  const server = await start({ DATA_DIR: emptyDataFolder() });
  const page = await newPage();
  await page.goto(`${server.url}/docs#/okeefe/playOkeefeCast`);
  const cast = page.locator('#operations-okeefe-playOkeefeCast');
  expect(JSON.parse(await cast.locator('textarea').inputValue())).toMatchObject({ spell: 'Fireball' });
  await cast.getByRole('tab', { name: 'Schema' }).first().click();
  await cast.getByText('OkeefeCastStoredRequest').waitFor();
  await cast.getByText('fromBook', { exact: true }).waitFor();
});

it('leaves no key and no reply on the page, in another tab or in storage after Logout', async () => {
  const server = await start({ DATA_DIR: emptyDataFolder(), ADMIN_KEY });
  const page = await newPage();
  await page.goto(`${server.url}/docs`);
  await authorize(page, ADMIN_KEY);
  const { body: campaign } = await follow(page, 'Create a campaign', 'createCampaign');
  const [otherTab] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open('/docs'))]);
  await follow(otherTab, 'Read the log', 'listEntries');
  const held = (tab) => tab.evaluate(() => document.body.textContent + JSON.stringify([localStorage, sessionStorage]));
  expect(await held(page)).toContain(campaign.key);
  expect(await held(otherTab)).toContain(`Bearer ${ADMIN_KEY}`);

  await page.getByRole('button', { name: 'Authorize', exact: true }).click();
  const reloads = [page, otherTab].map((tab) => tab.waitForEvent('load'));
  await page.locator('.modal-ux').getByText('Logout').click();
  await Promise.all(reloads);
  for (const tab of [page, otherTab]) {
    await tab.locator('.btn.authorize.unlocked').waitFor();
    for (const key of [ADMIN_KEY, campaign.key]) expect(await held(tab)).not.toContain(key);
    expect(await tab.locator('.live-responses-table, .curl-command').count()).toBe(0);
  }
});

it.each(Object.keys(DATABASES))('takes a GM to a first Fireball that outlives a restart, on %s', async (database) => {
  const settings = { ...(await DATABASES[database]()), PORT: String(await freePort()) };
  const server = await start(settings);
  const page = await newPage();
  await page.goto(`${server.url}/docs`);
  await authorize(page, /Admin key.*: (\S+)/.exec(server.output())[1]);

  const campaign = await follow(page, 'Create a campaign', 'createCampaign');
  expect(campaign).toMatchObject({ status: 201, body: { id: 'tuesday', key: expect.any(String) } });
  const wizard = await follow(page, 'Create a caster', 'createArduinCaster');
  expect(wizard).toMatchObject({ status: 201, body: { name: 'Mira', pools: { mana: { current: 56 } } } });

  const { status, body: cast } = await follow(page, 'Cast a spell', 'playArduinCast');
  expect([status, cast.spell.name]).toEqual([200, 'Fireball']);
  expect(cast.rolls[0]).toMatchObject({ notation: '1d20', faces: [cast.check.natural], supplied: false });
  expect(cast.check.target.terms.map(({ value }) => value)).toEqual([11, 2]);
  expect(cast.check.bonus.terms).toMatchObject([{ id: 'will', value: 6 }]);
  expect(cast.costs.mana.total).toBe(8);
  // A mishap may take more than the spell's cost.
  expect(cast.pools.mana.current).toBeLessThanOrEqual(48);

  const log = await follow(page, 'Read the log', 'listEntries');
  expect(log.body.items[0]).toMatchObject({ ...cast.entry, result: { summary: cast.summary } });

  expect(await server.stop()).toBe(0);
  expect((await start(settings)).output()).not.toContain('Admin key');
  await page.reload();
  expect(await follow(page, 'Read the log', 'listEntries')).toEqual(log);
  expect(page.context().pages()).toHaveLength(1);
});
