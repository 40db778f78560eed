import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { streamedText } from '../../http/bodies.js';
import type { Registry } from '../../rules/registry.js';
import { Auditor, type AuditReport } from './auditor.js';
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
  const file = createReadStream(path);
  const auditor = new Auditor(registry, head);
  try {
    return await auditor.report(async () => {
      const { campaign, entries } = await openExport(streamedText(file), auditor);
      for await (const _ of entries(campaign.id)) onProgress?.(auditor.last.seq, size && file.bytesRead / size);
    });
  } finally {
    file.destroy();
  }
}
