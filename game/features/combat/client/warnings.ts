import type { Object3D } from 'three';
import type { Arc } from '../shared.ts';
import { Wedges } from './wedges.ts';

/** The ground that a blow will cover. It fills from the attacker outward, and the blow lands when it is full. */
export const WARNING = /* glsl */ `
  float rim = min(1.0 - outward, min(across, 1.0 - across) * outward * 2.0);
  if (rim < 0.035) return vec4(0.45, 0.01, 0.01, 0.95);
  return vec4(1.0, 0.04, 0.02, outward < 0.25 + 0.75 * progress ? 0.85 : 0.4);`;

/** Wedges of one paint, in as many shapes as are asked for. */
export class WedgeSet {
  private readonly byShape = new Map<string, Wedges>();

  constructor(
    private readonly parent: Object3D,
    private readonly paint: string,
  ) {}

  of(arc: Arc): Wedges {
    const key = `${arc.reach} ${arc.degrees}`;
    if (!this.byShape.has(key)) this.byShape.set(key, new Wedges(this.parent, arc, this.paint));
    return this.byShape.get(key)!;
  }

  flush(): void {
    for (const wedges of this.byShape.values()) wedges.flush();
  }

  dispose(): void {
    for (const wedges of this.byShape.values()) wedges.dispose();
  }
}
