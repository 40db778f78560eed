// PGlite on a folder, with what it does not do by itself: sync to disk, and stop when it has crashed.
import { existsSync, fsyncSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncPath } from './sync-path.js';

/** The parts of Emscripten's NODEFS that we use. A folder's stream has no `nfd`. */
interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
}

/** Emscripten calls `fsync` on a stream if its file system has one, and NODEFS has none. */
class SyncedNodeFS extends NodeFS {
  override init(...[pglite, options]: Parameters<NodeFS['init']>) {
    const addFsync = ({ NODEFS }: { NODEFS: object }) => {
      const files = NODEFS as NodeFileSystem;
      files.stream_ops.fsync = ({ nfd, node }) => {
        if (nfd === undefined) syncPath(files.realPath(node));
        else fsyncSync(nfd);
        return 0;
      };
    };
    return super.init(pglite, { ...options, preRun: [...(options.preRun ?? []), addFsync] });
  }
}

const SETTINGS = ['fsync=on', 'wal_sync_method=fsync', 'shared_buffers=32MB', 'min_wal_size=32MB', 'max_wal_size=64MB'];

/** The status with which PGlite leaves PostgreSQL's main loop after an ordinary SQL error. */
const SQL_ERROR = 100;

/** It must not return: a PostgreSQL that has crashed may not run another instruction. */
type OnCrash = (reason: string) => never;

async function start(folder: string, onCrash: OnCrash): Promise<PGlite> {
  // What is thrown says only that PostgreSQL has ended. Its log says why.
  let lastWords: string | undefined;
  const crash = (error: unknown) => onCrash(lastWords ?? (error as Error).message ?? String(error));
  const pglite = await PGlite.create({
    fs: new SyncedNodeFS(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      ...SETTINGS.flatMap((each) => ['-c', each]),
    ],
    onStderr(line) {
      lastWords = /^[^\]]*\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? lastWords;
      return false;
    },
  }).catch(crash);
  // PGlite swallows whatever its main loop throws, a failed sync included, and runs the loop again for ever.
  const step = pglite.Module._PostgresMainLoopOnce;
  pglite.Module._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if ((error as { status?: number }).status !== SQL_ERROR) crash(error);
      throw error;
    }
  };
  return pglite;
}

/** Made beside its place and then moved there, so that a first start that is cut short leaves nothing half made. */
async function create(folder: string, onCrash: OnCrash): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await start(unfinished, onCrash)).close();
  for (const path of readdirSync(unfinished, { recursive: true, encoding: 'utf8' })) syncPath(join(unfinished, path));
  renameSync(unfinished, folder);
  syncPath(dirname(folder));
}

export async function openCluster(folder: string, onCrash: OnCrash): Promise<PGlite> {
  if (!existsSync(folder)) await create(folder, onCrash);
  return start(folder, onCrash);
}
