// Every way to read the log of a campaign that other cases have filled. The campaign is deleted afterwards.
import { failed } from '../measure.js';
import { ADMIN_KEY, bearer } from '../servers.js';
import type { Trial } from './trial.js';

async function replayEvents({ server }: Trial, url: string, lastSeq: number): Promise<void> {
  const { body } = await fetch(`${server.url}${url}/events`, {
    headers: { ...bearer(ADMIN_KEY), 'last-event-id': '0' },
  });
  let end = '';
  for await (const piece of body ?? []) {
    end = end.slice(-20) + Buffer.from(piece).toString('latin1');
    if (end.includes(`id: ${lastSeq}\n`)) return;
  }
  throw new Error(`The events of ${url} ended early.`);
}

export async function logCases(trial: Trial, url: string): Promise<void> {
  const { entry } = await trial.prepare(`POST ${url}/notes`, { text: 'The end.' });
  for (const path of ['log?limit=500', 'log?limit=500&afterSeq=0', 'log/2', 'log.csv'])
    await trial.send('A log page, an entry or the CSV', `GET ${url}/${path}`);
  await trial.watch('Events, from the first entry', `GET ${url}/events`, () => replayEvents(trial, url, entry.seq));
  await trial.send('A recap', `GET ${url}/recap`);
  const audit = JSON.parse((await trial.send('An audit', `GET ${url}/audit`)).bytes.toString());
  if (!audit.ok) failed(`${url}: ${audit.reason}`);
  const { bytes } = await trial.send('An export', `GET ${url}/export`);
  const id = url.split('/').at(-1);
  await trial.send('Deleting a caster or a campaign', `DELETE ${url}?confirm=${id}`);
  await trial.send('An import', 'POST /v1/campaigns/import', bytes, { type: 'application/x-ndjson' });
}
