import type { LightRules } from '@tidewake/schema/internal';
import { Color, DirectionalLight, Group, HemisphereLight, Vector3 } from 'three';
import { PALETTE } from './palette.ts';

const towardSun = new Vector3(-0.64, 0.71, 0.28).normalize();

/** The way to the sun of the map that is shown, of length 1. It changes in place, before features enter a map. */
export const TOWARD_SUN: Readonly<Vector3> = towardSun;

const DAY = { sun: 1.7, ambient: 2, fromAbove: '#eef4ff' };

/** The sun, and the light from all sides. */
export class Lights extends Group {
  readonly sun = new DirectionalLight(PALETTE.sun, DAY.sun);
  private readonly ambient = new HemisphereLight(DAY.fromAbove, PALETTE.shade, DAY.ambient);

  constructor() {
    super();
    this.sun.position.copy(TOWARD_SUN);
    this.add(this.sun, this.sun.target, this.ambient);
  }

  set({ sun, sunColour, sunDirection, ambient, ambientColour }: LightRules): void {
    const tint = new Color(ambientColour);
    this.sun.position.copy(towardSun.fromArray(sunDirection).negate().normalize());
    this.sun.target.position.setScalar(0);
    this.sun.color.set(sunColour);
    this.sun.intensity = DAY.sun * sun;
    this.ambient.intensity = DAY.ambient * ambient;
    this.ambient.color.set(DAY.fromAbove).multiply(tint);
    this.ambient.groundColor.set(PALETTE.shade).multiply(tint);
  }
}

/** The factor on colours that have daylight baked into them. */
export function shareOfDaylight({ sun, sunColour, ambient, ambientColour }: LightRules): Color {
  const [given, baked] = [new Color(sunColour), new Color(PALETTE.sun)];
  const sunlight = new Color(given.r / baked.r, given.g / baked.g, given.b / baked.b).multiplyScalar(sun / 2);
  return new Color(ambientColour).multiplyScalar(ambient / 2).add(sunlight);
}

/** How dark shadows are on those colours: 1 by day, 0 with no sun, and 2 with nothing but sun. */
export function depthOfShade({ sun, ambient }: LightRules): number {
  return sun && (2 * sun) / (sun + ambient);
}
