import { BONES, SOCKETS, type BoneName, type Build } from '@tidewake/schema/internal';
import type { Side } from '@tidewake/sim/internal';
import { Matrix4, Triangle, Vector3 } from 'three';
import { reversed, type Face, type Mount, type Paint, type Piece } from '../../shapes/piece.ts';
import { shapeOf } from '../shapes/index.ts';
import { SOCKET_JOINTS, girthOf, rigOf } from './rig.ts';

export interface BakedVertex {
  position: Vector3;
  /** The way out of the solid, along which the outline grows. */
  normal: Vector3;
  bone: number;
  paint: Paint;
  outline: boolean;
}

/** A part's triangles on a skeleton at rest, not yet coloured. */
export interface BakedPart {
  vertices: BakedVertex[];
  indices: number[];
}

export interface Fitting {
  build: Build;
  /** A part that is shown by itself leaves out the skin and eyes of its wearer. */
  worn: boolean;
}

const MIRROR = new Matrix4().makeScale(-1, 1, 1);

// There are few parts, builds and sides, so this stays small.
const baked = new Map<string, BakedPart>();

export function bakePart(name: string, { build, worn }: Fitting, side?: Side): BakedPart {
  const key = `${name} ${build} ${worn} ${side}`;
  let part = baked.get(key);
  if (part) return part;

  part = { vertices: [], indices: [] };
  for (const [mount, pieces] of Object.entries(shapeOf(name))) {
    for (const { bone, matrix } of placesOf(mount as Mount, build, side)) {
      for (const piece of pieces) if (worn || !isFlesh(piece, bone)) addPiece(part, piece, bone, matrix);
    }
  }
  baked.set(key, part);
  return part;
}

function isFlesh({ faces }: Piece, bone: BoneName): boolean {
  return bone === 'eyes' || faces.every(({ paint }) => paint.endsWith('skin'));
}

function placesOf(mount: Mount, build: Build, onlySide?: Side): { bone: BoneName; matrix: Matrix4 }[] {
  const rig = rigOf(build);
  const socket = SOCKETS.find((name) => mount === `${name}Socket`);
  if (socket) return [{ bone: SOCKET_JOINTS[socket][0], matrix: rig.sockets[socket] }];

  const sides = onlySide ? [onlySide] : ['left', 'right'];
  const limbs = sides.map((side) => (side + mount).toLowerCase());
  return BONES.filter((bone) => bone === mount || limbs.includes(bone.toLowerCase())).map((bone) => {
    const matrix = girthOf(bone, build).setPosition(rig.joints[bone]);
    return { bone, matrix: bone !== mount && bone.startsWith('right') ? matrix.multiply(MIRROR) : matrix };
  });
}

function addPiece(part: BakedPart, piece: Piece, bone: BoneName, matrix: Matrix4) {
  const { points, faces } = piece.moved(matrix);
  const { hinge, outlined } = piece.finish;
  const normals = smoothNormals(points, faces);
  const indexByKey = new Map<string, number>();

  function addFace({ corners, paint }: Face, outline: boolean) {
    for (const corner of corners) {
      const key = `${corner} ${outline || paint}`;
      let index = indexByKey.get(key);
      if (index === undefined) {
        const follows = hinge && piece.points[corner]!.y < hinge.belowY ? hinge.bone : bone;
        index = part.vertices.length;
        indexByKey.set(key, index);
        part.vertices.push({
          position: points[corner]!,
          normal: normals[corner]!,
          bone: BONES.indexOf(follows),
          paint,
          outline,
        });
      }
      part.indices.push(index);
    }
  }

  for (const face of faces) addFace(face, false);
  // The outline is the solid turned inside out: only its far side is drawn, and the shader swells it.
  if (outlined) for (const face of faces) addFace(reversed(face), true);
}

/** Weighted by the angle at each corner, so that the thin edge of a blade counts as much as its flat. */
function smoothNormals(points: readonly Vector3[], faces: readonly Face[]): Vector3[] {
  const normals = points.map(() => new Vector3());
  const [facing, toNext, toLast] = [new Vector3(), new Vector3(), new Vector3()];
  for (const { corners } of faces) {
    const at = (index: number) => points[corners[index % 3]!]!;
    Triangle.getNormal(at(0), at(1), at(2), facing);
    corners.forEach((corner, index) => {
      const angle = toNext
        .subVectors(at(index + 1), at(index))
        .angleTo(toLast.subVectors(at(index + 2), at(index)));
      normals[corner]!.addScaledVector(facing, angle);
    });
  }
  return normals.map((normal) => normal.normalize());
}
