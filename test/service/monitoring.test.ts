import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { listen } from '../support/events.js';
import { eventually, range } from '../support/load.js';
import { useService } from '../support/service.js';
import { send } from '../support/wire.js';

const service = useService({ LOG_LEVEL: 'silent' });

const run = (text) => sql.raw(text).execute(service.db);

/** Each sample's value, by its name and labels. */
async function scrape(): Promise<Record<string, number>> {
  const { text, headers } = await service.admin.get('/metrics').expect(200);
  expect(headers['content-type']).toBe('text/plain; version=0.0.4; charset=utf-8');
  const samples = [...text.matchAll(/^(\w.*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]);
  expect(new Set(samples.map(([name]) => name)).size).toBe(samples.length);
  return Object.fromEntries(samples);
}

describe('/metrics', () => {
  it('counts and times requests by route, and gives the batches, the queue and the event loop', async () => {
    const table = await service.campaign();
    for (const text of ['One', 'Two', 7]) await table.gm.post(`${table.url}/notes`, { text });
    const labels = 'method="POST",route="/v1/campaigns/:campaignId/notes"';
    const samples = await scrape();
    expect(samples).toMatchObject({
      [`castwright_http_requests_total{${labels},status="200"}`]: 2,
      [`castwright_http_requests_total{${labels},status="400"}`]: 1,
      [`castwright_http_request_duration_seconds_bucket{${labels},le="+Inf"}`]: 3,
      [`castwright_http_request_duration_seconds_count{${labels}}`]: 3,
      'castwright_batch_size_bucket{le="1"}': samples.castwright_batch_size_count,
      castwright_queue_depth: 0,
      nodejs_eventloop_lag_p99_seconds: expect.any(Number),
    });
    expect(samples[`castwright_http_request_duration_seconds_sum{${labels}}`]).toBeGreaterThan(0);
    expect(samples.castwright_batch_size_count).toBeGreaterThanOrEqual(2);
  });

  it('follows the streams as they open and close, and the backlog of the webhooks', async () => {
    const table = await service.campaign();
    await table.gm.post(`${table.url}/notes`, { text: 'Waiting' }).expect(200);
    await run(`insert into webhooks (campaign_id, id, url, secret, format, visibility, created_ms, done_seq, due_ms)
      values ('${table.id}', 'never-due', '', '', 'json', 'public', 0, 0, ${Number.MAX_SAFE_INTEGER})`);
    const stream = await listen(service.url + table.url, table.gm.key);
    expect(await scrape()).toMatchObject({ castwright_event_streams: 1, castwright_webhook_backlog: 1 });
    stream.close();
    await eventually(async () => expect((await scrape()).castwright_event_streams).toBe(0));
  });

  it('gains no series from more campaigns, or from paths and methods that do not exist', async () => {
    async function seriesAfter(word, method) {
      const table = await service.campaign();
      await table.gm.get(`${table.url}/log?casterId=${word}`).expect(200);
      for (const path of [`/${word}`, `/v1/campaigns/${word}`, `/docs/static/${word}`, `/%zz${word}`])
        await send(service.url, { path });
      await send(service.url, { method, path: `/${word}` });
      return Object.keys(await scrape()).filter((name) => name.startsWith('castwright'));
    }
    const first = await seriesAfter('one', 'PURGE');
    expect(first).toContain('castwright_http_requests_total{method="other",route="other",status="404"}');
    expect(await seriesAfter('two', 'REPORT')).toEqual(first);
  });
});

describe('/health', () => {
  const reaches = (status) => eventually(() => service.open.get('/health').expect(status));
  const probes = async () => (await run("select pg_relation_size('write_probes') / 8192 / 2 as n")).rows[0].n;

  /** Has the database answer every insert into a table with an SQLSTATE. The result mends it. */
  async function refuse(table, code) {
    await run(`create function refuse() returns trigger language plpgsql as $$ begin raise sqlstate '${code}'; end $$;
      create trigger refuse before insert on ${table} execute function refuse()`);
    // A read-only connection is given up, and on the embedded database that means a restart.
    const mend = () => eventually(async () => void (await run('drop function if exists refuse cascade')));
    onTestFinished(mend);
    return mend;
  }

  it('probes with new pages of the disk, and at most once a second however many ask', async () => {
    const [before, began] = [await probes(), performance.now()];
    await eventually(async () => {
      await Promise.all(range(1, 10).map(() => service.open.get('/health').expect(200)));
      expect(await probes()).toBeGreaterThanOrEqual(before + 2);
    });
    expect((await probes()) - before).toBeLessThanOrEqual(1 + (performance.now() - began) / 1000);
  });

  it('finds by itself that the database is read-only, and that it no longer is', async () => {
    const mend = await refuse('write_probes', '25006');
    await reaches(503);
    await mend();
    await reaches(200);
  });

  it('fails while real writes find no room though a probe would, until one goes through', async () => {
    const table = await service.campaign();
    const note = () => table.gm.post(`${table.url}/notes`, { text: 'Room?' });
    const mend = await refuse('entries', '53100');
    await eventually(async () => {
      await note().expect(503);
      await service.open.get('/health').expect(503);
    });
    await mend();
    await note().expect(200);
    await service.open.get('/health').expect(200);
  });
});
