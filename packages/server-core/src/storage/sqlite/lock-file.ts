import { realpath } from 'node:fs/promises';
import { loadLibsql } from './load-libsql.ts';
import { ensureWritable } from './open-sqlite.ts';

/**
 * Holds a transaction open on an empty database beside `file`, and gives the function that ends it. The system drops
 * that lock however the process ends, and `file` itself stays open to backups and other programs.
 */
export async function lockFile(file: string): Promise<() => void> {
  await ensureWritable(file);
  const Sqlite = await loadLibsql();
  const lock = new Sqlite(`${await realpath(file)}.lock`, { timeout: 0 });
  try {
    lock.exec('pragma journal_mode = memory; begin immediate');
  } catch (cause) {
    lock.close();
    if (!String(cause).includes('database is locked')) throw cause;
    throw new Error('another server is using it. Stop that one, or choose another with --database', {
      cause,
    });
  }
  return () => void lock.close();
}
