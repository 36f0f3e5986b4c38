import type { Connection } from '@tidewake/netcode';
import type { Vec2 } from '@tidewake/schema';
import { groundDistance, pointAhead, yawToward, turnBetween } from '@tidewake/sim';
import { weave, type Scene } from './contender.ts';

const SPOT_RADIUS = 5;
const LOOK_AHEAD_UNITS = [1, 2.5];
const SWERVE_RATE = 5;
const PATH_FRAMES = 45;

/** Runs without a break, always turning, and swerves from rocks and water. */
export class Runner {
  /** Where the hero has been for the last second or so, since prediction last differed from the server. */
  readonly path: Vec2[] = [];
  private yaw: number;
  private correctedUnits = 0;

  constructor(
    readonly connection: Connection,
    private readonly bot: number,
    private readonly layout: Scene['layout'],
  ) {
    this.yaw = bot;
    connection.onSnap(({ heroId }) => heroId === connection.hero.id && this.path.splice(0));
  }

  get hasTruePath(): boolean {
    return this.path.length === PATH_FRAMES;
  }

  frame(nowMs: number, dtSeconds: number): void {
    const { connection, path } = this;
    this.yaw += this.turnRate(nowMs) * dtSeconds;
    connection.setIntent({ move: { x: Math.cos(this.yaw), z: -Math.sin(this.yaw) } });
    connection.update(nowMs);

    if (connection.correctedUnits !== this.correctedUnits) path.length = 0;
    this.correctedUnits = connection.correctedUnits;
    path.push({ x: connection.hero.position.x, z: connection.hero.position.z });
    if (path.length > PATH_FRAMES) path.shift();
  }

  distanceFromPath(point: Vec2): number {
    const distances = this.path.slice(1).map((to, index) => {
      const from = this.path[index]!;
      const [dx, dz] = [to.x - from.x, to.z - from.z];
      const along = ((point.x - from.x) * dx + (point.z - from.z) * dz) / (dx * dx + dz * dz || 1);
      const share = Math.min(1, Math.max(0, along));
      return groundDistance(point, { x: from.x + dx * share, z: from.z + dz * share });
    });
    return Math.min(...distances);
  }

  private turnRate(nowMs: number): number {
    const { hero, island, tide } = this.connection;
    if (this.layout === 'one spot' && groundDistance(hero.position, island.home) > SPOT_RADIUS) {
      return Math.sign(turnBetween(this.yaw, yawToward(hero.position, island.home))) * SWERVE_RATE;
    }
    const blocked = LOOK_AHEAD_UNITS.some((units) => {
      const { x, z } = pointAhead(hero.position, this.yaw, units);
      return island.heightAt(x, z) < tide.level || !island.isClear(x, z, 0.5);
    });
    return blocked ? SWERVE_RATE * (this.bot % 2 ? 1 : -1) : weave(nowMs, this.bot);
  }
}
