import { randomUUID } from 'node:crypto';
import { connect, type ConnectOptions, type Connection } from '@tidewake/netcode';
import type { EndReason } from '@tidewake/netcode/internal';
import type { Vec2 } from '@tidewake/schema';
import type { JoinOptions } from '@tidewake/schema/internal';
import { onTestFinished } from 'vitest';
import { featuresInPlay, until } from '../servers/index.ts';

/** Who joins, and how: all that `connect` takes but the address. */
export type Identity = Omit<ConnectOptions, 'url'>;
/** A test's player. `endedBy` says why the server ended their connection, if it has. */
export type Visitor = Connection & { endedBy?: EndReason };

/** A name and a key that no hero has yet. Visit twice with it to be the same hero. */
export const newIdentity = (): { name: string; key: string } => ({
  name: randomUUID().slice(0, 18),
  key: randomUUID(),
});

/** Joins, and plays frames until the test ends. */
export async function visit(url: string, identity: Identity = newIdentity()): Promise<Visitor> {
  const visitor: Visitor = await connect({ url, features: await featuresInPlay(), ...identity });
  visitor.onEnd(({ reason }) => (visitor.endedBy = reason));
  const frames = setInterval(() => visitor.update(), 1000 / 30);
  onTestFinished(async () => {
    clearInterval(frames);
    await visitor.leave();
  });
  visitor.update();
  return visitor;
}

/** The `uid` of the first such item in a player's bag. Throws if there is none. */
export function uidOf({ bag }: Connection, itemId: string): string {
  const owned = bag.find(({ item }) => item === itemId);
  if (!owned) throw new Error(`There is no ${itemId} in the bag.`);
  return owned.uid;
}

/** Where the server last said that a player's own hero is. */
export function serverSpot({ state, hero }: Connection): Vec2 {
  const { x, z } = state.own.get(hero.id)!.motion;
  return { x, z };
}

/** Runs south, away from home, and resolves with where the hero has come to rest. */
export async function walkAway(connection: Connection, units = 10): Promise<Vec2> {
  const start = serverSpot(connection);
  connection.setIntent({ move: { x: 0, z: 1 } });
  await until(() => serverSpot(connection).z > start.z + units);
  connection.setIntent({ move: { x: 0, z: 0 } });

  let last = start;
  await until(
    () => {
      const before = last;
      last = serverSpot(connection);
      return last.z === before.z && Math.abs(connection.hero.position.z - last.z) < 0.01;
    },
    { everyMs: 300 },
  );
  return last;
}

/** What a client sends to join the game that this connection is in. */
export function joinOptionsFor({ data }: Connection, identity: Identity): JoinOptions {
  return {
    protocol: data.protocol,
    revision: data.revision,
    ticket: randomUUID(),
    resuming: false,
    ...identity,
    features: {},
  };
}

/** Steers a hero straight to each point in turn. It stops early if they go through a door. */
export async function walkTo(
  connection: Connection,
  ...points: (readonly [x: number, z: number])[]
): Promise<void> {
  const { crossings } = connection.motion;
  for (const [x, z] of points) {
    await until(
      () => {
        const { motion } = connection;
        const distance = Math.hypot(x - motion.x, z - motion.z);
        if (distance < 0.25 || motion.crossings !== crossings) return true;
        connection.setIntent({ move: { x: (x - motion.x) / distance, z: (z - motion.z) / distance } });
        return false;
      },
      { what: `reaching ${x}, ${z}` },
    );
  }
  connection.setIntent({ move: { x: 0, z: 0 } });
}
