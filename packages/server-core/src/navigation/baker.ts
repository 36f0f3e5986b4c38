import type { World } from '@tidewake/schema';
import type { GameMap } from '@tidewake/sim';
import { bakeMesh, surveyFloors, type NavigationMesh } from '@tidewake/sim/internal';

/** Gives a function that bakes a map. Maps of one level that come in a row share the slow part, whatever their doors. */
export function createBaker(world: World): (map: GameMap, floorsKey: string) => NavigationMesh {
  let last: { key: string; floors: ReturnType<typeof surveyFloors> } | undefined;
  return (map, key) => {
    if (last?.key !== key) last = { key, floors: surveyFloors({ island: map, world }) };
    return bakeMesh({ island: map, world }, last.floors);
  };
}
