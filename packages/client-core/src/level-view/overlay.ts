import type { Marker, PlacedCollider } from '@tidewake/schema/internal';
import type { GameMap } from '@tidewake/sim';
import type { Mover } from '@tidewake/sim/internal';
import {
  BoxGeometry,
  BufferGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  OctahedronGeometry,
  Triangle,
  Vector3,
  type Vector3Like,
} from 'three';

const COLOURS = {
  wall: '#ff4f7b',
  floor: '#37e08b',
  collider: '#ffd23d',
  navigation: '#3db4ff',
  mover: '#ff9d3d',
  wire: '#ffffff',
};
const MARKER_COLOURS: Record<string, string> = {
  spawn: '#37e08b',
  door: '#3db4ff',
  trigger: '#c77dff',
  lamp: '#ffd23d',
};

const wire = (color: string, depthTest = true) =>
  new MeshBasicMaterial({ color, wireframe: true, transparent: true, opacity: 0.6, depthTest, fog: false });

/** What heroes collide with and stands still, as the server baked it. Triangles that can be walked on are green. */
export function drawSolids({ solids, colliders, body }: GameMap): Group {
  const root = new Group();
  const points = { wall: [] as number[], floor: [] as number[] };
  const [triangle, normal] = [new Triangle(), new Vector3()];
  const { index } = solids.geometry;
  const positions = solids.geometry.getAttribute('position');
  for (let at = 0; at < index!.count; at += 3) {
    triangle
      .setFromAttributeAndIndices(positions, index!.getX(at), index!.getX(at + 1), index!.getX(at + 2))
      .getNormal(normal);
    const list = points[Math.hypot(normal.x, normal.z) <= body.flank * normal.y ? 'floor' : 'wall'];
    // A little off the surface, or the level would hide half of each line.
    for (const corner of [triangle.a, triangle.b, triangle.c])
      list.push(...corner.addScaledVector(normal, 0.02));
  }
  for (const kind of ['wall', 'floor'] as const) {
    const corners = new Float32BufferAttribute(points[kind], 3);
    root.add(new Mesh(new BufferGeometry().setAttribute('position', corners), wire(COLOURS[kind])));
  }
  const material = wire(COLOURS.collider);
  for (const collider of colliders.placed) root.add(new Mesh(shapeOf(collider), material));
  return root;
}

/** What heroes collide with of a mover, in its own frame. */
export const drawMoverSolids = ({ solids }: Mover): Mesh =>
  new Mesh(solids.geometry.clone(), wire(COLOURS.mover));

/** A line between each two points. Seen through walls. */
export function drawLines(ends: readonly Vector3Like[], kind: 'mover' | 'wire'): LineSegments {
  const material = new LineBasicMaterial({
    color: COLOURS[kind],
    transparent: true,
    depthTest: false,
    fog: false,
  });
  const lines = new LineSegments(new BufferGeometry(), material);
  moveLines(lines, ends);
  return lines;
}

export function moveLines(lines: LineSegments, ends: readonly Vector3Like[]): void {
  const points = ends.flatMap(({ x, y, z }) => [x, y, z]);
  lines.geometry.dispose();
  lines.geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(points, 3));
}

function shapeOf({ halfX, halfZ, radius, height, x, y, z, yaw }: PlacedCollider): BufferGeometry {
  const shape =
    halfX + halfZ === 0
      ? new CylinderGeometry(radius, radius, height, 10)
      : new BoxGeometry(2 * (halfX + radius), height, 2 * (halfZ + radius));
  return shape.rotateY(yaw).translate(x, y + height / 2, z);
}

/** A marker's point, and the zone that it has if it is a door or a trigger. Seen through walls. */
export function drawMarker(marker: Pick<Marker, 'type'> & { radius?: number; height?: number }): Group {
  const material = wire(MARKER_COLOURS[marker.type] ?? '#ffffff', false);
  const root = new Group().add(new Mesh(new OctahedronGeometry(0.35), material));
  const { radius, height = 2 } = marker;
  if (radius) {
    const zone = new CylinderGeometry(radius, radius, height, 16, 1, true).translate(0, height / 2, 0);
    root.add(new Mesh(zone, material));
  }
  return root;
}

/** Where paths can go. */
export function drawNavigation([positions, indices]: [number[], number[]]): Mesh {
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setIndex(indices);
  const material = new MeshBasicMaterial({
    color: COLOURS.navigation,
    transparent: true,
    opacity: 0.3,
    depthWrite: false,
  });
  return new Mesh(geometry.translate(0, 0.05, 0), material);
}
