import { foldPath } from '@tidewake/schema/internal';

/** Holds one promise for each file. A failure is not kept, so the next to ask tries again. */
export class FileCache<Value> {
  private readonly promises = new Map<string, Promise<Value>>();

  constructor(private readonly make: (file: string) => Promise<Value>) {}

  get(file: string): Promise<Value> {
    const known = this.promises.get(file);
    if (known) return known;
    const promise = this.make(file);
    this.promises.set(file, promise);
    promise.catch(() => this.promises.get(file) === promise && this.promises.delete(file));
    return promise;
  }

  /** Drops a file under every spelling, and gives what was held for it. */
  forget(file: string): Promise<Value>[] {
    const held = [...this.promises].filter(([known]) => foldPath(known) === foldPath(file));
    for (const [known] of held) this.promises.delete(known);
    return held.map(([, promise]) => promise);
  }
}
