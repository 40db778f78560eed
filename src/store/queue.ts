import { busy } from '../rules/problems.js';

const MAX_BATCH = 256;
const MAX_WAITING = 20_000;

/** A line for each campaign. Whatever waits in a line when its last batch ends makes its next batch. */
export class Queue<Item> {
  private readonly lines = new Map<string, Item[]>();
  onBatch?: (size: number) => void;

  /** `runBatch` never rejects. An item that `needsOwnBatch` gets one. */
  constructor(
    private readonly runBatch: (campaignId: string, batch: Item[]) => Promise<void>,
    private readonly needsOwnBatch: (item: Item) => boolean,
  ) {}

  /** How many wait, besides those whose batch has begun. */
  get depth(): number {
    return Array.from(this.lines.values()).reduce((sum, { length }) => sum + length, 0);
  }

  hasWaiting(campaignId: string): boolean {
    return Boolean(this.lines.get(campaignId)?.length);
  }

  add(campaignId: string, item: Item): void {
    const line = this.lines.get(campaignId);
    if (!line) void this.drain(campaignId, [item]);
    else if (line.length < MAX_WAITING) line.push(item);
    else throw busy('Too many requests are waiting for this campaign.');
  }

  private async drain(campaignId: string, line: Item[]): Promise<void> {
    this.lines.set(campaignId, line);
    // Requests that arrived together come one by one, and the first would otherwise be a batch by itself.
    await undefined;
    while (line.length > 0) await this.runBatch(campaignId, this.nextBatch(line));
    this.lines.delete(campaignId);
  }

  private nextBatch(line: Item[]): Item[] {
    const firstOnItsOwn = line.slice(0, MAX_BATCH).findIndex(this.needsOwnBatch);
    const batch = line.splice(0, firstOnItsOwn < 0 ? MAX_BATCH : Math.max(1, firstOnItsOwn));
    this.onBatch?.(batch.length);
    return batch;
  }
}
