// The commands `backup` and `restore`, and their file.
import { createReadStream, createWriteStream, existsSync, rmSync, statSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { connectDatabase, type DatabaseSettings } from '../db/database.js';
import { isInstalled, isUpToDate } from '../db/migrate.js';
import { FolderInUse } from '../db/pool.js';
import { syncPath } from '../db/sync-path.js';
import { fetchBackup } from './backup-port.js';
import { randomId } from './campaign/digest.js';
import { type BackupWriter, backupOf, writeBackupOfEarlier } from './store/backup/back-up.js';
import { BackupFault, checkBackup } from './store/backup/format.js';
import { restore } from './store/backup/restore.js';

async function writeBackup(settings: DatabaseSettings, write: BackupWriter): Promise<void> {
  const { databaseUrl, dataDir } = settings;
  if (!databaseUrl && !existsSync(join(dataDir, 'postgres')))
    throw new Error(`DATA_DIR: ${dataDir} holds no database. Give the DATA_DIR or DATABASE_URL that the service has.`);
  const database = await connectDatabase(settings).catch((error) => {
    if (!(error instanceof FolderInUse)) throw error;
  });
  if (!database) return write(fetchBackup(dataDir));
  try {
    if (!(await isInstalled(database.db))) throw new Error('Castwright has never been started on this database.');
    if (await isUpToDate(database.db)) await write(backupOf(database.db));
    else await writeBackupOfEarlier(database.db, write);
  } finally {
    await database.close();
  }
}

async function* textOf(file: string): AsyncGenerator<string> {
  const text = connect(createReadStream(file), createGunzip(), () => {}).setEncoding('utf8');
  try {
    yield* text;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR') throw new BackupFault('It is cut short.');
    if (message === 'incorrect header check')
      throw new BackupFault(
        "It is not a Castwright backup. A campaign's export is imported through the app or the API.",
      );
    throw code === 'Z_DATA_ERROR' ? new BackupFault(`It was changed or damaged: ${message}.`) : error;
  }
}

function requireFileOrNothing(file: string): void {
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) throw new Error(`${file} is not a plain file.`);
}

/** The file gets its name only once it is on the disk and has been read back whole. */
export async function backUp(settings: DatabaseSettings, file: string) {
  requireFileOrNothing(file);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  const partial = `${file}.${randomId()}.partial`;
  const discard = () => rmSync(partial, { force: true });
  process.on('exit', discard);
  try {
    await writeBackup(settings, async (backup) => {
      const written = createWriteStream('', { fd: await open(partial, 'wx', 0o600) });
      await pipeline(backup, createGzip({ level: 3 }), written);
    });
    syncPath(partial);
    const counts = await checkBackup(textOf(partial));
    await rename(partial, file);
    syncPath(dirname(file));
    return counts;
  } finally {
    process.off('exit', discard);
    discard();
  }
}

/** The file is checked before the database is touched, and so is read twice. */
export async function restoreFrom(settings: DatabaseSettings, file: string) {
  requireFileOrNothing(file);
  const counts = await checkBackup(textOf(file)).catch((error) => {
    throw error instanceof BackupFault ? new Error(`${file} cannot be restored. ${error.message}`) : error;
  });
  const database = await connectDatabase(settings);
  try {
    await restore(database, textOf(file));
  } finally {
    await database.close();
  }
  return counts;
}
