import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { freshSettings, startService, useService } from '../support/service.js';
import { send } from '../support/wire.js';

const service = useService();
const CAST = '/v1/rulesets/enervation/cast';
const sheet = { level: 4 };

describe('errors', () => {
  it('are RFC 9457 problems that name a misspelt field and the nearest right one', async () => {
    const { body, type } = await service.open.post(CAST, { sheet: { levl: 4 }, spell: 'Web' }).expect(400);
    expect(type).toBe('application/problem+json');
    expect(body).toMatchObject({
      status: 400,
      code: 'invalid-request',
      title: 'Invalid request',
      type: expect.any(String),
    });
    expect(body.errors[0]).toEqual({
      pointer: '/sheet/levl',
      detail: expect.stringContaining('Did you mean "level"?'),
    });
  });

  it.each(['4', null, [4], 4.5, true, 1e308])('never coerce %j into a level', async (level) => {
    const { body } = await service.open.post(CAST, { sheet: { level }, spell: 'Web' }).expect(400);
    expect(body.errors[0]).toEqual({
      pointer: '/sheet/level',
      detail: expect.stringContaining('a whole number from 1 to 30'),
    });
  });

  it.each([
    ['broken JSON', 'application/json', '{"sheet":', 400, 'not usable JSON'],
    ['a bare value', 'application/json', 'null', 400, 'must be a JSON object'],
    ['no body', 'application/json', '', 400, '"sheet" is required'],
    ["curl's default type", 'application/x-www-form-urlencoded', '{}', 415, 'must be application/json'],
    ['CSV', 'text/csv', 'a,b', 415, 'must be application/json'],
    ['lines', 'application/x-ndjson', '{}', 415, 'must be application/json'],
    ['a body over the limit', 'application/json', `"${'x'.repeat(1 << 20)}"`, 413, '1048576 bytes'],
  ])('name the cause for %s', async (_, type, text, status, words) => {
    expect((await service.open.post(CAST).type(type).send(text).expect(status)).body.detail).toContain(words);
  });

  it.each([
    [{ 'content-encoding': 'gzip' }, 415, 'Content-Encoding gzip'],
    [{}, 400, 'compressed with gzip'],
  ])('name compression as the cause, under %j', async (headers, status, words) => {
    const payload = gzipSync(JSON.stringify({ sheet, spell: 'Web' }));
    const sent = { method: 'POST', path: CAST, headers: { 'content-type': 'application/json', ...headers }, payload };
    expect(await send(service.url, sent)).toMatchObject({ status, body: { detail: expect.stringContaining(words) } });
  });

  it.each(['application/json;', 'Application/JSON ; charset="UTF-8";'])(
    'do not come of the Content-Type %s',
    async (type) => {
      const sent = { method: 'POST', path: CAST, headers: { 'content-type': type } };
      expect((await send(service.url, { ...sent, payload: JSON.stringify({ sheet, spell: 'Web' }) })).status).toBe(200);
    },
  );

  it.each([
    ['GET', CAST, 'POST'],
    ['PUT', '/v1/campaigns/any?x=1', 'GET, HEAD, PATCH, DELETE'],
    ['DELETE', '/v1/campaigns/any/log/2', 'GET, HEAD'],
    ['POST', '/health', 'GET, HEAD'],
  ])('answer %s %s with 405, and what is allowed', async (method, path, allow) => {
    const reply = await send(service.url, { method, path });
    expect(reply).toMatchObject({ status: 405, headers: { allow }, body: { code: 'method-not-allowed' } });
  });

  it('refuse 999999999999 dice at once', async () => {
    const spell = { name: 'Boom', level: 1, damage: { each: '999999999999d6', count: { base: 1 } } };
    expect((await service.open.post(CAST, { sheet, spell }).expect(422)).body.code).toBe('too-many-dice');
  });

  it('offer the nearest route, and survive a path that cannot be decoded', async () => {
    expect((await service.open.post('/v1/rulesets/ardwin/cast', {}).expect(404)).body.detail).toContain(
      'POST /v1/rulesets/arduin/cast',
    );
    await service.admin.get('/v1/campaigns/%E0%A4%A').expect(400);
  });
});

describe('headers', () => {
  it('lets a page on another origin send and read every header of the API', async () => {
    const preflight = await fetch(`${service.url}/v1/campaigns/x/log`, {
      method: 'OPTIONS',
      headers: { origin: 'https://vtt.example', 'access-control-request-method': 'PATCH' },
    });
    expect([preflight.status, preflight.headers.get('access-control-allow-origin')]).toEqual([204, '*']);
    expect(preflight.headers.get('access-control-allow-methods')).toMatch(/PUT.*PATCH.*DELETE/);
    expect(preflight.headers.get('access-control-allow-headers')).toBe(
      'Authorization, Content-Type, Idempotency-Key, If-Match, Last-Event-ID, On-Behalf-Of, On-Behalf-Role',
    );
    const { headers } = await service.open.get('/v1/me').set('origin', 'https://vtt.example').expect(401);
    expect(headers).toMatchObject({ 'access-control-allow-origin': '*', 'www-authenticate': 'Bearer' });
    expect(headers['access-control-expose-headers']).toMatch(/ETag.*Retry-After/);
  });

  it('allows any origin in the reply to a POST, whether or not it names one', async () => {
    for (const headers of [{}, { origin: 'https://vtt.example' }])
      await service.open.post('/v1/campaigns', {}).set(headers).expect('access-control-allow-origin', '*');
  });

  it('keeps replies from being sniffed, framed or cached', async () => {
    expect((await service.open.get('/health').expect(200)).headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
      'cache-control': 'no-store',
    });
  });

  it('sends / to Swagger UI', async () => {
    expect((await service.open.get('/docs').expect(200)).type).toBe('text/html');
  });
});

describe('with a rate limit and a list of origins', () => {
  it('counts by key and user, or else by address, and answers only those origins', async () => {
    const limited = await startService({
      ...(await freshSettings()),
      RATE_LIMIT: '3',
      CORS_ORIGINS: 'https://vtt.example/',
    });
    const statuses = async (get) => {
      const seen = [];
      for (let sent = 0; sent < 4; sent++) seen.push((await get(sent)).status);
      return seen.join(' ');
    };
    const { gm, url } = await limited.campaign();
    expect(await statuses(() => limited.open.get('/v1/rulesets'))).toBe('200 200 200 429');
    expect(await statuses((sent) => limited.open.get('/v1/rulesets').set('x-forwarded-for', `10.0.0.${sent}`))).toBe(
      '429 429 429 429',
    );
    expect(await statuses((sent) => limited.as(`guess-${sent}`).get(url))).toBe('401 401 401 429');
    expect(await statuses(() => gm.get(url).set('on-behalf-of', 'ann'))).toBe('200 200 200 429');
    expect(await statuses(() => gm.get(url))).toBe('200 200 200 429');
    expect(await statuses(() => limited.open.get('/health'))).toBe('200 200 200 200');
    expect(Number((await gm.get(url)).headers['retry-after'])).toBeGreaterThan(0);

    const allowed = async (origin) =>
      (await limited.open.get('/health').set('origin', origin)).headers['access-control-allow-origin'];
    expect([await allowed('https://vtt.example'), await allowed('https://evil.example')]).toEqual([
      'https://vtt.example',
      undefined,
    ]);
    await limited.close();
  });
});
