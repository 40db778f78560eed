interface Waiting<Ask, Answer> {
  ask: Ask;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

const IN_FLIGHT = 2;

interface Options {
  mostAsks?: number;
  /** When a statement leaves. By default at the end of this turn of the event loop, with all that was asked in it. */
  defer?(send: () => void): void;
}

/**
 * Turns many calls into few statements. A call that finds the database idle goes in this turn, and those that
 * arrive meanwhile go together. No call joins a statement that has already left, so no answer is older than its question.
 */
export function sharedStatement<Ask, Answer>(
  answerAll: (asks: Ask[]) => Promise<(ask: Ask, index: number) => Answer>,
  { mostAsks = 1000, defer = setImmediate }: Options = {},
): (ask: Ask) => Promise<Answer> {
  const waiting: Waiting<Ask, Answer>[] = [];
  let inFlight = 0;
  let scheduled = false;

  async function send() {
    scheduled = false;
    const leaving = waiting.splice(0, mostAsks);
    inFlight++;
    schedule();
    try {
      const answerOf = await answerAll(leaving.map(({ ask }) => ask));
      for (const [index, { ask, resolve }] of leaving.entries()) resolve(answerOf(ask, index));
    } catch (error) {
      for (const { reject } of leaving) reject(error);
    }
    inFlight--;
    schedule();
  }

  function schedule() {
    if (scheduled || inFlight >= IN_FLIGHT || waiting.length === 0) return;
    scheduled = true;
    defer(send);
  }

  return (ask) =>
    new Promise((resolve, reject) => {
      waiting.push({ ask, resolve, reject });
      schedule();
    });
}
