import { CAVE } from '../../../game/features/cave/shared.ts';
import { shippedDataWith, shippedWorld } from '../shipped-data.ts';

/** The id of a map, and of the kind of room that has it. */
export const DUNGEON = 'dungeon';

/** Flags for the demo with a second cave, of which each group has its own. The first stays shared. */
export async function demoWithDungeon(): Promise<string[]> {
  const { maps } = await shippedWorld<{ maps: Record<string, object> }>();
  return shippedDataWith({
    maps: { ...maps, [DUNGEON]: maps[CAVE.map] },
    privateRooms: true,
    rooms: { [DUNGEON]: { maps: [DUNGEON] } },
  });
}
