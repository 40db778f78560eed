// Casts come before deliveries: a delivery costs about as much as a cast, and only the cast has someone waiting.

const WINDOW_MS = 100;
/** A server is busy when it stores this many batches in a window, and its thread works for this share of it. */
const BUSY_WRITES = 5;
const BUSY_SHARE = 0.4;
/** A server that was busy even with its deliveries held back must be calm for this many windows in a row. */
const CALM_WINDOWS = 3;
/** A busy server rests this many times as long as a cycle took, which suits any machine and either database. */
const REST_PER_WORK = 9;
const LONGEST_REST_MS = 1000;

export class Pace {
  private windowBegan = performance.now();
  private usage = performance.eventLoopUtilization();
  private writes = 0;
  private busyWindows = 0;
  private restUntil = 0;

  get isBusy(): boolean {
    return this.busyWindows > 0;
  }

  noteWrite(): void {
    this.writes++;
  }

  noteCycle(tookMs: number): void {
    if (this.isBusy) this.restUntil = performance.now() + Math.min(REST_PER_WORK * tookMs, LONGEST_REST_MS);
  }

  /** How long to wait before asking again. At 0 a cycle may start. */
  restMs(): number {
    const now = performance.now();
    if (now - this.windowBegan >= WINDOW_MS) this.endWindow(now);
    return this.isBusy ? Math.min(Math.max(0, this.restUntil - now), WINDOW_MS) : 0;
  }

  private endWindow(now: number): void {
    const windows = (now - this.windowBegan) / WINDOW_MS;
    const { utilization } = performance.eventLoopUtilization(this.usage);
    if (this.writes / windows >= BUSY_WRITES && utilization >= BUSY_SHARE)
      this.busyWindows = this.isBusy ? CALM_WINDOWS : 1;
    else this.busyWindows = Math.max(0, this.busyWindows - Math.floor(windows));
    [this.windowBegan, this.usage, this.writes] = [now, performance.eventLoopUtilization(), 0];
  }
}
