import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { Threads } from '../../src/campaign/threads.js';
import { eventually } from '../support/load.js';
import { scratchFolder } from '../support/scratch.js';

const DOUBLES = `module.exports = (task) => {
  if (task === 'die') process.exit(1);
  if (task instanceof Int32Array) for (Atomics.store(task, 0, 1); ; );
  return 2 * task;
};`;

function threadOf(source, onTestFinished) {
  const file = join(scratchFolder(), 'worker.cjs');
  writeFileSync(file, source);
  const thread = new Threads(file, { maxThreads: 1 });
  onTestFinished(() => thread.close());
  return { file, thread };
}

it('fails the tasks of a thread that cannot start, says why, and starts afresh', async ({ onTestFinished }) => {
  const warn = vi.spyOn(process, 'emitWarning').mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  const { file, thread } = threadOf('throw new Error("Half installed.");', onTestFinished);
  const tasks = await Promise.allSettled([thread.run(1), thread.run(2)]);
  expect(tasks.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(warn).toHaveBeenCalledWith(expect.objectContaining({ message: 'Half installed.' }));
  writeFileSync(file, DOUBLES);
  expect(await thread.run(3)).toBe(6);
});

it('fails the task of a thread that dies, and does the one that was waiting', async ({ onTestFinished }) => {
  const { thread } = threadOf(DOUBLES, onTestFinished);
  expect(await Promise.allSettled([thread.run('die'), thread.run(2)])).toMatchObject([
    { status: 'rejected' },
    { value: 4 },
  ]);
});

it('does the task that was waiting behind one that is called off', async ({ onTestFinished }) => {
  const { thread } = threadOf(DOUBLES, onTestFinished);
  const [begun, leaving] = [new Int32Array(new SharedArrayBuffer(4)), new AbortController()];
  const endless = thread.run(begun, { signal: leaving.signal });
  await eventually(() => expect(Atomics.load(begun, 0)).toBe(1));
  const tasks = Promise.allSettled([endless, thread.run(2, { signal: new AbortController().signal })]);
  leaving.abort();
  expect(await tasks).toMatchObject([{ status: 'rejected' }, { value: 4 }]);
});
