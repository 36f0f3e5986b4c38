import { foldPath } from '@tidewake/schema';
import { Texture } from 'three';

const SERVER_URL: string = import.meta.env.VITE_SERVER_URL || '.';
/** The waits before each new try, while the server does not answer. */
const RETRY_DELAYS_MS = [500, 2000, 6000];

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

async function download(file: string, tries = 0): Promise<Blob> {
  const path = file.split('/').map(encodeURIComponent).join('/');
  let status = 0;
  try {
    const response = await fetch(`${SERVER_URL.replace(/\/$/, '')}/data/files/${path}`);
    if (response.ok) return await response.blob();
    status = response.status;
    throw new Error(`the server answered ${status}`);
  } catch (cause) {
    const delayMs = status >= 400 && status < 500 ? undefined : RETRY_DELAYS_MS[tries];
    if (delayMs === undefined) throw new Error(`${file} did not download: ${String(cause)}`, { cause });
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    return download(file, tries + 1);
  }
}

/** The files of the data folder. */
export const downloads = new FileCache(download);

/** Decoded once, so that a pack whose models all use one texture puts it on the GPU once. */
export const images = new FileCache(async (file) => {
  const options = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;
  return new Texture(await createImageBitmap(await downloads.get(file), options));
});
