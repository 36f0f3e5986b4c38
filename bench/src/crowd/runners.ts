import type { Connection, HeroView } from '@tidewake/netcode';
import { NO_MOVER, STEP_MS, STEP_SECONDS, type Motion, type Vec2 } from '@tidewake/schema';
import type { HeroInput } from '@tidewake/schema/internal';
import { groundDistance, type Surroundings } from '@tidewake/sim';
import { createBearing, stepHero, toMoverFrame } from '@tidewake/sim/internal';
import { Outbox } from '../../../packages/netcode/src/colyseus/outbox.ts';
import { PING_EVERY_MS } from '../../../packages/netcode/src/link/link.ts';
import type { Course } from './course.ts';

const PATH_FRAMES = 45;

/** A whole client, which also keeps its own recent path for others to be checked against. With no course, it stands still. */
export class SeeingRunner {
  /** Since the prediction last differed from the server, and in the frame of the mover that they ride. */
  private readonly path: Vec2[] = [];
  private correctedUnits = 0;
  private snaps = 0;
  private mover = NO_MOVER;
  private lastMs: number | undefined;

  constructor(
    readonly connection: Connection,
    private readonly course?: Course,
  ) {}

  frame(nowMs: number): void {
    const { connection, path } = this;
    const { position } = connection.hero;
    connection.setIntent({
      move: this.course?.moveFrom(position, nowMs, (nowMs - (this.lastMs ?? nowMs)) / 1000),
    });
    connection.update(nowMs);
    this.lastMs = nowMs;

    const { correctedUnits, motion } = connection;
    if (correctedUnits !== this.correctedUnits || motion.snaps !== this.snaps || motion.mover !== this.mover)
      path.length = 0;
    this.correctedUnits = correctedUnits;
    this.snaps = motion.snaps;
    this.mover = motion.mover;
    path.push(this.placeOnMover(connection.hero, connection));
    if (path.length > PATH_FRAMES) path.shift();
  }

  /**
   * How far from this runner's path another client draws them. Undefined until the path is longer than anyone's delay,
   * and while only the other has drawn a snap.
   */
  distanceFromPath(view: HeroView, viewer: Connection): number | undefined {
    if (!this.course || this.path.length < PATH_FRAMES || view.state.snaps !== this.snaps) return undefined;
    const point = this.placeOnMover(view, viewer);
    const distances = this.path.slice(1).map((to, index) => {
      const from = this.path[index]!;
      const [dx, dz] = [to.x - from.x, to.z - from.z];
      const along = ((point.x - from.x) * dx + (point.z - from.z) * dz) / (dx * dx + dz * dz || 1);
      const share = Math.min(1, Math.max(0, along));
      return groundDistance(point, { x: from.x + dx * share, z: from.z + dz * share });
    });
    return Math.min(...distances);
  }

  /** Each client draws movers at its own tick, so two clients agree about a rider's place only on the mover. */
  private placeOnMover({ position, yaw }: HeroView, { island, tick, switches }: Connection): Vec2 {
    return toMoverFrame(island.movers[this.mover], tick, switches, { ...position, yaw }, createBearing());
  }
}

/** Sends what a whole client would, but decodes nothing, and steers by its own prediction. */
export class BlindRunner {
  private readonly motion: Motion;
  private readonly outbox: Outbox;
  private stepMs: number | undefined;
  private pingMs = 0;

  constructor(
    readonly connection: Connection,
    private readonly course: Course,
    private readonly around: Surroundings,
  ) {
    this.motion = connection.state.own.get(connection.hero.id)!.motion;
    this.outbox = new Outbox(connection.room);
    connection.room.connection.events.onmessage = undefined;
  }

  frame(nowMs: number): void {
    const input = this.connection.room.input<HeroInput>();
    for (this.stepMs ??= nowMs; this.stepMs <= nowMs; this.stepMs += STEP_MS) {
      const move = this.course.moveFrom(this.motion, this.stepMs, STEP_SECONDS);
      input.data.moveX = move.x;
      input.data.moveZ = move.z;
      this.outbox.hold(() => input.send());
      stepHero(this.motion, input.data, this.around);
    }
    this.outbox.flush(false);
    if (nowMs < this.pingMs) return;
    this.pingMs = nowMs + PING_EVERY_MS;
    this.connection.room.ping(() => {});
  }
}
