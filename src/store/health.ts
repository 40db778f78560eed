// Whether the database takes writes, by the latest that is known: from a probe, or from a real request.
import { sql } from 'kysely';
import type { DatabaseAway } from '../../db/pool.js';
import type { Store } from './store.js';

/** However many ask, a probe's result is given to them all for this long. */
const PROBE_EVERY_MS = 1000;
/** A probe may find room where a real write did not, so a real one's refusal counts for longer. */
const DOUBT_MS = 5000;

/** Rows that are rolled back leave their pages used, so each probe needs new ones from the disk, as a growing log does. */
const PROBE = sql`do $$ begin
  insert into write_probes select repeat('x', 7000) from generate_series(1, 2);
  rollback;
end $$`;

export class Health {
  private fault: unknown;
  private knownUntil = 0;
  private probing?: Promise<void>;

  constructor(private readonly store: Store) {
    // A real write has gone through, so the next to ask may probe at once.
    store.on('changed', () => {
      if (this.fault) this.knownUntil = 0;
    });
  }

  /** Tell it of each other request that the database has failed. */
  noteFailure(error: DatabaseAway): void {
    this.learn(error, error.isRefusedWrite ? DOUBT_MS : PROBE_EVERY_MS);
  }

  /** Throws while writes fail. */
  async check(): Promise<void> {
    if (performance.now() >= this.knownUntil) {
      this.probing ??= this.probe();
      await this.probing;
    }
    if (this.fault) throw this.fault;
  }

  private async probe(): Promise<void> {
    const fault = await PROBE.execute(this.store.db).then(
      () => undefined,
      (error) => error,
    );
    this.probing = undefined;
    // Unless a real request has failed meanwhile.
    if (performance.now() >= this.knownUntil) this.learn(fault, PROBE_EVERY_MS);
  }

  private learn(fault: unknown, forMs: number): void {
    this.fault = fault;
    this.knownUntil = performance.now() + forMs;
  }
}
