import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MOST_FAILURES, retryAfterMs } from '../../src/webhooks/delivery.js';
import {
  DiscordLimits,
  discordEndpoint,
  discordMessage,
  isDiscord,
  requireDiscordWebhook,
} from '../../src/webhooks/discord.js';
import { Pace } from '../../src/webhooks/pace.js';
import { range } from '../support/load.js';

describe('the retries', () => {
  it('begin within seconds, slow down to one an hour, and end after three days', () => {
    const waits = range(1, MOST_FAILURES - 1).map((failures) => retryAfterMs(failures, 0.5) / 1000);
    expect([...waits.slice(0, 4), waits.at(-1)]).toEqual([1, 2, 4, 8, 3600]);
    expect(waits.reduce((sum, wait) => sum + wait) / 86_400).toBeCloseTo(3, 1);
    expect([retryAfterMs(1, 0), retryAfterMs(1, 1)]).toEqual([800, 1200]);
  });
});

describe("Discord's own URLs", () => {
  it('are known by their host', () => {
    const hosts = ['discord.com', 'ptb.discord.com', 'discordapp.com', 'notdiscord.com', 'discord.com.test'];
    expect(hosts.filter((host) => isDiscord(new URL(`https://${host}/api/webhooks/1/a`)))).toEqual(hosts.slice(0, 3));
  });

  it('must be those of webhooks, in its format', () => {
    const check = (path, format?) => () => requireDiscordWebhook(new URL(path, 'https://discord.com'), format);
    expect(check('/api/webhooks/1/a?thread_id=2')).not.toThrow();
    for (const path of ['/channels/1/2', '/api/webhooks/1', '/api/webhooks/1/a/slack'])
      expect(check(path)).toThrow('not to a webhook');
    expect(check('/api/webhooks/1/a', 'json')).toThrow('only its own format');
  });

  it.each([
    ['https://discord.com/api/webhooks/1/a-_b', 'https://discord.com/api/v10/webhooks/1/a-_b?wait=true'],
    [
      'http://ptb.discordapp.com/api/v6/webhooks/1/a/?thread_id=2',
      'https://discord.com/api/v10/webhooks/1/a?thread_id=2&wait=true',
    ],
    ['https://relay.test/api/webhooks/1/a', 'https://relay.test/api/webhooks/1/a?wait=true'],
  ])('are posted to on one host, in a version that counts waits in seconds: %s', (given, endpoint) =>
    expect(discordEndpoint(new URL(given)).href).toBe(endpoint),
  );
});

describe('a Discord message', () => {
  const contentOf = (summary, visibility = 'public') =>
    JSON.parse(discordMessage({ type: 'entry.created', data: { visibility, result: { summary } } })).content;

  it.each([
    ['Mira casts Fireball: 17 against DC 15 (1.5 mana).', 'Mira casts Fireball: 17 against DC 15 (1.5 mana).'],
    ['@everyone <@&1> <#2>', String.raw`\@everyone \<\@&1\> \<\#2\>`],
    ['**a** _b_ ~c~ ||d|| `e` \\', '\\*\\*a\\*\\* \\_b\\_ \\~c\\~ \\|\\|d\\|\\| \\`e\\` \\\\'],
    ['[a](https://b.test) c.gg/d :e:', String.raw`\[a\](https\://b\.test) c\.gg/d \:e:`],
    ['- a\n# b\n> c', String.raw`\- a \# b \> c`],
    ['12. a', String.raw`12\. a`],
  ])('keeps %j as text', (summary, content) => expect(contentOf(summary)).toBe(content));

  it('marks a secret entry, and fits 2,000 characters however much is escaped', () => {
    const content = contentOf('*'.repeat(5000), 'gm');
    expect(content).toMatch(/^\*\*Secret:\*\* (\\\*)+…$/);
    expect(content.length).toBeLessThanOrEqual(2000);
  });
});

describe("Discord's limits", () => {
  const NOW = 1_000_000;
  const [one, other, elsewhere] = ['a.test/1', 'a.test/2', 'b.test/1'].map((end) => new URL(`https://${end}`));

  it.each([
    [200, { 'x-ratelimit-remaining': '1', 'x-ratelimit-reset-after': '2' }, '', [0, 0, 0]],
    [200, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '1.25' }, '', [1250, 0, 0]],
    [429, {}, '{"retry_after": 2.5, "global": false}', [2500, 0, 0]],
    [429, { 'retry-after': '65' }, '<html>', [65_000, 0, 0]],
    [429, {}, '{"retry_after": 3, "global": true}', [3000, 3000, 0]],
    [429, { 'retry-after': 'soon' }, '{"retry_after": 1e999}', [100_000, 0, 0]],
  ])('after %i %j %s, its webhook, another and another host wait %j', (status, headers, text, waits) => {
    const limits = new DiscordLimits(100_000);
    expect(limits.heed(one, { status, headers, text }, NOW)).toBe(waits[0]);
    expect([one, other, elsewhere].map((url) => limits.admit(url, NOW))).toEqual(waits);
    expect(limits.admit(one, NOW + waits[0])).toBe(0);
  });

  it('lets fewer than 50 posts through in any second, over all webhooks', () => {
    const limits = new DiscordLimits(100_000);
    const admitted = range(0, 1999).filter((ms) => limits.admit(new URL(`https://a.test/${ms}`), NOW + ms) === 0);
    expect(admitted).toEqual([...range(0, 44), ...range(1000, 1044)]);
  });
});

describe('the pace of deliveries', () => {
  it('has rests between cycles only while the server is busy with writes', () => {
    let [now, utilization] = [0, 0];
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    vi.spyOn(performance, 'eventLoopUtilization').mockImplementation(() => ({ utilization }));
    onTestFinished(() => void vi.restoreAllMocks());
    const pace = new Pace();
    /** The rest that is asked for after a window with such a load, and a cycle of this length before it. */
    function restAfter(writes, share, cycleMs) {
      pace.noteCycle(cycleMs);
      for (const _ of range(1, writes)) pace.noteWrite();
      [now, utilization] = [now + 100, share];
      return pace.restMs();
    }
    expect([restAfter(0, 1, 50), restAfter(50, 0.1, 50), restAfter(50, 0.9, 50)]).toEqual([0, 0, 0]);
    expect([restAfter(50, 0.9, 20), restAfter(50, 0.9, 10)]).toEqual([80, 0]);
    // However slow a cycle was, the next comes within a second.
    const rests = [restAfter(50, 0.9, 60_000)];
    for (const _ of range(1, 9)) {
      for (const _ of range(1, 50)) pace.noteWrite();
      now += 100;
      rests.push(pace.restMs());
    }
    expect(rests).toEqual([...Array(9).fill(100), 0]);
    expect(range(1, 3).map(() => restAfter(0, 0, 50))).toEqual([100, 100, 0]);
  });
});
