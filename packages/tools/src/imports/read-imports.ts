import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';

export interface Import {
  /** From the project's root, joined by `/`. */
  file: string;
  line: number;
  /** As it is written. */
  specifier: string;
  /** The file that a relative specifier names, from the project's root. */
  target: string | undefined;
}

const SPECIFIER = /(?:^(?:import|export)\b[^;'"]*?\bfrom |^import |\bimport\()['"]([^'"]+)['"]/gm;

/** Every import in the source files under a folder, those of types too. */
export function readImports(root: string, folder: string): Import[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(tsx?|js)$/.test(name))
    .flatMap((name) => {
      const file = posix.join(folder, ...name.split(sep));
      const text = readFileSync(join(root, file), 'utf8');
      return [...text.matchAll(SPECIFIER)].map(({ 1: specifier = '', index }) => ({
        file,
        line: text.slice(0, index).split('\n').length,
        specifier,
        target: specifier.startsWith('.') ? posix.join(file, '..', specifier) : undefined,
      }));
    });
}
