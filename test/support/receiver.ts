// A webhook's receiver on loopback, and a campaign that posts to it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { eventually } from './load.js';

export const LOOPBACK = { WEBHOOK_HOSTS: '127.0.0.1' };

export const answering =
  (status, headers = {}, body?) =>
  (response) =>
    response.writeHead(status, headers).end(JSON.stringify(body));
export const hanging = () => {};

/** It stops with the test. `answer` may be replaced at any time. */
export async function startReceiver(answer: (response, post) => unknown = answering(204)) {
  // It leaves the closing of idle connections to the sender.
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (!body) return;
    const post = { path: request.url, headers: request.headers, body, json: JSON.parse(body), at: Date.now() };
    receiver.posts.push(post);
    receiver.answer(response, post);
  });
  const listen = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  await listen(0);
  const { port } = server.address() as AddressInfo;
  let isDown = false;
  server.on('connection', (socket) => (isDown ? socket.resetAndDestroy() : receiver.connections++));
  const receiver = {
    answer,
    port,
    url: `http://127.0.0.1:${port}/hook`,
    posts: [],
    connections: 0,
    seqs: () => receiver.posts.map(({ json }) => json.data.seq),
    has: (count) => eventually(() => expect(receiver.posts.length).toBeGreaterThanOrEqual(count)),
    reaches: (seq) => eventually(() => expect(receiver.seqs()).toContain(seq)),
    /** It drops every connection, but keeps its port, which another test could otherwise be given. */
    setDown(down) {
      isDown = down;
      if (down) server.closeAllConnections();
    },
  };
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return receiver;
}

/** For a server that ends with the test. */
export async function addLastingWebhook(table, url, fields = {}) {
  const made = (await table.gm.post(`${table.url}/webhooks`, { url, ...fields }).expect(201)).body;
  const path = `${table.url}/webhooks/${made.id}`;
  const state = async (gm = table.gm) =>
    (await gm.get(`${table.url}/webhooks`).expect(200)).body.items.find(({ id }) => id === made.id);
  return {
    ...made,
    path,
    state,
    becomes: (expected, gm?) => eventually(async () => expect(await state(gm)).toMatchObject(expected)),
    test: async () => (await table.gm.post(`${path}/test`).expect(200)).body,
    resume: async () => (await table.gm.post(`${path}/resume`).expect(200)).body,
  };
}

/** It is deleted before its receiver stops, so that nothing posts to a freed port. */
export async function addWebhook(table, url, fields = {}) {
  const webhook = await addLastingWebhook(table, url, fields);
  onTestFinished(async () => void (await table.gm.delete(webhook.path)));
  return webhook;
}

/** Writes an entry, and returns its `seq`. */
export const note = async (table, text = 'A note', fields = {}, gm = table.gm) =>
  (await gm.post(`${table.url}/notes`, { text, ...fields }).expect(200)).body.entry.seq;
