import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { operationsAt, readyInTurn } from '../support/operations.js';
import { ADMIN_KEY, useService } from '../support/service.js';

const service = useService();
const newPage = useBrowser();

async function openDocs(page, hash = '') {
  const key = { name: 'key', schema: { type: 'http', scheme: 'bearer' }, value: ADMIN_KEY };
  await page.addInitScript((authorized) => localStorage.setItem('authorized', authorized), JSON.stringify({ key }));
  await page.goto(`${service.url}/docs${hash}`);
  await page
    .locator(hash ? '.execute' : '.opblock-tag')
    .first()
    .waitFor();
  return page;
}

/** One operation, without its replies. The page goes through its whole document at each click, which would take minutes. */
function documentOf({ openapi, servers, paths, components }, { path, method }) {
  const { responses, ...operation } = paths[path][method.toLowerCase()];
  const schemas = {};
  (function gather(part) {
    for (const [, name] of JSON.stringify(part).matchAll(/#\/components\/schemas\/(\w+)/g)) {
      if (name in schemas) continue;
      schemas[name] = components.schemas[name];
      gather(schemas[name]);
    }
  })(operation);
  const { securitySchemes } = components;
  return {
    openapi,
    servers,
    paths: { [path]: { [method.toLowerCase()]: operation } },
    components: { securitySchemes, schemas },
  };
}

/** Runs in the page. */
async function showAndExecute([part, tag, id, type]) {
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const find = (selector) => document.querySelector<HTMLInputElement>(`[id$="-${id}"] ${selector}`);
  function enter(control, value, event) {
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(control), 'value').set.call(control, value);
    control.dispatchEvent(new Event(event, { bubbles: true }));
    return pause();
  }
  if (!find('.execute')) {
    globalThis.ui.specActions.updateJsonSpec(part);
    globalThis.ui.layoutActions.show(['operations-tag', tag], true);
    globalThis.ui.layoutActions.show(['operations', tag, id], true);
  }
  while (!find('.opblock-body:not(:has(.opblock-loading-animation)) .execute')) await pause();
  await pause();
  const types = find('.body-param-content-type select');
  if (types && types.value !== type) await enter(types, type, 'change');
  const confirm = find('[data-param-name="confirm"] input');
  if (confirm) await enter(confirm, 'tuesday', 'input');
  // A typed parameter is taken only after a while.
  while (confirm && !JSON.stringify(globalThis.ui.getState().getIn(['spec', 'meta'])).includes('query.confirm'))
    await pause();
  find('.execute').click();
}

it('has an example that works, as the page renders it, for every operation and media type', async () => {
  const page = await newPage();
  await page.addInitScript(() =>
    addEventListener('load', () => {
      const start = globalThis.SwaggerUIBundle;
      globalThis.SwaggerUIBundle = Object.assign((config) => (globalThis.ui = start(config)), start);
    }),
  );
  await openDocs(page);
  await page.addStyleTag({ content: 'body { display: none }' });
  const whole = (await service.open.get('/docs/json')).body;
  for await (const operation of readyInTurn(await operationsAt(service.url), service.admin)) {
    const { operationId, tags, method, bodies } = operation;
    const types = bodies.filter(({ example }) => example !== undefined).map(({ type }) => type);
    for (const type of bodies.length ? types : [undefined]) {
      const [response] = await Promise.all([
        page.waitForResponse((each) => each.request().method() === method && !each.url().includes('/docs')),
        page.evaluate(showAndExecute, [documentOf(whole, operation), tags[0], operationId, type]),
      ]);
      expect(response.ok() || (await response.text()), `${operationId} ${type}`).toBe(true);
      expect(response.request().headers()['content-type'], operationId).toBe(type);
    }
  }
}, 600_000);

describe('an operation of a campaign', () => {
  async function open(tag, id, campaign, options?) {
    const page = await openDocs(await newPage(options), `#/${tag}/${id}`);
    const field = page.locator('[data-param-name="campaignId"] input');
    await field.fill(campaign.id);
    await field.blur();
    return { page, execute: page.locator('.execute'), reply: page.locator('.live-responses-table tbody') };
  }

  it('casts once on a double click, and keeps the reply', async () => {
    const table = await service.campaign();
    await table.caster('arduin', { id: 'mira' });
    const { page, execute, reply } = await open('arduin', 'playArduinCast', table);
    await execute.hover({ position: { x: 20, y: 10 } });
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await reply.getByText('"summary"').waitFor();
    }
    await page.waitForLoadState('networkidle');
    expect((await table.log()).map(({ action }) => action)).toEqual(['create-caster', 'cast']);
  });

  it('imports a picked file, byte for byte', async () => {
    const table = await service.campaign();
    const { page, execute, reply } = await open('House rules', 'importCampaignSpells', table);
    const buffer = Buffer.from('\uFEFFname,level\nFée,2\n', 'utf16le');
    await page.getByLabel('Send a file').setInputFiles({ name: 'a.CSV', mimeType: 'application/vnd.ms-excel', buffer });
    await execute.click();
    await reply.waitFor();
    expect((await table.gm.get(`${table.url}/rulesets/arduin/spells`)).body.items).toMatchObject([{ name: 'Fée' }]);
  });

  it('imports a picked export', async () => {
    const table = await service.campaign();
    await table.caster();
    const { text } = await table.gm.get(`${table.url}/export`).buffer();
    await table.gm.delete(`${table.url}?confirm=${table.id}`).expect(204);
    const page = await openDocs(await newPage(), '#/Log/importCampaign');
    const file = { name: 'a.ndjson', mimeType: '', buffer: Buffer.from(text) };
    await page.getByLabel('Send a file').setInputFiles(file);
    await page.locator('.execute').click();
    await page.locator('.live-responses-table tbody').waitFor();
    expect((await service.admin.get(`${table.url}/log`).expect(200)).body.items).toHaveLength(1);
  });

  it('downloads the CSV with its byte order mark', async () => {
    const table = await service.campaign();
    const { page, execute, reply } = await open('Log', 'downloadLog', table);
    await execute.click();
    const [download] = await Promise.all([page.waitForEvent('download'), reply.getByText('Download file').click()]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\uFEFFseq,/);
  });

  it('fits a phone, and starts an entry with its seq and summary', async () => {
    const table = await service.campaign();
    await table.caster();
    const phone = { isMobile: true, viewport: { width: 390, height: 800 } };
    const { page, execute, reply } = await open('Log', 'listEntries', table, phone);
    await execute.click();
    const lines = (await reply.locator('.highlight-code pre').innerText()).split('\n');
    expect(lines.slice(0, 11).join()).toMatch(/"seq".*"summary"/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
