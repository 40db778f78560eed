import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { spawnService } from '../support/command.js';
import { clientFor, ON_POSTGRES, scratchFolder, useService } from '../support/service.js';

const service = useService();

describe("the app's files", () => {
  const inject = (url, headers = {}) => service.app.inject({ url, headers });

  it('begin with a page that is asked for each time, under a policy that allows nothing inline or from elsewhere', async () => {
    const { statusCode, headers } = await inject('/');
    expect([statusCode, headers['content-type']]).toEqual([200, 'text/html; charset=utf-8']);
    expect(headers['cache-control']).toContain('max-age=0');
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'(; [\w-]+ '(self|none)')+$/);
    expect((await inject('/', { 'if-none-match': headers.etag })).statusCode).toBe(304);
  });

  it('are compressed and cached for good, and the first screen needs under 90 kB of them', async () => {
    const assets = (await inject('/')).body.match(/assets\/[^"]+/g);
    let bytes = 0;
    for (const asset of assets) {
      const { headers, rawPayload } = await inject(`/${asset}`, { 'accept-encoding': 'gzip, br' });
      expect(headers).toMatchObject({
        'content-encoding': 'br',
        'cache-control': expect.stringContaining('immutable'),
      });
      expect(brotliDecompressSync(rawPayload).equals(readFileSync(`dist/web/${asset}`))).toBe(true);
      bytes += rawPayload.length;
    }
    expect(assets.length).toBeGreaterThan(2);
    expect(bytes).toBeLessThan(90_000);
  });

  it('answer a name that is not there with a 404 that is not kept', async () => {
    const { statusCode, headers } = await inject('/assets/main-GONE.js');
    expect([statusCode, headers['cache-control']]).toEqual([404, 'no-store']);
  });
});

describe.skipIf(ON_POSTGRES)('the link that a start prints', () => {
  const keysIn = (output) => [...output.matchAll(/\/#key=(\S+)/g)].map(([, key]) => key);

  it("opens a demo with a caster of every ruleset, which touches none of the user's data and leaves nothing", async () => {
    const [DATA_DIR, TMPDIR] = [scratchFolder(), scratchFolder()];
    const settings = {
      DATA_DIR,
      TMPDIR,
      DATABASE_URL: 'not even a URL',
      ADMIN_KEY: 'the-real-admin-key',
      RULESETS: 'examples/ruleset',
    };
    const demo = await spawnService(settings, '--demo');
    const [gm, player] = await Promise.all(keysIn(demo.output()).map((key) => clientFor(demo.url, key).get('/v1/me')));
    const party = await clientFor(demo.url, keysIn(demo.output())[0]).get(`${gm.body.campaign.url}/casters`);
    expect(party.body.items.filter(({ ruleset, sheet }) => ruleset !== 'candle' && !sheet.hp)).toEqual([]);
    await clientFor(demo.url, settings.ADMIN_KEY).get('/v1/me').expect(401);
    expect(readdirSync(TMPDIR)).toHaveLength(1);
    expect(await demo.stop()).toBe(0);

    expect(gm.body.casters.map(({ ruleset }) => ruleset).sort()).toEqual(
      [...rulesets.map(({ id }) => id), 'candle'].sort(),
    );
    expect([gm.body.role, player.body.role, player.body.casters.length]).toEqual(['gm', 'player', 2]);
    expect([readdirSync(DATA_DIR), readdirSync(TMPDIR)]).toEqual([[], []]);
  });
});
