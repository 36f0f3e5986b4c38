import { moversLevel } from '@tidewake/tools/internal/levels';
import { CAVE } from '../../../game/features/cave/shared.ts';
import { shippedDataWith, shippedWorld } from '../shipped-data.ts';

/** The id of a map, and of the kind of room that has it. */
export const DUNGEON = 'dungeon';
/** The id of a map with one mover of each kind. */
export const YARD = 'yard';

/** Bots stroll round home, so they keep crossing the turntable, the pad, and the plate and lever that work the gate. */
const YARD_MAP = {
  level: { file: 'yard.glb' },
  home: { x: -2, z: 0 },
  markers: [
    { type: 'plate', switch: 'gate', radius: 2, at: [1, 0, 0] },
    { type: 'lever', switch: 'gate', seconds: 2, at: [-1, 0, 0] },
    { type: 'pad', radius: 1.5, at: [-1, 0, -3], to: [-1, 0, 3] },
    { type: 'creature', creature: 'spitter', at: [-8, 0, 5] },
  ],
};

/** Flags for the demo with the yard, and with a second cave, of which each group has its own. The first stays shared. */
export async function demoWithMoreMaps(): Promise<string[]> {
  const { maps } = await shippedWorld<{ maps: Record<string, object> }>();
  return shippedDataWith(
    {
      maps: { ...maps, [DUNGEON]: maps[CAVE.map], [YARD]: YARD_MAP },
      privateRooms: true,
      entry: 'guest',
      rooms: { [DUNGEON]: { maps: [DUNGEON], patchesPerSecond: 30 } },
    },
    { [YARD_MAP.level.file]: await moversLevel().toGlb() },
  );
}
