import type { Footprint } from '@tidewake/schema';
import { z } from 'zod';

const round = (radius: number, height: number): Footprint => ({ halfX: 0, halfZ: 0, radius, height });

/** Corners are rounded so that a hero slides past them. */
const box = (width: number, depth: number, height: number, radius = 0.25): Footprint => ({
  halfX: width / 2 - radius,
  halfZ: depth / 2 - radius,
  radius,
  height,
});

/** What each kind of scenery blocks, at scale 1. The client has a model for each. */
export const FOOTPRINTS = {
  rock: round(1, 1.5),
  crag: round(1, 2.8),
  reef: round(1, 1.2),
  menhir: round(0.6, 2.6),
  palm: round(0.3, 4),
  tree: round(0.4, 4),
  posts: round(0.45, 1.9),
  wreck: box(13, 4.6, 4, 2),
  boat: box(3.2, 1.4, 0.8, 0.65),
  tent: box(3.2, 3, 2.3),
  fire: round(0.75, 0.8),
  bench: box(1.9, 0.55, 0.5),
  stores: box(2, 1.7, 1.5, 0.4),
  rack: box(2.6, 0.5, 1.7),
  banner: round(0.25, 3.6),
} satisfies Record<string, Footprint>;

export type PieceKind = keyof typeof FOOTPRINTS;

/** One solid piece of built-in scenery, standing on the ground. */
export const sceneryPiece = z.object({
  kind: z.custom<PieceKind>(),
  x: z.number(),
  y: z.number(),
  z: z.number(),
  yaw: z.number(),
  scale: z.number(),
});
export type SceneryPiece = z.infer<typeof sceneryPiece>;
