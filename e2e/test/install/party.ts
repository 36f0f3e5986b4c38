import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import JSON5 from 'json5';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openBrowser, openPage } from '../../src/index.ts';
import type { Sandbox } from './sandbox.ts';

type Member = { note: string; points: number; team: number };
type Report = { seen: { step: string; me: Member; members: Member[] }[]; id: string; board: unknown };

/** A program of the project's that plays as a bot does, but counts as a person. It prints what it saw. */
const PERSON = `
  import { loadBotSetup, runBot } from '@tidewake/bot-core';
  import { setTimeout } from 'node:timers/promises';
  import { matches, readyRequest } from './game/features/matches/shared.ts';
  import { boardRequest } from './game/features/race/shared.ts';

  const [url, task] = process.argv.slice(2);
  const setup = await loadBotSetup(new URL('.', import.meta.url));
  const parts = setup.parts.filter(({ feature }) => feature !== matches);
  const person = await runBot({ ...setup, parts }, { url, index: 0, crew: task });
  const match = () => matches.stateOf(person.state);
  const members = () => [...match().members.values()];
  const seen = [];

  async function until(condition) {
    for (let tries = 0; !condition(); tries++) {
      if (tries > 2400) throw new Error('Waited for ' + condition + ' after ' + JSON.stringify(seen));
      await setTimeout(50);
    }
  }
  function note() {
    const step = (match().mode + ' ' + match().phase).trim();
    if (step !== seen.at(-1)?.step) seen.push({ step });
    const me = match().members.get(person.hero.id);
    Object.assign(seen.at(-1), structuredClone({ me: me?.toJSON(), members: members().map((each) => each.toJSON()) }));
  }

  if (task === 'play') {
    await until(() => members().filter(({ isReady }) => isReady).length === 3);
    note();
    // Every patch, so that a slow machine misses no phase.
    person.room.onStateChange(note);
    await person.request(readyRequest, { isReady: true });
    await until(() => seen.length > 1 && seen.at(-1).step === 'lobby');
  }
  console.log(JSON.stringify({ seen, id: person.hero.id, board: await person.request(boardRequest, { map: 'sprint' }) }));
  await person.leave();
  process.exit();
`;

/** The race is on the README's map, where nobody can fall. It waits for the slowest, however slow the machine is. */
function shortenMatch(world) {
  world.maps.sprint = { level: { file: 'levels/sprint.glb' } };
  world.matches.rounds = [
    { mode: 'race', map: 'sprint' },
    { mode: 'fight', map: 'arena' },
  ];
  for (const phase of ['start', 'countdown', 'scoreboard', 'winner']) world.matches[`${phase}Seconds`] = 1;
  world.matches.loadingSeconds = 60;
  world.race = { ...world.race, secondsAfterFirst: 120 };
  world.fight = { ...world.fight, seconds: 6 };
  return world;
}

/** It shares the clone of the other starter's tests, and leaves that as it was. */
export function describeParty({ repository: clone, folder, run, start, serve, refusal }: Sandbox): void {
  describe('a party project', () => {
    const game = folder('party game');
    const read = (path: string) => readFileSync(join(game, path), 'utf8');
    const features = () => readdirSync(join(game, 'game/features')).toSorted();
    const FEATURES = ['combat', 'fight', 'matches', 'pads', 'race'];

    beforeAll(() => {
      // What running it inside the clone leaves there must not be copied.
      run(clone, 'npm', 'run', 'party', '--', 'schemas');
      run(clone, 'npm', 'run', 'new', game, '--', '--from', 'party');
    });

    it('is not made from a starter that does not exist, or with a mode of another', () => {
      expect(refusal('new', folder('no game'), '--', '--from=partu')).toMatch(
        /^There is no starter.*party\.\n$/,
      );
      expect(refusal('new', folder('no game'), 'race')).toMatch(/^.*-- --from party\n$/);
    });

    it('has only its own features and data, and passes its checks and tests', () => {
      expect(features()).toEqual(FEATURES);
      for (const path of ['assets/data/levels/tower.glb', 'apps/client/vite.config.js'])
        expect(existsSync(join(game, path)), path).toBe(false);
      run(game, 'npm', 'run', 'check');
      // The upgraded project runs those of the borrowed features.
      const own = ['matches', 'race', 'fight'].map((name) => `features/${name}/`);
      const report = run(game, 'npm', 'test', '--', '--no-color', '--reporter=verbose', ...own);
      for (const path of own) expect(report).toMatch(new RegExp(`✓ .*${path}`));
    });

    it('plays a whole match with bots, and shows the best time after a restart', async () => {
      const [, path, script] = /^\/\/ (scripts\/make\/\S+)\n([^]*?)^```/m.exec(read('README.md'));
      writeFileSync(join(game, path), script);
      run(game, 'npm', 'run', 'make');
      const world = shortenMatch(JSON5.parse(read('assets/data/world.json')));
      writeFileSync(join(game, 'assets/data/world.json'), JSON.stringify(world));
      writeFileSync(join(game, 'person.ts'), PERSON);
      async function visit(url: string, task: string): Promise<Report> {
        const { program } = start(game, 'node', 'scripts/source.js', 'person.ts', url, task);
        expect(await program.exited, program.output).toBe(0);
        return JSON.parse(/^\{"seen".*/m.exec(program.output)[0]);
      }

      const first = await serve(game, 'npm', 'start', '--', '--port=0');
      const bots = start(game, 'npm', 'run', 'bots', '--', '3', '--url', first.url);
      await bots.program.waitFor(/3 bots are playing/);
      const { seen, id, board } = await visit(first.url, 'play');
      await bots.interrupt();
      await first.interrupt();

      const at = (name: string) => seen.find(({ step }) => step === name);
      expect(seen.map(({ step }) => step).filter((step) => !/loading|winner/.test(step))).toEqual([
        'lobby',
        ...['race', 'fight'].flatMap((mode) =>
          ['countdown', 'round', 'scoreboard'].map((phase) => `${mode} ${phase}`),
        ),
        'lobby',
      ]);
      const time = expect.stringMatching(/^\d:\d\d\.\d\d$/);
      expect(at('race scoreboard').members.map(({ note }) => note)).toEqual([time, time, time, time]);
      expect(at('race scoreboard').me.points).toBeGreaterThan(0);
      expect(
        at('fight round')
          .members.map(({ team }) => team)
          .toSorted((a, b) => a - b),
      ).toEqual([0, 0, 1, 1]);
      expect(board).toEqual([expect.objectContaining({ heroId: id })]);

      const second = await serve(
        game,
        'node',
        'apps/server/dist/main.js',
        '--port=0',
        '--database=.tidewake/tidewake.db',
      );
      expect((await visit(second.url, 'look')).board).toEqual(board);

      const browser = await openBrowser();
      onTestFinished(() => browser.close());
      const { page, errors } = await openPage(browser, { viewport: { width: 960, height: 540 } });
      await page.goto(second.url);
      await page.getByRole('button', { name: 'Quick play', exact: true }).click();
      await page.getByRole('button', { name: /^Ready/ }).waitFor();
      await page.getByText(at('race scoreboard').me.note).waitFor();
      expect(errors).toEqual([]);
    });

    it('lacks no Spanish', () => {
      const { texts } = JSON.parse(run(game, 'node', 'apps/server/dist/main.js', 'check', '--json'));
      expect(texts.es.lacks).toEqual([]);
    });

    it("is upgraded with its own starter's changes and none of the other's, and can go back", () => {
      const [mode, page] = ['game/features/race/server.ts', 'apps/client/src/main.ts'];
      const before = [read(mode), read(page)];
      const added = ['starter/game/features/coins/later.ts', 'game/features/groups/later.ts'];
      onTestFinished(() => {
        run(clone, 'git', 'checkout', '--', 'starter', 'starters');
        for (const path of added) rmSync(join(clone, path));
      });
      for (const path of [...added, `starter/${page}`]) appendFileSync(join(clone, path), '// plain\n');
      for (const path of [mode, page]) appendFileSync(join(clone, 'starters/party', path), '// party\n');

      expect(run(clone, 'npm', 'run', 'upgrade', game)).toContain('3 files changed');
      expect([read(mode), read(page)]).toEqual(before.map((code) => `${code}// party\n`));
      expect(features()).toEqual(FEATURES);
      run(clone, 'npm', 'run', 'upgrade:undo', game);
      expect([read(mode), read(page)]).toEqual(before);
    });
  });
}
