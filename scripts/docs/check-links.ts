import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MANUAL_FOLDER } from '../new/manual.ts';
import { ROOT } from '../run.js';
import { lineAt, readPage, type Page } from './pages.ts';

const CODE_BLOCK = /^ *```[^]*?^ *```/gm;
const LOCAL_LINK = /\]\((?![a-z]+:)([^)#]*)(?:#([^)]+))?\)/g;

/** Keeps the line breaks, so that lines still count the same. */
const withoutCode = (text: string) => text.replaceAll(CODE_BLOCK, (code) => code.replaceAll(/./g, ''));

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf({ text }: Page): string[] {
  return [...withoutCode(text).matchAll(/^#+ (.+)/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** A starter's README links to a project's copy of the docs. */
const targetOf = (link: string, page: string): string =>
  link.startsWith(`${MANUAL_FOLDER}/`) ? link.slice(MANUAL_FOLDER.length + 1) : join(dirname(page), link);

/** Names each link to a file or a heading that does not exist. */
export function checkLinks({ path, text }: Page): string[] {
  const prose = { path, text: withoutCode(text) };
  return [...prose.text.matchAll(LOCAL_LINK)].flatMap(({ 1: file, 2: anchor, index }) => {
    const target = file ? targetOf(file, path) : path;
    const place = `${path}:${lineAt(prose, index)}`;
    if (!existsSync(join(ROOT, target))) return `${place}: there is no ${target}`;
    const lacksAnchor = anchor && target.endsWith('.md') && !anchorsOf(readPage(target)).includes(anchor);
    return lacksAnchor ? `${place}: ${target} has no heading #${anchor}` : [];
  });
}
