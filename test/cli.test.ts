import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { CLI, spawnServer } from '../scripts/service-process.js';
import { readConfig } from '../src/config.js';
import { VERSION } from '../src/http/version.js';
import { clientFor, scratchFolder } from './support/service.js';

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
  const run = (...args) => execFileSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });

  it('has --version and --help', () => {
    expect(run('--version')).toBe(`${VERSION}\n`);
    expect(run('--help')).toMatch(/--port.*--data-dir.*audit.*ADMIN_KEY/s);
  });

  it.each([
    [{ PORT: 'eighty' }, 'PORT'],
    [{ DATABASE_URL: 'postgres://user:secret@127.0.0.1:1/db' }, 'DATABASE_URL'],
  ])('stops at %j with one line that names it', async (environment, name) => {
    await expect(spawnServer(environment)).rejects.toThrow(
      new RegExp(`^It ended with 1: castwright: ${name}: (?!.*secret).*\n$`),
    );
  });

  it('stops cleanly when `npm start` is told to, even twice', async () => {
    const env = { ...process.env, PORT: '0', DATA_DIR: scratchFolder() };
    const npm = spawn('npm', ['start'], { env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
    await new Promise((resolve) => npm.stdout.on('data', (text) => `${text}`.includes('is ready') && resolve(true)));
    // To the whole group, as a terminal does: the service hears it from there, and again from npm.
    process.kill(-npm.pid, 'SIGTERM');
    expect(await once(npm, 'close')).toEqual([0, null]);
  });

  it('shows the admin key at the first start only, and lets ADMIN_KEY replace it', async () => {
    const args = [CLI, '--data-dir', scratchFolder()];
    const statusFor = async ({ url }, key) => (await clientFor(url, key).get('/v1/campaigns')).status;

    const first = await spawnServer({}, args);
    const [, key] = /Admin key.*: (\S+)/.exec(first.output());
    expect(first.output()).toContain(`${first.url}/docs`);
    expect(await first.stop()).toBe(0);

    const second = await spawnServer({}, args);
    expect([second.output().includes('Admin key'), await statusFor(second, key)]).toEqual([false, 200]);
    await second.stop();

    const third = await spawnServer({ ADMIN_KEY: 'a-key-that-replaces-it' }, args);
    expect([await statusFor(third, key), await statusFor(third, 'a-key-that-replaces-it')]).toEqual([401, 200]);
    await third.stop();
  });
});
