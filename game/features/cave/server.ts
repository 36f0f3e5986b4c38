import { FIRST_MAP, type Vec3 } from '@tidewake/schema';
import { defineServer } from '@tidewake/server-core';
import { boxFaces, groundDistance, trianglesOf, type MapDraft } from '@tidewake/sim';
import { island } from '../island/shared.ts';
import { CAVE, MOUTH, cave } from './shared.ts';

const FOOTPRINT = { halfX: 0, halfZ: 0, radius: 4.6, height: 5 };
/** From home, in shares of the map's size: a long run, but one that a single low water allows twice over. */
const WANTED = { x: -0.16, z: 0.36 };
const DOORSTEP_UNITS = 4.6;

export default defineServer(cave, {
  map: {
    decorate(map) {
      if (map.id !== FIRST_MAP || !map.world.maps[CAVE.map]) return undefined;
      const mouth = island.keysOf(map.world).island.scenery ? placeMouth(map) : undefined;
      // A map with no place for the mouth still needs somewhere for the cave's door to lead.
      const { x, y, z } = mouth ? { ...mouth, z: mouth.z + DOORSTEP_UNITS } : map.home;
      if (!map.markers.some(({ type, name }) => type === 'spawn' && name === CAVE.wayOut))
        map.addMarker({ type: 'spawn', name: CAVE.wayOut, at: [x, y, z], ...(mouth && { yawDegrees: -90 }) });
      if (mouth)
        map.addMarker({
          type: 'door',
          at: [mouth.x, mouth.y, mouth.z],
          radius: 1.2,
          height: 2.5,
          to: CAVE.map,
        });
      return mouth;
    },
  },
});

function placeMouth(map: MapDraft): Vec3 | undefined {
  const { ground, water, home } = map;
  if (!water || !map.hasTerrain) return undefined;
  const wanted = { x: home.x + WANTED.x * ground.size, z: home.z + WANTED.z * ground.size };
  const isFlats = (y: number) => y > water.lowLevel + 0.1 && y < (water.lowLevel + water.highLevel) / 2;
  const shape = trianglesOf(MOUTH.flatMap(boxFaces));
  const spots = ground
    .indicesWhere((index) => isFlats(ground.yOf(index)))
    .map((index) => ground.pointOf(index))
    .filter(({ x, z }) => isFlats(ground.heightAt(x, z + DOORSTEP_UNITS)))
    .toSorted((a, b) => groundDistance(a, wanted) - groundDistance(b, wanted));
  for (const { x, z } of spots) {
    const y = map.place(FOOTPRINT, { x, z }, 'lowest', shape);
    if (y !== undefined) return { x, y, z };
  }
  return undefined;
}
