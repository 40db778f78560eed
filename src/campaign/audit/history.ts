import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { isPlainUndo, type Past, type Rewinding } from '../rewinding.js';

const PACK_CHARACTERS = 32 * 1024;

/** One caster's entries, for an undo of any depth. All but the latest are kept compressed, at a few bytes each. */
export class History {
  private readonly packs: Uint8Array[] = [];
  /** JSON, oldest first. */
  private latest: string[] = [];
  private characters = 0;

  push(past: Past): void {
    if (!isPlainUndo(past)) this.keep(JSON.stringify(past));
    else for (let top = this.pop(); top && JSON.parse(top).seq !== past.input?.seq; ) top = this.pop();
  }

  /** Gives it the entries that it asks for, newest first. */
  feed(rewinding: Rewinding): void {
    const taken = [];
    while (!rewinding.done) {
      const json = this.pop();
      if (!json) break;
      taken.push(json);
      rewinding.take(JSON.parse(json));
    }
    for (const json of taken.reverse()) this.keep(json);
  }

  private keep(json: string): void {
    if (this.characters > PACK_CHARACTERS) {
      // A copy of its own: what zlib or `Buffer.from` gives is a slice of a much larger buffer.
      this.packs.push(new Uint8Array(deflateRawSync(this.latest.join('\n'), { level: 1 })));
      [this.latest, this.characters] = [[], 0];
    }
    this.latest.push(json);
    this.characters += json.length;
  }

  private pop(): string | undefined {
    const pack = this.latest.length === 0 && this.packs.pop();
    if (pack) {
      this.latest = inflateRawSync(pack).toString().split('\n');
      this.characters = this.latest.reduce((sum, json) => sum + json.length, 0);
    }
    const json = this.latest.pop();
    this.characters -= json?.length ?? 0;
    return json;
  }
}
