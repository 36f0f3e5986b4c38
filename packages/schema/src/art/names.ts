import type { ClipName, SocketName } from '../gear/skeleton.ts';
import type { BodyModel } from './models.ts';

/** What common rigs call the place of each socket, best first. */
const USUAL_NODES: Record<SocketName, readonly string[]> = {
  rightHand: ['handslot.r', 'rightHand', 'hand.r'],
  leftHand: ['handslot.l', 'leftHand', 'hand.l'],
  head: ['head'],
  back: ['back', 'chest', 'spine2', 'spine_03', 'spine'],
  hip: ['hip', 'hips', 'pelvis'],
};

/** Drops what three's loader drops or replaces in a name, so that its spelling and the file's both match. */
const fold = (name: string) =>
  name
    .normalize()
    .toLowerCase()
    .replaceAll(/[\s_.:/[\]]/g, '');

/** Which of a model's node or clip names is meant. A prefix such as `mixamorig:` or `Armature|` is optional. */
export function findName(names: readonly string[], wanted: string): string | undefined {
  return (
    names.find((name) => name === wanted) ??
    names.find((name) => fold(name) === fold(wanted)) ??
    names.find((name) => fold(name.replace(/^.*[:|]/, '')) === fold(wanted))
  );
}

/** The file's clip for one of ours: the mapped one, or else the one of the same name. */
export function findClip(clipNames: readonly string[], body: BodyModel, clip: ClipName): string | undefined {
  return findName(clipNames, body.clips[clip] ?? clip);
}

/** The file's node for a socket: the mapped one, or else one with a usual name. */
export function findSocketNode(
  nodeNames: readonly string[],
  body: BodyModel,
  socket: SocketName,
): string | undefined {
  const mapped = body.sockets[socket];
  const candidates = mapped ? [mapped.node] : USUAL_NODES[socket];
  return candidates.map((name) => findName(nodeNames, name)).find((name) => name !== undefined);
}
