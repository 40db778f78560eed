// Tells open streams when their campaign has changed, and shares the reading of what is new among them.
import { setTimeout } from 'node:timers/promises';
import type { Entry } from '../../schemas/entry.js';
import { busy } from '../rules/problems.js';
import { entriesOf, readPage } from './log.js';
import { versionOf } from './rows.js';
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
  /** Reads under way, by what they ask for. */
  reads: Map<string, Promise<News>>;
}

export interface Subscription {
  /** Entries after a `seq`, for every audience. */
  read(afterSeq: number, abridged: boolean): Promise<News>;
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
      read: (afterSeq, abridged) => this.read(campaignId, channel, afterSeq, abridged),
      close: () => {
        if (!channel.listeners.delete(onChange)) return;
        this.streams--;
        if (channel.listeners.size === 0) this.channels.delete(campaignId);
      },
    };
  }

  private read(campaignId: string, { reads }: Channel, afterSeq: number, abridged: boolean): Promise<News> {
    const asked = `${afterSeq} ${abridged}`;
    const shared = reads.get(asked);
    if (shared) return shared;
    const read = readPage(this.store.db, campaignId, { afterSeq, abridged, order: 'asc' }, PAGE)
      .then(async ({ rows, more }) => ({ entries: await entriesOf(rows), more }))
      .finally(() => reads.get(asked) === read && reads.delete(asked));
    reads.set(asked, read);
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
    const campaign = await this.store.campaign(campaignId);
    channel.version = campaign ? versionOf(campaign) : 'deleted';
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
