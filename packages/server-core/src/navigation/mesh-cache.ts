import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { NavigationMesh } from '@tidewake/sim/internal';
import { reasonOf, type Log } from '../observe/index.ts';

const CHECKSUM_BYTES = 32;
/** Each export of a level makes a new file. One that the game does not use is deleted once it is this old. */
const UNUSED_KEPT_MS = 24 * 60 * 60 * 1000;
const EXTENSION = '.navmesh';

const checksumOf = (key: string, bytes: Uint8Array) =>
  createHash('sha256').update(key).update(bytes).digest();

/** Beside a SQLite file, so that it is on the same volume. A server with no database on disk writes nothing. */
export function cacheFolderFor(database: string): string | undefined {
  if (database === ':memory:') return undefined;
  return join(isAbsolute(database) ? dirname(database) : resolve('.tidewake'), 'navigation');
}

/** Baked meshes on disk. One that is missing or damaged is baked again, so no failure here stops the server. */
export class MeshCache {
  private readonly inUse = new Set<string>();
  private hasWarned = false;

  constructor(
    private readonly folder: string,
    private readonly log: Log,
  ) {}

  read(key: string): NavigationMesh | undefined {
    this.inUse.add(key + EXTENSION);
    try {
      const file = readFileSync(join(this.folder, key + EXTENSION));
      const bytes = file.subarray(CHECKSUM_BYTES);
      return checksumOf(key, bytes).equals(file.subarray(0, CHECKSUM_BYTES)) ? deserialize(bytes) : undefined;
    } catch {
      return undefined;
    }
  }

  write(key: string, mesh: NavigationMesh): void {
    const { folder } = this;
    try {
      mkdirSync(folder, { recursive: true });
      // Another process may be reading or writing the same mesh.
      const draft = join(folder, randomUUID() + EXTENSION);
      const bytes = serialize(mesh);
      writeFileSync(draft, Buffer.concat([checksumOf(key, bytes), bytes]));
      renameSync(draft, join(folder, key + EXTENSION));
      this.deleteUnused();
    } catch (error) {
      if (!this.hasWarned)
        this.log.warn(
          `navigation cannot be kept in ${folder}, so each start bakes it again: ${reasonOf(error)}`,
        );
      this.hasWarned = true;
    }
  }

  private deleteUnused(): void {
    for (const name of readdirSync(this.folder)) {
      if (!name.endsWith(EXTENSION) || this.inUse.has(name)) continue;
      const path = join(this.folder, name);
      const writtenMs = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (Date.now() - writtenMs > UNUSED_KEPT_MS) rmSync(path, { force: true });
    }
  }
}
