import { openBrowser } from '@tidewake/e2e';
import { measureFirstLoad } from './first-load.ts';
import { measureFrames } from './frames.ts';

export async function run(): Promise<void> {
  const browser = await openBrowser();
  try {
    await measureFirstLoad(browser);
    await measureFrames(browser);
  } finally {
    await browser.close();
  }
}
