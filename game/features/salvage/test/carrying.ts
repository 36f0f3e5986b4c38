import type { Connection } from '@tidewake/netcode';
import type { Vec2 } from '@tidewake/schema';
import { readPose } from '@tidewake/schema/internal';
import { displace, serverSide, until } from '@tidewake/tools/testing';
import { salvage, salvageEvent, type LossCause, type SalvageKind } from '../shared.ts';

/** What lies on the ground in a player's room, by key. */
export const lying = (connection: Connection) => salvage.stateOf(serverSide(connection).realm.state).pickups;

/** Drops a piece of salvage beside a hero, and stands them on it. */
export async function standOn(connection: Connection, kind: SalvageKind): Promise<void> {
  await connection.command(`drop ${kind}`);
  const pickup = [...lying(connection).values()].at(-1)!;
  displace(connection, readPose(pickup, { x: 0, z: 0, yaw: 0, lift: 0 }));
}

/** Gives a hero a chest, which is worth 8, and leaves them at a spot outside the camp. */
export async function carryChestTo(connection: Connection, spot: Vec2): Promise<void> {
  displace(connection, spot);
  await standOn(connection, 'chest');
  await until(() => salvage.ownOf(serverSide(connection).player.own).carried === 8);
  displace(connection, spot);
}

/** A world in which health and bags change only when a test changes them. */
export const NOTHING_WASHED_UP = {
  vitals: { campHealPerSecond: 0 },
  salvage: { piecesPerTide: 0, piecesPerPlayer: 0, gearPerTide: 0 },
};

/** Every loss of salvage that a player is told of from now on. */
export function lossesOf(connection: Connection): { amount: number; cause: LossCause }[] {
  const losses: { amount: number; cause: LossCause }[] = [];
  connection.on(salvageEvent, (event) => {
    if (event.change === 'lost') losses.push({ amount: event.amount, cause: event.cause });
  });
  return losses;
}
