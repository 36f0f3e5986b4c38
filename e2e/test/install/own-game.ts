import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContextOptions } from 'playwright-core';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { writeFiles } from '../../../scripts/new/files.ts';
import { openBrowser, openPage, ROOT, startLink } from '../../src/index.ts';
import { recordPage } from './page-record.ts';
import type { Sandbox } from './sandbox.ts';

type Catalog = Record<string, string | Record<string, string>>;

const SPANISH: Catalog = {
  ...JSON.parse(readFileSync(join(ROOT, 'examples/texts/es.json'), 'utf8')),
  'My game': 'El zorro',
  Fox: 'Zorro',
  'Give up': 'Rendirse',
  'Go home': 'Ir a casa',
  'Going home costs {price} coins.': 'Ir a casa cuesta {price} monedas.',
};

/** A key and a touch button that take all of a hero's health. */
const GIVING_UP = {
  'shared.ts': `import { defineFeature, defineMessage } from '@tidewake/schema';
    import { z } from 'zod';
    export const request = defineMessage('giveUp', z.object({}));
    export const surrender = defineFeature({ name: 'surrender', messages: [request] });`,
  'server.ts': `import { defineServer } from '@tidewake/server-core';
    import { wound } from '@tidewake/sim';
    import { request, surrender } from './shared.ts';
    export default defineServer(surrender, {
      setup(realm) {
        realm.answer(request, (player) => void wound(player.vitals, player.maxHealth, realm.world.vitals));
      },
    });`,
  'client.ts': `import { defineClient } from '@tidewake/client-core';
    import { request, surrender } from './shared.ts';
    export default defineClient(surrender, {
      actions: { giveUp: { title: 'Give up', keyboard: ['KeyK'], pad: [], touch: '#### #### #... #...' } },
      setup({ connection, controls }) {
        controls.onPress('giveUp', () => void connection.request(request, {}));
      },
    });`,
};

/** By data and a feature, as the docs say. The page's own files stay as the starter has them. */
function makeItTheirOwn(game: string): void {
  const asJson = (value: unknown) => Buffer.from(JSON.stringify(value));
  const worldPath = join(game, 'assets/data/world.json');
  const world = JSON.parse(readFileSync(worldPath, 'utf8'));
  const changes = {
    entry: 'guest',
    movement: { ...world.movement, dashSpeed: 0 },
    vitals: { downedSeconds: 2 },
  };
  writeFileSync(worldPath, asJson({ ...world, ...changes }));
  const fox = { id: 'fox', name: 'Fox', file: 'models/fox.glb' };
  writeFiles(game, [
    ['assets/data/items.json', asJson({ offeredBodies: ['fox'], bodies: [fox], items: [] })],
    ['assets/data/models/fox.glb', readFileSync(join(ROOT, 'examples/own-art', fox.file))],
    ['assets/data/texts/es.json', asJson(SPANISH)],
    ['assets/data/texts/languages.json', asJson({ offered: ['es'] })],
    ...Object.entries(GIVING_UP).map(
      ([name, code]) => [`game/features/surrender/${name}`, Buffer.from(code)] as const,
    ),
  ]);
}

const formsOf = (english: string): string[] => {
  const entry = SPANISH[english];
  if (!entry) throw new Error(`There is no Spanish for "${english}".`);
  return typeof entry === 'string' ? [entry] : Object.values(entry);
};
const es = (english: string): string => formsOf(english)[0]!;

/** A lone letter is the name of a key. An invite link and a placeholder hold no words. */
const wordsIn = (text: string): string[] =>
  text
    .replaceAll(/http:\S+\?room=\S+|\{\w+\}/g, ' ')
    .toLowerCase()
    .match(/\p{L}{2,}/gu) ?? [];

/** What the player and the operator type. */
const [NAME, RESERVED_NAME, REASON] = ['Begoña', 'Admin', 'Trampas'];
/** The same in every language: what is printed on keys and pads, and a flag of the server. */
const SYMBOLS = ['WASD', 'LB', 'RB', 'LT', 'RT', '--host'];
const SPANISH_WORDS = new Set(
  [...Object.keys(SPANISH).flatMap(formsOf), ...SYMBOLS, NAME, RESERVED_NAME, REASON].flatMap(wordsIn),
);
const SEA_WORDS = /\b(mar|mares|la marea|islas?|playas?|orillas?|olas?|barcos?|rema(r|ndo)|cangrejos?)\b/i;
/** What tells of the parts that this game is without. */
const ABSENT = [...['Bag', 'Dash', 'dash', 'Switch hero'].map(es), 'código'].map((text) =>
  text.toLowerCase(),
);

const DEVICES: [string, BrowserContextOptions][] = [
  ['a desktop', { locale: 'es-MX' }],
  [
    'a phone that asks for English',
    { locale: 'en-GB', viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  ],
];

/** Changes a starter project into a game that has nothing of the demo's. */
export function describeOwnGame({ run, serve }: Pick<Sandbox, 'run' | 'serve'>, game: string): void {
  describe('made into a game in Spanish, with guests, one glTF body, no items and no dash', () => {
    const tidewake = (...args: string[]) => run(game, 'node', 'apps/server/dist/main.js', ...args);

    beforeAll(() => {
      makeItTheirOwn(game);
      run(game, 'npm', 'run', 'build');
    });

    it('lacks no text', () => {
      expect(JSON.parse(tidewake('check', '--json')).texts.es.lacks).toEqual([]);
    });

    it.each(DEVICES)('shows only that on %s, from the first paint to a ban', async (device, options) => {
      const database = `--database=${join(game, '.tidewake', `${device}.db`)}`;
      const server = await serve(game, 'node', 'apps/server/dist/main.js', '--port=0', database);
      const [link, browser] = await Promise.all([startLink({ url: server.url }), openBrowser()]);
      onTestFinished(async () => void (await Promise.all([browser.close(), link.stop()])));
      const { page, errors } = await openPage(browser, options);
      const record = await recordPage(page);
      const button = (english: string) => page.getByRole('button', { name: es(english), exact: true });
      const press = (english: string) => button(english)[options.hasTouch ? 'tap' : 'click']();
      const see = (english: string) => page.getByText(es(english)).first().waitFor();

      /** Keeps these downloads waiting until the function that it gives is called. */
      async function holdBack(urls: RegExp): Promise<() => void> {
        let release!: () => void;
        const released = new Promise<void>((resolve) => (release = resolve));
        await page.route(urls, (route) => released.then(() => route.continue()));
        return release;
      }

      const sendTexts = await holdBack(/\?languages=/);
      const sendFox = await holdBack(/fox.*\.glb/);
      await Promise.all([page.waitForRequest(/\?languages=/), page.goto(link.url)]);
      expect(await page.title()).toBe('El zorro');
      expect(await page.locator('html').getAttribute('lang')).toBe('es');
      sendTexts();

      await page.getByRole('meter', { name: es('Stamina') }).waitFor();
      await page.locator('.name-tag').first().waitFor();
      for (let frames = 0; frames < 10; frames++)
        await page.evaluate(() => new Promise(requestAnimationFrame));
      expect([...record.drawn]).toEqual([]);
      sendFox();
      await expect.poll(() => record.drawn).toContain('glTF body');

      if (!options.hasTouch) await page.keyboard.press('KeyI');
      await page.getByTitle(es('Who is here, and an invite link')).click();
      await see('In this room');
      expect(await page.getByRole('dialog').count()).toBe(1);
      await press('Close');

      await press('Menu');
      await press('Keys');
      await see('Jump');
      await press('Gamepad');
      await press('Options');
      await press('Change name');
      const field = page.getByRole('textbox', { name: es('Name') });
      await field.fill(RESERVED_NAME);
      await press('Save');
      await page.getByRole('dialog').getByRole('alert').waitFor();
      await field.fill(NAME);
      await press('Save');
      await page.getByText(NAME).first().waitFor();

      await (options.hasTouch ? press('Give up') : page.keyboard.press('KeyK'));
      for (const english of ['You are down', 'You have died', 'You died, and respawned.'])
        await expect.poll(() => record.texts).toContain(es(english));
      expect(errors).toEqual([]);

      const plugIn = link.unplug();
      await see('Connection lost. Reconnecting…');
      plugIn();
      await page.getByText(es('Connection lost. Reconnecting…')).waitFor({ state: 'detached' });

      tidewake('admin', 'ban', NAME, '--for=7d', `--reason=${REASON}`, database);
      await page.getByText(REASON).waitFor();
      expect(await page.getByRole('alert').textContent()).toContain(NAME);
      await page.reload();
      await page.getByText(REASON).waitFor();

      const texts = [...record.texts];
      expect(texts.filter((text) => wordsIn(text).some((word) => !SPANISH_WORDS.has(word)))).toEqual([]);
      expect(texts.filter((text) => SEA_WORDS.test(text))).toEqual([]);
      expect(texts.filter((text) => ABSENT.some((part) => text.toLowerCase().includes(part)))).toEqual([]);
      expect([...record.drawn]).toEqual(['glTF body']);
    });
  });
}
