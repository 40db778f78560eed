import { setImmediate as afterOthers } from 'node:timers/promises';
import type { Work } from '../rules/work.js';

const LONGEST_STRETCH_MS = 8;

let stretchBegan: number | undefined;

/** Await it between the steps of long work: once that has held the thread for a while, other requests get a turn. */
export function breathe(): Promise<void> | undefined {
  const now = performance.now();
  if (stretchBegan !== undefined) return now - stretchBegan > LONGEST_STRETCH_MS ? afterOthers() : undefined;
  stretchBegan = now;
  setImmediate(() => {
    stretchBegan = undefined;
  });
  return undefined;
}

/** Does long work of the rules, with a breath between its steps. */
export async function breathing<Result>(work: Work<Result>): Promise<Result> {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    const breath = breathe();
    if (breath) await breath;
  }
}
