import { seedOf, type Vec2, type Water, type World } from '@tidewake/schema';
import { HeightGrid, createNoise, createRandom, lengthOf, seaFloorHeight, smoothstep } from '@tidewake/sim';

// The plan is drawn for a map 200 u across and scaled to the real one. The land lies north of the middle,
// which leaves the widest flats to the south, down the screen from camp.
const PLAN_SIZE = 200;
const LAND = { x: 0, z: -20, radius: 52 };
const REEF_RADIUS = 87;
const CAMP = { x: 0, z: -25 };
const CAMP_ABOVE_HIGH_WATER = 4;
const HILLS = [
  { x: -24, z: -45, radius: 19, height: 6.5 },
  { x: 22, z: -50, radius: 16, height: 5 },
  { x: -22, z: 2, radius: 14, height: 4 },
];
/** Each has a sheer south face and a ramp up from the north. */
const LEDGES = [
  { x: 19, z: -5, radius: 8.5, height: 2 },
  { x: 32, z: -32, radius: 6.5, height: 1.6 },
  { x: -33, z: -25, radius: 6, height: 1.6 },
];

/** Where the seeded terrain has its level ground for a camp. */
export function plannedCamp({ island }: World): Vec2 {
  const scale = island.size / PLAN_SIZE;
  return island.home ?? { x: CAMP.x * scale, z: CAMP.z * scale };
}

/** Shapes the ground from the seed, with heights measured from the water so that the two always fit. */
export function shapeTerrain(world: World, water: Water): HeightGrid {
  const { island } = world;
  const scale = island.size / PLAN_SIZE;
  const relief = Math.min(1, scale);
  const noise = createNoise(seedOf(island));
  const random = createRandom(seedOf(island) + 1);
  const nudge = <Landform extends Vec2>(landform: Landform): Landform => ({
    ...landform,
    x: landform.x + (random() - 0.5) * 5,
    z: landform.z + (random() - 0.5) * 5,
  });
  const hills = HILLS.map(nudge);
  const ledges = LEDGES.map(nudge);
  const camp = plannedCamp(world);
  const tideRange = water.highLevel - water.lowLevel;

  /** The flats tilt toward the sea, so that the flood comes in as a line, and they hold pools. */
  function flatsHeight(x: number, z: number, inland: number): number {
    const tilt = 0.08 + 0.22 * smoothstep(-60, 0, inland);
    const bars = 0.045 * noise(x * 0.5, z, 13) + 0.015 * noise(x, z, 5);
    const pool = smoothstep(0.45, 0.9, noise(x, z * 1.3, 21)) * smoothstep(-8, -16, inland);
    return water.lowLevel + tideRange * (tilt + bars) * (1 - pool) - 0.35 * pool;
  }

  function uplandHeight(x: number, z: number, inland: number): number {
    let height = 2.6 * smoothstep(4, 44, inland) + 0.45 * noise(x, z, 19) + 0.08 * noise(x, z, 5) + 0.4;
    for (const hill of hills) {
      height += hill.height * smoothstep(hill.radius, 1, lengthOf(x - hill.x, z - hill.z));
    }
    for (const ledge of ledges) {
      const inside = ledge.radius + noise(x, z, 11) - lengthOf((x - ledge.x) * 0.8, z - ledge.z);
      const ramp = smoothstep(-ledge.radius, ledge.radius * 0.3, z - ledge.z);
      height += ledge.height * ramp * smoothstep(-0.8, 0.8, inside);
    }
    return height * relief * smoothstep(3, 14, inland);
  }

  return HeightGrid.from(island.size, (worldX, worldZ) => {
    const x = worldX / scale;
    const z = worldZ / scale;
    const inland =
      LAND.radius + 5 * noise(x, z, 47) + 1.4 * noise(x, z, 16) - lengthOf(x - LAND.x, z - LAND.z);
    const beach = smoothstep(-8, 6, inland);
    const land = water.highLevel + 0.75 + uplandHeight(x, z, inland);
    const natural = flatsHeight(x, z, inland) * (1 - beach) + land * beach;

    const levelled = smoothstep(24 * relief, 11 * relief, lengthOf(worldX - camp.x, worldZ - camp.z));
    const campHeight = water.highLevel + 0.75 + (CAMP_ABOVE_HIGH_WATER - 0.75) * relief;
    const ground = natural * (1 - levelled) + campHeight * levelled;

    const offshore = smoothstep(-5, 8, lengthOf(x, z) - REEF_RADIUS - 3 * noise(x, z, 31));
    return ground * (1 - offshore) + seaFloorHeight(water) * offshore;
  });
}
