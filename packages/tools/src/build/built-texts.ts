import { join } from 'node:path';
import { BUILT_TEXTS_FOLDER } from '@tidewake/schema/internal';
import { bundleFor, loadTexts, translatePage } from '@tidewake/server-core/internal';
import type { Plugin } from 'vite';
import { ROOT } from '../project.ts';

const load = () => loadTexts([join(ROOT, 'assets/data')]);

/** Lets a page on a static host speak with no server: it starts in the default language, and has a copy of each. */
export function builtTexts(): Plugin {
  return {
    name: 'built-texts',
    transformIndexHtml: {
      order: 'post',
      handler: async (html) => translatePage(html, bundleFor(await load(), [])),
    },
    async generateBundle() {
      const texts = await load();
      const emit = (name: string, value: unknown) =>
        this.emitFile({
          type: 'asset',
          fileName: `${BUILT_TEXTS_FOLDER}/${name}.json`,
          source: JSON.stringify(value),
        });
      emit('index', texts.languages);
      for (const language of texts.languages.offered) emit(language, bundleFor(texts, [language]));
    },
  };
}
