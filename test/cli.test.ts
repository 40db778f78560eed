import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readConfig } from '../src/config.js';
import { VERSION } from '../src/http/version.js';
import { COMMAND, spawnService } from './support/command.js';
import { eventually } from './support/load.js';
import { clientFor, emptyDataFolder, scratchFolder } from './support/service.js';
import { oneIn } from './support/thorough.js';
import { openSocket, requestHead } from './support/wire.js';

/** The state in PostgreSQL's control file is 1 only after a shutdown in good order. */
const isShutDown = (dataDir) => readFileSync(join(dataDir, 'postgres/global/pg_control')).readInt32LE(16) === 1;

describe('settings', () => {
  it('have safe defaults, and an empty one counts as not set', () => {
    expect(readConfig({ PORT: '', DATABASE_URL: '' })).toEqual({
      port: 3000,
      host: '127.0.0.1',
      dataDir: './data',
      rateLimit: 6000,
      corsOrigins: '*',
      trustProxy: false,
      logLevel: 'info',
      webhookHosts: [],
    });
  });

  it.each([
    ['PORT', 'eighty'],
    ['PORT', '70000'],
    ['RATE_LIMIT', '-1'],
    ['LOG_LEVEL', 'loud'],
    ['DATABASE_URL', 'mysql://user:secret@host/db'],
    ['ADMIN_KEY', 'a secret with spaces'],
    ['CORS_ORIGINS', 'vtt.example'],
    ['TRUST_PROXY', 'maybe'],
  ])('name a bad %s (%s), and quote no secret', (name, value) => {
    expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name}: (?!.*secret)`));
  });
});

describe('the command', () => {
  const run = (...args) => execFileSync(process.execPath, [...COMMAND, ...args], { encoding: 'utf8' });

  it('has --version and --help', () => {
    expect(run('--version')).toBe(`${VERSION}\n`);
    expect(run('--help')).toMatch(/--port.*--data-dir.*audit.*ADMIN_KEY/s);
  });

  it.each([
    [{ PORT: 'eighty' }, 'PORT'],
    [{ DATABASE_URL: 'postgres://user:secret@127.0.0.1:1/db' }, 'DATABASE_URL'],
  ])('stops at %j with one line that names it', async (environment, name) => {
    await expect(spawnService(environment)).rejects.toThrow(
      new RegExp(`^It ended with 1: castwright: ${name}: (?!.*secret).*\n$`),
    );
  });

  // A terminal signals the whole group, so the service hears it from there, and again from npm.
  const TARGETS = [
    ['npm alone', (pid) => pid],
    ['its whole group', (pid) => -pid],
  ];
  it.each(oneIn(2, TARGETS, 0))(
    'takes flags through `npm start`, and stops cleanly at a SIGTERM to %s',
    async (_whom, target) => {
      const folder = join(scratchFolder(), `a "b" & $c's`);
      renameSync(emptyDataFolder(), folder);
      const env = { ...process.env, PORT: '0', DATA_DIR: '/dev/null/not-this-one' };
      const args = ['start', '--', '--data-dir', folder];
      const npm = spawn('npm', args, { env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
      const closed = once(npm, 'close');
      const ready = new Promise((resolve) =>
        npm.stdout.on('data', (text) => `${text}`.includes('is ready') && resolve(true)),
      );
      expect(await Promise.race([ready, closed])).toBe(true);
      process.kill(target(npm.pid), 'SIGTERM');
      expect(await closed).toEqual([0, null]);
      expect(isShutDown(folder)).toBe(true);
    },
  );

  it('drops half-sent requests at SIGTERM, closes the database and exits with 0', async () => {
    const DATA_DIR = emptyDataFolder();
    const server = await spawnService({ DATA_DIR });
    const head = requestHead('POST /v1/rulesets/arduin/pools', {
      'content-type': 'application/json',
      'content-length': 100,
    });
    const afterAWholeOne = Buffer.concat([requestHead('GET /health'), head.subarray(0, 20)]);
    const sockets = [];
    for (const bytes of ['', head.subarray(0, 20), `${head}{"sheet":`, afterAWholeOne]) {
      sockets.push(await openSocket(server.url));
      await sockets.at(-1).write(bytes);
    }
    await clientFor(server.url).get('/health').expect(200);
    expect(isShutDown(DATA_DIR)).toBe(false);

    expect(await server.stop()).toBe(0);
    const replies = await Promise.all(sockets.map(({ rest }) => rest()));
    expect(replies.map((reply) => reply.match(/HTTP\/1.1 \d+/g))).toEqual([null, null, null, ['HTTP/1.1 200']]);
    expect(isShutDown(DATA_DIR)).toBe(true);
  });

  it('shows the admin key at the first start only, and lets ADMIN_KEY replace it', async () => {
    const flags = ['--data-dir', emptyDataFolder()];
    const statusFor = async ({ url }, key) => (await clientFor(url, key).get('/v1/campaigns')).status;

    const first = await spawnService({}, ...flags);
    const [, key] = /Admin key.*: (\S+)/.exec(first.output());
    expect(first.output()).toContain(`${first.url}/docs`);
    await eventually(() => expect(first.output()).toContain(`Open the app: ${first.url}/#key=${key}\n`));
    expect(await first.stop()).toBe(0);

    const second = await spawnService({}, ...flags);
    expect([second.output().includes('Admin key'), await statusFor(second, key)]).toEqual([false, 200]);
    await second.stop();

    const third = await spawnService({ ADMIN_KEY: 'a-key-that-replaces-it' }, ...flags);
    expect([await statusFor(third, key), await statusFor(third, 'a-key-that-replaces-it')]).toEqual([401, 200]);
    await third.stop();
    expect(third.output()).toContain(`Open the app: ${third.url}/\n`);
    expect(third.output()).not.toContain('a-key-that-replaces-it');
  });
});
