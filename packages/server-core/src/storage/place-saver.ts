import pLimit from 'p-limit';
import { reasonOf, type Log } from '../observe/index.ts';
import { writePlaces, type PlaceSave } from './places.ts';
import type { Database } from './tables.ts';

const RETRY_MS = 2000;

/**
 * Writes places in batches, one batch at a time. However slow or absent the database is, it keeps only the latest
 * place under each claim, and keeps that until it has been written.
 */
export class PlaceSaver {
  readonly #unsaved = new Map<PlaceSave['hero'], PlaceSave>();
  readonly #superseded = new WeakSet<PlaceSave['hero']>();
  readonly #oneAtATime = pLimit(1);
  #nextBatch: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;
  #failing = false;

  constructor(
    private readonly db: Database,
    private readonly log: Log,
  ) {}

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Resolves with the saves that were refused for an old epoch. It never rejects. */
  async save(saves: readonly PlaceSave[]): Promise<PlaceSave[]> {
    for (const save of saves) this.#unsaved.set(save.hero, save);
    await this.flush();
    return saves.filter(({ hero }) => this.#superseded.has(hero));
  }

  /** Resolves once everything given so far has been tried. */
  flush(): Promise<void> {
    return (this.#nextBatch ??= this.#oneAtATime(() => this.#writeBatch()));
  }

  async close(): Promise<void> {
    await this.flush();
    clearTimeout(this.#retry);
  }

  async #writeBatch(): Promise<void> {
    this.#nextBatch = undefined;
    clearTimeout(this.#retry);
    const batch = [...this.#unsaved.values()];
    if (batch.length === 0) return;

    try {
      const refused = await this.db.transaction().execute((transaction) => writePlaces(transaction, batch));
      for (const { hero } of refused) this.#superseded.add(hero);
      for (const save of batch) if (this.#unsaved.get(save.hero) === save) this.#unsaved.delete(save.hero);
      if (this.#failing) this.log.info('Positions are being saved again');
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.log.error({ reason: reasonOf(error) }, 'Positions cannot be saved for now');
      this.#failing = true;
      this.#retry = setTimeout(() => void this.flush(), RETRY_MS).unref();
    }
  }
}
