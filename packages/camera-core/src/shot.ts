import type { CameraConfig } from './config/schema.ts';
import type { Lens, Viewport } from './lens.ts';
import { TrackedHero } from './subject.ts';
import type { Vec3 } from './vec3.ts';
import type { CameraView } from './view.ts';

/** How far a sphere gets along a line before it hits something: 0 is `from`, and 1 is all the way to `to`. */
export type Sweep = (from: Vec3, to: Vec3, radius: number) => number;

/** What the chase and rigid cameras may ask about the world. Without it they see empty space. */
export interface CameraObstacles {
  /** The vectors it is given are reused: do not keep or change them. */
  sweep?: Sweep;
  /** With it, the rigid camera rises with the ground under a jump, and so does not lurch on an uphill landing. */
  groundHeight?: (x: number, z: number) => number;
}

/** A frame longer than this is a stall: the hero is taken to have spent it at the new place, not on the way. */
export const STALL_SECONDS = 1;

/**
 * All that the cameras read in a frame. Numbers travel in objects like this one throughout the package,
 * because a fraction passed as an argument is boxed on the heap unless the engine inlines the call.
 */
export class Shot {
  readonly hero = new TrackedHero();
  readonly viewport: Viewport = { width: 1, height: 1 };
  dtSeconds = 0;
  waterLevel = -Infinity;
  heroRadius = 0;
  /** How far the view has blended to aiming, and how far the aim ends so near that the hero covers it. Each is 0 to 1. */
  readonly aim = { share: 0, covered: 0 };

  constructor(
    public config: CameraConfig,
    readonly lens: Lens,
    readonly surroundings: CameraObstacles,
  ) {}
}

export interface Camera {
  readonly view: CameraView;
  /** In units, from where the camera is to where it is heading. */
  readonly lag: number;
  /** Goes straight to the hero and forgets all history. */
  cut(): void;
  /** A platform has moved the hero by this much. Called before `advance`. */
  carry?(offset: Vec3): void;
  advance(): void;
}
