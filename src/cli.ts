#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command, InvalidArgumentError } from 'commander';
import { describeSetting, listOf, readConfig, type SettingName } from './config.js';
import { keepTickLayout } from './http/tick-layout.js';
import { VERSION } from './http/version.js';
import { counted } from './rules/engine/words.js';
import { formats } from './rules/validation/formats.js';

/** The admin key has no flag, since other users of a machine can read a command line. */
const FLAGS: SettingName[] = [
  'PORT',
  'HOST',
  'DATA_DIR',
  'DATABASE_URL',
  'RATE_LIMIT',
  'CORS_ORIGINS',
  'TRUST_PROXY',
  'WEBHOOK_HOSTS',
  'LOG_LEVEL',
  'RULESETS',
];
const SHUTDOWN_MS = 40_000;
const PROGRESS_EVERY_MS = 1000;
const SAFE_KEY_LENGTH = 16;

/** A second signal is ignored: under `npm start`, Ctrl-C arrives once from the terminal and once from npm. */
function closeOnSignal(close: () => Promise<void>): void {
  let closing = false;
  function stop() {
    if (closing) return;
    closing = true;
    setTimeout(() => process.exit(1), SHUTDOWN_MS);
    void close().then(() => process.exit(0));
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

async function registryOf({ RULESETS }: Record<string, string | undefined>) {
  const { findRulesets, loadRulesets } = await import('./imports/ruleset-modules.js');
  return loadRulesets(findRulesets(listOf(RULESETS)));
}

async function serve(environment: Record<string, string | undefined>, isDemo: boolean): Promise<void> {
  keepTickLayout();
  const demo = isDemo ? await import('./demo.js') : undefined;
  const config = readConfig({ ...environment, ...demo?.throwawaySettings() });
  if (config.adminKey && config.adminKey.length < SAFE_KEY_LENGTH)
    console.warn('ADMIN_KEY is short enough to be guessed.');
  // With memory to spare, V8 lets its heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  // Most replies then fit in Node's shared buffer, and need no memory of their own.
  Buffer.poolSize = 64 * 1024;
  // A start that is cut short has nothing to finish. The first process of a container ignores a signal without a handler.
  let close = async () => {};
  closeOnSignal(() => close());
  const { startServer } = await import('./server.js');
  const registry = await registryOf(environment);
  let newKey: string | undefined;
  const server = await startServer(config, registry, (key) => {
    newKey = key;
    console.log(`Admin key (shown only this once): ${key}`);
  });
  close = server.close;
  const link = (key?: string) => `${server.url}/${key ? `#key=${key}` : ''}`;
  const lines = [`Castwright ${VERSION} is ready. Swagger UI: ${server.url}/docs`, ''];
  if (demo && newKey) {
    const { gm, player } = await demo.fillDemo(server.url, newKey, registry);
    lines.push('This is a demo, and all of it is thrown away when it stops.');
    lines.push(`Open it as the GM:   ${link(gm)}`, `Open it as a player: ${link(player)}`);
  } else {
    // A later start has no key to print. The browser that opened the first link has kept it.
    lines.push(`Open the app: ${link(newKey)}`);
  }
  console.log(lines.join('\n'));
}

async function audit(file: string, { head, json }: { head?: string; json?: boolean }): Promise<void> {
  const { auditFile } = await import('./campaign/audit/audit-file.js');
  let shownAt = Date.now();
  function onProgress(entries: number, share: number) {
    if (Date.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = Date.now();
    console.error(`${Math.floor(100 * share)}%: ${entries} entries`);
  }
  const report = await auditFile(file, await registryOf(environment), { head, onProgress });
  const { ok, entries, replayed, skipped, reason } = report;
  const verdict = ok
    ? `OK: ${entries} entries, ${replayed} replayed, ${skipped} skipped.\nHead: ${report.head}`
    : `FAILED: ${reason}`;
  console.log(json ? JSON.stringify(report) : verdict);
  process.exitCode = ok ? 0 : 1;
}

async function moveData(command: 'backUp' | 'restoreFrom', file: string, done: string): Promise<void> {
  // An exit removes an unfinished backup, which a signal's own default would leave.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
  const { campaigns, entries } = await (await import('./backup.js'))[command](readConfig(environment), file);
  console.log(`${done}: ${counted(campaigns, 'campaign')}, with ${entries} ${entries === 1 ? 'entry' : 'entries'}.`);
}

function hashArgument(text: string): string {
  if (formats.sha256.test(text)) return text;
  throw new InvalidArgumentError(`It must be ${formats.sha256.allowed}.`);
}

const environment = { ...process.env };
const program = new Command('castwright')
  .description('Serves the rules of tabletop magic. Each flag overrides the environment variable named after it.')
  .version(VERSION)
  .addHelpText('after', '\nSet ADMIN_KEY in the environment to choose the admin key, or to replace a lost one.')
  .option('--demo', 'Start with a sample campaign in a temporary folder, which is thrown away afterwards.')
  .action(({ demo = false }) => serve(environment, demo));

for (const name of FLAGS) {
  const { description, default: byDefault } = describeSetting(name);
  const help = `${description} [${name}${byDefault === undefined ? '' : `, default ${byDefault}`}]`;
  program.option(`--${name.toLowerCase().replaceAll('_', '-')} <value>`, help, (value) => (environment[name] = value));
}

program
  .command('audit')
  .description('Audit an export, offline. Exits with 1 if it fails.')
  .argument('<file>', 'The export.')
  .option('--head <hash>', 'A hash noted earlier, which the chain must hold.', hashArgument)
  .option('--json', 'Print the report as JSON.')
  .addHelpText('after', '\nAn export that uses rulesets of your own needs them named in --rulesets or RULESETS.')
  .action(audit);

const WHICH_DATABASE = '\nIt finds the database as the service does: by --data-dir, --database-url or their variables.';

program
  .command('backup')
  .description('Write every campaign, key and webhook to one file, whether or not the service is running.')
  .argument('<file>', 'The file to write or replace. It holds secrets.')
  .addHelpText('after', WHICH_DATABASE)
  .action((file) => moveData('backUp', file, `Backed up to ${file}`));

program
  .command('restore')
  .description('Fill an empty database, of either kind, from a backup.')
  .argument('<file>', 'The backup.')
  .addHelpText('after', WHICH_DATABASE)
  .action((file) => moveData('restoreFrom', file, `Restored from ${file}`));

await program.parseAsync().catch((error: Error) => program.error(`castwright: ${error.message}`));
