import { createNoise, type Face, type Point } from '@tidewake/sim';
import type { ColouredFace, LevelFile } from '@tidewake/tools/internal/levels';
import { Color, MathUtils } from 'three';

/** A fan that is as wide as the passage where that ends. Distances are from its point, which is inside the cave. */
const BEACH = { pointZ: 1.3, near: 1.3, far: 5.8, radians: 1.25, rings: 7, sectors: 6 };

const noise = createNoise(5);

/** The way out. From inside it is a bright opening, and from above a patch of sunlit sand that fades into the dark. */
export function addExit(level: LevelFile): void {
  const opening: Face = [
    [1.4, 0, 2.5],
    [-1.4, 0, 2.5],
    [-1.4, 3.2, 2.5],
    [1.4, 3.2, 2.5],
  ];
  level.mesh('daylight-nocol', [{ face: opening, colour: '#ffffff' }], '#9fd0dc');
  level.mesh('beach-nocol', beach());
  level.marker('daylight', [0, 2.6, 3.2], { type: 'lamp', colour: '#e4f1ff', intensity: 1.6, range: 9 });
}

function beach(): ColouredFace[] {
  const { pointZ, near, far, radians, rings, sectors } = BEACH;
  const corner = (ring: number, sector: number): Point => {
    const angle = (0.5 - sector / sectors) * radians + 0.06 * noise(sector, ring, 0.7);
    const out = MathUtils.lerp(near, far, ring / rings) + 0.2 * noise(ring, sector, 0.7);
    return [out * Math.sin(angle), 0.01, pointZ + out * Math.cos(angle)];
  };
  return Array.from({ length: rings * sectors }).flatMap((_, index) => {
    const [ring, sector] = [Math.floor(index / sectors), index % sectors];
    const [a, b] = [corner(ring, sector), corner(ring, sector + 1)];
    const [c, d] = [corner(ring + 1, sector + 1), corner(ring + 1, sector)];
    const halves: Face[] = [
      [a, b, c],
      [a, c, d],
    ];
    return halves.map((face, half) => {
      const light = 1 - MathUtils.smoothstep(ring + half / 2, 2, rings);
      const speckle = 0.92 + 0.12 * noise(index, half, 0.7);
      return { face, colour: new Color('#cdb98c').multiplyScalar(light ** 2 * speckle) };
    });
  });
}
