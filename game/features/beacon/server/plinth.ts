import { FIRST_MAP, type Footprint, type Vec3 } from '@tidewake/schema';
import { dryHeight, type MapDraft } from '@tidewake/sim';

const PLINTH: Footprint = { halfX: 0, halfZ: 0, radius: 1.5, height: 4 };

/** From home, in order of preference. */
const OFFSETS = [
  { x: 6, z: -3.6 },
  { x: -6, z: -3.6 },
  { x: 0, z: -7 },
  { x: 7, z: 0 },
  { x: -7, z: 0 },
  { x: 0, z: 7 },
] as const;

/** Lays the beacon's plinth on the first dry spot that fits it, and says where the beacon stands. A level gets no tower. */
export function placeBeacon(map: MapDraft): { site: Vec3; hasPlinth: boolean } | undefined {
  if (map.id !== FIRST_MAP || !map.hasTerrain) return undefined;
  const spots = OFFSETS.map((offset) => {
    const [x, z] = [map.home.x + offset.x, map.home.z + offset.z];
    return { x, y: map.ground.heightAt(x, z), z };
  });
  for (const spot of spots) {
    const y = spot.y >= dryHeight(map.water) ? map.place(PLINTH, spot, 'highest') : undefined;
    if (y !== undefined) return { site: { ...spot, y }, hasPlinth: true };
  }
  return { site: spots[0]!, hasPlinth: false };
}
