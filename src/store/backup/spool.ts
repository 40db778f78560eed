import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomId } from '../../campaign/digest.js';

const CHARACTERS_IN_MEMORY = 4 * 1024 * 1024;

/** Keeps text for a reader who may be slow. Most needs no disk, which may be full. More goes to a file without a name. */
export class Spool {
  private held = '';
  private file?: FileHandle;

  async add(text: string): Promise<void> {
    this.held += text;
    if (this.held.length < CHARACTERS_IN_MEMORY) return;
    if (!this.file) {
      const path = join(tmpdir(), `castwright-${randomId()}`);
      this.file = await open(path, 'wx+', 0o600);
      await unlink(path);
    }
    await this.file.writeFile(this.held);
    this.held = '';
  }

  async *read(): AsyncGenerator<string> {
    if (this.file) yield* this.file.createReadStream({ start: 0, encoding: 'utf8' });
    yield this.held;
  }

  async close(): Promise<void> {
    await this.file?.close();
  }
}
