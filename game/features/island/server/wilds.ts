import { seedOf, type Water, type World } from '@tidewake/schema';
import { createNoise, createRandom, lengthOf } from '@tidewake/sim';
import type { PieceKind } from '../shared/pieces.ts';
import { distanceToTrails, type Trail } from '../shared/trails.ts';
import type { Site } from './site.ts';

const CAMP_CLEARING = 13;
/** One try at a piece for this many square units. */
const AREA_PER_TRY = 7;
const TURN = 2 * Math.PI;
const STONE_RING = [
  [4, 0],
  [2, 3.5],
  [-2, 3.5],
  [-4, 0],
  [-2, -3.5],
  [2, -3.5],
] as const;

/** Sets out everything beyond the camp: standing stones, groves and rocks. */
export function scatterWilds(site: Site, trails: readonly Trail[], { island }: World, water: Water): void {
  const { ground, home } = site;
  const random = createRandom(seedOf(island) + 2);
  const noise = createNoise(seedOf(island) + 3);
  const flatsTop = (water.lowLevel + water.highLevel) / 2;

  function crownSummit(): void {
    const summit = ground.pointOf(ground.heights.indexOf(ground.heights.reduce((a, b) => Math.max(a, b))));
    if (lengthOf(summit.x - home.x, summit.z - home.z) < CAMP_CLEARING) return;
    for (const [x, z] of STONE_RING) {
      site.place('menhir', {
        x: summit.x + x,
        z: summit.z + z,
        yaw: random() * TURN,
        scale: 0.8 + random() * 0.3,
      });
    }
  }

  /** Noise gathers trees into groves and rocks into fields, and leaves open ground between them. */
  function kindAt(x: number, z: number): PieceKind | undefined {
    const y = ground.heightAt(x, z);
    const roll = random();
    const stony = noise(x, z, 23) > 0.45;
    if (y < water.lowLevel - 1) return undefined;
    if (y < flatsTop) {
      if (roll < (stony ? 0.14 : 0.012)) return 'reef';
      if (roll > 0.995) return 'posts';
      return roll > 0.99 ? 'crag' : roll > 0.989 ? 'boat' : undefined;
    }
    if (y < water.highLevel + 0.4) return roll < 0.025 ? 'rock' : undefined;
    if (y < water.highLevel + 1.5) return roll < 0.15 ? 'palm' : roll > 0.98 ? 'rock' : undefined;
    if (stony) return roll < 0.14 ? 'rock' : roll < 0.18 ? 'crag' : undefined;
    return roll < (noise(x, z, 29) > 0.15 ? 0.26 : 0.03) ? 'tree' : roll > 0.975 ? 'rock' : undefined;
  }

  crownSummit();
  for (let tries = (island.size * island.size) / AREA_PER_TRY; tries > 0; tries--) {
    const x = (random() - 0.5) * island.size;
    const z = (random() - 0.5) * island.size;
    const kind = kindAt(x, z);
    if (!kind || lengthOf(x - home.x, z - home.z) < CAMP_CLEARING) continue;
    const isStone = kind === 'rock' || kind === 'reef' || kind === 'crag';
    const scale = isStone ? 0.6 + random() * random() * 1.3 : 0.85 + random() * 0.3;
    if (distanceToTrails(trails, x, z) > 2 + scale) site.place(kind, { x, z, yaw: random() * TURN, scale });
  }
}
