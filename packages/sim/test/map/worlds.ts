import type { Water, World } from '@tidewake/schema';
import { worldFile, type PlacedCollider } from '@tidewake/schema/internal';
import { HeightGrid } from '../../src/collision/height-grid.ts';
import { createMap, type GameMap } from '../../src/map/game-map.ts';
import { plainGround } from '../../src/map/plain-ground.ts';
import { createRandom } from '../../src/map/random.ts';
import { MapBuilder } from '../../src/map/map-builder.ts';

export const SEA: Water = { lowLevel: 0, highLevel: 2.2, wadeDepth: 1.2 };

export const worldWith = (island: object = {}): World => worldFile.parse({ island });

/** Level ground at this height, with the world's props on it. */
export function levelMap(world: World, height = 0): GameMap {
  return createMap(
    new MapBuilder(world, { terrain: HeightGrid.from(world.island.size, () => height) }).bake(),
    world,
  );
}

/** A hill in the sea, strewn with round and square things of many sizes. */
export function strewnMap(): { island: GameMap; things: PlacedCollider[] } {
  const world = worldWith({ size: 120 });
  const draft = new MapBuilder(world, {
    terrain: plainGround(world.island, SEA),
    water: SEA,
    plannedHome: { x: 0, z: 0 },
  });
  const random = createRandom(5);
  for (let tries = 0; tries < 600; tries++) {
    const footprint =
      tries % 3
        ? { halfX: 0, halfZ: 0, radius: 1, height: 2.8 }
        : { halfX: 1.4, halfZ: 0.4, radius: 0.25, height: 1.5 };
    draft.place(footprint, {
      x: random() * 100 - 50,
      z: random() * 100 - 50,
      yaw: random() * 7,
      scale: 0.3 + random() * 1.5,
    });
  }
  return { island: createMap(draft.bake(), world), things: draft.colliders };
}
