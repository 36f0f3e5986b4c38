import { $refId, type Encoder } from '@colyseus/schema';

/**
 * Guards against a room that grows for as long as it is open: the encoder keeps a count of 0 for each object that
 * has ever left the state. The 0 means "send it whole if it comes back", which the object can remember for itself.
 */
export function forgetRemoved(root: Encoder['root']): void {
  const remove = root.remove.bind(root);
  root.remove = (tree) => {
    const refId = tree.ref[$refId]!;
    root.refCount[refId] ??= 0;
    const count = remove(tree);
    if (count <= 0) {
      tree.needsRestage = true;
      delete root.refCount[refId];
    }
    return count;
  };
}
