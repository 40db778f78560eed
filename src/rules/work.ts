/** Long work, which yields between its steps, so that a server can answer others meanwhile. */
export type Work<Result = void> = Generator<void, Result>;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
