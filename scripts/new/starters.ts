import { join } from 'node:path';
import { BORROWED_FEATURES, isFilledIn } from '../link-party.js';
import { readFiles, type Files } from './files.ts';

/** A game that a project can start from. */
export interface Starter {
  /** What `--from` calls it. */
  name: string;
  /** Holds its data, its own features, and each file that it has in place of one of `starter/`. */
  folder: string;
  /** The demo's features that it has too. */
  borrows: readonly string[];
}

/** They do nothing until a map has their markers, so an upgrade brings them to a project from before them. */
export const MARKER_FEATURES = ['use', 'levers', 'plates', 'pads'];

/** Its tower is a room for each group. */
export const PLAIN: Starter = { name: 'plain', folder: 'starter', borrows: ['groups', ...MARKER_FEATURES] };
export const PARTY: Starter = { name: 'party', folder: 'starters/party', borrows: BORROWED_FEATURES };
export const STARTERS = [PLAIN, PARTY];

/** The party's features that need none of its maps, and so fit any game. */
export const PORTABLE_FEATURES = ['matches'];

export function starterNamed(name: string): Starter {
  const starter = STARTERS.find((each) => each.name === name);
  if (starter) return starter;
  const choices = STARTERS.map((each) => each.name).join(', ');
  throw new Error(`There is no starter "${name}". The choices are ${choices}.`);
}

/** The files that a starter's folder has of its own, at their paths in a project. */
export function readOwnFiles(root: string, starter: Starter): Files {
  const files = readFiles(join(root, starter.folder), ['.']);
  return starter === PARTY ? new Map([...files].filter(([path]) => !isFilledIn(path))) : files;
}
