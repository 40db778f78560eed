import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { compiledSource } from './test/support/compiled-source.js';
import { WaitsApart } from './test/support/order.js';

const EMBEDDED = ['test/support/embedded-setup.ts', 'test/support/run-folder-setup.ts'];

// The first two modes need only Node. The others need PostgreSQL's programs and PgBouncer, or Chromium.
const SUITES = {
  test: { include: ['test/**/*.test.ts'], exclude: ['test/postgres/**', 'test/browser/**'], globalSetup: EMBEDDED },
  rules: { include: ['test/rules/**/*.test.ts'] },
  postgres: { include: ['test/{service,store,postgres}/**/*.test.ts'], globalSetup: 'test/support/postgres-setup.ts' },
  browser: { include: ['test/browser/**/*.test.ts'], globalSetup: EMBEDDED },
};

export default defineConfig(({ mode }) => ({
  // The Discord bot has a package of its own, which the tests do not install.
  resolve: { alias: { 'castwright/client': fileURLToPath(new URL('src/client/index.ts', import.meta.url)) } },
  plugins: [compiledSource],
  test: {
    ...SUITES[mode as keyof typeof SUITES],
    // Loading the source afresh would take most files longer than their tests do. So no test may mock a module.
    isolate: false,
    setupFiles: 'test/support/each-file.ts',
    // One more than the cores, since some tests mostly wait for a time-out of the service.
    maxWorkers: availableParallelism() + 1,
    execArgv: [
      // Little code here runs long enough to repay V8's hardest optimising.
      ...['--no-turbo-inlining', '--liftoff-only'],
      // Nor does code that is only warm repay any. Later versions of Node refuse this flag.
      ...(process.version.startsWith('v20.') ? ['--interrupt-budget=600000'] : []),
      // Memory is plentiful and every core is busy, so garbage is collected seldom, and on one thread.
      ...['--min-semi-space-size=32', '--max-semi-space-size=32', '--initial-old-space-size=512'],
      ...['--no-flush-bytecode', '--single-threaded-gc'],
    ],
    sequence: { sequencer: WaitsApart },
    // Requests that arrive together share their statements.
    maxConcurrency: 16,
    expect: { poll: { timeout: 60_000, interval: 25 } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
