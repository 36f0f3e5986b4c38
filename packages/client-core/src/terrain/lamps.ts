import { markersOf, type Vec3 } from '@tidewake/schema';
import type { Island } from '@tidewake/sim';
import { Group, MathUtils, PointLight } from 'three';

/** Each light costs every lit pixel, so only the nearest lamps shine. */
const MOST_LIGHTS = 8;
/** A lamp dims over this distance before a nearer one takes its light. */
const FADE_UNITS = 4;
/** An `intensity` of 1 is about as bright as day, three units away. */
const BRIGHTNESS = 9;

/** The light of a map's lamp markers. */
export function createLamps(island: Island): { root: Group; update(hero: Vec3): void } {
  const lamps = markersOf(island, 'lamp').map((lamp) => ({ lamp, distance: 0 }));
  const lights = lamps.slice(0, MOST_LIGHTS).map(() => new PointLight(undefined, 0, 0, 1));
  const root = new Group();
  for (const light of lights) root.add(light);

  return {
    root,
    update({ x, y, z }) {
      for (const each of lamps)
        each.distance = Math.hypot(each.lamp.x - x, each.lamp.y - y, each.lamp.z - z) - each.lamp.range;
      lamps.sort((a, b) => a.distance - b.distance);
      const firstUnlit = lamps[MOST_LIGHTS]?.distance ?? Infinity;
      lights.forEach((light, index) => {
        const { lamp, distance } = lamps[index]!;
        light.position.copy(lamp);
        light.color.set(lamp.colour);
        light.distance = lamp.range;
        light.intensity =
          BRIGHTNESS * lamp.intensity * MathUtils.smoothstep(firstUnlit - distance, 0, FADE_UNITS);
      });
    },
  };
}
