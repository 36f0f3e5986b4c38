import { createRandom, type Face, type Point } from '@tidewake/sim';
import { LevelFile } from '@tidewake/tools/internal/levels';
import { Color } from 'three';
import { addExit } from './cave-exit.ts';
import { UPPER_FLOOR, caveRock } from './cave-rock.ts';
import { addVault } from './cave-vault.ts';

const STAIRS = { x: -9, footZ: -11, steps: 16, run: 0.5 };
const BRIDGE = { fromX: -5.6, toX: 9.6, z: -23, width: 2 };

const LAMPS: Point[] = [
  [-2, 0, -1.5],
  [2, 0, -8.2],
  [-10, 0, -9.8],
  [-11.8, UPPER_FLOOR, -23],
  [-5.8, UPPER_FLOOR, -25],
  [9.8, UPPER_FLOOR, -25],
  [15.8, UPPER_FLOOR, -24],
  [-2.3, 0, -28.6],
  [9.6, UPPER_FLOOR, -34.2],
  [-4, 0, -35],
];
const CRYSTALS: Point[] = [
  [-1.8, 0, -26],
  [6, 0, -26],
  [11.6, 0, -12.6],
  [2.2, 0, -13.4],
];

/** The poorest lies below, and the best is across the bridge. The way back from there is the drop. */
const LOOT: [kind: string, at: Point][] = [
  ['pearl', [0, 0, -18]],
  ['pearl', [7, 0, -12]],
  ['cask', [2, 0, -25]],
  ['cask', [8, 0, -18]],
  ['chest', [-8.5, UPPER_FLOOR, -27]],
  ['pearl', [2, UPPER_FLOOR, -23]],
  ['chest', [11, UPPER_FLOOR, -27]],
  ['chest', [14.5, UPPER_FLOOR, -22.5]],
  ['gear', [13.5, UPPER_FLOOR, -26.5]],
  ['chest', [13, UPPER_FLOOR, -17]],
  // In the vault: one for each of two friends.
  ['chest', [-1.9, 0, -33.6]],
  ['chest', [-0.1, 0, -33.6]],
];

const random = createRandom(4);
const vary = (colour: string) => new Color(colour).multiplyScalar(0.85 + 0.3 * random());

/** The sea cave: a passage, a hall, stairs to a gallery, a bridge to the hoard, a drop back down, and a vault. */
export function cave(): LevelFile {
  const level = new LevelFile();
  level.mesh('rock', caveRock());
  addStairs(level);
  addBridge(level);
  addVault(level);
  addLights(level);
  addExit(level);
  level.marker('way-in', [0, 0, -1.6], { type: 'spawn', yawDegrees: 90 });
  level.marker('way-out', [0, 0, 2.2], { type: 'door', to: 'island', spawn: 'cave-mouth', radius: 1 });
  const spitters = { type: 'creature', creature: 'spitter', respawnSeconds: 90 };
  level.marker('hall', [4, 0, -20], { ...spitters, count: 2 });
  level.marker('hoard', [13, UPPER_FLOOR, -24], spitters);
  for (const [kind, at] of LOOT) level.marker(kind, at, { type: 'loot', kind });
  return level;
}

function addStairs(level: LevelFile): void {
  const { x, footZ, steps, run } = STAIRS;
  level.boxes(
    'stairs',
    Array.from({ length: steps }, (_, step) => {
      // The last reaches on into the rough edge of the gallery, and stops just under its floor.
      const more = step === steps - 1 ? 0.6 : 0;
      const height = ((step + 1) * UPPER_FLOOR) / steps - more / 60;
      return {
        foot: [x, 0, footZ - (step + 0.5) * run - more / 2],
        size: [4.8, height, run + more],
        colour: vary('#9a9890'),
      };
    }),
  );
}

function addBridge(level: LevelFile): void {
  const { fromX, toX, z, width } = BRIDGE;
  const alongIt = (spacing: number) =>
    Array.from({ length: Math.round((toX - fromX) / spacing) + 1 }, (_, index) => fromX + index * spacing);
  const whole = (y: number, offset: number, height: number, depth: number) => ({
    foot: [(fromX + toX) / 2, UPPER_FLOOR + y, z + offset] as const,
    size: [toX - fromX + 0.4, height, depth] as const,
    colour: '#d6b97f',
  });
  const edges = [-width / 2, width / 2];
  level.boxes('bridge-colonly', [whole(-0.1, 0, 0.15, width)]);
  level.boxes(
    'ropes',
    edges.map((offset) => whole(0.85, offset, 0.06, 0.06)),
  );
  level.boxes('bridge-nocol', [
    ...alongIt(0.4).map((x) => ({
      foot: [x, UPPER_FLOOR - 0.07, z] as const,
      size: [0.36, 0.12, width + 0.2 * random()] as const,
      colour: vary('#b07f4c'),
    })),
    ...alongIt(1.9).flatMap((x) =>
      edges.map((offset) => ({
        foot: [x, UPPER_FLOOR - 0.2, z + offset] as const,
        size: [0.13, 1.2, 0.13] as const,
        colour: '#7a5638',
      })),
    ),
  ]);
}

function addLights(level: LevelFile): void {
  level.boxes(
    'lamp-posts-nocol',
    LAMPS.flatMap(([x, y, z]) => [
      { foot: [x, y, z], size: [0.12, 1.3, 0.12], colour: '#4a3a36' },
      { foot: [x, y + 1.68, z], size: [0.4, 0.07, 0.4], colour: '#4a3a36' },
    ]),
  );
  level.boxes(
    'lanterns-nocol',
    LAMPS.map(([x, y, z]) => ({ foot: [x, y + 1.3, z], size: [0.3, 0.38, 0.3] })),
    '#ffc266',
  );
  for (const [x, y, z] of LAMPS) level.marker('lamp', [x, y + 2, z], { type: 'lamp', range: 11 });

  const shards = CRYSTALS.flatMap(([x, y, z]) =>
    Array.from({ length: 6 }, () => shard([x + 1.2 * (random() - 0.5), y, z + 1.2 * (random() - 0.5)])),
  );
  level.mesh(
    'crystals-nocol',
    shards.flat().map((face) => ({ face, colour: vary('#6fe6d6') })),
    '#178f98',
  );
  for (const [x, y, z] of CRYSTALS)
    level.marker('glow', [x, y + 1.6, z + 0.6], {
      type: 'lamp',
      colour: '#5fd8e8',
      intensity: 0.6,
      range: 10,
    });
}

function shard([x, y, z]: Point): Face[] {
  const height = 0.5 + random() * 1.1;
  const tip: Point = [x + (random() - 0.5) * height * 0.7, y + height, z + (random() - 0.5) * height * 0.7];
  const foot = [0, 1, 2, 3].map((side): Point => [
    x + 0.22 * Math.cos((side * Math.PI) / 2),
    y,
    z - 0.22 * Math.sin((side * Math.PI) / 2),
  ]);
  return foot.map((point, side) => [point, foot[(side + 1) % 4]!, tip]);
}
