import { refuse } from '../problems.js';

const MAX_SECONDS = 30;
/** The first runs are slow while the code is compiled, so the pace is judged after this. */
const WARM_UP_SECONDS = 1;

/** Reading the clock takes a tenth as long as a quick step. */
const STEPS_TO_A_LOOK = 4;

const tooMuchWork = (detail: string, field: string) => refuse('too-much-work', detail, { field });

/** Keeps a simulation to its time limit. Steps differ a thousandfold in cost, so their count alone cannot bound the work. */
export class Pace {
  private steps = 0;
  private readonly start = performance.now();

  constructor(private readonly runs: number) {}

  private get seconds(): number {
    return (performance.now() - this.start) / 1000;
  }

  /** One step says little of those that follow, so only the limit itself stops a run. */
  afterStep(): void {
    if (++this.steps % STEPS_TO_A_LOOK === 0 && this.seconds > MAX_SECONDS)
      tooMuchWork(`This took more than the limit of ${MAX_SECONDS} s. Try fewer steps.`, 'steps');
  }

  /** Stops early what would pass the limit at this pace. */
  afterRun(done: number): void {
    const { seconds, runs } = this;
    const expected = (seconds * runs) / done;
    if (seconds < WARM_UP_SECONDS || expected <= MAX_SECONDS) return;
    const fitting = Math.max(1, Math.floor((0.8 * runs * MAX_SECONDS) / expected));
    tooMuchWork(
      `This would take about ${Math.ceil(expected)} s, and the limit is ${MAX_SECONDS}. Try ${fitting} runs.`,
      'runs',
    );
  }
}
