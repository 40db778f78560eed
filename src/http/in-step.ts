// Requests that arrive together go through each stage together: all are read, then all checked and played, then all
// sent. Each stage's code is then still in the processor's cache, and replies leave in one burst.
// Under load that is worth half as many casts again. A lone request waits one tick of the event loop, or two if large.

const BYTES_A_STEP = 256 * 1024;

interface Step {
  bytes: number;
  begun: Promise<void>;
  begin(): void;
}

const steps: Step[] = [];

function takeStep(): void {
  steps.shift()?.begin();
  if (steps.length > 0) setImmediate(takeStep);
}

function addStep(): Step {
  let begin = () => {};
  const step = { bytes: 0, begun: new Promise<void>((resolve) => (begin = resolve)), begin };
  if (steps.push(step) === 1) setImmediate(takeStep);
  return step;
}

/** Resolves once every request that has arrived in this tick of the event loop has been taken in. */
export const inStep = (): Promise<void> => (steps[0] ?? addStep()).begun;

/** Spreads large bodies over several ticks, so that they cannot hold the thread one after another. */
export function roomToParse(bytes: number): Promise<void> | undefined {
  if (bytes < BYTES_A_STEP / 16) return undefined;
  const step = steps.findLast((each) => each.bytes + bytes <= BYTES_A_STEP) ?? addStep();
  step.bytes += bytes;
  return step.begun;
}
