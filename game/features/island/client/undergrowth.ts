import { PALETTE } from '@tidewake/client-core/stage';
import { slopeAt, type Cover } from '@tidewake/client-core/terrain';
import { NO_WATER, seedOf, type World } from '@tidewake/schema';
import { createNoise, createRandom, type GameMap } from '@tidewake/sim';
import { YOUNG_LEAF } from './colours.ts';
import { bush, fern, flowers, tuft } from './models/plants.ts';
import { coral, driftwood, scallop, starfish, wrack } from './models/shore.ts';
import { flagstones, pebbles } from './models/stones.ts';
import { createVariants, type Modeller } from './pieces.ts';
import type { SceneryMerger } from './scenery-merger.ts';

/** A modeller, and how many of it lie on a hundred square units: in the open, and in a thicket. */
type Growth = readonly [Modeller, open: number, thicket: number];

const meadowGrass: Modeller = (model) => tuft(model, [YOUNG_LEAF, PALETTE.grass[2], PALETTE.grass[1]], 0.4);
const duneGrass: Modeller = (model) => tuft(model, [PALETTE.grass[2], YOUNG_LEAF], 0.55);
const eelGrass: Modeller = (model) => tuft(model, [PALETTE.kelp, PALETTE.grass[0]], 0.4);
const dryPebbles: Modeller = (model) => pebbles(model, PALETTE.stone);
const wetPebbles: Modeller = (model) => pebbles(model, PALETTE.wetStone);
const star: Modeller = (model, variant) => starfish(model, variant % 2 ? PALETTE.blossom : PALETTE.rope);

const HABITATS = {
  meadow: [
    [meadowGrass, 12, 42],
    [(model) => flowers(model, PALETTE.foam), 3, 0],
    [(model) => flowers(model, PALETTE.brass), 2, 3],
    [(model) => flowers(model, PALETTE.blossom), 0.5, 5],
    [fern, 0.5, 9],
    [bush, 0.4, 8],
    [dryPebbles, 1, 0],
  ],
  trail: [
    [flagstones, 4, 18],
    [dryPebbles, 3, 3],
    [meadowGrass, 6, 6],
  ],
  dune: [
    [duneGrass, 4, 34],
    [scallop, 2, 1],
    [dryPebbles, 1, 2],
    [driftwood, 0.7, 0],
  ],
  strandline: [
    [wrack, 16, 40],
    [scallop, 8, 8],
    [driftwood, 2, 2],
  ],
  beach: [
    [scallop, 1.5, 2],
    [star, 1, 1],
    [wetPebbles, 1, 4],
  ],
  flats: [
    [wrack, 0.8, 7],
    [eelGrass, 0.6, 16],
    [wetPebbles, 1.2, 5],
    [star, 0.6, 1],
    [scallop, 0.7, 0],
    [(model, variant) => coral(model, variant % 2 ? PALETTE.blossom : PALETTE.driftwood), 0.1, 2],
  ],
} satisfies Record<string, readonly Growth[]>;

function habitatOf({ grass, earth, damp, mud }: Cover): keyof typeof HABITATS {
  if (mud > 0) return 'flats';
  if (damp > 0.6) return 'beach';
  if (damp > -0.4) return 'strandline';
  if (earth > -0.4) return 'trail';
  return grass > 0.3 ? 'meadow' : 'dune';
}

/** Strews the ground with what heroes walk through. Bushes show from afar, so they go with the solid pieces. */
export function addUndergrowth(
  mergers: { near: SceneryMerger; far: SceneryMerger },
  map: GameMap,
  world: World,
  coverAt: (x: number, z: number) => Cover,
): void {
  const random = createRandom(seedOf(world.island) + 12);
  const noise = createNoise(seedOf(world.island) + 13);
  const variantOf = createVariants();

  function choose(x: number, z: number): Modeller | undefined {
    const column = noise(x, z, 8) > 0.38 ? 2 : 1;
    let roll = random() * 100;
    return HABITATS[habitatOf(coverAt(x, z))].find((growth) => (roll -= growth[column]) < 0)?.[0];
  }

  for (let index = 0; index < map.ground.heights.length; index++) {
    const x = map.ground.xOf(index) + random() - 0.5;
    const z = map.ground.zOf(index) + random() - 0.5;
    const y = map.heightAt(x, z);
    if (y < (map.water?.lowLevel ?? NO_WATER) - 0.8 || slopeAt(map, x, z) > 0.45 || !map.isClear(x, z, 0.3))
      continue;
    const modeller = choose(x, z);
    if (!modeller) continue;
    const stance = { x, y, z, yaw: random() * 2 * Math.PI, scale: 0.8 + random() * 0.45 };
    (modeller === bush ? mergers.far : mergers.near).add(variantOf(modeller), stance);
  }
}
