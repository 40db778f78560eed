// How a fault in a ruleset's definition is reported.

export function demand(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

/** Says where the fault that a check throws lies. */
export function inPart<Value>(part: string, check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw new TypeError(`${part}: ${(error as Error).message}`, { cause: error });
  }
}
