import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gatherFeatures, type FeatureModules } from '@tidewake/schema/internal';
import type { BotSetup } from './bot.ts';
import type { BotPart } from './brain/define-bot.ts';

/** Finds the features of the project in this folder. Bots are never bundled, so they read its folders as they start. */
export async function loadBotSetup(root: URL): Promise<BotSetup> {
  const folder = fileURLToPath(new URL('game/features', root));
  const modules: FeatureModules = {};
  for (const feature of existsSync(folder) ? readdirSync(folder) : []) {
    for (const file of ['shared.ts', 'bot.ts']) {
      const path = join(folder, feature, file);
      if (existsSync(path)) modules[`${feature}/${file}`] = await import(pathToFileURL(path).href);
    }
  }
  return {
    ...gatherFeatures<BotPart>(modules),
    secretFile: fileURLToPath(new URL('.tidewake/bots.secret', root)),
  };
}
