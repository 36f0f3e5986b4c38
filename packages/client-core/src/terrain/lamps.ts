import type { Vec3 } from '@tidewake/schema';
import { markersOf, type EngineMarker } from '@tidewake/schema/internal';
import type { GameMap } from '@tidewake/sim';
import { Group, MathUtils, PointLight, SpotLight, Vector3, type Matrix4 } from 'three';

type Lamp = EngineMarker<'lamp'>;

/** Each light costs every lit pixel, so only the nearest lamps shine, and as many spots. */
const MOST_LIGHTS = 8;
/** A lamp dims over this distance before a nearer one takes its light. */
const FADE_UNITS = 4;
/** An `intensity` of 1 is about as bright as day, three units away. */
const DAY = { brightness: 3, units: 3 };
/** Ranges that are longer than this count as equal, or far floodlights would put out the torch beside the hero. */
const MOST_HEAD_START_UNITS = 15;

/**
 * The light of a map's lamp markers.
 * @param moverMatrices where each mover is drawn, which the caller keeps up to date
 */
export function createLamps(
  map: Pick<GameMap, 'markers'>,
  moverMatrices: readonly Matrix4[],
): { root: Group; update(hero: Vec3): void } {
  const lit = markersOf(map, 'lamp').filter(({ intensity }) => intensity > 0);
  const root = new Group();
  const points = lit.filter(({ spot }) => !spot);
  const spots = lit.filter(({ spot }) => spot);
  const updates = [
    shareLights(root, points, moverMatrices, () => new PointLight()),
    shareLights(root, spots, moverMatrices, createSpotLight),
  ];
  return { root, update: (hero) => updates.forEach((update) => update(hero)) };
}

function createSpotLight(): SpotLight {
  const light = new SpotLight();
  return light.add(light.target);
}

/** Adds a few lights, and gives the function that hands them to the lamps that are nearest to the hero. */
function shareLights(
  root: Group,
  markers: readonly Lamp[],
  moverMatrices: readonly Matrix4[],
  create: () => PointLight | SpotLight,
): (hero: Vec3) => void {
  const lamps = markers.map((lamp) => ({
    lamp,
    at: new Vector3().copy(lamp),
    carrier: lamp.ride && moverMatrices[lamp.ride.mover],
    distance: 0,
  }));
  const lights = lamps.slice(0, MOST_LIGHTS).map(create);
  for (const light of lights) root.add(light);

  return (hero) => {
    for (const each of lamps) {
      const { lamp, at, carrier } = each;
      if (carrier) at.copy(lamp.ride!).applyMatrix4(carrier);
      each.distance = at.distanceTo(hero) - Math.min(lamp.range, MOST_HEAD_START_UNITS);
    }
    lamps.sort((a, b) => a.distance - b.distance);
    const firstUnlit = lamps[MOST_LIGHTS]?.distance ?? Infinity;
    lights.forEach((light, index) => {
      const { lamp, at, carrier, distance } = lamps[index]!;
      light.position.copy(at);
      shineAs(lamp, light);
      if (carrier && light instanceof SpotLight) light.target.position.transformDirection(carrier);
      light.intensity *= MathUtils.smoothstep(firstUnlit - distance, 0, FADE_UNITS);
    });
  };
}

function shineAs(lamp: Lamp, light: PointLight | SpotLight): void {
  const { colour, intensity, range, decay = 1, spot } = lamp;
  light.color.set(colour);
  light.distance = range;
  light.decay = decay;
  light.intensity = intensity * DAY.brightness * DAY.units ** decay;
  if (!spot || !(light instanceof SpotLight)) return;
  light.target.position.fromArray(spot.direction);
  light.angle = MathUtils.degToRad(spot.degrees / 2);
  light.penumbra = spot.blend;
}
