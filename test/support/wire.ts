// HTTP with nothing in the way: for load, and for requests that a polite client would not send.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { text as textOf } from 'node:stream/consumers';

export const agent = new Agent({ keepAlive: true });

export const bearer = (key) => ({ authorization: `Bearer ${key}` });

/** An event stream is closed as soon as it has answered. A JSON reply is parsed into `body`. */
export async function send(url, { method = 'GET', path, headers = {}, payload = undefined }) {
  const { hostname, port } = new URL(url);
  const length = payload === undefined ? {} : { 'content-length': Buffer.byteLength(payload) };
  const outgoing = request({ agent, hostname, port, method, path, headers: { ...length, ...headers } });
  // A server may refuse a body, and hang up, before all of it is sent.
  outgoing.on('error', () => {}).end(payload);
  const [response] = await once(outgoing, 'response');
  const type = response.headers['content-type'] ?? '';
  const endless = type.startsWith('text/event-stream');
  if (endless) response.destroy();
  const text = endless ? '' : await textOf(response);
  const body = text && /[/+]json/.test(type) ? JSON.parse(text) : undefined;
  return { status: response.statusCode, headers: response.headers, type, text, body };
}

export const post = (url, path, key, body, headers = {}) =>
  send(url, {
    method: 'POST',
    path,
    headers: { ...bearer(key), 'content-type': 'application/json', ...headers },
    payload: JSON.stringify(body),
  });

/** The head of a request, as bytes, with no check of what is in it. */
export const requestHead = (line, headers = {}) =>
  Buffer.from(
    [`${line} HTTP/1.1`, 'host: localhost', ...Object.entries(headers).map((pair) => pair.join(': ')), '\r\n'].join(
      '\r\n',
    ),
    'latin1',
  );

/** A connection to the service. It reads nothing until `rest` is called, which resolves to all that came before it closed. */
export async function openSocket(url) {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname).on('error', () => {});
  const closed = new Promise((resolve) => socket.once('close', resolve));
  await once(socket, 'connect');
  return {
    socket,
    write: (bytes) => new Promise((resolve) => socket.write(bytes, resolve)),
    async rest() {
      const pieces = [];
      socket.on('data', (piece) => pieces.push(piece)).resume();
      await closed;
      return Buffer.concat(pieces).toString();
    },
  };
}

export async function sendBytes(url, bytes) {
  const { write, rest } = await openSocket(url);
  const reply = rest();
  await write(bytes);
  return reply;
}

/** Runs `work(0)` to `work(count - 1)`, `width` at a time. */
export async function inParallel(count, width, work) {
  const results = [];
  let next = 0;
  async function worker() {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  }
  await Promise.all(Array.from({ length: width }, worker));
  return results;
}
