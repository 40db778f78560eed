// Tells open streams when their campaign has changed, and shares the reading of what is new among them.
import { setTimeout } from 'node:timers/promises';
import type { Entry } from '../../schemas/entry.js';
import { entryOfRow } from '../campaign/entry.js';
import { busy } from '../rules/problems.js';
import { versionOf } from './campaign-view.js';
import { readPage } from './log.js';
import type { Store } from './store.js';

/** Writes on other servers are found by asking. Unlike LISTEN, that needs no mending after an outage, and costs writers nothing. */
const POLL_MS = 100;
const PAGE = 100;
const MAX_STREAMS = 10_000;

interface News {
  entries: Entry[];
  more: boolean;
}

interface Channel {
  listeners: Set<() => void>;
  version?: string;
  /** Reads under way, by the `seq` that they start after. */
  reads: Map<number, Promise<News>>;
}

export interface Subscription {
  /** Entries after a `seq`, for every audience. */
  read(afterSeq: number): Promise<News>;
  close(): void;
}

export class Feed {
  private readonly channels = new Map<string, Channel>();
  private streams = 0;
  private polling = false;

  constructor(private readonly store: Store) {
    store.on('changed', (campaignId) => this.wake(this.channels.get(campaignId)));
  }

  subscribe(campaignId: string, onChange: () => void): Subscription {
    if (this.streams >= MAX_STREAMS) throw busy(`This server already has ${MAX_STREAMS} open streams.`);
    const channel = this.channels.get(campaignId) ?? { listeners: new Set(), reads: new Map() };
    this.channels.set(campaignId, channel);
    channel.listeners.add(onChange);
    this.streams++;
    if (!this.polling) void this.poll();
    return {
      read: (afterSeq) => this.read(campaignId, channel, afterSeq),
      close: () => {
        if (!channel.listeners.delete(onChange)) return;
        this.streams--;
        if (channel.listeners.size === 0) this.channels.delete(campaignId);
      },
    };
  }

  private read(campaignId: string, { reads }: Channel, afterSeq: number): Promise<News> {
    const shared = reads.get(afterSeq);
    if (shared) return shared;
    const read = readPage(this.store.db, campaignId, { afterSeq, order: 'asc' }, PAGE)
      .then(({ rows, more }) => ({ entries: rows.map(entryOfRow), more }))
      .finally(() => reads.get(afterSeq) === read && reads.delete(afterSeq));
    reads.set(afterSeq, read);
    return read;
  }

  private wake(channel: Channel | undefined): void {
    // A read that left before the change may miss it, so nobody new may join one.
    channel?.reads.clear();
    for (const listener of channel?.listeners ?? []) listener();
  }

  private async check(campaignId: string, channel: Channel): Promise<void> {
    const known = channel.version;
    // Forgotten while asking, so that streams are woken when the database comes back.
    channel.version = undefined;
    const row = await this.store.campaignRow(campaignId);
    channel.version = row ? versionOf(row) : 'deleted';
    if (channel.version !== known) this.wake(channel);
  }

  private async poll(): Promise<void> {
    this.polling = true;
    while (this.channels.size > 0) {
      await Promise.allSettled(Array.from(this.channels, ([id, channel]) => this.check(id, channel)));
      await setTimeout(POLL_MS);
    }
    this.polling = false;
  }
}
