import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const EMBEDDED = 'test/support/embedded-setup.ts';

// `npm test` needs only Node. The other modes need PostgreSQL's programs and PgBouncer, or Chromium.
const SUITES = {
  test: { include: ['test/**/*.test.ts'], exclude: ['test/postgres/**', 'test/browser/**'], globalSetup: EMBEDDED },
  postgres: { include: ['test/{service,postgres}/**/*.test.ts'], globalSetup: 'test/support/postgres-setup.ts' },
  browser: { include: ['test/browser/**/*.test.ts'], globalSetup: EMBEDDED },
};

export default defineConfig(({ mode }) => ({
  // The Discord bot has a package of its own, which the tests do not install.
  resolve: { alias: { 'castwright/client': fileURLToPath(new URL('src/client/index.ts', import.meta.url)) } },
  test: { ...SUITES[mode as keyof typeof SUITES], maxWorkers: '100%', testTimeout: 120_000, hookTimeout: 120_000 },
}));
