import { PALETTE } from '@tidewake/client-core/stage';
import { LowPolyModel } from '@tidewake/client-core/terrain';
import type { Vec3 } from '@tidewake/schema';
import { createRandom } from '@tidewake/sim';
import { InstancedMesh, MeshBasicMaterial, Object3D } from 'three';

const GULLS_A_FLOCK = 2;
const SPEED = 3.2;

/** A few gulls wheeling over each of these places. */
export function createGulls(haunts: readonly Vec3[]): { mesh: InstancedMesh; update(seconds: number): void } {
  const random = createRandom(3);
  const gulls = haunts.flatMap((centre) =>
    Array.from({ length: GULLS_A_FLOCK }, () => ({
      centre,
      radius: 6 + 7 * random(),
      altitude: 7 + 3 * random(),
      phase: 2 * Math.PI * random(),
    })),
  );
  const mesh = new InstancedMesh(
    modelGull().toGeometry(),
    new MeshBasicMaterial({ vertexColors: true }),
    gulls.length,
  );
  mesh.frustumCulled = false;
  const pose = new Object3D();

  return {
    mesh,
    update(seconds) {
      gulls.forEach(({ centre, radius, altitude, phase }, index) => {
        const angle = phase + (seconds * SPEED) / radius;
        const isGliding = Math.sin(seconds * 0.7 + phase) > 0;
        pose.position.set(
          centre.x + radius * Math.cos(angle),
          centre.y + altitude,
          centre.z - radius * Math.sin(angle),
        );
        pose.rotation.y = angle + Math.PI / 2;
        // The model's wings are raised, so squashing it flat and letting go beats them.
        pose.scale.y = isGliding ? 0.6 : 0.75 + 0.7 * Math.sin(seconds * 9 + phase);
        pose.updateMatrix();
        mesh.setMatrixAt(index, pose.matrix);
      });
      mesh.instanceMatrix.needsUpdate = true;
    },
  };
}

function modelGull(): LowPolyModel {
  const model = new LowPolyModel(createRandom(0));
  model.beam(PALETTE.foam, [0.24, 0, 0], [-0.36, 0, 0], 0.12, 0.07);
  model.beam(PALETTE.brass, [0.24, 0, 0], [0.42, 0, 0], 0.08, 0);
  for (const side of [-1, 1]) {
    model.sheet(
      PALETTE.foam,
      [0.14, 0, 0],
      [0.22, 0.22, side * 0.42],
      [-0.06, 0.22, side * 0.42],
      [-0.14, 0, 0],
    );
    model.sheet(
      PALETTE.haze,
      [0.22, 0.22, side * 0.42],
      [-0.1, 0.26, side * 0.85],
      [-0.06, 0.22, side * 0.42],
    );
  }
  return model;
}
