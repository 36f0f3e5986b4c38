import { t } from '@colyseus/schema';
import type { Connection } from '@tidewake/netcode';
import { defineFeature, type Vec3 } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import type { ServerPart } from '@tidewake/server-core/internal';
import { yawToward, pointAhead } from '@tidewake/sim';
import { Watcher } from '@tidewake/tools/internal/testing';
import { LevelFile } from '@tidewake/tools/levels';
import { displace, launchGame, serverSide, startLink, waitTicks } from '@tidewake/tools/testing';
import { onTestFinished } from 'vitest';
import combatServer from '../server.ts';
import { combat } from '../shared.ts';
import { heroHitEvent } from '../shared/attack.ts';
import type { HitRule } from '../shared/hit-rules.ts';
import { Shots } from '../shared/shots.ts';

type CombatApi = typeof combatServer extends ServerPart<infer _Types, infer Api> ? Api : never;

const sides = defineFeature({
  name: 'sides',
  requires: [combat],
  state: { hero: { side: t.uint8().default(0) } },
});
const areEnemies: HitRule = (attacker, target) =>
  sides.heroOf(attacker.hero).side !== sides.heroOf(target.hero).side;

/** The ferry runs north and south along x = 20 at this speed, for 20 s each way. It is long enough to board at any time. */
export const FERRY_SPEED = 4;

function arenaLevel(): LevelFile {
  const level = new LevelFile();
  level.boxes('floor', [{ foot: [0, -1, 0], size: [32, 1, 200] }]);
  level.boxes('tower', [{ foot: [-10, 0, 0], size: [2, 6, 2] }]);
  const ferry = level.boxes('ferry', [{ foot: [0, 0, 0], size: [8, 1, 200] }]);
  const end = 10 * FERRY_SPEED;
  level.animate(ferry.setTranslation([20, -1, -end]), {
    at: { 0: [20, -1, -end], 20: [20, -1, end], 40: [20, -1, -end] },
  });
  const press = level.boxes('press', [{ foot: [0, 0, 0], size: [6, 1, 6] }]);
  level.animate(press.setTranslation([-10, 4, 40]), {
    at: { 0: [-10, 4, 40], 1: [-10, 0, 40], 2: [-10, 4, 40] },
  });
  return level;
}

/** A game with no items, in which heroes of different sides can hit each other. */
export async function launchArena(world: object) {
  let api: CombatApi;
  const sidesServer = defineServer(sides, {
    setup(_realm, { use }) {
      api = use(combatServer);
      api.allowHits(areEnemies);
      return {};
    },
  });
  const map = { level: { file: 'level.glb' }, home: { x: 0, z: 0 } };
  const { url } = await launchGame({
    features: [sides],
    parts: [sidesServer],
    world: { island: map, maps: { cellar: map }, ...world },
    files: { 'level.glb': await arenaLevel().toGlb(), 'items.json': JSON.stringify({ items: [] }) },
  });

  /** A hero, with the shots on their screen, where their own landed, and whom the server said that they hit. */
  async function join(side: number, at: Vec3, roundTripMs = 0) {
    const link = await startLink({ url, roundTripMs, jitterMs: roundTripMs / 10 });
    const watcher = await Watcher.join(link.url);
    onTestFinished(() => watcher.leave().then(link.stop));
    const { connection } = watcher;
    const { realm, player } = serverSide(connection);
    const shots = new Shots(connection);
    const [landings, hitIds]: [Vec3[], string[]] = [[], []];
    const eachFrame = new Set<() => void>();
    const frame = watcher.frame.bind(watcher);
    watcher.frame = (nowMs) => {
      const watched = frame(nowMs);
      shots.update();
      for (const listener of eachFrame) listener();
      return watched;
    };
    shots.hitRules.add(areEnemies);
    shots.landed.on((point, { isOwn }) => void (isOwn && landings.push(point)));
    connection.on(heroHitEvent, ([byId, targetId]) => void (byId === player.id && hitIds.push(targetId)));
    sides.heroOf(player.hero).side = side;
    displace(connection, at);
    await waitTicks(connection, 12);
    return { connection, realm, player, shots, landings, hitIds, eachFrame, api };
  }
  return join;
}

/** Aims at a place on the ground, from where the hero is drawn. */
export function aimAt(connection: Connection, place: Vec3, aimPitch = 0): void {
  connection.setIntent({
    aim: pointAhead({ x: 0, z: 0 }, yawToward(connection.hero.position, place), 1),
    aimPitch,
  });
}

export function attack(connection: Connection): void {
  connection.setIntent({ attack: true });
  connection.setIntent({ attack: false });
}
