import type { BodyModel } from '@tidewake/schema';
import { SOCKETS, type SocketName } from '@tidewake/schema/internal';
import { Bone, Matrix4, Mesh, Object3D, Quaternion, Raycaster, Vector3 } from 'three';
import { place } from '../placement.ts';
import { meshesOf } from '../meshes.ts';
import { endOfArm } from './arm-end.ts';
import type { SocketNodes } from './nodes.ts';

const AHEAD = new Vector3(0, 0, 1);
const UNSCALED = new Vector3(1, 1, 1);
const WRIST_TO_GRIP_UNITS = 0.08;
/** Where the skin is from the bone, for the sockets that lie on it. */
const OUTWARD: Partial<Record<SocketName, Vector3>> = {
  head: new Vector3(0, 1, 0),
  back: new Vector3(0, 0, -1),
  hip: new Vector3(1, 0, 0),
};

/** Has a colon, which three's loader strips from the file's own names. */
export const mountName = (socket: SocketName) => `socket:${socket}`;

/**
 * Adds a node for each socket to a body at rest. Rigs differ in their units and in which way bones point.
 * Mounts undo both, so that an item's numbers hold on every body.
 */
export function addMounts(
  body: Object3D,
  nodes: SocketNodes,
  arms: ReadonlySet<Object3D>,
  entry: BodyModel,
): void {
  for (const socket of SOCKETS) {
    const node = nodes[socket];
    if (!node) continue;
    const position = node.getWorldPosition(new Vector3());
    const turn = node.getWorldQuaternion(new Quaternion());
    // Any other node was put there on purpose, and is taken as it is.
    if (arms.has(node)) {
      const end = endOfArm(body, node);
      turnFist(end.clone().sub(position), turn, socket === 'leftHand');
      position.copy(end);
    } else if (node instanceof Bone || (node instanceof Mesh && !entry.sockets[socket] && OUTWARD[socket])) {
      const outward = OUTWARD[socket];
      if (!outward) closeFist(node, position, turn, socket === 'leftHand');
      else {
        moveToSkin(body, position, outward, socket === 'hip');
        turn.identity();
      }
    }

    const mount = new Object3D();
    mount.name = mountName(socket);
    place(mount, entry.sockets[socket] ?? {});
    // The matrix is set whole, since undoing a bone's uneven scale takes a shear.
    const holder = new Object3D().add(mount);
    let parent = node;
    while (!parent.visible) parent = parent.parent!;
    holder.matrixAutoUpdate = false;
    holder.matrix.compose(position, turn, UNSCALED).premultiply(parent.matrixWorld.clone().invert());
    parent.add(holder);
  }
}

/**
 * At rest, +Y points ahead and +Z out of the back of the hand. A slot bone made for weapons is like that
 * already, but a wrist points along the fingers.
 */
function closeFist(hand: Object3D, position: Vector3, turn: Quaternion, isLeft: boolean): void {
  if (new Vector3(0, 1, 0).applyQuaternion(turn).dot(AHEAD) > 0.7) return;
  const fingers = position.clone().sub(hand.parent!.getWorldPosition(new Vector3()));
  position.addScaledVector(turnFist(fingers, turn, isLeft), WRIST_TO_GRIP_UNITS);
}

/** Gives the direction of the fingers that it went by, which is across the way ahead. */
function turnFist(along: Vector3, turn: Quaternion, isLeft: boolean): Vector3 {
  const fingers = along.x === 0 && along.y === 0 ? new Vector3(0, -1, 0) : along.clone().setZ(0).normalize();
  const edge = fingers.clone().multiplyScalar(isLeft ? -1 : 1);
  turn.setFromRotationMatrix(new Matrix4().makeBasis(edge, AHEAD, edge.clone().cross(AHEAD)));
  return fingers;
}

/** @param innermost for the hip, where the outermost surface may be an arm */
function moveToSkin(body: Object3D, position: Vector3, outward: Vector3, innermost: boolean): void {
  const distance = 100;
  const ray = new Raycaster(
    position.clone().addScaledVector(outward, distance),
    outward.clone().negate(),
    0,
    distance,
  );
  const hits = ray.intersectObjects(
    meshesOf(body).filter(({ visible }) => visible),
    false,
  );
  const hit = hits.at(innermost ? -1 : 0);
  if (hit) position.copy(hit.point);
}
