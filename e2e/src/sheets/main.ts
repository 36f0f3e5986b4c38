import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openBrowser, ROOT } from '../index.ts';
import { openModule } from './open-module.ts';
import type * as Sheets from './sheets.ts';

const folder = join(ROOT, 'e2e/screenshots');
const wanted = process.argv.slice(2);

const browser = await openBrowser();
try {
  const { exports, errors } = await openModule<typeof Sheets>(browser, new URL('sheets.ts', import.meta.url));
  if (errors.length > 0) throw new Error(errors.join('\n'));
  const known = await exports.evaluate(({ SHEETS }) => Object.keys(SHEETS));
  await mkdir(folder, { recursive: true });
  for (const name of wanted.length > 0 ? wanted : known) {
    if (!known.includes(name))
      throw new Error(`There is no sheet "${name}". The choices are ${known.join(', ')}.`);
    const base64 = await exports.evaluate(({ SHEETS }, sheet) => SHEETS[sheet]!().split(',')[1]!, name);
    const file = join(folder, `${name}.png`);
    await writeFile(file, base64, 'base64');
    console.log(file);
  }
} finally {
  await browser.close();
}
