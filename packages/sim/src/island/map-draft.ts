import type { BakedMap, Footprint, Prop, Vec2, Vec3, Water, World } from '@tidewake/schema';
import { lengthOf } from '../plane.ts';
import { Colliders } from './colliders.ts';
import type { HeightGrid } from './height-grid.ts';
import { SPAWN_RADIUS, chooseHome } from './home.ts';
import { packHeights } from './pack-heights.ts';
import { dryHeight } from './water-marks.ts';

/** The data describes a map that nobody could play on. */
export class IslandError extends Error {}

export interface Stance extends Vec2 {
  yaw?: number;
  scale?: number;
}

/** A map on the server, while features set things out on it. */
export class MapDraft {
  readonly colliders: Colliders;
  readonly home: Vec3;

  /** `plannedHome` is where the ground was shaped for one. Throws an IslandError if home cannot be there, or anywhere. */
  constructor(
    readonly world: World,
    readonly ground: HeightGrid,
    readonly water: Water | undefined,
    plannedHome?: Vec2,
  ) {
    this.colliders = new Colliders(ground.size);
    for (const prop of world.island.props) this.addProp(prop);
    this.home = this.settleHome(world.island.home ?? plannedHome);
  }

  /**
   * Sets something solid down if it has room, away from home and on ground that is level enough, and gives the height
   * that it stands at. Things stand a hero's width apart, and each is convex, so no two can make a pocket.
   * @param restsOn the lowest ground under it, so that no side hangs in the air, or the highest if it has footings
   */
  place(
    footprint: Footprint,
    { x, z, yaw = 0, scale = 1 }: Stance,
    restsOn: 'lowest' | 'highest' = 'lowest',
  ): number | undefined {
    const { halfX, halfZ, radius, height } = footprint;
    const reach = (lengthOf(halfX, halfZ) + radius) * scale;
    if (lengthOf(x - this.home.x, z - this.home.z) < SPAWN_RADIUS + reach) return undefined;
    const range = this.ground.rangeAround(x, z, reach);
    if (range.highest - range.lowest > 0.35 * height * scale) return undefined;
    if (!this.colliders.isClear(x, z, reach + 2 * this.world.movement.radius + 0.3)) return undefined;

    // 32-bit floats take half the bytes, once compressed.
    const y = Math.fround(range[restsOn]);
    const scaled = (length: number) => Math.fround(length * scale);
    this.colliders.add({
      halfX: scaled(halfX),
      halfZ: scaled(halfZ),
      radius: scaled(radius),
      height: scaled(height),
      x,
      y,
      z,
      yaw,
    });
    return y;
  }

  bake(layouts: BakedMap['layouts'] = {}): BakedMap {
    const { ground, home, water } = this;
    return {
      size: ground.size,
      heights: packHeights(ground.heights, ground.side),
      colliders: this.colliders.placed,
      home: { x: home.x, z: home.z },
      water,
      layouts,
    };
  }

  private addProp({ x, z, lift, yawDegrees, collider }: Prop): void {
    if (!collider) return;
    const footprint =
      collider.shape === 'round'
        ? { halfX: 0, halfZ: 0, radius: collider.radius, height: collider.height }
        : { halfX: collider.width / 2, halfZ: collider.depth / 2, radius: 0, height: collider.height };
    this.colliders.add({
      ...footprint,
      x,
      y: this.ground.heightAt(x, z) + lift,
      z,
      yaw: (yawDegrees * Math.PI) / 180,
    });
  }

  private settleHome(wanted: Vec2 | undefined): Vec3 {
    const { ground, colliders, water } = this;
    const { heightmap } = this.world.island;
    const onMap = heightmap ? ` on ${heightmap.file}` : '';
    if (!wanted) {
      const chosen = chooseHome(ground, colliders, water);
      if (chosen) return chosen;
      const height = water ? ` at ${dryHeight(water)} or higher,` : '';
      throw new IslandError(
        `there is no open dry land${onMap}: a home needs ground${height} ${SPAWN_RADIUS} u clear of props`,
      );
    }

    const home = { x: wanted.x, y: ground.heightAt(wanted.x, wanted.z), z: wanted.z };
    const where = `home, at x ${home.x} and z ${home.z},`;
    if (home.y < dryHeight(water))
      throw new IslandError(`${where} is not dry at high water${onMap}: move island.home`);
    if (!colliders.isClear(home.x, home.z, SPAWN_RADIUS)) {
      throw new IslandError(
        `${where} needs ${SPAWN_RADIUS} u clear of props and of the map's edge: move the prop, or island.home`,
      );
    }
    return home;
  }
}
