import { Choice, Int, keywordsOf, optional, orElse, Shape, type Static, Text } from '../schemas/build.js';
import { faultFinder } from './rules/validation/validate.js';
import { campaignOfKey } from './store/keys.js';
import { isProvisionerKey } from './store/provisioners.js';
import { listedHostOf } from './webhooks/addresses.js';

const Environment = Shape({
  PORT: orElse(Int(0, 65_535, 'The port to listen on.'), 3000),
  HOST: orElse(Text(255, 'The address to listen on.'), '127.0.0.1'),
  DATABASE_URL: optional(Text(4000, 'A PostgreSQL server. Without it, the embedded database.')),
  DATA_DIR: orElse(Text(4000, "The embedded database's folder."), './data'),
  ADMIN_KEY: optional(Text(4000, 'Replaces the admin key.')),
  RATE_LIMIT: orElse(Int(0, 1e12, 'Requests a minute, by key and user or else by address; 0 turns it off.'), 6000),
  CORS_ORIGINS: orElse(Text(100_000, 'The origins whose pages may call it, separated by commas.'), '*'),
  TRUST_PROXY: orElse(Text(4000, 'true, or the addresses of your proxies, to believe X-Forwarded-For.'), 'false'),
  WEBHOOK_HOSTS: optional(
    Text(100_000, 'Private names, addresses and ranges that webhooks may reach, separated by commas.'),
  ),
  RULESETS: optional(
    Text(100_000, 'Modules or packages, separated by commas, that each export a ruleset of your own.'),
  ),
  LOG_LEVEL: orElse(
    Choice(['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'], 'At debug, each request is logged.'),
    'info',
  ),
});
type Environment = Static<typeof Environment>;
export type SettingName = keyof Environment;

export const describeSetting = (name: SettingName) => keywordsOf(Environment.properties[name]);

const faultsOf = faultFinder(Environment, 'url');

function bad(name: SettingName, detail: string): never {
  throw new Error(`${name}: ${detail}`);
}

export const listOf = (text = '') =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

function originsOf(text: string): string[] | '*' {
  const origins = listOf(text);
  if (origins.includes('*')) return '*';
  return origins.map((origin) =>
    /^https?:\/\//.test(origin) && URL.canParse(origin)
      ? new URL(origin).origin
      : bad('CORS_ORIGINS', `"${origin}" is not * or an origin such as https://vtt.example.`),
  );
}

const PROXY = /^(loopback|linklocal|uniquelocal|(\d+\.\d+\.\d+\.\d+|[\da-f.]*:[\da-f:.]*)(\/\d+)?)$/i;

function proxiesOf(text: string): boolean | string[] {
  if (/^(true|on|1)$/i.test(text)) return true;
  if (/^(false|off|0)$/i.test(text)) return false;
  return listOf(text).map((proxy) =>
    PROXY.test(proxy)
      ? proxy
      : bad('TRUST_PROXY', `"${proxy}" is not true, false, an address or a range such as 10.0.0.0/8.`),
  );
}

const webhookHostsOf = (text?: string) =>
  listOf(text).map(
    (host, index) =>
      listedHostOf(host) ??
      bad(
        'WEBHOOK_HOSTS',
        `Item ${index + 1} is not a name, an address or a range, such as bot, 127.0.0.1:8080 or 10.0.0.0/8.`,
      ),
  );

/** A setting that is empty counts as not set. A bad one throws an error that names it, and never quotes a secret. */
export function readConfig(environment: Record<string, string | undefined>) {
  const given = Object.keys(Environment.properties).flatMap((name) =>
    environment[name] ? [[name, environment[name]]] : [],
  );
  const env: Environment = Object.fromEntries(given);
  const [fault] = faultsOf(env) ?? [];
  if (fault)
    bad(fault.pointer.slice(1) as SettingName, /KEY|URL/.test(fault.pointer) ? 'It is too long.' : fault.detail);
  if (env.DATABASE_URL && !/^postgres(ql)?:\/\//.test(env.DATABASE_URL))
    bad('DATABASE_URL', 'It must start with postgres://.');
  if (
    env.ADMIN_KEY &&
    (!/^[!-~]+$/.test(env.ADMIN_KEY) || campaignOfKey(env.ADMIN_KEY) || isProvisionerKey(env.ADMIN_KEY))
  ) {
    bad('ADMIN_KEY', "It must be printable ASCII without spaces, and not a campaign's or a provisioner's key.");
  }
  return {
    port: env.PORT,
    host: env.HOST,
    databaseUrl: env.DATABASE_URL,
    dataDir: env.DATA_DIR,
    adminKey: env.ADMIN_KEY,
    rateLimit: env.RATE_LIMIT,
    corsOrigins: originsOf(env.CORS_ORIGINS),
    trustProxy: proxiesOf(env.TRUST_PROXY),
    webhookHosts: webhookHostsOf(env.WEBHOOK_HOSTS),
    logLevel: env.LOG_LEVEL,
  };
}

export type Config = ReturnType<typeof readConfig>;
