import { FIRST_MAP, mapIds, type World } from '@tidewake/schema';
import type { Problem } from './problems.ts';

/** Every map under `rooms` that cannot belong to its kind. */
export function checkRoomKinds(world: World): Problem[] {
  const ids = mapIds(world);
  const owners = new Map<string, string>();

  function whyNot(id: string): string | undefined {
    if (!ids.includes(id)) return `there is no map "${id}". The maps are ${ids.join(', ')}`;
    if (id === FIRST_MAP) return `"${id}" is the first map, which stays in the main rooms`;
    if (id === world.start) return `"${id}" is the "start" map, which stays in the main rooms`;
    const owner = owners.get(id);
    return owner && `"${id}" is already a map of "${owner}". A map can be in one kind only`;
  }

  return Object.entries(world.rooms).flatMap(([kind, { maps }]) =>
    maps.flatMap((id, index) => {
      const problem = whyNot(id);
      owners.set(id, kind);
      return problem
        ? [{ path: ['rooms', kind, 'maps', index], message: `rooms.${kind}.maps[${index}]: ${problem}` }]
        : [];
    }),
  );
}
