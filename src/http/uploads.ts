// Bounds the memory and the time that bodies take while they arrive.
import type { IncomingMessage } from 'node:http';
import { timedOut } from '../rules/problems.js';
import { refuseOnSocket } from './errors.js';

/** Casts are far smaller than this, so play never waits for room. */
const SMALL_BYTES = 64 * 1024;
const ROOM_BYTES = 32 * 1024 * 1024;
const IDLE_SECONDS = 10;
const MOST_SECONDS = 300;

interface Upload {
  /** The room that it takes. */
  bytes: number;
  bytesRead: number;
  seconds: number;
  idleSeconds: number;
}

export class Uploads {
  private arriving = new Map<IncomingMessage, Upload>();
  private readonly waiting = new Map<IncomingMessage, { bytes: number; start(): void }>();
  private room = ROOM_BYTES;
  private readonly timer = setInterval(() => this.dropStalled(), 1000).unref();

  /** Calls `start` once there is room for the body. One over `limit` is refused unread, and so needs none. */
  admit(request: IncomingMessage, limit: number, start: () => void): void {
    const declared = Number(request.headers['content-length'] ?? limit);
    const bytes = declared > SMALL_BYTES && declared <= limit ? declared : 0;
    if (bytes > 0 && (bytes > this.room || this.waiting.size > 0)) this.waiting.set(request, { bytes, start });
    else this.begin(request, bytes, start);
  }

  /** The body has been read, or never will be. */
  release(request: IncomingMessage): void {
    const bytes = this.arriving.get(request)?.bytes;
    if (bytes === undefined) return;
    this.arriving.delete(request);
    // V8 links each table that a Map outgrows to the next, so one old Map would keep past requests from being freed.
    if (this.arriving.size === 0) this.arriving = new Map();
    this.room += bytes;
    for (const [next, { bytes, start }] of this.waiting) {
      if (bytes > this.room) return;
      this.waiting.delete(next);
      if (!next.destroyed) this.begin(next, bytes, start);
    }
  }

  close(): void {
    clearInterval(this.timer);
  }

  private begin(request: IncomingMessage, bytes: number, start: () => void): void {
    this.room -= bytes;
    // Reading a socket's count is a native call, which most bodies are gone too soon to need.
    this.arriving.set(request, { bytes, bytesRead: -Infinity, seconds: 0, idleSeconds: 0 });
    start();
  }

  private dropStalled(): void {
    for (const [request, upload] of [...this.arriving]) {
      const { socket, complete } = request;
      const gained = socket.bytesRead - upload.bytesRead;
      upload.bytesRead = socket.bytesRead;
      upload.idleSeconds = gained > 0 ? 0 : upload.idleSeconds + 1;
      const holdsOthersUp = upload.bytes > 0 && this.waiting.size > 0 && gained < SMALL_BYTES;
      const isStalled = holdsOthersUp || upload.idleSeconds >= IDLE_SECONDS || ++upload.seconds >= MOST_SECONDS;
      if (isStalled && !complete) refuseOnSocket(timedOut(), socket);
      if (isStalled || socket.destroyed) this.release(request);
    }
  }
}
