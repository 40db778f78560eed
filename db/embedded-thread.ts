// One run of the embedded database, as the socket of its one connection. The thread and the socket end together.
import { createRequire } from 'node:module';
import { Duplex } from 'node:stream';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { FromThread, ToThread } from './embedded-worker.js';

const CLOSE_MS = 5000;
/** A port hands over all that has arrived at once. Like a socket, this gives other requests a turn in a long reply. */
const BYTES_A_TURN = 1024 * 1024;

// V8 optimises a WebAssembly function once it has run this many bytes of it. At its own, far lower figure,
// it spends more time on optimising PostgreSQL's start than the start takes.
setFlagsFromString('--wasm-tiering-budget=300000000');

/** Emits `ready` once PostgreSQL has started, and `error` with the reason if it cannot start or has crashed. */
export class EmbeddedThread extends Duplex {
  /** Only after this may another thread open the folder. */
  readonly exited: Promise<void>;
  private readonly worker: Worker;
  private readonly unread: Uint8Array[] = [];
  private bytesSincePause = 0;

  constructor(folder: string) {
    super();
    const file = createRequire(import.meta.url).resolve('#embedded-worker');
    this.worker = new Worker(file, { workerData: folder, execArgv: [] })
      .on('message', (message: FromThread) => {
        if (message instanceof Uint8Array) this.receive(message);
        else if (message === 'ready') this.emit('ready');
        else this.destroy(new Error(message.crashed));
      })
      .on('error', (error) => this.destroy(error))
      .on('exit', () => this.destroy(new Error('The embedded database has stopped.')));
    this.exited = new Promise((resolve) => this.worker.on('exit', () => resolve()));
  }

  // `pg` calls these three, as it would on a TCP socket.
  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}

  ref(): void {}

  override _read(): void {}

  /** PGlite needs whole messages, and `pg` writes no others. */
  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    // A small Buffer is a view of Node's shared one, all of which posting it would copy.
    const bytes = new Uint8Array(Buffer.concat(writes.map(({ chunk }) => chunk)));
    this.post(bytes, [bytes.buffer]);
    done();
  }

  /** `end` closes PostgreSQL in good order. */
  override _final(done: () => void): void {
    this.post('close');
    const deadline = setTimeout(() => this.destroy(), CLOSE_MS);
    this.on('close', () => clearTimeout(deadline));
    done();
  }

  /** `destroy` stops it where it stands, and the next start recovers from the WAL. */
  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    void this.worker.terminate();
    done(error);
  }

  private receive(bytes: Uint8Array): void {
    if (this.unread.push(bytes) === 1) this.passOn();
  }

  private passOn(): void {
    for (let [bytes] = this.unread; bytes; [bytes] = this.unread) {
      if (this.bytesSincePause >= BYTES_A_TURN) {
        this.bytesSincePause = 0;
        return void setImmediate(() => this.passOn());
      }
      const piece = bytes.subarray(0, BYTES_A_TURN);
      if (piece.length < bytes.length) this.unread[0] = bytes.subarray(piece.length);
      else this.unread.shift();
      this.bytesSincePause += piece.length;
      this.push(piece);
    }
  }

  private post(message: ToThread, handedOver: ArrayBuffer[] = []): void {
    this.worker.postMessage(message, handedOver);
  }
}
