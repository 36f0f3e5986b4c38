import { defineFeature, type Vec3 } from '@tidewake/schema';
import { snapHero } from '@tidewake/server-core';
import { setVelocity, type GameMap } from '@tidewake/sim';
import { createPose, toLocal } from '@tidewake/sim/internal';
import { moversLevel } from '@tidewake/tools/internal/levels';
import { Watcher, engineSide } from '@tidewake/tools/internal/testing';
import { onTestFinished } from 'vitest';
import { sleep, startLink, until } from '../../src/index.ts';

export const [FERRY, LIFT, TURNTABLE, BAR, GATE] = [0, 1, 2, 3, 4];
export const BAD_LINK = { roundTripMs: 200, jitterMs: 30 };
export const STILL = { x: 0, z: 0 };
export const EAST = { x: 1, z: 0 };

/** A pad at (22, 8), which throws only on every fifth tick, and only while a switch is on. */
export const spring = defineFeature({
  name: 'spring',
  snapReasons: ['Placed'],
  step(motion, _input, { tick, switches }) {
    const isOnIt = motion.grounded && Math.hypot(motion.x - 22, motion.z - 8) < 1;
    if (isOnIt && tick % 5 === 0 && switches.isOn('spring')) setVelocity(motion, { x: 0, y: 10, z: -6 });
  },
});

/** The level of movers, a press at (−7, 8) that comes down every 2 s, and a slab at (30, −8) that the switch `slab` lowers. */
export async function ridersGame(level = moversLevel()) {
  const press = level.boxes('Press', [{ foot: [0, 0, 0], size: [4, 1, 4] }]).setTranslation([-7, 3, 8]);
  level.animate(press, { at: { 0: [-7, 3, 8], 1: [-7, 0, 8], 2: [-7, 3, 8] } });
  const slab = level.boxes('Slab', [{ foot: [0, 0, 0], size: [6, 0.3, 6] }]);
  level.animate(slab, { at: { 0: [30, 3, -8], 1: [30, 0, -8] }, switch: 'slab' });
  return {
    features: [spring],
    world: { island: { level: { file: 'movers.glb' } } },
    files: { 'movers.glb': await level.toGlb() },
  };
}

/** Joins over a bad link. */
export async function joinFromAfar(url: string, identity = {}) {
  const link = await startLink({ url, ...BAD_LINK });
  const watcher = await Watcher.join(link.url, identity);
  onTestFinished(async () => {
    await watcher.leave();
    await link.stop();
  });
  const { connection } = watcher;
  const { realm, player } = engineSide(connection);
  /** Resolves once the client shows it. */
  async function put(x: number, y: number, z: number): Promise<void> {
    snapHero(realm, player, 'Placed', { x, y, z });
    await until(() => connection.motion.snaps === player.motion.snaps);
  }
  return {
    link,
    watcher,
    connection,
    realm,
    player,
    put,
    /** Sets the hero down over the middle of a mover, or this far east of it. */
    putOn(mover: number, east = 0): Promise<void> {
      const { x, y, z } = realm.island.movers[mover]!.poseAt(realm.tick, realm.switches, createPose());
      return put(x + east, y + 0.3, z);
    },
    async run(move: { x: number; z: number }, ms: number): Promise<void> {
      connection.setIntent({ move });
      await sleep(ms);
      connection.setIntent({ move: STILL });
    },
    async jump(): Promise<void> {
      connection.setIntent({ jump: true });
      connection.setIntent({ jump: false });
      await sleep(900);
    },
    /** Until this client draws a loop of that many seconds at this point of it. */
    atSecond: (second: number, loopSeconds: number) =>
      until(() => (connection.tick / 30 - second + loopSeconds) % loopSeconds < 0.2),
  };
}

/** A place in the frame of a mover, as a map has that at a tick. */
export function placeOn({ movers, time }: GameMap, mover: number, at: Vec3, tick = time.tick): Vec3 {
  return toLocal(movers[mover].poseAt(tick, time.switches, createPose()), at, { x: 0, y: 0, z: 0 });
}

export const distance = (a: Vec3, b: Vec3) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

/** The greatest speed at which a watcher has drawn a hero, from one frame to the next. */
export function topSpeed({ frames }: Watcher, heroId: string): number {
  const speeds = frames.slice(1).map(({ positions, nowMs }, at) => {
    const before = frames[at]!;
    return (1000 * distance(positions.get(heroId)!, before.positions.get(heroId)!)) / (nowMs - before.nowMs);
  });
  return Math.max(...speeds);
}

/** Calls `look` after each of a watcher's frames, until the test ends. */
export function onFrames(watcher: Watcher, look: () => void): void {
  const frame = watcher.frame.bind(watcher);
  watcher.frame = (nowMs) => {
    const shown = frame(nowMs);
    look();
    return shown;
  };
  onTestFinished(() => void (watcher.frame = frame));
}

/** The sizes of the corrections that a watcher's own hero gets from now on. */
export function correctionsOf(watcher: Watcher): number[] {
  const sizes: number[] = [];
  let total = watcher.connection.correctedUnits;
  onFrames(watcher, () => {
    const { correctedUnits } = watcher.connection;
    if (correctedUnits > total) sizes.push(correctedUnits - total);
    total = correctedUnits;
  });
  return sizes;
}
