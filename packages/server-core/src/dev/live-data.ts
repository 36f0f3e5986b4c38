import { EventEmitter } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { mapIds } from '@tidewake/schema';
import { rulesOfMap, type DevEvent } from '@tidewake/schema/internal';
import {
  DATA_FILE_NAMES,
  listTextFiles,
  loadData,
  type DataOptions,
  type LoadedData,
} from '../data/index.ts';
import type { Log } from '../observe/index.ts';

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

type Stamps = ReadonlyMap<string, string>;

/** The data folder inherits what it lacks from the built-in one, so each file is watched in both. */
function readStamps(options: DataOptions, otherFiles: readonly string[] = []): Stamps {
  const { builtInData } = options.project;
  const paths = [builtInData, options.data ?? builtInData].flatMap((folder) => [
    ...[...DATA_FILE_NAMES, ...otherFiles].map((name) => join(folder, name)),
    ...listTextFiles(folder),
  ]);
  return new Map(paths.map((path) => [path, stampOf(path)]));
}

/**
 * Follows edits to the data folder. Camera settings, texts and models apply at once; a bad save keeps the last good
 * data. It polls, because editors save by renaming, and file events miss that on some systems and mounts.
 */
export class LiveData extends EventEmitter<{ event: [DevEvent]; rulesChanged: [] }> {
  /** Why the files on disk are not the ones in use. */
  problem: string | undefined;
  private stamps: Stamps;
  private announcedRevision: string;
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;

  static async load(options: DataOptions, log: Log): Promise<LiveData> {
    const stamps = readStamps(options);
    return new LiveData(await loadData(options), stamps, options, log);
  }

  private constructor(
    public current: LoadedData,
    stampsBeforeLoad: Stamps,
    private readonly options: DataOptions,
    private readonly log: Log,
  ) {
    super();
    this.setMaxListeners(0);
    this.stamps = this.stampsAsOf(stampsBeforeLoad);
    this.announcedRevision = current.data.revision;
    this.schedule();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private stampsNow(): Stamps {
    const { files, data } = this.current;
    const heightmaps = mapIds(data.world).flatMap((id) => rulesOfMap(data.world, id).heightmap?.file ?? []);
    return readStamps(this.options, [...files.keys(), ...heightmaps]);
  }

  /** Keeps the stamps from before a load, so that a save during it shows at the next poll. */
  private stampsAsOf(beforeLoad: Stamps): Stamps {
    return new Map([...this.stampsNow()].map(([path, now]) => [path, beforeLoad.get(path) ?? now]));
  }

  private schedule(): void {
    if (this.stopped) return;
    const poll = () => void this.poll().finally(() => this.schedule());
    this.timer = setTimeout(poll, this.problem ? RETRY_MS : POLL_MS);
  }

  private async poll(): Promise<void> {
    const stamps = this.stampsNow();
    if (!this.problem && isDeepStrictEqual(stamps, this.stamps)) return;
    try {
      const next = await loadData(this.options);
      const wasSaved = (path: string) => stamps.get(path) !== this.stamps.get(path);
      // A file that has gone from the data folder gives way to the built-in one.
      const saved = [...next.files]
        .filter(([file, folder]) => wasSaved(join(folder, file)) || wasSaved(join(next.folder, file)))
        .map(([file]) => file);
      this.adopt(next, saved);
      this.stamps = this.stampsAsOf(stamps);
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
    const { texts, warnings } = next;
    this.current = { ...base, data: { ...base.data, camera: next.data.camera }, texts, warnings };
    const { camera, items } = this.current.data;

    for (const warning of warnings) if (!before.warnings.includes(warning)) this.log.warn(warning);
    if (!isDeepStrictEqual(camera, before.data.camera)) this.emit('event', { type: 'camera', camera });
    if (!isDeepStrictEqual(items, before.data.items)) this.emit('event', { type: 'items', items });
    if (texts.revision !== before.texts.revision)
      this.emit('event', { type: 'texts', revision: texts.revision });
    for (const file of savedFiles) this.emit('event', { type: 'model', file });
    if (base === before && next.data.revision !== this.announcedRevision) this.emit('rulesChanged');
    this.announcedRevision = next.data.revision;
  }
}
