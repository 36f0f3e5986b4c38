import type { Node, Root, Scene } from '@gltf-transform/core';
import { familyOf, nameOfNode } from './node-tree.ts';
import { Track } from './tracks.ts';

/** What places and turns an object. At least one of the two changes. */
export type NodeTracks = Partial<Record<'translation' | 'rotation', Track>>;

export interface SceneAnimations {
  /** The objects that move. */
  moving: Map<Node, NodeTracks>;
  /** The names of the objects that have a track which is not played, by words for that kind of track. */
  ignored: Map<string, Set<string>>;
}

const SIZES = { translation: 3, rotation: 4, scale: 3, weights: 1 } as const;
const NEVER_PLAYED: Partial<Record<keyof typeof SIZES, string>> = {
  scale: 'the animated scale',
  weights: 'the animated shape keys',
};

/** Sorts the tracks of all of a file's animations by object. Where two change one property, the first is played. */
export function readAnimations(root: Root, scene: Scene): SceneAnimations {
  const inScene = new Set(scene.listChildren().flatMap(familyOf));
  const bones = new Set(root.listSkins().flatMap((skin) => skin.listJoints()));
  const animations: SceneAnimations = { moving: new Map(), ignored: new Map() };
  const { moving, ignored } = animations;
  const ignore = (what: string, name: string) =>
    ignored.set(what, (ignored.get(what) ?? new Set()).add(name));

  for (const animation of root.listAnimations()) {
    const held: [Node, keyof NodeTracks, Track][] = [];
    const started = new Set<Node>();
    for (const channel of animation.listChannels()) {
      const [node, path] = [channel.getTargetNode(), channel.getTargetPath()];
      if (!node || !path || !Object.hasOwn(SIZES, path)) {
        ignore('the animated materials, lights or other properties', animation.getName());
        continue;
      }
      if (!inScene.has(node)) continue;
      const name = nameOfNode(node);
      const track = new Track(channel.getSampler(), SIZES[path]);
      const isRigid = path === 'translation' || path === 'rotation';
      if (!track.isSound) ignore(`the damaged ${path} track`, name);
      else if (!track.changes) {
        if (isRigid) held.push([node, path, track]);
      } else if (bones.has(node)) ignore('the animation of the bones', name);
      else if (!isRigid) ignore(NEVER_PLAYED[path]!, name);
      else if (moving.get(node)?.[path]?.changes)
        ignore(`the further animation "${animation.getName()}"`, name);
      else {
        moving.set(node, { ...moving.get(node), [path]: track });
        started.add(node);
      }
    }
    // A track that holds still is part of an animation that moves its object, and of no other.
    for (const [node, path, track] of held) {
      if (started.has(node)) moving.get(node)![path] ??= track;
      else if (track.isWholeTurn) ignore('the whole turn, with no keys on the way,', nameOfNode(node));
    }
  }
  return animations;
}
