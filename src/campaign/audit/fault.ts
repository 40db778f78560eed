import { clipped } from '../../rules/engine/words.js';

export class AuditFault extends Error {
  constructor(
    reason: string,
    readonly seq?: number,
  ) {
    super(clipped(reason, 600).toWellFormed());
  }
}

export const faultOf = (error: unknown, what: string, seq?: number): AuditFault =>
  error instanceof AuditFault ? error : new AuditFault(`${what}${(error as Error).message}`, seq);

/** Turns whatever a check throws into a fault of the audit. */
export function checking<T>(what: string, seq: number | undefined, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw faultOf(error, what, seq);
  }
}
