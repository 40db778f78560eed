import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { streamedText } from '../../src/http/bodies.js';

it("counts an upload that breaks off as the client's fault", async () => {
  const raw = new Readable({ read: () => raw.destroy(new Error('aborted')) });
  await expect(streamedText({ raw, headers: {} }).next()).rejects.toMatchObject({ code: 'invalid-request' });
});
