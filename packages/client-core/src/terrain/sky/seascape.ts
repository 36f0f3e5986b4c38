import { createRandom } from '@tidewake/sim';
import { Color, Group, MathUtils, Mesh, MeshBasicMaterial, type Vector3 } from 'three';
import { LowPolyModel, pointAround, type FacetPaint } from '../low-poly-model.ts';

const CLOUDS = 22;
const ISLETS = 6;

/** The clouds and the far islets of a map that has water. */
export function createSeascape(seaLevel: number, towardSun: Vector3) {
  const material = new MeshBasicMaterial({ vertexColors: true, fog: false });
  const clouds = new Mesh(modelClouds().toGeometry(), material);
  const islets = new Mesh(modelIslets(towardSun).toGeometry(), material);
  const root = new Group().add(clouds, islets);
  root.name = 'seascape';
  root.position.y = seaLevel;
  return {
    root,
    update: (seconds: number) => void (clouds.rotation.y = seconds * 0.002),
    dispose() {
      for (const part of [material, clouds.geometry, islets.geometry]) part.dispose();
    },
  };
}

function modelClouds(): LowPolyModel {
  const model = new LowPolyModel(createRandom(5));
  const paint: FacetPaint = ({ y }) =>
    new Color('#c9e0f2').lerp(new Color('#ffffff'), MathUtils.clamp(y + 0.75, 0, 1));
  for (let cloud = 0; cloud < CLOUDS; cloud++) {
    const yaw = ((cloud + model.random()) / CLOUDS) * 2 * Math.PI;
    const centre = pointAround([0, model.between(70, 330), 0], model.between(800, 1500), yaw);
    const size = model.between(26, 52);
    for (const along of [-2, -1, 0, 1, 2]) {
      const radius = size * (1 - 0.26 * Math.abs(along)) * model.between(0.8, 1.2);
      const [x, y, z] = pointAround(centre, along * size * 0.85, yaw + Math.PI / 2);
      model.lump(
        paint,
        [x, y + radius * 0.5, z],
        [radius * 1.15, radius * 0.7, radius * 1.15],
        Math.abs(along) < 2,
      );
    }
  }
  return model;
}

function modelIslets(towardSun: Vector3): LowPolyModel {
  const model = new LowPolyModel(createRandom(8));
  const paint: FacetPaint = (normal) =>
    new Color('#7fb0c8').lerp(new Color('#a9d2cf'), Math.max(0, normal.dot(towardSun)));
  for (let islet = 0; islet < ISLETS; islet++) {
    const yaw = ((islet + model.random() * 0.7) / ISLETS) * 2 * Math.PI;
    const centre = pointAround([0, 0, 0], model.between(800, 1200), yaw);
    for (const along of [-1, 0, 1.2]) {
      const [x, , z] = pointAround(centre, along * 55, yaw + Math.PI / 2);
      const height = along ? model.between(12, 28) : model.between(30, 60);
      model.beam(paint, [x, 0, z], [x + model.between(-4, 4), height, z], model.between(60, 85), 9, 7);
    }
  }
  return model;
}
