import type { Connection } from '@tidewake/netcode';
import { readPose, type SalvageKind, type Vec2 } from '@tidewake/schema';
import { displace, serverSide } from '../netcode/local-server.ts';
import { until } from '../until.ts';

/** Drops a piece of salvage beside a hero, and stands them on it. */
export async function standOn(connection: Connection, kind: SalvageKind): Promise<void> {
  await connection.command(`drop ${kind}`);
  const pickup = [...serverSide(connection).realm.state.pickups.values()].at(-1)!;
  displace(connection, readPose(pickup, { x: 0, z: 0, yaw: 0, lift: 0 }));
}

/** Gives a hero a chest, which is worth 8, and leaves them at a spot outside the camp. */
export async function carryChestTo(connection: Connection, spot: Vec2): Promise<void> {
  displace(connection, spot);
  await standOn(connection, 'chest');
  await until(() => serverSide(connection).player.own.carried === 8);
  displace(connection, spot);
}
