// Casts come before deliveries: a delivery costs about as much as a cast, and only the cast has someone waiting.

const WINDOW_MS = 100;
/** A server is busy when it stores this many batches in a window, and its thread works for this share of it. */
const BUSY_WRITES = 5;
const BUSY_SHARE = 0.4;
/** The deliveries that a busy server still makes in a window. */
const BUSY_ALLOWANCE = 20;
/** What the statements of a round cost, counted in deliveries. */
const ROUND_COST = 4;

export class Pace {
  private windowBegan = 0;
  private usage = performance.eventLoopUtilization();
  private writes = 0;
  private allowance = Number.POSITIVE_INFINITY;

  noteWrite(): void {
    this.writes++;
  }

  /** How many deliveries may start now. It is infinite unless the server was busy in the last window. */
  allowed(): number {
    const passed = performance.now() - this.windowBegan;
    if (passed < WINDOW_MS) return this.allowance;
    const { utilization } = performance.eventLoopUtilization(this.usage);
    const isBusy = (this.writes * WINDOW_MS) / passed >= BUSY_WRITES && utilization >= BUSY_SHARE;
    this.allowance = isBusy ? Math.min(this.allowance, 0) + BUSY_ALLOWANCE : Number.POSITIVE_INFINITY;
    [this.windowBegan, this.usage, this.writes] = [performance.now(), performance.eventLoopUtilization(), 0];
    return this.allowance;
  }

  noteRound(deliveries: number): void {
    this.allowance -= deliveries + ROUND_COST;
  }

  get msToNextWindow(): number {
    return this.windowBegan + WINDOW_MS - performance.now();
  }
}
