import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { connect } from '@tidewake/netcode';
import type { GameData } from '@tidewake/schema/internal';
import { beforeAll, describe, expect, it } from 'vitest';
import { ROOT, until } from '../../src/index.ts';
import { complaintsIn, createSandbox } from './sandbox.ts';

const { repository, folder, run, serve } = createSandbox();
const clone = folder('my games/tidewake é');

beforeAll(() => void run(clone, 'git', 'clone', repository, '.'));

const gameData = async (url: string) => (await (await fetch(`${url}/data/game.json`)).json()) as GameData;

async function expectPlayable(url: string): Promise<void> {
  const page = await (await fetch(url)).text();
  const script = /<script type="module"[^>]* src="([^"]+)"/.exec(page)?.[1];
  expect((await fetch(new URL(`${script}`, url))).headers.get('content-type')).toContain('javascript');

  const player = await connect({ url, name: 'Al', key: 'al'.repeat(8) });
  expect(player.hero).toMatchObject({ name: 'Al', life: 'alive' });
  await player.leave();
}

describe('a fresh clone', () => {
  it('plays after npm start alone, with paths from where it was typed, and stays clean', async () => {
    const elsewhere = folder('elsewhere');
    writeFileSync(join(folder('elsewhere/mine'), 'world.json'), '{ "island": { "seed": 12 } }');
    const game = await serve(elsewhere, 'npm', '--prefix', clone, 'start', '--', '--port=0', '--data=mine');

    await expectPlayable(game.url);
    expect((await gameData(game.url)).world.island.seed).toBe(12);
    await game.interrupt();
    expect(game.program.output).toContain('saving and shutting down');
    expect(complaintsIn(game.program.output)).toEqual([]);
    expect(existsSync(join(clone, '.tidewake/tidewake.db'))).toBe(true);
    const built = join(clone, 'apps/client/dist');
    const assets = readFileSync(join(built, 'index.html'), 'utf8').match(
      /assets\/(index|page)-[\w-]+\.(js|css)/g,
    )!;
    expect(assets.filter((asset) => !existsSync(join(built, `${asset}.br`)))).toEqual([]);
    expect(run(clone, 'git', 'status', '--porcelain')).toBe('');
  });

  it('installs again only when the lockfile has changed', async () => {
    const installs = async () => {
      const game = await serve(clone, 'npm', 'start', '--', '--port=0');
      await game.interrupt();
      return game.program.output.includes('Installing');
    };
    await installs();
    expect(await installs()).toBe(false);
    appendFileSync(join(clone, 'package-lock.json'), '\n');
    expect(await installs()).toBe(true);
  });

  it('follows edits to code and data under npm run dev, and outlives a broken one', async () => {
    const { url, program, interrupt } = await serve(clone, 'npm', 'run', 'dev', '--', '--port=0');
    const edit = (file: string, from: string | RegExp, to: string) =>
      writeFileSync(join(clone, file), readFileSync(join(clone, file), 'utf8').replace(from, to));
    const runSpeed = async () => (await gameData(url).catch(() => undefined))?.world.movement.runSpeed;
    await expectPlayable(url);
    expect((await gameData(url)).dev).toBe(true);
    expect((await fetch(`${url}/@fs${clone}/.tidewake/tidewake.db`)).status).toBe(403);
    const events = await fetch(`${url}/dev/events`);
    const streamEnded = events.text().catch(() => {});

    edit('assets/data/world.json', /"runSpeed": [\d.]+/, '"runSpeed": 7');
    await expect.poll(runSpeed).toBe(7);
    await streamEnded;

    edit('assets/data/world.json', '"runSpeed": 7', '"runSpeed": "fast"');
    edit('packages/server-core/src/launch.ts', /$/, "console.error('an edit');\n");
    await until(() => /an edit\n[^]*^\S*world\.json.*runSpeed/m.test(program.output));
    edit('assets/data/world.json', '"fast"', '8');
    await expect.poll(runSpeed).toBe(8);

    await interrupt();
    run(clone, 'git', 'checkout', '.');
    expect(readdirSync(join(clone, 'apps/server')).filter((name) => name.startsWith('.dev'))).toEqual([]);
  });
});

describe('the package gives a tidewake command that serves the game from any folder', () => {
  it('when installed globally from its tarball, with models too', async () => {
    const packed = folder('packed');
    run(clone, 'npm', 'pack', '--pack-destination', packed);
    const prefix = folder('global');
    run(packed, 'npm', 'install', '--global', '--prefix', prefix, ...readdirSync(packed));

    const cwd = folder('anywhere');
    cpSync(join(ROOT, 'examples/own-art'), join(cwd, 'art'), { recursive: true });
    const game = await serve(cwd, join(prefix, 'bin/tidewake'), '--port=0', '--data=art');
    const player = await connect({ url: game.url, name: 'Al', key: 'al'.repeat(8) });
    const model = player.data.items.items.find((item) => item.model)?.model;
    await player.leave();
    expect((await fetch(`${game.url}/data/files/${model?.file}`)).status).toBe(200);
    await expectPlayable(game.url);
    expect(await game.interrupt()).toBe(0);
    expect(existsSync(join(cwd, '.tidewake/tidewake.db'))).toBe(true);
  });

  it('when installed into a project from a git URL', async () => {
    const project = folder('project');
    writeFileSync(join(project, 'package.json'), '{}');
    const [, flag = ''] = /npm install (\S+) git\+https/.exec(
      readFileSync(join(ROOT, 'docs/deploy.md'), 'utf8'),
    )!;
    run(project, 'npm', 'install', flag, `git+${pathToFileURL(repository).href}`);
    const game = await serve(folder('somewhere'), join(project, 'node_modules/.bin/tidewake'), '--port=0');
    await expectPlayable(game.url);
  });
});
