// What a careless feature can hand the server: each is refused or dropped, and names the feature.
import { t } from '@colyseus/schema';
import { RESPAWN, defineFeature, defineMessage } from '@tidewake/schema';
import { defineServer, snapHero, type Player, type Realm } from '@tidewake/server-core';
import { wound } from '@tidewake/sim';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { until } from '../src/servers/index.ts';
import { displace, launchGame, newIdentity, visit, waitTicks } from '../src/testing/index.ts';
import { engineSide } from '../src/testing/local-server.ts';

const poke = defineMessage('poke', z.object({}));
const news = defineMessage('news', z.unknown());
const clumsy = defineFeature({
  name: 'clumsy',
  messages: [poke, news],
  state: { room: { scores: t.map('number'), lines: t.array('string'), motto: t.string().default('') } },
  stored: z.object({ points: z.int().default(0) }),
  buttons: ['warp'],
  step(motion, input) {
    if (input.warp) motion.x = NaN;
  },
});
const steady = defineFeature({ name: 'steady', stored: z.object({ coins: z.int().default(0) }) });

/** What `clumsy` does when it is poked or commanded. */
let mistake: (realm: Realm, player: Player) => unknown;
let pocketOf: (player: Player) => { thing?: unknown; date?: Date; coerced?: Date; count: number };

const { url } = await launchGame({
  features: [clumsy, steady],
  parts: [
    defineServer(clumsy, {
      setup(realm) {
        pocketOf = realm.keep(
          'pocket',
          z.object({
            thing: z.unknown().optional(),
            date: z.date().optional(),
            coerced: z.coerce.date().optional(),
            count: z.int().default(0),
          }),
        );
        const run = async (player: Player) => void (await mistake(realm, player));
        realm.answer(poke, run);
        realm.commands.set('slip', { usage: 'slip', run });
      },
    }),
  ],
});

/** The feature of each fault, with its message. The log itself would show a kind of fault only once. */
let faults: [feature: string | undefined, message: string][];
beforeEach(() => void (faults = []));

async function join(identity = newIdentity()) {
  const hero = await visit(url, identity);
  const side = engineSide(hero);
  const report = vi.spyOn(side.realm.services.faults, 'report').mockImplementation((feature, error) => {
    if ((error as Error).name !== 'Refusal') faults.push([feature, (error as Error).message]);
  });
  onTestFinished(() => report.mockRestore());
  return { hero, identity, ...side };
}

const circular: Record<string, unknown> = {};
circular.self = circular;
const HUGE = 'x'.repeat(2_000_000);

it('refuses each bad number, event and command, and leaves the hero as they were', async () => {
  const { hero, player, realm } = await join();
  // A new hero's first step changes their motion.
  await until(() => player.motion.coyoteSteps > 0);
  const before = structuredClone([player.motion, player.vitals, realm.waterLevel]);
  const mistakes: [typeof mistake, RegExp][] = [
    [() => snapHero(realm, player, RESPAWN, { x: 1, z: NaN }), /z cannot be NaN/],
    [() => snapHero(realm, player, RESPAWN, { x: 1, y: 1e300, z: 1 }), /y cannot be 1e\+300/],
    [() => snapHero(realm, player, RESPAWN, { x: 1, z: 1, map: 9 }), /no map/],
    [() => (player.motion.y = Infinity), /y cannot be Infinity/],
    [() => (player.motion.map = 9), /map cannot be 9/],
    [() => wound(player.vitals, NaN, realm.world.vitals), /health cannot be NaN/],
    [() => (realm.waterLevel = NaN), /waterLevel .* has only a getter/],
    [() => realm.nearby.push(new Map()), /view\(\) map/],
    [() => realm.tell(player, news, circular), /call stack/],
    [() => realm.announce(news, HUGE), /the most is/],
    [() => player.stored.write(() => player.update(steady, () => ({ coins: 1 }))), /another write/],
  ];
  for (const [make, message] of mistakes) {
    mistake = make;
    await expect(hero.request(poke, {})).rejects.toThrow(/went wrong|could not save/);
    expect(faults.splice(0)).toEqual([['clumsy', expect.stringMatching(message)]]);
  }
  mistake = () => Promise.reject(new Error('on purpose'));
  await expect(hero.command('slip')).rejects.toThrow('went wrong');
  expect(faults).toEqual([['clumsy', 'on purpose']]);
  expect([player.motion, player.vitals, realm.waterLevel, player.read(steady).coins]).toEqual([...before, 0]);
});

it('keeps a hero whole on both sides when a step writes NaN', async () => {
  const { hero, player } = await join();
  const { x } = player.motion;
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  hero.setIntent({ warp: true });
  await until(() => faults.length > 0);
  expect([faults[0], player.motion.x, hero.motion.x]).toEqual([
    ['clumsy', expect.stringContaining('NaN')],
    x,
    x,
  ]);
});

it("fails a value that its schema refuses, and not another feature's behind it", async () => {
  const { player } = await join();
  const updates = [
    player.update(clumsy, () => ({ points: 1.5 })),
    player.update(steady, () => ({ coins: 2 })),
  ];
  expect((await Promise.allSettled(updates)).map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  expect(faults).toEqual([['clumsy', expect.stringContaining('int')]]);
});

it("answers the engine's requests while a feature leaves all of its own unanswered", async () => {
  const { hero } = await join();
  let open = 0;
  mistake = () => new Promise(() => open++);
  while (open < 64) {
    const count = open;
    hero.request(poke, {}).catch(() => {});
    await until(() => open > count, { everyMs: 40 });
  }
  await expect(hero.command('hurt 1')).resolves.toBeUndefined();
});

it.each<[string, (player: Player) => unknown]>([
  ['a bigint', () => 1n],
  ['a player', (player) => player],
  ['a circle', () => circular],
  ['a huge text', () => HUGE],
])('saves all else when a feature keeps %s', async (_, thingOf) => {
  const { hero, player, identity } = await join();
  Object.assign(pocketOf(player), { thing: thingOf(player), count: 3 });
  displace(hero, { x: 4, z: 5 });
  await hero.leave();
  const back = engineSide(await visit(url, identity)).player;
  expect([pocketOf(back), back.motion.x]).toEqual([{ count: 3 }, 4]);
  expect(faults[0]).toEqual(['clumsy', expect.stringContaining('"thing" of keep("pocket")')]);
});

it('leaves out only the Date that its schema would not read back', async () => {
  const { hero, player, identity } = await join();
  const date = new Date(1000);
  Object.assign(pocketOf(player), { date, coerced: date, count: 3 });
  await hero.leave();
  expect(pocketOf(engineSide(await visit(url, identity)).player)).toEqual({ coerced: date, count: 3 });
  expect(faults[0]).toEqual(['clumsy', expect.stringContaining('"date" of keep("pocket")')]);
});

it('drops from the replicated state what cannot be sent, for those here and those who come', async () => {
  const { hero, realm } = await join();
  const state = clumsy.stateOf(realm.state);
  state.scores.set('good', 1).set('bad', 1n);
  state.lines.push('first', 5, 'last');
  state.motto = HUGE;
  await waitTicks(hero, 10);
  for (const each of [hero, await visit(url)])
    expect(clumsy.stateOf(each.state).toJSON()).toEqual({
      scores: { good: 1 },
      lines: ['first', 'last'],
      motto: '',
    });
  expect(faults.map(([feature]) => feature)).toEqual(['clumsy', 'clumsy', 'clumsy']);
});

describe('the history of a room', () => {
  it('has a hero where they were seen, and nowhere on the way of a snap', async () => {
    const { hero, player, realm } = await join();
    await waitTicks(hero, 6);
    const [fromMs, fromX] = [realm.nowMs, player.motion.x];
    snapHero(realm, player, RESPAWN, { x: 9, z: 0 });
    await waitTicks(hero, 6);
    const seen = Array.from(
      { length: 20 },
      (_, step) => realm.history.seenAt(player.motion, fromMs + 10 * step).x,
    );
    expect([...new Set(seen)]).toEqual([fromX, 9]);
  });
});
