import type { Simulation } from '../../schemas/simulation.js';
import { DAYS } from '../days.js';
import { failed, headline, printTable, ratio, timedInTurn, whole } from '../measure.js';
import { RELEASE } from '../released.js';
import { freshDatabase, type Server, send, startProduct, startReleased } from '../servers.js';

const RUNS = 10_000;

export async function simulator(postgresUrl: string): Promise<void> {
  const product = await startProduct(await freshDatabase(postgresUrl));
  const released = await startReleased(await freshDatabase(postgresUrl));
  const rows = [];
  const ratios = [];
  for (const [id, day] of Object.entries(DAYS)) {
    const on = (server: Server) => async () => {
      const { steps } = await send<Simulation>(server, `/v1/rulesets/${id}/simulate`, { ...day, runs: RUNS });
      if (steps.some(({ outcomes }) => Object.keys(outcomes).length === 0))
        failed(`A step of ${id} is always refused.`);
    };
    const { now, first } = await timedInTurn({ now: on(product), first: on(released) });
    ratios.push(first / now);
    rows.push([id, whole(now), whole(first), ratio(first, now)]);
  }
  headline(`The simulator, against ${RELEASE}`, '3×', ratios);
  const head = ['Ruleset', 'ms', `ms in ${RELEASE}`, `× ${RELEASE}`];
  printTable(`Simulating ${whole(RUNS)} days of ten different casts`, head, rows);
}
