import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { AuditReport } from '../../../schemas/audit.js';
import type { Registry } from '../../rules/registry.js';
import { Auditor } from './auditor.js';
import { hashText } from './entry-text.js';
import { openExport } from './export-format.js';

interface Options {
  head?: string;
  onProgress?(entries: number, share: number): void;
}

/** Audits an export, with no database. */
export async function auditFile(
  path: string,
  registry: Registry,
  { head, onProgress }: Options = {},
): Promise<AuditReport> {
  const { size } = await stat(path);
  const file = createReadStream(path, 'utf8');
  const auditor = new Auditor(registry, head);
  try {
    return await auditor.report(async () => {
      const { audit } = await openExport(file, auditor);
      await audit({
        hashAll: (lines) => lines.map(hashText),
        keep() {},
        onPassed: () => onProgress?.(auditor.head.seq, size && file.bytesRead / size),
      });
    });
  } finally {
    file.destroy();
  }
}
