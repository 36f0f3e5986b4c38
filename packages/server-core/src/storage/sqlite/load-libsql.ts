import type Sqlite from 'libsql';
import { reasonOf } from '../../observe/index.ts';

/** libsql is a native library. The system's own words for why it does not load seldom say what to do. */
export async function loadLibsql(): Promise<typeof Sqlite> {
  try {
    return (await import('libsql')).default;
  } catch (cause) {
    const [reason] = reasonOf(cause).split(/\r?\n/);
    throw new Error(`libsql, the SQLite library, does not load (${reason}). ${libsqlAdvice(process)}`, {
      cause,
    });
  }
}

export function libsqlAdvice({ platform, arch }: Pick<NodeJS.Process, 'platform' | 'arch'>): string {
  const orPostgres = 'or give --database a postgres:// URL';
  if (platform !== 'win32') return `Delete node_modules and install again on this machine, ${orPostgres}`;
  return arch === 'x64'
    ? `Install the Microsoft Visual C++ Redistributable for x64, ${orPostgres}`
    : `It has no build for Windows on ${arch}. Install the x64 build of Node and delete node_modules, ${orPostgres}`;
}
