import { setImmediate } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { sharedStatement } from '../../src/store/shared-statement.js';

it('joins the calls of one tick, has two statements under way at most, and joins those that wait', async () => {
  const statements = [];
  const ends = [];
  const shout = sharedStatement(async (asks) => {
    statements.push(asks.join(''));
    await new Promise((end) => ends.push(end));
    return (ask) => ask.toUpperCase();
  });
  const answers = [];
  for (const asks of ['ab', 'c', 'd', 'e']) {
    for (const ask of asks) {
      answers.push(shout(ask));
      await new Promise(process.nextTick);
    }
    await setImmediate();
  }
  expect(statements).toEqual(['ab', 'c']);
  ends.shift()();
  await vi.waitFor(() => expect(statements).toHaveLength(3));
  for (const end of ends) end();
  expect([statements, await Promise.all(answers)]).toEqual([['ab', 'c', 'de'], [...'ABCDE']]);
});

it('sends a statement when its caller says to', async () => {
  const sends = [];
  const shout = sharedStatement(async () => (ask) => ask.toUpperCase(), { defer: (send) => sends.push(send) });
  const answer = shout('a');
  expect([sends.length, await Promise.race([answer, setImmediate('waiting')])]).toEqual([1, 'waiting']);
  sends[0]();
  expect(await answer).toBe('A');
});
