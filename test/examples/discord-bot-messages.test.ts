import { expect, it } from 'vitest';
import { deliver } from '../../examples/discord-bot/src/delivery.js';
import { completions, itemsOf } from '../../examples/discord-bot/src/lists.js';
import { choicesOf, messageOf, plain } from '../../examples/discord-bot/src/messages.js';

it.each([
  ['@everyone <@1>', String.raw`\@everyone \<\@1\>`],
  ['**a** _b_ ||c|| ~~d~~', String.raw`\*\*a\*\* \_b\_ \|\|c\|\| \~\~d\~\~`],
  ['[a](b) `c` \\', '\\[a\\]\\(b\\) \\`c\\` \\\\'],
  ['a\n# b', String.raw`a \# b`],
])('shows %j as it was written', (text, escaped) => {
  expect(plain(text)).toBe(escaped);
});

it('lets no message ping anyone', () => {
  expect(messageOf({ lines: ['<@1>'] }).allowedMentions).toEqual({ parse: [] });
});

it('fits the longest summary in a message, and counts the lines that do not fit', () => {
  const line = plain('*'.repeat(500));
  expect(messageOf({ lines: [line, line, line] }).content).toBe(`${line}\n… and 2 more`);
  for (let width = 1; width < 200; width++) {
    expect(messageOf({ lines: Array(1500).fill('x'.repeat(width)) }).content.length).toBeLessThanOrEqual(2000);
  }
});

it.each([
  [0, []],
  [5, [5]],
  [6, [5, 1]],
  [26, [5, 5, 5, 5, 5]],
])('lays out %i buttons as %j', (count, widths) => {
  const { components } = messageOf({ lines: ['a'], buttons: Array(count).fill({ id: 'b', label: 'x'.repeat(81) }) });
  expect(components.map((row) => row.components.length)).toEqual(widths);
  for (const { label } of components.flatMap((row) => row.components)) expect(label).toHaveLength(80);
});

it('offers at most 25 choices of 100 characters', () => {
  const choices = choicesOf(Array(26).fill({ name: 'x'.repeat(101), value: 'x' }));
  expect(choices.map(({ name }) => name.length)).toEqual(Array(25).fill(100));
});

it.each([
  ['quick', true, ['reply all Boom']],
  ['quick', false, ['reply private Boom']],
  ['slow', false, ['deferReply private', 'editReply Boom']],
  ['slow', true, ['deferReply private', 'editReply Done.', 'followUp all Boom']],
])('delivers a %s answer (public: %s)', async (speed, isPublic, expected) => {
  const calls = [];
  let finish = () => {};
  const work = new Promise((resolve) => {
    finish = () => resolve({ lines: ['Boom'], isPublic });
  });
  const recorder = (method) => async (message) => {
    const audience = method !== 'editReply' && (message.flags === 64 ? 'private' : 'all');
    calls.push([method, audience, message.content].filter(Boolean).join(' '));
    finish();
  };
  if (speed === 'quick') finish();
  const methods = ['reply', 'deferReply', 'editReply', 'followUp'];
  await deliver(Object.fromEntries(methods.map((method) => [method, recorder(method)])), work, 1);
  expect(calls).toEqual(expected);
});

it.each([
  [' Web ,, Sleep x2,', ['Web', 'Sleep x2']],
  ['"Cure, Mass" x2, "a ""b""", "open, end', ['Cure, Mass x2', 'a "b"', '"open', 'end']],
])('reads the list %j', (text, items) => {
  expect(itemsOf(text)).toEqual(items);
});

it('completes the last item of a list, while the whole fits in a choice', async () => {
  const choices = await completions('Web, cu', async (typed) => [`${typed}re, "Mass"`, 'x'.repeat(96)]);
  expect(choices.map(({ value }) => itemsOf(value))).toEqual([['Web', 'cure, "Mass"']]);
});
