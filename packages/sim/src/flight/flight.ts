import type { Place, Vec3 } from '@tidewake/schema';
import type { Island } from '../island/index.ts';
import { clearShare } from './sight.ts';

export interface FlightRules {
  speed: number;
  range: number;
  radius: number;
  gravity: number;
}

/** An upright cylinder that stands at a place. */
export interface Target {
  position: Vec3;
  radius: number;
  height: number;
}

/** A curve is tested against the map in straight pieces of this length. */
const PIECE_UNITS = 1.5;

/** A projectile's whole path, which follows from its launch. So it can be sent once, and be computed on every screen. */
export class Flight {
  /** When it meets the map, or has flown its range. */
  readonly endSeconds: number;
  private readonly velocity: Vec3;

  constructor(
    readonly launch: Place & { yaw: number; pitch: number },
    readonly rules: FlightRules,
    map: Island,
  ) {
    const { yaw, pitch } = launch;
    const level = rules.speed * Math.cos(pitch);
    this.velocity = { x: level * Math.cos(yaw), y: rules.speed * Math.sin(pitch), z: -level * Math.sin(yaw) };
    this.endSeconds = this.findEnd(map);
  }

  pointAt(seconds: number): Vec3 {
    const { launch, velocity, rules } = this;
    const y = launch.y + (velocity.y - (rules.gravity * seconds) / 2) * seconds;
    return { x: launch.x + velocity.x * seconds, y, z: launch.z + velocity.z * seconds };
  }

  /** The first moment between two times at which it touches a target. It is solved for, so no speed can skip one. */
  timeOfHit(
    { position, radius, height }: Target,
    fromSeconds: number,
    toSeconds: number,
  ): number | undefined {
    const { launch, velocity, rules } = this;
    const [x, z] = [position.x - launch.x, position.z - launch.z];
    const speedSquared = velocity.x ** 2 + velocity.z ** 2;
    const nearest = (x * velocity.x + z * velocity.z) / speedSquared;
    const halfSquared = ((radius + rules.radius) ** 2 - x * x - z * z) / speedSquared + nearest ** 2;
    if (!(halfSquared >= 0)) return undefined;
    const first = Math.max(0, fromSeconds, nearest - Math.sqrt(halfSquared));
    const last = Math.min(this.endSeconds, toSeconds, nearest + Math.sqrt(halfSquared));
    if (first > last) return undefined;
    const heights = [first, last].map((seconds) => this.pointAt(seconds).y - position.y);
    return Math.min(...heights) <= height + rules.radius && Math.max(...heights) >= -rules.radius
      ? first
      : undefined;
  }

  private findEnd(map: Island): number {
    const { range, speed } = this.rules;
    const pieces = Math.ceil(range / PIECE_UNITS);
    const seconds = range / speed / pieces;
    for (let piece = 0; piece < pieces; piece++) {
      const share = clearShare(map, this.pointAt(piece * seconds), this.pointAt((piece + 1) * seconds));
      if (share < 1) return (piece + share) * seconds;
    }
    return range / speed;
  }
}

/** The pitch at which a projectile passes through a point, by the lower of the two arcs, or 45° if it cannot get there. */
export function pitchToward(from: Vec3, to: Vec3, { speed, gravity }: FlightRules): number {
  const [run, rise] = [Math.hypot(to.x - from.x, to.z - from.z), to.y - from.y];
  if (gravity === 0 || run === 0) return Math.atan2(rise, run || 1e-3);
  const spare = speed ** 4 - gravity * (gravity * run * run + 2 * rise * speed * speed);
  return spare < 0 ? Math.PI / 4 : Math.atan2(speed * speed - Math.sqrt(spare), gravity * run);
}
