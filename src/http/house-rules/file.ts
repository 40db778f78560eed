import type { UploadedFile } from '../../imports/media-types.js';

export const fileOf = (body: unknown): UploadedFile =>
  typeof body === 'string'
    ? { bytes: Buffer.from(body), mediaType: 'text/csv' }
    : { bytes: Buffer.from(JSON.stringify(body) ?? ''), mediaType: 'application/json' };
