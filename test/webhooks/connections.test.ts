import type { Socket } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { AddressGuard, listedHostOf } from '../../src/webhooks/addresses.js';
import { Connections } from '../../src/webhooks/connections.js';
import { eventually } from '../support/load.js';
import { answering, hanging, startReceiver } from '../support/receiver.js';

function poster({ listed = [listedHostOf('127.0.0.1')], replyMs = undefined, idleMs = undefined } = {}) {
  const connections = new Connections(new AddressGuard(listed, async () => ['127.0.0.1']), replyMs, idleMs);
  onTestFinished(() => connections.close());
  return (url) => connections.post(new URL(url), {}, '{}');
}

describe('a connection to a receiver', () => {
  it.each(['127.0.0.1', 'localhost', '[::ffff:127.0.0.1]', 'rebound.test'])('is not made to %s', async (host) => {
    const receiver = await startReceiver();
    await expect(poster({ listed: [] })(`http://${host}:${receiver.port}/`)).rejects.toThrow(/private network/);
    expect(receiver.connections).toBe(0);
  });

  it('goes to the address that was checked, and each new one is checked again', async () => {
    const receiver = await startReceiver(answering(204, { connection: 'close' }));
    const listed = [listedHostOf('127.0.0.1')];
    const post = poster({ listed });
    const url = `http://rebound.test:${receiver.port}/`;
    expect(await post(url)).toMatchObject({ status: 204 });
    expect(receiver.posts[0].headers.host).toBe(`rebound.test:${receiver.port}`);
    listed.pop();
    await expect(post(url)).rejects.toThrow(/private network/);
    expect(receiver.connections).toBe(1);
  });

  it('is not kept idle for as long as the receiver likes', async () => {
    let socket: Socket;
    const receiver = await startReceiver((response) => {
      socket = response.socket;
      answering(204, { connection: 'keep-alive', 'keep-alive': 'timeout=600' })(response);
    });
    await poster({ idleMs: 20 })(receiver.url);
    await eventually(() => expect(socket.destroyed).toBe(true));
  });

  it('gives up on a receiver that does not answer', async () => {
    const receiver = await startReceiver(hanging);
    await expect(poster({ replyMs: 50 })(receiver.url)).rejects.toThrow('did not answer within 0.05 seconds');
  });

  it('reads only the start of a reply without end', async () => {
    const receiver = await startReceiver((response) => response.write('x'.repeat(100_000)));
    const { status, text } = await poster()(receiver.url);
    expect([status, text.length]).toEqual([200, 16 * 1024]);
  });

  it('says that https failed, and nothing of the URL', async () => {
    const { port } = await startReceiver();
    await expect(poster()(`https://127.0.0.1:${port}/token`)).rejects.toThrow(/^The receiver's https [\w ]+\(\w+\)\.$/);
  });
});
