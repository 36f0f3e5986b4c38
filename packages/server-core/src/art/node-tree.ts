import type { Node } from '@gltf-transform/core';

/** An object's name, or what a person could find it by. */
export const nameOfNode = (node: Node): string =>
  node.getName() || node.getMesh()?.getName() || 'an object with no name';

/** An object and all under it, parents first. */
export const familyOf = (node: Node): Node[] => [node, ...node.listChildren().flatMap(familyOf)];

/** The objects above one, nearest first. */
export function ancestorsOf(node: Node): Node[] {
  const parent = node.getParentNode();
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
