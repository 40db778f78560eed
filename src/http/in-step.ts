// Requests that arrive together go through each stage together: all are parsed, then all checked and played, then all
// sent. Each stage's code is then still in the processor's cache, and replies leave in one burst.
// Under load that is worth half as many casts again; a lone request waits one tick of the event loop.

/** Large bodies are spread over several ticks, so that they cannot hold the thread one after another. */
const BYTES_A_STEP = 256 * 1024;

const steps: { bytes: number; begun: Promise<void>; begin(): void }[] = [];

function takeStep(): void {
  steps.shift()?.begin();
  if (steps.length > 0) setImmediate(takeStep);
}

/** Resolves once every request that has arrived in this tick of the event loop has been read. */
export function inStep(bytes: number): Promise<void> {
  if (steps.length === 0) setImmediate(takeStep);
  // A small request does not wait behind large ones.
  let step = bytes < BYTES_A_STEP / 16 ? steps[0] : steps.findLast((each) => each.bytes + bytes <= BYTES_A_STEP);
  if (!step) {
    let begin = () => {};
    step = { bytes: 0, begun: new Promise((resolve) => (begin = resolve)), begin };
    steps.push(step);
  }
  step.bytes += bytes;
  return step.begun;
}
