import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyOf } from '@tidewake/schema/internal';
import JSON5 from 'json5';
import { findTexts } from '../../packages/tools/src/build/find-texts.ts';
import { ROOT } from '../run.js';
import { asJson } from './command.ts';
import { readFiles, readIfThere } from './files.ts';

type Catalog = Record<string, unknown>;

/** A starter translates only its own texts. This adds the engine's to each of its languages, once the engine is installed. */
export function addEngineTexts(project: string): void {
  for (const [name, content] of readFiles(join(ROOT, 'examples/texts'), ['.'])) {
    const path = `assets/data/texts/${name}`;
    const own = readIfThere(project, path);
    if (!own) continue;
    const used = new Set(findTexts(project).map(({ english }) => keyOf(english)));
    const engines = Object.entries(JSON5.parse<Catalog>(content.toString())).filter(([key]) => used.has(key));
    const catalog = JSON5.parse<Catalog>(own.toString());
    writeFileSync(join(project, path), asJson({ ...catalog, ...Object.fromEntries(engines), ...catalog }));
  }
}
