// `npm run bench -- [section ...]`. docs/performance.md describes the method.
import { cpus } from 'node:os';
import { startPostgres } from '../scripts/postgres.js';
import { printHeadlines } from './measure.js';
import { audit } from './sections/audit.js';
import { bulk, simulation } from './sections/bulk.js';
import { calculator, pools } from './sections/calculator.js';
import { disk } from './sections/disk.js';
import { evening } from './sections/evening.js';
import { library } from './sections/library.js';
import { longLog } from './sections/long-log.js';
import { embedded, manyCampaigns } from './sections/memory.js';
import { menu } from './sections/menu.js';
import { simulator } from './sections/simulator.js';
import { stalls } from './sections/stalls.js';
import { starts } from './sections/starts.js';
import { stored } from './sections/stored.js';
import { streams } from './sections/streams.js';
import { webhooks } from './sections/webhooks.js';
import { stopServers } from './servers.js';

const SECTIONS = {
  calculator,
  pools,
  library,
  menu,
  simulator,
  stored,
  disk,
  audit,
  evening,
  starts,
  'long-log': longLog,
  bulk,
  simulation,
  streams,
  webhooks,
  'many-campaigns': manyCampaigns,
  embedded,
  stalls,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in SECTIONS));
if (unknown) throw new Error(`There is no section "${unknown}". The sections: ${Object.keys(SECTIONS).join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, section] of Object.entries(SECTIONS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  // A server of its own, so that no section pays for the vacuuming of another.
  const postgres = await startPostgres();
  try {
    await section(postgres.url);
  } finally {
    await stopServers();
    await postgres.destroy();
  }
}
printHeadlines();
