import type { Block, Point } from '@tidewake/sim';
import { LevelFile } from '@tidewake/tools/internal/levels';

const STONE = '#a9a49c';
const TIMBER = '#b07f4c';
const GALLERY = 2.8;

const block = (foot: Point, size: Point, colour = STONE): Block & { colour: string } => ({
  foot,
  size,
  colour,
});

/** A doorway for the starter's meadow, open to the south. */
export function arch(): LevelFile {
  const level = new LevelFile();
  level.boxes('arch', [
    ...[-1.4, 1.4].map((x) => block([x, -0.5, 0], [0.8, 3.2, 1.4])),
    block([0, 2.7, 0], [4, 0.7, 1.7], '#8d8a88'),
    block([0, -0.5, -0.6], [2, 3.2, 0.2], '#1d2430'),
  ]);
  return level;
}

/** One room, with stairs to a gallery and a bridge across it. */
export function tower(): LevelFile {
  const level = new LevelFile();
  const tiles = Array.from({ length: 49 }, (_, index) =>
    block(
      [2 * (index % 7) - 6, -0.3, 2 * Math.floor(index / 7) - 6],
      [2, 0.3, 2],
      index % 2 ? '#8f8a84' : '#a39c92',
    ),
  );
  level.boxes('floor', tiles);
  level.boxes(
    'walls',
    [-7.2, 7.2].flatMap((edge) => [block([edge, 0, 0], [0.4, 6, 14.8]), block([0, 0, edge], [14, 6, 0.4])]),
  );
  level.boxes('roof', [block([0, 6, 0], [14.8, 0.3, 14.8], '#7a5638')]);
  level.boxes(
    'stairs',
    Array.from({ length: 14 }, (_, step) =>
      block(
        [-5.8, 0, 2.3 - step * 0.45],
        [2.4, ((step + 1) * GALLERY) / 14, 0.45],
        step % 2 ? STONE : '#bdb7ad',
      ),
    ),
  );
  level.boxes('gallery', [
    block([0, GALLERY - 0.2, -5.39], [14, 0.2, 3.22], TIMBER),
    block([4, GALLERY - 0.2, 0.11], [1.8, 0.2, 7.78], '#c3935c'),
  ]);
  level.boxes(
    'door-nocol',
    [block([0, 0, 6.3], [2, 0.03, 1.4]), block([0, 0, 6.98], [2, 2.6, 0.05])],
    '#9fd0a0',
  );
  const lamps: Point[] = [
    [-3.5, 2, 6.7],
    [6.7, 2, 3],
    [0, 4.4, -6.7],
  ];
  level.boxes(
    'lanterns-nocol',
    lamps.map((at) => block(at, [0.35, 0.45, 0.35])),
    '#ffc266',
  );
  for (const [x, y, z] of lamps)
    level.marker('lamp', [x * 0.8, y + 0.4, z * 0.8], { type: 'lamp', range: 12 });
  level.marker('way-in', [0, 0, 3], { type: 'spawn', yawDegrees: 90 });
  level.marker('way-out', [0, 0, 6.6], { type: 'door', to: 'island' });
  return level;
}
