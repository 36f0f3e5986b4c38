import { BONES, type SocketName } from '@tidewake/schema/internal';
import type { PlacedPart } from '@tidewake/sim/internal';
import { RigidSkin } from '../stage/rigid-skin.ts';
import { heroMaterial } from './mesh/material.ts';
import { mergeParts } from './mesh/merge-parts.ts';
import { rigOf } from './mesh/rig.ts';
import { shapeOf } from './shapes/index.ts';

/** Whether a part is wholly on this socket, as a weapon is, and so fits any body. */
export function sitsOn({ name }: PlacedPart, socket: SocketName): boolean {
  return Object.keys(shapeOf(name)).every((mount) => mount === `${socket}Socket`);
}

/** Built-in parts on one socket of a glTF body. They are skinned, though they never bend, so that they can fade and flash. */
export function socketedParts(socket: SocketName, parts: readonly PlacedPart[]): RigidSkin {
  const mesh = new RigidSkin(heroMaterial, BONES.length);
  mesh.geometry = mergeParts(parts, { build: 'slim', worn: true });
  const toSocket = rigOf('slim').sockets[socket].clone().invert();
  for (const index of BONES.keys()) mesh.setBone(index, toSocket);
  return mesh;
}
