import { type FileRequest, readSpellFile, readTableFile, type TableFileRequest } from '../../imports/index.js';
import { Problem } from '../../rules/problems.js';

/** An error loses its class on the way out of a thread, so a problem travels as a value. */
export type Finished<Reading> = { reading: Reading } | { problem: ConstructorParameters<typeof Problem> };

async function finished<Reading>(reading: Promise<Reading>): Promise<Finished<Reading>> {
  try {
    return { reading: await reading };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { problem: [error.status, error.code, error.message, error.extensions] };
  }
}

export const table = (request: TableFileRequest) => finished(readTableFile(request));

export const spells = (request: FileRequest) => finished(readSpellFile(request));
