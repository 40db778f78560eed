// Preloaded into the service with `--import`. It counts the main thread's CPU time, which other programs do not inflate.
import { openSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { isMainThread } from 'node:worker_threads';

/** Since the reading before. */
export interface Reading {
  stallMs: number;
  peakMb: number;
  /** What the process holds at this moment. */
  nowMb: number;
}

function watch(socketPath: string): void {
  const schedule = openSync('/proc/thread-self/schedstat', 'r');
  const buffer = Buffer.alloc(64);
  const cpuMs = () => Number.parseInt(buffer.toString('latin1', 0, readSync(schedule, buffer, 0, 64, 0)), 10) / 1e6;

  let last = cpuMs();
  let stallMs = 0;
  // A timer fires once in a turn of the event loop, so the time between two is what a new request may have to wait.
  function tick(): void {
    const now = cpuMs();
    stallMs = Math.max(stallMs, now - last);
    last = now;
  }
  setInterval(tick, 1).unref();

  function read(): Reading {
    tick();
    const status = readFileSync('/proc/self/status', 'latin1');
    const megabytes = (field: string) => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
    const reading = { stallMs, peakMb: megabytes('VmHWM'), nowMb: megabytes('VmRSS') };
    // Starts the peak anew; see proc(5).
    writeFileSync('/proc/self/clear_refs', '5');
    stallMs = 0;
    return reading;
  }
  createServer((socket) => socket.end(JSON.stringify(read())))
    .listen(socketPath)
    .unref();
}

if (isMainThread && process.env.BENCH_PROBE) watch(process.env.BENCH_PROBE);
