import type { LightRules } from '@tidewake/schema';
import { Color, DirectionalLight, Group, HemisphereLight, Vector3 } from 'three';
import { PALETTE } from './palette.ts';

/** The sun stands in the south-west, so it lights the faces that the follow view shows. */
export const TOWARD_SUN: Readonly<Vector3> = new Vector3(-0.64, 0.71, 0.28).normalize();

const DAY = { sun: 1.7, ambient: 2, fromAbove: '#eef4ff' };

/** The sun, and the light from all sides. */
export class Lights extends Group {
  private readonly sun = new DirectionalLight(PALETTE.sun, DAY.sun);
  private readonly ambient = new HemisphereLight(DAY.fromAbove, PALETTE.shade, DAY.ambient);

  constructor() {
    super();
    this.sun.position.copy(TOWARD_SUN);
    this.add(this.sun, this.ambient);
  }

  set({ sun, ambient, ambientColour }: LightRules): void {
    const tint = new Color(ambientColour);
    this.sun.intensity = DAY.sun * sun;
    this.ambient.intensity = DAY.ambient * ambient;
    this.ambient.color.set(DAY.fromAbove).multiply(tint);
    this.ambient.groundColor.set(PALETTE.shade).multiply(tint);
  }
}

/** The factor on colours that have daylight baked into them. */
export function shareOfDaylight({ sun, ambient, ambientColour }: LightRules): Color {
  return new Color(ambientColour).multiplyScalar(ambient / 2).addScalar(sun / 2);
}
