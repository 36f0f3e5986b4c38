import { createHash } from 'node:crypto';
import { kindOfMap } from '@tidewake/schema';
import type { Arrival, SavedPlace } from '../storage/index.ts';
import type { EnginePlayer } from './player.ts';
import type { EngineRealm } from './realm.ts';
import { moverOf, savedRide } from './riding.ts';

/** A main room has no `kind`, and its `key` is its code. */
export interface RoomAddress {
  key: string;
  kind?: string;
}

export type Spot = Omit<SavedPlace, 'health'>;

/** One hero's way to another room. */
export interface Trip extends Omit<Arrival, 'code'> {
  /** A promise, for a room whose code is still being drawn. */
  room: RoomAddress | Promise<RoomAddress>;
  spot: Spot;
  /** Called just before the hero leaves, once it is sure that they will. */
  onDepart?(): void;
}

/** Takes heroes to other rooms. The roster provides it. */
export interface Travel {
  /** Resolves with whether the hero has gone. One who could not is told why. A hero who is setting off already keeps to that trip. */
  begin(player: EnginePlayer, trip: Trip): Promise<boolean>;
  /** The trip that a hero is setting off on, if there is one. */
  of(player: EnginePlayer): Promise<boolean> | undefined;
  /** Resolves once each trip that is under way has failed, or has given its client a seat. */
  settled(): Promise<unknown>;
  /** Resolves with the code of a new private room. */
  createPrivateRoom(): Promise<string>;
}

/** Groups and features name rooms apart, so that no name which a player chose can lead into a group's room. */
export function roomOfKind(kind: string, namedBy: 'group' | 'feature', name: string): RoomAddress {
  // A name may be of any length, and may hold a room's code.
  return { kind, key: `${kind}:${createHash('sha256').update(`${namedBy}:${name}`).digest('base64url')}` };
}

/** The room in which a hero finds a map that is not live in this one: their group's, or the one that they came from. */
export function roomWithMap(realm: EngineRealm, player: EnginePlayer, mapId: string): RoomAddress {
  const kind = kindOfMap(realm.world, mapId);
  return kind === undefined
    ? { key: player.kindRoom!.home.code }
    : roomOfKind(kind, 'group', groupOf(realm, player));
}

export function spotOf(realm: EngineRealm, { motion, tick }: EnginePlayer): Spot {
  const { x, y, z, yaw, map } = motion;
  return {
    x,
    y,
    z,
    yaw,
    map: realm.maps[map]!.id,
    ...savedRide(realm, moverOf(realm, motion), tick, motion),
  };
}

/** The last first, so that a feature overrides one that it builds on. */
function groupOf(realm: EngineRealm, player: EnginePlayer): string {
  for (const { feature, run } of realm.systems.hooksNamed('groupOf').toReversed()) {
    const group = realm.services.faults.run(feature, () => {
      const answer: unknown = run(player);
      if (answer instanceof Promise) answer.catch(() => {});
      if (!answer || typeof answer === 'string') return answer as string | undefined;
      throw new TypeError('The "groupOf" hook must give a string or nothing, and cannot be async');
    });
    if (group) return group;
  }
  return player.id;
}
