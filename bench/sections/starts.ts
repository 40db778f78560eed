// What is waited for before anything is played: the service's start, the app's first load, and the API's document.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../../scripts/chromium.js';
import { mediansOf, millisecondsOf, printTable, whole } from '../measure.js';
import { RELEASE, releasedFolder } from '../released.js';
import { makeTable, type Server, startProduct, startReleased } from '../servers.js';

/** Lighthouse's "slow 4G" and its phone, which is four times slower than this machine. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true };
const CPU_SLOWDOWN = 4;

declare const document: { body?: { textContent: string } };
const showsTheParty = () => document.body?.textContent.includes('Corvin');

function starting(start: typeof startReleased, folderOf: () => string) {
  return async () => {
    const began = performance.now();
    const server = await start({ DATA_DIR: folderOf() });
    const ms = performance.now() - began;
    await server.stop();
    return ms;
  };
}

async function appLoads(server: Server): Promise<string[][]> {
  const { key } = await makeTable(server, 'phone', 5);
  const browser = await launchChromium();
  const visited = await browser.newContext(PHONE);
  async function opening(context: typeof visited) {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', NETWORK);
    await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    const ms = await millisecondsOf(async () => {
      await page.goto(`${server.url}/#key=${key}`, { waitUntil: 'commit' });
      await page.waitForFunction(showsTheParty, undefined, { polling: 20 });
    });
    await page.close();
    return ms;
  }
  const { first, later } = await mediansOf({
    first: async () => opening(await browser.newContext(PHONE)),
    later: () => opening(visited),
  }).finally(() => browser.close());
  return [
    ['The app on a slow phone, until the party shows: the first visit', whole(first), ''],
    ['A later visit', whole(later), ''],
  ];
}

export async function starts(): Promise<void> {
  releasedFolder();
  const folder = await mkdtemp(join(tmpdir(), 'castwright-bench-'));
  let made = 0;
  const rows = [];
  for (const [name, folderOf] of [
    ['The first start, which makes the embedded database', (side: string) => join(folder, `${side}${++made}`)],
    ['A later start', (side: string) => join(folder, side)],
  ] as const) {
    const { now, before } = await mediansOf({
      now: starting(startProduct, () => folderOf('now')),
      before: starting(startReleased, () => folderOf('before')),
    });
    rows.push([name, whole(now), whole(before)]);
  }

  const today = await startProduct({ DATA_DIR: join(folder, 'now') });
  const released = await startReleased({ DATA_DIR: join(folder, 'before') });
  for (const path of ['/openapi.json', '/docs/static/swagger-ui-bundle.js']) {
    const getting =
      ({ url }: Server) =>
      () =>
        millisecondsOf(async () => (await fetch(url + path)).arrayBuffer());
    const { now, before } = await mediansOf({ now: getting(today), before: getting(released) });
    rows.push([`\`${path}\` on loopback`, whole(now), whole(before)]);
  }
  await released.stop();
  rows.push(...(await appLoads(today)));
  await today.stop();
  await rm(folder, { recursive: true });
  printTable('Starting', ['Wait', 'ms', `ms in ${RELEASE}`], rows);
}
