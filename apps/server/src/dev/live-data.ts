import { EventEmitter } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { DevEvent } from '@tidewake/schema';
import { DATA_FILE_NAMES, loadData, type DataOptions, type LoadedData } from '../data/index.ts';
import type { Log } from '../observe/index.ts';
import { BUILT_IN_DATA } from '../paths.ts';

const POLL_MS = 250;
/** A broken file may be mended by adding another that nobody watches yet, so a failed load is tried again. */
const RETRY_MS = 1000;

function stampOf(path: string): string {
  try {
    const { mtimeMs, size } = statSync(path);
    return `${mtimeMs} ${size}`;
  } catch {
    return 'missing';
  }
}

/**
 * Follows edits to the data folder. Camera settings and models apply at once; a bad save keeps the last good
 * data. It polls, because editors save by renaming, and file events miss that on some systems and mounts.
 */
export class LiveData extends EventEmitter<{ event: [DevEvent]; rulesChanged: [] }> {
  /** Why the files on disk are not the ones in use. */
  problem: string | undefined;
  private stamps: Map<string, string>;
  private announcedRevision: string;
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(
    public current: LoadedData,
    private readonly options: DataOptions,
    private readonly log: Log,
  ) {
    super();
    this.setMaxListeners(0);
    this.stamps = this.readStamps();
    this.announcedRevision = current.data.revision;
    this.schedule();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private readStamps(): Map<string, string> {
    const { folder, files, data } = this.current;
    const { heightmap } = data.world.island;
    const names = [...DATA_FILE_NAMES, ...files, ...(heightmap ? [heightmap.file] : [])];
    const paths = [
      ...DATA_FILE_NAMES.map((name) => join(BUILT_IN_DATA, name)),
      ...names.map((name) => join(folder, name)),
    ];
    return new Map(paths.map((path) => [path, stampOf(path)]));
  }

  private schedule(): void {
    if (this.stopped) return;
    const poll = () => void this.poll().finally(() => this.schedule());
    this.timer = setTimeout(poll, this.problem ? RETRY_MS : POLL_MS);
  }

  private async poll(): Promise<void> {
    const stamps = this.readStamps();
    if (!this.problem && isDeepStrictEqual(stamps, this.stamps)) return;
    try {
      const next = await loadData(this.options);
      const saved = next.files.filter((file) => {
        const path = join(next.folder, file);
        return stamps.get(path) !== this.stamps.get(path);
      });
      this.adopt(next, saved);
      // Keep the stamps from before the load: a save during it must show at the next poll.
      this.stamps = new Map([...this.readStamps()].map(([path, now]) => [path, stamps.get(path) ?? now]));
      this.report(undefined);
    } catch (error) {
      this.report(error instanceof Error ? error.message : String(error));
    }
  }

  private report(problem: string | undefined): void {
    if (problem === this.problem) return;
    this.problem = problem;
    if (problem) this.log.error(problem);
    else this.log.info('the data files are good again');
    this.emit('event', { type: 'problem', message: problem ?? null });
  }

  private adopt(next: LoadedData, savedFiles: readonly string[]): void {
    const before = this.current;
    // A room keeps the rules that it started with, so its clients must go on getting those.
    const base = next.data.revision === before.data.revision ? next : before;
    this.current = { ...base, data: { ...base.data, camera: next.data.camera }, warnings: next.warnings };
    const { camera, items } = this.current.data;

    for (const warning of next.warnings) if (!before.warnings.includes(warning)) this.log.warn(warning);
    if (!isDeepStrictEqual(camera, before.data.camera)) this.emit('event', { type: 'camera', camera });
    if (!isDeepStrictEqual(items, before.data.items)) this.emit('event', { type: 'items', items });
    for (const file of savedFiles) this.emit('event', { type: 'model', file });
    if (base === before && next.data.revision !== this.announcedRevision) this.emit('rulesChanged');
    this.announcedRevision = next.data.revision;
  }
}
