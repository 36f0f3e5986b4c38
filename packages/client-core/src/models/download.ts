import { Texture } from 'three';
import { SERVER_URL } from '../server-url.ts';
import { FileCache } from './file-cache.ts';

/** The waits before each new try, while the server does not answer. */
const RETRY_DELAYS_MS = [500, 2000, 6000];
/** The wait after the last of those, before whoever still needs the file is told to ask again. */
const ASK_AGAIN_MS = 10_000;

const NOT_SERVED = `. It serves only the files that the data names, or that a feature lists in "models" in its shared.ts`;

/** The ETag that each file came with. */
const versions = new Map<string, string | null>();

let askAgain: ((file: string) => void) | undefined;

/** Sets what is called a while after a download has failed for want of an answer, or with a server's error. */
export function onTimeToAskAgain(listener: (file: string) => void): void {
  askAgain = listener;
}

export function urlOf(file: string): string {
  return `${SERVER_URL.replace(/\/$/, '')}/data/files/${file.split('/').map(encodeURIComponent).join('/')}`;
}

async function download(file: string, tries = 0): Promise<Blob> {
  let status = 0;
  try {
    const response = await fetch(urlOf(file));
    versions.set(file, response.headers.get('ETag'));
    if (response.ok) return await response.blob();
    status = response.status;
    throw new Error(`the server answered ${status}${status === 404 ? NOT_SERVED : ''}`);
  } catch (cause) {
    const isRefused = status >= 400 && status < 500;
    const delayMs = RETRY_DELAYS_MS[tries];
    if (isRefused || delayMs === undefined) {
      if (!isRefused) setTimeout(() => askAgain?.(file), ASK_AGAIN_MS);
      throw new Error(`${file} did not download: ${String(cause)}`, { cause });
    }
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

/** Asks the server which of the downloaded files have been saved since. */
export async function listSavedFiles(): Promise<string[]> {
  const checks = [...versions].map(async ([file, version]) => {
    const response = await fetch(urlOf(file), { method: 'HEAD' }).catch(() => undefined);
    return response?.ok && response.headers.get('ETag') !== version ? [file] : [];
  });
  return (await Promise.all(checks)).flat();
}
