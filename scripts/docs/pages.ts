import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { STARTERS } from '../new/starters.ts';
import { ROOT } from '../run.js';

/** One Markdown file. Its `path` starts from the repository's root. */
export interface Page {
  path: string;
  text: string;
}

/** The READMEs, and every page in `docs`. */
export function allPages(): string[] {
  const names = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  return [
    'README.md',
    ...STARTERS.map(({ folder }) => `${folder}/README.md`),
    ...names.map((name) => `docs/${name}`),
  ];
}

export const readPage = (path: string): Page => ({ path, text: readFileSync(join(ROOT, path), 'utf8') });

/** The line of a page that this offset in its text is on, counted from 1. */
export const lineAt = ({ text }: Page, offset: number): number => text.slice(0, offset).split('\n').length;
