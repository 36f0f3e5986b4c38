import { Metadata } from '@colyseus/schema';
import { Motion } from '@tidewake/schema';
import type { Player } from '../room/player.ts';
import type { SavedPlace, Stay } from '../storage/index.ts';

/** A hero in play at one moment: what is saved, and what one island hands to another. */
export interface Snapshot {
  place: SavedPlace;
  stay: Stay;
}

export const MOTION_FIELDS = Object.keys(Metadata.getFields(Motion)) as (keyof Motion & string)[];

export function snapshotOf({ stored, motion, vitals, kept }: Player, { ended = false } = {}): Snapshot {
  const { x, y, z, yaw } = motion;
  return {
    place: { x, y, z, yaw, health: vitals.health },
    stay: {
      epoch: stored.epoch,
      ended,
      motion: Object.fromEntries(MOTION_FIELDS.map((field) => [field, motion[field]])),
      vitals: { ...vitals },
      kept: structuredClone(kept),
    },
  };
}

/** A field that was added, or changed its type, since the values were saved keeps what it has. */
export function restoreFields(
  target: object,
  fields: readonly string[],
  saved: Record<string, unknown> = {},
): void {
  for (const field of fields) {
    if (typeof saved[field] === typeof Reflect.get(target, field)) Reflect.set(target, field, saved[field]);
  }
}
