import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { Queue } from '../../src/store/queue.js';

/** A queue whose batches end when the test says. An item in capitals needs its own batch. */
function heldQueue() {
  const batches = [];
  const ends = [];
  const runBatch = (id, batch) => {
    batches.push(`${id}: ${batch.join(' ')}`);
    return new Promise((end) => ends.push(end));
  };
  const queue = new Queue(runBatch, (item) => /[A-Z]/.test(item));
  async function endAll() {
    await setImmediate();
    while (ends.length > 0) await setImmediate(ends.shift()());
  }
  return { queue, batches, endAll };
}

describe('the queue', () => {
  it('makes one batch of what arrives together, and the next of all that arrives meanwhile', async () => {
    const { queue, batches, endAll } = heldQueue();
    for (const items of ['ab', 'c', 'd']) {
      for (const item of items) queue.add('one', item);
      await setImmediate();
    }
    expect([batches, queue.depth]).toEqual([['one: a b'], 2]);
    expect([queue.hasWaiting('one'), queue.hasWaiting('two')]).toEqual([true, false]);
    await endAll();
    queue.add('one', 'e');
    await endAll();
    expect(batches).toEqual(['one: a b', 'one: c d', 'one: e']);
  });

  it('keeps the order, around an item that needs its own batch', async () => {
    const { queue, batches, endAll } = heldQueue();
    for (const item of 'abcDEfg') queue.add('one', item);
    await endAll();
    expect(batches).toEqual(['one: a b c', 'one: D', 'one: E', 'one: f g']);
  });

  it('lets no campaign wait for another', async () => {
    const { queue, batches } = heldQueue();
    for (const id of ['one', 'one', 'two']) queue.add(id, 'a');
    await setImmediate();
    expect(batches).toEqual(['one: a a', 'two: a']);
  });

  it('bounds a batch and a line', async () => {
    const { queue, batches, endAll } = heldQueue();
    for (let added = 0; added < 20_000; added++) queue.add('one', 'a');
    expect(() => queue.add('one', 'a')).toThrow('Too many requests');
    await endAll();
    expect(Math.max(...batches.map((batch) => batch.split(' ').length - 1))).toBe(256);
  });
});
