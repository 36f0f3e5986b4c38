import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** `browser-check.js` turns away any that is older. */
export const OLDEST_BROWSERS = ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'];

const TOO_OLD =
  'This browser is too old for the game. Update it, or open this link in Chrome or Edge 111, Firefox 125, Safari 16.4, or a later version.';

/** The check's words are part of the page, where they are translated with its others. */
export const withTooOldNotice = (html: string): string =>
  html.replace(/<\/body>|$/i, `<template id="too-old">${TOO_OLD}</template>$&`);

/** Adds the check to the built page as a classic script of its own, since an old browser may not even parse the game's. */
export function browserCheck(): Plugin {
  const source = readFileSync(new URL('./browser-check.js', import.meta.url));
  const fileName = `assets/browser-check-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.js`;
  return {
    name: 'browser-check',
    apply: 'build',
    buildStart() {
      this.emitFile({ type: 'asset', fileName, source });
    },
    // Last in the body, it runs as the page is parsed, and so before any module.
    transformIndexHtml: (html) => ({
      html: withTooOldNotice(html),
      tags: [{ tag: 'script', attrs: { src: `./${fileName}` }, injectTo: 'body' }],
    }),
  };
}
