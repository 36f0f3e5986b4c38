import type { Point } from '@tidewake/sim';
import { LevelFile, type Movement } from './level-file.ts';

/**
 * A level for tests, with one mover of each kind. Two banks, with their tops at y 0, span x −10 to 6 and 18 to 34,
 * and z −12 to 12. Between them is a drop. Heroes start at the origin. The movers are, in order:
 *
 * 0. `Ferry`, 3 u square and level with the banks. It waits 1 s at x 7.5, takes 3 s to x 16.5, waits 1 s and returns.
 * 1. `Lift`, 3 u square at x −6, z −8. Its top waits 1 s at y 0.2, takes 2 s to y 4, waits 1 s and returns. A balcony
 *    is east of it, at y 4.
 * 2. `Turntable`, 5 u square at x −6, z 0, with its top at y 0.2. It turns anticlockwise once in 8 s.
 * 3. `Bar`, 6 u long about x 0, z 8, from y 0.6 to 0.9. It begins along X, and turns anticlockwise once in 4 s.
 * 4. `Gate`, 3 u wide at z 0 in a wall at x 26. It rises 3 u in 1 s while the switch `gate` is on.
 */
export function moversLevel(): LevelFile {
  const level = new LevelFile();
  level.boxes(
    'Banks',
    [-2, 26].map((x) => ({ foot: [x, -1, 0], size: [16, 1, 24] })),
  );
  level.boxes('Balcony', [{ foot: [-2.5, 3.8, -8], size: [4, 0.2, 3] }]);
  level.boxes(
    'Wall',
    [-6.75, 6.75].map((z) => ({ foot: [26, 0, z], size: [0.4, 3, 10.5] })),
  );
  level.marker('Start', [0, 0, 0], { type: 'spawn' });

  const add = (name: string, foot: Point, size: Point, movement: Movement) => {
    const node = level.boxes(name, [{ foot: [0, 0, 0], size, colour: '#b5482f' }]);
    level.animate(node.setTranslation([...foot]), movement);
  };
  const shuttle = (from: Point, to: Point, seconds: number): Movement => ({
    at: { 0: from, 1: from, [1 + seconds]: to, [2 + seconds]: to, [2 + 2 * seconds]: from },
  });
  const spin = (seconds: number): Movement => ({
    degrees: Object.fromEntries(
      [0, 1, 2, 3, 4].map((quarter) => [(quarter * seconds) / 4, [0, 90 * quarter, 0]]),
    ),
  });
  add('Ferry', [7.5, -0.3, 0], [3, 0.3, 3], shuttle([7.5, -0.3, 0], [16.5, -0.3, 0], 3));
  add('Lift', [-6, 0, -8], [3, 0.2, 3], shuttle([-6, 0, -8], [-6, 3.8, -8], 2));
  add('Turntable', [-6, 0, 0], [5, 0.2, 5], spin(8));
  add('Bar', [0, 0.6, 8], [6, 0.3, 0.3], spin(4));
  add('Gate', [26, 0, 0], [0.2, 3, 3], { at: { 0: [26, 0, 0], 1: [26, 3, 0] }, switch: 'gate' });
  return level;
}
