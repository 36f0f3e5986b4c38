import { Program } from '@tidewake/tools/internal/servers';
import { launch, type Page } from 'puppeteer-core';
import { findProgram } from './find-program.ts';

/** A page in the system's own Firefox, which Playwright cannot drive. */
export async function openFirefox(): Promise<{ page: Page; errors: string[]; close: () => Promise<void> }> {
  const executablePath =
    process.env.FIREFOX ||
    findProgram(
      ['firefox-esr', 'firefox', 'firefox.exe'],
      ['/Applications/Firefox.app/Contents/MacOS', 'C:/Program Files/Mozilla Firefox'],
    );
  if (!executablePath) throw new Error('Found no Firefox. Put it on the PATH, or its path in FIREFOX.');

  // Headless Firefox has no WebGL on Linux, so it gets a display of its own.
  const display =
    process.platform === 'linux' ? new Program('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp']) : undefined;
  const env = { ...process.env, ...(display && { DISPLAY: `:${(await display.waitFor(/^(\d+)$/m))[1]}` }) };
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    env,
    defaultViewport: { width: 640, height: 400 },
  }).catch(async (error: unknown) => {
    await display?.stop();
    throw error;
  });

  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return { page, errors, close: () => browser.close().finally(() => void display?.stop()) };
}
