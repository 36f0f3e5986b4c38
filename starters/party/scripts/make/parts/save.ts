import { mkdir, writeFile } from 'node:fs/promises';

/** Writes a file, by its path in assets/data. */
export async function save(path: string, bytes: Uint8Array): Promise<void> {
  const file = new URL(`../../../assets/data/${path}`, import.meta.url);
  await mkdir(new URL('.', file), { recursive: true });
  await writeFile(file, bytes);
}
