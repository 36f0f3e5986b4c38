import { LevelFile } from './level-file.ts';

/**
 * A `world.json` for tests. The first map is a walled yard with stairs at x 3 to 7, which lead to a bridge 3 u up that
 * runs east to x 14. The cellar is a bare floor with a drop all round. Each has a door, on which the other's arrives.
 */
export const TWO_MAPS = {
  island: {
    level: { file: 'yard.glb' },
    markers: [
      { type: 'spawn', at: [0, 0, 0] },
      { type: 'spawn', name: 'back', at: [-6, 0, 0] },
      { type: 'door', at: [-6, 0, 0], to: 'cellar' },
      { type: 'trigger', name: 'altar', at: [10, 0, 0], radius: 1.5 },
    ],
  },
  maps: { cellar: { level: { file: 'cellar.glb' }, light: { sky: '#101010', sun: 0 } } },
};

export async function twoMapFiles(): Promise<Record<string, Uint8Array>> {
  const yard = new LevelFile();
  yard.boxes('floor', [{ foot: [0, -1, 0], size: [32, 1, 32] }]);
  yard.boxes(
    'walls',
    [-15, 15].flatMap((edge) => [
      { foot: [edge, 0, 0], size: [0.02, 9, 30] },
      { foot: [0, 0, edge], size: [30, 9, 0.02] },
    ]),
  );
  yard.boxes(
    'stairs',
    Array.from({ length: 10 }, (_, step) => ({
      foot: [3.2 + 0.4 * step, 0, 0],
      size: [0.4, 0.3 * (step + 1), 3],
    })),
  );
  yard.boxes('bridge', [{ foot: [10.5, 2.8, 0], size: [7, 0.2, 3] }]);
  yard
    .mesh('mirrored ramp', [
      {
        face: [
          [2, 0, 3],
          [2, 0, 6],
          [6, 2.5, 6],
          [6, 2.5, 3],
        ],
      },
    ])
    .setScale([-1, 1, 1]);
  yard
    .boxes('leaning wall', [{ foot: [0, 0, 0], size: [6, 4, 0.05] }])
    .setTranslation([0, 0, -4])
    .setRotation([0.2, 0.3, 0, Math.sqrt(0.87)]);

  const cellar = new LevelFile();
  cellar.boxes('floor', [{ foot: [0, -6, 0], size: [12, 1, 12] }]);
  cellar.marker('start', [0, -5, 0], { type: 'spawn', yawDegrees: 90 });
  cellar.marker('up', [0, -5, 0], { type: 'door', to: 'island', spawn: 'back' });
  cellar.marker('torch', [2, -3, 2], { type: 'lamp' });
  return { 'yard.glb': await yard.toGlb(), 'cellar.glb': await cellar.toGlb() };
}
