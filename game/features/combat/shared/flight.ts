import type { Place, Vec3 } from '@tidewake/schema';
import { clearShare, pointAbove, type GameMap } from '@tidewake/sim';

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

/** A curve is tested against the map in straight pieces, which are at most this long and this far from it. */
const PIECE = { longUnits: 1.5, strayUnits: 0.02 };
/** A flight ends this far short of a wall, so that no rounding can put any of it on the other side. */
const WALL_GAP_UNITS = 0.01;
/** A mover is also looked for this far behind a shot, since one that comes head on may have leapt past it. */
const LOOK_BACK_UNITS = 0.4;
/** While a flight passes through a target, it is tested for a hit this often. */
const HIT_STRIDE_UNITS = 0.2;

const between = (from: Vec3, to: Vec3, share: number): Vec3 => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  z: from.z + (to.z - from.z) * share,
});

/**
 * A projectile's whole path, which follows from its launch. So it can be sent once, and be computed on every screen.
 * For a real shot, give it the `still` map, and ask `timeOfMover` as it flies.
 */
export class Flight {
  /** When it meets the map, or has flown its range. */
  readonly endSeconds: number;
  private readonly velocity: Vec3;
  private readonly pieceSeconds: number;

  constructor(
    readonly launch: Place & { yaw: number; pitch: number },
    readonly rules: FlightRules,
    private readonly map: GameMap,
  ) {
    const { yaw, pitch } = launch;
    const level = rules.speed * Math.cos(pitch);
    this.velocity = { x: level * Math.cos(yaw), y: rules.speed * Math.sin(pitch), z: -level * Math.sin(yaw) };
    this.pieceSeconds = Math.min(
      PIECE.longUnits / rules.speed,
      Math.sqrt((8 * PIECE.strayUnits) / Math.abs(rules.gravity)),
    );
    this.endSeconds = this.findEnd();
  }

  pointAt(seconds: number): Vec3 {
    const { launch, velocity, rules } = this;
    const y = launch.y + (velocity.y - (rules.gravity * seconds) / 2) * seconds;
    return { x: launch.x + velocity.x * seconds, y, z: launch.z + velocity.z * seconds };
  }

  /** About how long it takes to get to a place that is in its way. */
  secondsTo({ x, y, z }: Vec3): number {
    const { launch, rules } = this;
    return Math.hypot(x - launch.x, y - launch.y, z - launch.z) / rules.speed;
  }

  /**
   * The first moment between two times at which it touches a target, with nothing solid between their middles. It is
   * solved for, so no speed can skip one.
   * @param map with its movers where they are between those times
   */
  timeOfHit(target: Target, fromSeconds: number, toSeconds: number, map = this.map): number | undefined {
    const { position, radius } = target;
    const { launch, velocity, rules } = this;
    const [x, z] = [position.x - launch.x, position.z - launch.z];
    const speedSquared = velocity.x ** 2 + velocity.z ** 2;
    const nearest = (x * velocity.x + z * velocity.z) / speedSquared;
    const halfSquared = ((radius + rules.radius) ** 2 - x * x - z * z) / speedSquared + nearest ** 2;
    if (!(halfSquared >= 0)) return undefined;
    const first = Math.max(0, fromSeconds, nearest - Math.sqrt(halfSquared));
    const last = Math.min(this.endSeconds, toSeconds, nearest + Math.sqrt(halfSquared));
    if (first > last) return undefined;
    const fastest = rules.speed + Math.abs(rules.gravity) * last;
    const strides = Math.max(1, Math.ceil(((last - first) * fastest) / HIT_STRIDE_UNITS));
    for (let stride = 0; stride <= strides; stride++) {
      const seconds = first + ((last - first) * stride) / strides;
      if (this.reaches(target, seconds, map)) return seconds;
    }
    return undefined;
  }

  /** The first moment between two times at which it meets a mover, where `map` has them. */
  timeOfMover(map: GameMap, fromSeconds: number, toSeconds: number): number | undefined {
    if (map.movers.length === 0) return undefined;
    const { pieceSeconds, rules } = this;
    const first = Math.max(0, fromSeconds - LOOK_BACK_UNITS / rules.speed);
    const last = Math.min(toSeconds, this.endSeconds);
    for (let piece = Math.floor(first / pieceSeconds); piece * pieceSeconds < last; piece++) {
      const [start, end] = [
        Math.max(first, piece * pieceSeconds),
        Math.min(last, (piece + 1) * pieceSeconds),
      ];
      const [from, to] = [this.onPieceAt(start), this.onPieceAt(end)];
      const way = { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z };
      const length = Math.hypot(way.x, way.y, way.z);
      if (end <= start || length === 0 || map.moverGrid.near(from.x, from.z, length).length === 0) continue;
      const hit = map.solids.raycast(
        from,
        { x: way.x / length, y: way.y / length, z: way.z / length },
        length,
      );
      if (hit)
        return Math.max(0, fromSeconds, start + ((end - start) * (hit.distance - WALL_GAP_UNITS)) / length);
    }
    return undefined;
  }

  /** For a moment at which it overlaps the target as seen from above. Either one's radius may reach through a wall. */
  private reaches({ position, height }: Target, seconds: number, map: GameMap): boolean {
    const { rules } = this;
    const at = this.onPieceAt(seconds);
    const above = at.y - position.y;
    if (above > height + rules.radius || above < -rules.radius) return false;
    const middle = pointAbove(map, position, Math.min(height, Math.max(above, map.body.longestRise)));
    return clearShare(map, at, middle) === 1;
  }

  /** On the straight piece, which is known to be clear of the map. The curve may graze it. */
  private onPieceAt(seconds: number): Vec3 {
    const pieces = seconds / this.pieceSeconds;
    return between(...this.endsOf(Math.floor(pieces)), pieces % 1);
  }

  private endsOf(piece: number): [from: Vec3, to: Vec3] {
    return [this.pointAt(piece * this.pieceSeconds), this.pointAt((piece + 1) * this.pieceSeconds)];
  }

  private findEnd(): number {
    const { map, rules, pieceSeconds } = this;
    const longest = rules.range / rules.speed;
    for (let piece = 0; piece * pieceSeconds < longest; piece++) {
      const [from, to] = this.endsOf(piece);
      if (from.y < map.body.bottom) return piece * pieceSeconds;
      const gap = WALL_GAP_UNITS / Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
      const share = clearShare(map, from, between(from, to, 1 + gap));
      if (share < 1) return Math.min(longest, (piece + Math.max(0, share * (1 + gap) - gap)) * pieceSeconds);
    }
    return longest;
  }
}

/** Whether a projectile that is aimed by `pitchToward` gets to a point before it has flown its range, with nothing in its way. */
export function carriesTo(from: Vec3, to: Vec3, { speed, range, gravity }: FlightRules): boolean {
  const rise = to.y - from.y;
  const distanceSquared = (to.x - from.x) ** 2 + rise ** 2 + (to.z - from.z) ** 2;
  // After t seconds it is speed × t from its start, less a drop of gravity × t² / 2. That is a quadratic in t².
  const middle = speed ** 2 - gravity * rise;
  const spare = middle ** 2 - gravity ** 2 * distanceSquared;
  return spare >= 0 && (2 * distanceSquared) / (middle + Math.sqrt(spare)) <= (range / speed) ** 2;
}

/** The pitch at which a projectile passes through a point, by the lower of the two arcs, or 45° if it cannot get there. */
export function pitchToward(from: Vec3, to: Vec3, { speed, gravity }: FlightRules): number {
  const [run, rise] = [Math.hypot(to.x - from.x, to.z - from.z), to.y - from.y];
  if (gravity === 0 || run === 0) return Math.atan2(rise, run || 1e-3);
  const spare = speed ** 4 - gravity * (gravity * run * run + 2 * rise * speed * speed);
  return spare < 0 ? Math.PI / 4 : Math.atan2(speed * speed - Math.sqrt(spare), gravity * run);
}
