import type { IncomingHttpHeaders } from 'node:http';
import { DatabaseAway } from '../../../db/pool.js';
import { Flag } from '../../../schemas/build.js';
import type { Entry } from '../../../schemas/entry.js';
import { isGm } from '../../campaign/actor.js';
import { Bell } from '../../campaign/bell.js';
import { busy, invalid, Problem } from '../../rules/problems.js';
import { Feed } from '../../store/feed.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, TAGS } from '../paths.js';
import { changedUnseen, shownEntries } from './shown-entries.js';

/** Keeps proxies from closing a quiet stream. */
const HEARTBEAT_MS = 4000;

function startOf(headers: IncomingHttpHeaders, latestSeq: number): number {
  const lastEventId = headers['last-event-id']?.toString();
  if (!lastEventId) return latestSeq;
  if (/^\d{1,15}$/.test(lastEventId) && Number(lastEventId) <= latestSeq) return Number(lastEventId);
  return invalid('', `The header Last-Event-ID must be a seq from 0 to ${latestSeq}, this campaign's latest.`);
}

const frameOf = (entry: Entry) => `id: ${entry.seq}\ndata: ${JSON.stringify(entry)}\n\n`;

const casterFrameOf = (casterId: string) => `event: caster\ndata: ${JSON.stringify({ casterId })}\n\n`;

const isPassing = (error: unknown) =>
  error instanceof DatabaseAway || (error instanceof Problem && error.status === 503);

export function eventsRoute(api: Api): void {
  const { store, authenticator } = api.services;
  const feed = new Feed(store);
  const stops = new Set<() => void>();
  api.services.metrics.gauge('castwright_event_streams', 'Event streams that are open.', () => stops.size);
  let closing = false;
  api.app.addHook('preClose', async () => {
    closing = true;
    for (const stop of stops) stop();
  });

  api.stream({
    url: `${CAMPAIGN}/events`,
    id: 'streamEvents',
    tag: TAGS.log,
    summary: 'Follow the log live',
    description:
      'Server-sent events: an entry each, with its `seq` as the `id`. It resumes from `Last-Event-ID` with no gap and no repeat; without one it starts now, after the `seq` in the reply header `Starts-After-Seq`. Read it with `fetch` or `curl -N`: `EventSource` cannot send a key, and Swagger UI waits for the end.',
    access: 'members',
    params: campaignParams,
    query: {
      casters: Flag(
        'A player also gets an event named `caster`, with only `{casterId}` and no `id`, when an entry that they may not see changes one of their own casters.',
      ),
    },
    headers: ['Last-Event-ID'],
    streams: 'text/event-stream',
    async open({ actor, claim, headers, query, params: { campaignId } }, reply) {
      let cursor = startOf(headers, await api.run(actor, campaignId, (draft) => draft.seq));
      if (closing) throw busy('This server is stopping.');
      const bell = new Bell();
      const subscription = feed.subscribe(campaignId, bell.ring);
      let open = true;
      function stop() {
        open = false;
        stops.delete(stop);
        subscription.close();
        bell.ring();
      }
      stops.add(stop);
      reply.raw.once('close', stop);
      if (reply.raw.destroyed) stop();

      const changed = new Set<string>();
      async function nextFrames(): Promise<string> {
        const { entries, more } = await subscription.read(cursor, !isGm(actor));
        // A campaign's key is confirmed by the job; the admin key may have been replaced.
        if (!actor.key) await authenticator.check(claim);
        const { shown, unseen } = await api.run(actor, campaignId, async (draft) => ({
          shown: await shownEntries(draft, actor, entries),
          unseen: query.casters ? await changedUnseen(draft, actor, entries) : [],
        }));
        cursor = entries.at(-1)?.seq ?? cursor;
        for (const casterId of unseen) changed.add(casterId);
        const frames = shown.map(frameOf);
        if (more) bell.ring();
        else {
          // Only once it has caught up, or their place among older entries would say which secret ones were whose.
          frames.push(...[...changed].sort().map(casterFrameOf));
          changed.clear();
        }
        return frames.join('');
      }

      // It reads only when the client has taken the last page, so a slow one holds no more than that.
      async function* frames() {
        let failed = false;
        let heartbeatAt = 0;
        const msLeft = () => (actor.key?.expiresMs ?? Infinity) - Date.now();
        while (open && msLeft() > 0) {
          // By the clock alone: one that came with a wake-up would tell a viewer when a secret entry was written.
          if (performance.now() >= heartbeatAt) {
            heartbeatAt = performance.now() + HEARTBEAT_MS;
            yield ':\n\n';
          }
          if (bell.rung || failed) {
            bell.rung = false;
            try {
              const text = await nextFrames();
              failed = false;
              if (text) yield text;
            } catch (error) {
              failed = isPassing(error);
              if (!failed && error instanceof Problem) return;
              if (!failed) throw error;
            }
          }
          if (!bell.rung) await bell.sleep(Math.min(heartbeatAt - performance.now(), msLeft()));
        }
      }
      reply.header('starts-after-seq', cursor).header('x-accel-buffering', 'no').header('connection', 'close');
      return frames();
    },
  });
}
