import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { BARE_WORLD, openBrowser, openPage, startServer, type TestServer } from '../../src/index.ts';

const SPANISH = readFileSync(new URL('../../../examples/texts/es.json', import.meta.url));

let server: TestServer;
let browser: Browser;
beforeAll(async () => {
  const files = { 'texts/es.json': SPANISH, 'texts/ar.json': '{ "Resume": "<i>تابع</i>" }' };
  [server, browser] = await Promise.all([
    startServer({ args: ['--dev'], world: BARE_WORLD, files }),
    openBrowser(),
  ]);
});
afterAll(() => Promise.all([server.stop(), browser.close()]));

async function open(options) {
  const opened = await openPage(browser, { locale: 'es-MX', ...options });
  onTestFinished(opened.close);
  return opened;
}

it("speaks the browser's language until the menu chooses another, and follows a saved file", async () => {
  const { page, errors } = await open({ viewport: { width: 390, height: 700 } });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(server.url);
  await page.getByRole('textbox', { name: 'Nombre', exact: true }).fill('Admin');
  await press('Jugar');
  await page.getByText('Ese nombre está reservado').waitFor();
  await page.getByRole('textbox', { name: 'Nombre', exact: true }).fill('Ana');
  await press('Jugar');
  await page.getByRole('meter', { name: 'Salud' }).waitFor();

  await page.getByRole('button', { name: 'Menú' }).click();
  await press('العربية');
  await page.getByRole('button', { name: '<i>تابع</i>' }).waitFor();
  expect(await page.locator('html').getAttribute('dir')).toBe('rtl');

  writeFileSync(join(server.dataDir, 'texts/ar.json'), '{ "Health": "الصحة" }');
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  await page.reload();
  await page.getByRole('meter', { name: 'الصحة' }).waitFor();
  // The refused name.
  expect(errors).toEqual([expect.stringContaining('422')]);
});

it('speaks it where the game cannot run', async () => {
  const plain = await open({ javaScriptEnabled: false });
  await plain.page.goto(server.url);
  expect(await plain.page.locator('body').innerText()).toContain('Permite JavaScript');

  const old = await open();
  await old.page.addInitScript('CSS.supports = () => false');
  await old.page.goto(server.url);
  expect(await old.page.getByRole('alert').innerText()).toContain('demasiado antiguo');
});
