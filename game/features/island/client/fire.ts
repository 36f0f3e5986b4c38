import { fadeNearEye } from '@tidewake/client-core/effects';
import { PALETTE } from '@tidewake/client-core/stage';
import type { Vec3 } from '@tidewake/schema';
import { Color, InstancedMesh, MeshBasicMaterial, Object3D, OctahedronGeometry } from 'three';
import { FLAME } from './colours.ts';

/** Each layer is motes that rise from the hearth, swell, shrink and start again. */
const LAYERS = [
  {
    count: 7,
    colour: PALETTE.coral,
    size: 0.24,
    spread: 0.27,
    from: 0.25,
    rise: 0.9,
    lifeSeconds: 0.9,
    drift: 0,
  },
  {
    count: 6,
    colour: FLAME,
    size: 0.3,
    spread: 0.17,
    from: 0.3,
    rise: 0.9,
    lifeSeconds: 0.7,
    drift: 0,
  },
  {
    count: 5,
    colour: PALETTE.brass,
    size: 0.22,
    spread: 0.24,
    from: 0.25,
    rise: 0.6,
    lifeSeconds: 0.6,
    drift: 0,
  },
  {
    count: 4,
    colour: PALETTE.brass,
    size: 0.04,
    spread: 0.4,
    from: 0.8,
    rise: 2,
    lifeSeconds: 1.7,
    drift: 0.5,
  },
  {
    count: 5,
    colour: PALETTE.sailcloth,
    size: 0.2,
    spread: 0.15,
    from: 1.4,
    rise: 3,
    lifeSeconds: 4.5,
    drift: 1.3,
  },
];
const GOLDEN_ANGLE = 2.4;

export function createFire(hearth: Vec3): { mesh: InstancedMesh; update(seconds: number): void } {
  const motes = LAYERS.flatMap((layer) =>
    Array.from({ length: layer.count }, (_, index) => ({ ...layer, headStart: index / layer.count })),
  );
  const material = fadeNearEye(new MeshBasicMaterial(), { overHero: true });
  const mesh = new InstancedMesh(new OctahedronGeometry(), material, motes.length);
  motes.forEach((mote, index) => mesh.setColorAt(index, new Color(mote.colour)));
  mesh.position.set(hearth.x, hearth.y, hearth.z);
  const pose = new Object3D();

  return {
    mesh,
    update(seconds) {
      motes.forEach(({ size, spread, from, rise, lifeSeconds, drift, headStart }, index) => {
        const lives = seconds / lifeSeconds + headStart;
        const age = lives % 1;
        const yaw = (index + Math.floor(lives)) * GOLDEN_ANGLE;
        const out = spread * (1 - age * 0.8);
        const swell = size * Math.sin(Math.PI * Math.sqrt(age));
        pose.position.set(Math.cos(yaw) * out + drift * age * age, from + rise * age, Math.sin(yaw) * out);
        pose.rotation.y = yaw;
        pose.scale.set(swell, swell * (drift ? 1 : 1.9), swell);
        pose.updateMatrix();
        mesh.setMatrixAt(index, pose.matrix);
      });
      mesh.instanceMatrix.needsUpdate = true;
    },
  };
}
