import { matchMaker } from '@colyseus/core';
import { STEP_MS, TICK_HZ } from '@tidewake/schema';
import { ROOM_NAME } from '@tidewake/schema/internal';
import type { GameRoom } from '@tidewake/server-core/internal';
import { createRandom } from '@tidewake/sim';
import { launchGame, newIdentity, noticesOf, visit, waitTicks, type Visitor } from '@tidewake/tools/testing';
import { addSystem, engineSide, failWrites, runSql } from '@tidewake/tools/internal/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { chatEvent, chatRequest } from '../../../../game/features/chat/shared.ts';
import { ON_THE_FLATS } from '../../../../game/features/flats/test/on-the-flats.ts';
import { carryChestTo, lossesOf, standOn } from '../../../../game/features/salvage/test/carrying.ts';
import { newClaim } from '../../../../packages/server-core/test/storage/test-claims.ts';
import { CALM_WORLD } from '../../../src/calm-world.ts';
import { sleep, startLink, until } from '../../../src/index.ts';

const server = await launchGame({
  world: { ...CALM_WORLD, vitals: { ...CALM_WORLD.vitals, downedSeconds: 1.5, deadSeconds: 1.5 } },
  args: ['--log-level=silent'],
});

const balanceOf = ({ hero }: Visitor) =>
  runSql(server.database, 'select carried, banked from salvage where hero_id = ?', hero.id)[0];

const holdTide = ({ realm }: GameRoom, level: string) =>
  void realm.commands.get('tide')!.run(undefined as never, [level]);

async function openRoom(): Promise<GameRoom> {
  const { roomId } = await matchMaker.createRoom(ROOM_NAME, {});
  const room = matchMaker.getLocalRoomById(roomId) as GameRoom;
  holdTide(room, 'low');
  return room;
}

/** A hero on the flats with a chest, behind a link that can be broken, and a second island to take them over on. */
async function setOut() {
  const islands = [await openRoom(), await openRoom()] as const;
  const link = await startLink({ url: server.url });
  onTestFinished(() => link.stop());
  const identity = newIdentity();
  const join = (island: GameRoom) => visit(link.url, { ...identity, room: island.record.key });
  const tab = await join(islands[0]);
  await carryChestTo(tab, ON_THE_FLATS);
  const flood = () => islands.forEach((room) => holdTide(room, 'high'));
  return { islands, link, identity, join, tab, flood };
}

type Outing = Awaited<ReturnType<typeof setOut>>;

describe('takeovers and short drops at random moments', () => {
  const PLAY_MS = 3500;

  /** Each starts a fate that takes its course by itself. It may return something to do halfway. */
  const FATES: Record<string, (outing: Outing) => Promise<(() => unknown) | void>> = {
    'stands on a cask': ({ tab }) => standOn(tab, 'cask'),
    'stands in the flood': async ({ flood }) => flood(),
    'is down': ({ tab }) => tab.command('hurt 100'),
    async 'is dead'({ tab }) {
      await tab.command('hurt 100');
      await until(() => engineSide(tab).player.vitals.life === 'dead');
    },
    async 'owes a toll'({ tab, flood }) {
      const mend = await failWrites(server.database, 'insert on salvage');
      flood();
      await until(() => engineSide(tab).player.motion.snaps > 0);
      return mend;
    },
  };

  async function play(fate: string, random?: () => number) {
    const outing = await setOut();
    const { islands, link, join } = outing;
    let { tab } = outing;
    const losses = [lossesOf(tab)];
    const halfway = await FATES[fate]!(outing);
    const startMs = performance.now();
    const snapsMs: number[] = [];
    for (const { realm } of islands)
      addSystem(realm, { snapped: () => snapsMs.push(performance.now() - startMs) });
    const halfwayDone = sleep(PLAY_MS / 2).then(() => halfway?.());

    let hops = 0;
    for (let turn = 0; random && performance.now() < startMs + PLAY_MS; turn++) {
      await sleep(random() * 400);
      // The first is on the same island, since a cask does not follow a hero to another.
      const trouble =
        turn === 0 ? 'takeover' : (['takeover', 'hop', 'drop'] as const)[Math.floor(random() * 3)];
      if (trouble === 'drop') {
        const { room } = tab;
        link.cut();
        await until(() => tab.room !== room);
        continue;
      }
      if (trouble === 'hop') hops++;
      const island = islands.find(({ roomId }) => (roomId === tab.room.roomId) === (trouble === 'takeover'))!;
      // A process lets nobody claim a hero whose toll it cannot write.
      const next = await join(island).catch(
        (error: Error) => void expect(error.message).toMatch('Try again'),
      );
      if (next) losses.push(lossesOf((tab = next)));
    }
    await Promise.all([halfwayDone, sleep(startMs + PLAY_MS + 1000 - performance.now())]);

    const { motion, vitals } = engineSide(tab).player;
    const end = { x: motion.x, z: motion.z, snaps: motion.snaps, ...vitals, balance: balanceOf(tab) };
    // A tab that is taken over in the very frame in which it is told has no time to confirm it.
    const told = [...new Set(losses.flat().map((loss) => JSON.stringify(loss)))];
    await tab.leave();
    return { end, told, snapsMs, hops };
  }

  it.each([
    ['stands on a cask', { carried: 11, banked: 0 }, 1],
    ['stands in the flood', { carried: 4, banked: 0 }, 2],
    ['is down', { carried: 0, banked: 0 }, 3],
    ['is dead', { carried: 0, banked: 0 }, 4],
    ['owes a toll', { carried: 4, banked: 0 }, 5],
  ])('change nothing for a hero who %s', async (fate, balance, seed) => {
    const calm = await play(fate);
    expect(calm.end.balance).toEqual(balance);

    const troubled = await play(fate, createRandom(seed));
    expect(troubled.end).toEqual(calm.end);
    expect(troubled.told).toEqual(calm.told);
    // Two islands do not tick at the same instants, so each hop can gain or lose a part of one step.
    for (const [index, ms] of calm.snapsMs.entries())
      expect(Math.abs(troubled.snapsMs[index]! - ms)).toBeLessThan((troubled.hops + 2) * STEP_MS);
  });
});

describe.each([
  ['the same island', 0],
  ['another island', 1],
] as const)('a takeover on %s', (_, index) => {
  it('takes the toll of a death that ends after the new claim is made', async () => {
    const { islands, identity, join, tab } = await setOut();
    const { realm, player } = engineSide(tab);
    await realm.services.storage.claimHero(newClaim('Any', identity.key));
    Object.assign(player.vitals, { life: 'dead', health: 0, stepsLeft: 1 });
    await until(() => player.vitals.life === 'alive');

    const next = await join(islands[index]);
    const losses = lossesOf(next);
    await waitTicks(next, 15);
    expect(balanceOf(next)).toEqual({ carried: 0, banked: 0 });
    expect(losses).toEqual([{ amount: 8, cause: 'death' }]);
  });

  it("carries cooldowns and what a system keeps, and leaves the hero in some island's reach at every step", async () => {
    const { islands, join, tab } = await setOut();
    const luckOn = islands.map(({ realm }) => realm.keep('luck', z.object({ left: z.int().default(0) })));
    let [steps, missed] = [0, 0];
    const isThere = () => islands.some(({ realm }) => realm.players.has(tab.hero.id));
    addSystem(islands[0].realm, { tick: () => void (isThere() ? steps++ : missed++) });
    const before = engineSide(tab).player;
    luckOn[0]!(before).left = 3;
    before.motion.dashSteps = 0;

    const { player } = engineSide(await join(islands[index]));
    expect(luckOn[index]!(player)).toEqual({ left: 3 });
    expect(player.motion.dashSteps).toBeLessThanOrEqual(steps + 1);
    expect(missed).toBe(0);
  });
});

describe('what a hero is told', () => {
  it.each([
    ['broken', 20],
    ['broken for longer than the hero is held', 35],
    ['silent', 7],
  ])('while their link is %s reaches them once on their return, without the chat', async (state, seconds) => {
    const { link, tab } = await setOut();
    const friend = await visit(server.url, { ...newIdentity(), room: tab.roomCode });
    const [losses, chat] = [lossesOf(tab), [] as unknown[]];
    tab.on(chatEvent, (line) => chat.push(line));
    await tab.command('hurt 100');
    const { room } = tab;

    const mend = state === 'silent' ? void link.stall(seconds * 1000) : link.unplug();
    await friend.request(chatRequest, { text: 'Are you there?' });
    await sleep(seconds * 1000);
    mend?.();
    await until(() => tab.room !== room);
    await waitTicks(tab, 15);
    expect(losses).toEqual([{ amount: 8, cause: 'death' }]);
    expect(chat).toEqual([]);
  });

  it('is limited to the latest 16, and is not told to the next tab again', async () => {
    const { islands, link, join, tab } = await setOut();
    const notices = noticesOf(tab);
    const { realm, player } = engineSide(tab);
    const texts = Array.from({ length: 20 }, (_, index) => `${index}`);
    link.cut();
    for (const text of texts) realm.notify(player, text);
    await until(() => notices.length > 0);
    await waitTicks(tab, 5);
    expect(notices).toEqual(texts.slice(4));

    const next = await join(islands[0]);
    const again = noticesOf(next);
    await waitTicks(next, 5);
    expect(again).toEqual([]);
  });
});

it('keeps an empty island open for 30 s', async () => {
  const identity = newIdentity();
  const first = await visit(server.url, identity);
  await first.leave();
  await sleep(28_000);
  const back = await visit(server.url, identity);
  expect(back.room.roomId).toBe(first.room.roomId);
  expect(engineSide(back).realm.tick).toBeGreaterThan(27 * TICK_HZ);

  await back.leave();
  await sleep(32_000);
  expect(matchMaker.getLocalRoomById(first.room.roomId)).toBeUndefined();
});
