// The check as a function. Names are answered from a table here, and nothing is connected to.
import { describe, expect, it } from 'vitest';
import { readConfig } from '../../src/config.js';
import { AddressGuard, AddressRefused } from '../../src/webhooks/addresses.js';

const NAMES = {
  'public.test': ['8.8.8.8', '2606:4700::1111'],
  'private.test': ['10.1.2.3', 'fd00::1'],
  'mapped.test': ['::ffff:127.0.0.1'],
  'own.test': ['8.8.4.4', '2606:4700:0:0::1001'],
  'mixed.test': ['127.0.0.1', '8.8.8.8'],
};

function check(url, WEBHOOK_HOSTS = '') {
  const resolve = async (name) => NAMES[name] ?? [];
  const guard = new AddressGuard(readConfig({ WEBHOOK_HOSTS }).webhookHosts, resolve, () => NAMES['own.test']);
  return guard.addressesOf(new URL(url));
}

describe('the address check', () => {
  it.each([
    ...['127.0.0.1', '127.255.0.9', '0.0.0.0', '10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.1'],
    ...['169.254.1.1', '100.64.0.1', '198.18.0.1', '192.0.0.8', '224.0.0.1', '240.0.0.1', '255.255.255.255'],
    ...['0', '127.1', '2130706433', '0x7f000001', '0177.0.0.1', '127.0.0.1.', '%31%32%37.0.0.1', '１２７．０．０．１'],
    ...['[::1]', '[::]', '[0:0:0:0:0:0:0:1]', '[fe80::1]', '[fc00::1]', '[fd12::1]', '[fec0::1]', '[ff02::1]'],
    ...['[::ffff:127.0.0.1]', '[::ffff:a00:1]', '[::127.0.0.1]', '[::7f00:1]', '[::ffff:0:7f00:1]'],
    ...['[64:ff9b::7f00:1]', '[2002:7f00:1::]', '[2001::1]'],
    ...['localhost', 'LOCALHOST.', 'app.localhost', 'postgres', 'postgres.', 'printer.local', 'db.internal'],
    ...['own.test', '8.8.4.4', '[::ffff:8.8.4.4]', '[2606:4700::1001]'],
    ...['private.test', 'mapped.test', 'public.test@127.0.0.1'],
  ])('refuses %s', async (host) => {
    await expect(check(`http://${host}/hook`)).rejects.toThrow(AddressRefused);
  });

  it.each([
    ['8.8.8.8', ['8.8.8.8']],
    ['172.32.0.1', ['172.32.0.1']],
    ['[2606:4700::1111]', ['2606:4700::1111']],
    ['public.test', NAMES['public.test']],
    ['mixed.test', ['8.8.8.8']],
    ['unknown.test', []],
    ['nobody.invalid', []],
  ])('allows of %s only %j', async (host, addresses) => {
    expect(await check(`https://${host}/hook`)).toEqual(addresses);
  });

  it.each([
    ['127.0.0.1', 'http://127.0.0.1:9/', 'http://127.0.0.2:9/'],
    ['127.0.0.1', 'http://localhost/', 'http://[::1]/'],
    ['127.0.0.1:8080', 'http://[::ffff:127.0.0.1]:8080/', 'http://127.0.0.1:5432/'],
    ['127.0.0.1:443', 'https://127.0.0.1/', 'http://127.0.0.1/'],
    ['127.0.0.1:80', 'http://127.0.0.1/', 'https://127.0.0.1/'],
    ['::1', 'http://[::1]/', 'http://127.0.0.1/'],
    ['[::1]:81', 'http://[::1]:81/', 'http://[::1]:82/'],
    ['fd00::/8, 10.1.0.0/16', 'http://private.test/', 'http://10.2.0.1/'],
    ['8.8.4.4:443', 'https://own.test/', 'http://own.test:6379/'],
    ['LocalHost', 'http://localhost/', 'http://127.0.0.1/'],
  ])('with WEBHOOK_HOSTS=%s allows %s, and still refuses %s', async (hosts, allowed, refused) => {
    expect(await check(allowed, hosts)).not.toEqual([]);
    await expect(check(refused, hosts)).rejects.toThrow(AddressRefused);
  });

  it.each(['*', 'http://bot/hook', '10.0.0.0/33', '10/8', 'bot:port', 'bot:99999', 'a b'])(
    'stops the start at WEBHOOK_HOSTS=%s',
    (WEBHOOK_HOSTS) => expect(() => readConfig({ WEBHOOK_HOSTS })).toThrow(/^WEBHOOK_HOSTS: Item 1 is not/),
  );
});
