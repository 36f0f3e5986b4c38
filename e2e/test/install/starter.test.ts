import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createHero, openBrowser, openPage, ROOT, until } from '../../src/index.ts';
import { describeOwnGame } from './own-game.ts';
import { recordPage } from './page-record.ts';
import { describeParty } from './party.ts';
import { expectTwoSeeEachOtherRun } from './playing.ts';
import { complaintsIn, createSandbox } from './sandbox.ts';
import { TOWER_TEST, followTutorial } from './tutorial.ts';
import { describeUpgrades } from './upgrades.ts';

const sandbox = createSandbox();
const { repository: clone, folder, run, serve, refusal } = sandbox;
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

const SEA_WORDS =
  /\b(seas?|island\w*|isle|finfolk|tides?|tidewake|(a)?shore|beach|sail\w*|rowing|salty|driftwood|cutlass|crabs?|drown\w*|aboard|crew)\b/i;

const engine = readdirSync(join(clone, 'packages'));

beforeAll(() => {
  run(clone, 'npm', 'run', 'schemas');
  // What Finder leaves behind, and what a pull leaves of a package that was removed.
  for (const path of ['packages', 'game/features', 'starter/game/features', 'assets/data'])
    writeFileSync(join(clone, path, '.DS_Store'), '');
  folder('repository/packages/removed/dist');
});

async function openInChromium(url: string) {
  const browser = await openBrowser();
  onTestFinished(() => browser.close());
  const opened = await openPage(browser);
  const record = await recordPage(opened.page);
  await opened.page.goto(url);
  await createHero(opened.page, `Cy ${Date.now() % 1e6}`);
  await opened.page.getByRole('meter', { name: 'Stamina' }).waitFor();
  return { ...opened, record };
}

it('refuses a folder in use, an unknown feature and what is no game, in one line each', () => {
  const taken = folder('taken');
  writeFileSync(join(taken, 'notes.txt'), 'mine');
  expect(refusal('new', taken)).toMatch(/^.*is not empty.*\n$/);
  expect(refusal('new', join(taken, 'game'), 'chats')).toMatch(/^There is no feature "chats".* chat,.*\n$/);
  expect(refusal('upgrade', taken)).toMatch(/^.*is not a game.*\n$/);
  expect(readdirSync(taken)).toEqual(['notes.txt']);
});

describe('a starter project', () => {
  const game = folder('my games/première');
  beforeAll(() => void run(clone, 'npm', 'run', 'new', game));

  it('has the engine from its own tarballs, and one copy of each library that must be shared', () => {
    const { packages } = JSON.parse(read(game, 'package-lock.json')) as {
      packages: Record<string, { resolved?: string }>;
    };
    const copies = (name: string) =>
      Object.keys(packages).filter((path) => path.endsWith(`node_modules/${name}`));
    for (const name of ['three', 'preact', 'zod', '@colyseus/schema']) expect(copies(name)).toHaveLength(1);
    for (const name of engine) {
      expect(copies(`@tidewake/${name}`).map((path) => packages[path]!.resolved)).toEqual([
        expect.stringMatching(/^file:vendor\//),
      ]);
      expect(readdirSync(join(game, 'node_modules/@tidewake', name))).not.toContain('src');
    }
  });

  it("passes its tests and checks with the tutorial's code", () => {
    followTutorial(game, read(ROOT, 'docs/make-it-your-game.md'));
    run(game, 'npm', 'run', 'check');
    writeFileSync(join(game, 'game/features/recall/test/tower.test.ts'), TOWER_TEST);
    const report = run(game, 'npm', 'test', '--', '--no-color', '--reporter=verbose');
    for (const file of ['coins', 'groups', 'levers', 'pads', 'plates', 'recall', 'tower', 'use'])
      expect(report).toMatch(new RegExp(`✓ .*/${file}.test.ts`));
  });

  it('plays on dry land after npm start, in a page too', async () => {
    const { url } = await serve(game, 'npm', 'start', '--', '--port=0');
    expect((await expectTwoSeeEachOtherRun(url)).island.water).toBeUndefined();
    const { page, errors, record } = await openInChromium(url);
    await page.keyboard.press('KeyH');
    await page.getByText('Going home costs 3 coins.').waitFor();
    await page.keyboard.press('KeyI');
    await page.getByRole('dialog').waitFor();
    // The record sees here what it must not see in a game of one's own.
    await expect.poll(() => record.drawn).toContain('built-in body');
    await expect
      .poll(() => [...record.texts])
      .toEqual(expect.arrayContaining(['My game', 'Stamina', 'dash']));
    expect([...record.texts].filter((text) => SEA_WORDS.test(text))).toEqual([]);
    expect(errors).toEqual([]);
  });

  it('follows a new feature under npm run dev, and plays on in the page when that throws', async () => {
    const { url, program } = await serve(game, 'npm', 'run', 'dev', '--', '--port=0');
    const clumsy = folder('my games/première/game/features/clumsy');
    onTestFinished(() => rmSync(clumsy, { recursive: true }));
    writeFileSync(
      join(clumsy, 'shared.ts'),
      `import { defineFeature } from '@tidewake/schema';
      export const clumsy = defineFeature({ name: 'clumsy' });`,
    );
    writeFileSync(
      join(clumsy, 'client.ts'),
      `import { defineClient } from '@tidewake/client-core';
      import { clumsy } from './shared.ts';
      const fail = () => { throw new Error('on purpose'); };
      export default defineClient(clumsy, { setup: () => ({ update: fail, Hud: fail }) });`,
    );
    const featuresServed = async () => (await fetch(`${url}/data/game.json`)).text();
    await until(async () => (await featuresServed().catch(() => '')).includes('clumsy'), { everyMs: 200 });

    const { page, errors } = await openInChromium(url);
    await page.keyboard.down('KeyR');
    await page.keyboard.down('KeyW');
    await page.locator('[aria-label=Stamina]:not([aria-valuenow="100"])').waitFor();
    expect(errors).toEqual([expect.stringContaining('The feature "clumsy" threw')]);
    expect(complaintsIn(program.output)).toEqual([]);
  });

  it('has the docs that its README links to, and nothing to take from an upgrade', () => {
    const links = [...read(game, 'README.md').matchAll(/\]\((.+?)\)/g)].map(([, link = '']) => link);
    expect(links).toContain('vendor/tidewake/docs/make-it-your-game.md');
    for (const link of links) expect(read(game, link)).toBe(read(clone, 'docs', basename(link)));
    expect(run(clone, 'npm', 'run', 'upgrade', game)).toContain('is up to date');
  });

  it('is deployed from a fresh checkout as its Dockerfile does it, and keeps heroes in a volume', async () => {
    const [checkout, packed, prefix] = [folder('checkout'), folder('packed'), folder('global')];
    run(game, 'git', 'init');
    run(game, 'git', 'add', '--all');
    run(game, 'git', 'checkout-index', '--all', `--prefix=${checkout}/`);
    run(checkout, 'npm', 'pack', '--pack-destination', packed);
    run(packed, 'npm', 'install', '--global', '--prefix', prefix, ...readdirSync(packed));
    // As root, the script hands this folder to another user, who must be able to reach it.
    const volume = folder('volume');
    chmodSync(dirname(volume), 0o755);
    const start = [join(checkout, 'deploy/docker-entrypoint.sh'), join(prefix, 'bin/tidewake'), '--port=0'];
    const { url } = await serve(volume, 'sh', ...start);
    expect((await expectTwoSeeEachOtherRun(url)).data.features).toHaveProperty('recall');
    expect(statSync(join(volume, '.tidewake/tidewake.db')).uid).toBe(process.getuid!() || 1000);
  });

  // Last, since it changes the project.
  describeOwnGame(sandbox, game);
});

it('makes a project with the features named and those they require, whose tests pass there', async () => {
  const game = folder('with features');
  run(clone, 'npm', 'run', 'new', game, 'chat', 'creatures', 'flats', 'matches');
  expect(readdirSync(join(game, 'game/features')).toSorted()).toEqual([
    'chat',
    'coins',
    'combat',
    'creatures',
    'flats',
    'groups',
    'island',
    'levers',
    'matches',
    'pads',
    'plates',
    'tide',
    'use',
  ]);
  run(game, 'npm', 'run', 'check');
  // The upgraded project runs the tests of every feature.
  run(game, 'npm', 'test', '--', 'features/chat', 'features/flats', 'features/matches');

  const recipe = JSON.parse(/```json\n([^]*?)```/.exec(read(ROOT, 'docs/creatures.md'))![1]!);
  const world = JSON.parse(read(game, 'assets/data/world.json'));
  world.island.markers = [...world.island.markers, ...recipe.island.markers];
  world.creatures = { ...world.creatures, ...recipe.creatures };
  writeFileSync(join(game, 'assets/data/world.json'), JSON.stringify(world));
  const { island } = await expectTwoSeeEachOtherRun(
    (await serve(game, 'npm', 'start', '--', '--port=0')).url,
  );
  expect(island.markers).toContainEqual(expect.objectContaining({ creature: 'rat' }));
});

describeParty(sandbox);

// Last, since it changes the clone. It is run from here to share the clone's install and build.
describeUpgrades(sandbox);
