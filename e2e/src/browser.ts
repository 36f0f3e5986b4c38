import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { findProgram } from './find-program.ts';
import { softwareWebGl } from './software-webgl.ts';

const FLAGS = [
  // Otherwise the page around the canvas is drawn through the emulated GPU too, which takes far longer.
  '--disable-gpu-compositing',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export interface TestPage {
  page: Page;
  /** Console errors and uncaught exceptions so far. */
  errors: string[];
  close: () => Promise<void>;
}

/** Headless Chromium with software WebGL. */
export async function openBrowser(flags: readonly string[] = []): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM ||
    findProgram(
      ['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome', 'chrome.exe'],
      ['/Applications/Google Chrome.app/Contents/MacOS', 'C:/Program Files/Google/Chrome/Application'],
    );
  if (!executablePath) throw new Error('Found no Chromium. Put it on the PATH, or its path in CHROMIUM.');
  // Loaded late, since most tests that import this folder open no browser.
  const { chromium } = await import('playwright-core');
  const webGl = softwareWebGl();
  return chromium.launch({
    executablePath,
    args: [...FLAGS, ...webGl.flags, ...flags],
    env: { ...process.env, ...webGl.env },
  });
}

/** A blank page with storage of its own. The window is small, since every pixel is drawn by the CPU. */
export async function openPage(browser: Browser, options: BrowserContextOptions = {}): Promise<TestPage> {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  return { page, errors, close: () => context.close() };
}

/** Makes a hero in the picker that the page shows, and waits until they are on the island. */
export async function createHero(page: Page, name: string): Promise<void> {
  const field = page.getByRole('textbox', { name: 'Name', exact: true });
  await field.fill(name);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await field.waitFor({ state: 'detached' });
}

/** Opens the game as a new player. */
export async function joinPage(
  browser: Browser,
  url: string,
  name: string,
  options?: BrowserContextOptions,
): Promise<TestPage> {
  const opened = await openPage(browser, options);
  await opened.page.goto(url);
  await createHero(opened.page, name).catch((error: unknown) => {
    throw new Error(`${name} could not join. Page errors: ${opened.errors.join('\n')}`, { cause: error });
  });
  return opened;
}
