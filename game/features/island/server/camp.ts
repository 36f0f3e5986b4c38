import type { Stance } from '@tidewake/sim';
import type { PieceKind } from '../shared/pieces.ts';
import type { Site } from './site.ts';

/** Offsets from home. The camp opens to the south, so that nothing in it hides a hero from above. */
const CAMP: readonly (Stance & { kind: PieceKind })[] = [
  { kind: 'fire', x: -0.5, z: -4.8 },
  { kind: 'tent', x: -7.6, z: -3.6, yaw: 0.25 },
  { kind: 'tent', x: -4.4, z: -9.4, yaw: 0.15, scale: 0.9 },
  { kind: 'bench', x: 1.2, z: -7.2, yaw: -0.4 },
  { kind: 'stores', x: 11, z: -2.4, yaw: -0.05, scale: 1.15 },
  { kind: 'rack', x: -12, z: 0.4, yaw: 0.2 },
  { kind: 'banner', x: 3.2, z: 6 },
  { kind: 'boat', x: 9.5, z: 6, yaw: 0.35 },
  { kind: 'stores', x: -6.5, z: 6.6, yaw: 0.05 },
  { kind: 'palm', x: -12.6, z: -4.2, yaw: 2 },
  { kind: 'palm', x: 14, z: -5.2, yaw: 4, scale: 1.1 },
];

export function pitchCamp(site: Site, dryHeight: number): void {
  for (const { kind, ...offset } of CAMP) {
    const [x, z] = [site.home.x + offset.x, site.home.z + offset.z];
    if (site.ground.heightAt(x, z) >= dryHeight) site.place(kind, { ...offset, x, z });
  }
}
