import { openBrowser } from '@tidewake/e2e';
import { measureCreatures } from './creatures.ts';
import { measureFirstLoad } from './first-load.ts';
import { measureFrames, measureShadows } from './frames.ts';

const SCENES = {
  load: measureFirstLoad,
  heroes: measureFrames,
  shadows: measureShadows,
  creatures: measureCreatures,
};

export const choices = Object.keys(SCENES);

export async function run(wanted: readonly string[]): Promise<void> {
  const browser = await openBrowser();
  try {
    for (const [name, measure] of Object.entries(SCENES)) if (wanted.includes(name)) await measure(browser);
  } finally {
    await browser.close();
  }
}
