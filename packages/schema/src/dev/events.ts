import type { ItemsFile } from '../items/items.ts';

/** What a server under `--dev` tells pages about its data files. */
export type DevEvent =
  | { type: 'camera'; camera: unknown }
  | { type: 'items'; items: ItemsFile }
  | { type: 'texts'; revision: string }
  /** A model, or a buffer or texture of one, was saved. */
  | { type: 'model'; file: string }
  /** A saved file was refused. The message is null once all files are good again. */
  | { type: 'problem'; message: string | null };
