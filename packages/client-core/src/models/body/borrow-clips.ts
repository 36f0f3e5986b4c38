import { clipNameIn, findName } from '@tidewake/schema/internal';
import { AnimationClip, PropertyBinding } from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import type { Rig } from './nodes.ts';

/** The clips of another file, made to move this rig's nodes of the same names. */
export function borrowClips(
  file: string,
  { scene, animations }: Pick<GLTF, 'scene' | 'animations'>,
  rig: Rig,
): AnimationClip[] {
  const bonesFirst = rig.toSorted((a, b) => Number(b.isBone) - Number(a.isBone));
  const names = bonesFirst.map(({ name }) => name);

  return animations.map((clip) => {
    const tracks = clip.tracks.flatMap((source) => {
      const { nodeName, propertyName } = PropertyBinding.parseTrackName(source.name);
      const theirs = String(scene.getObjectByName(nodeName)?.userData.name ?? nodeName);
      // Mixamo numbers its prefix differently from one download to the next.
      const ours = findName(names, theirs) ?? findName(names, theirs.replace(/^.*:/, ''));
      const target = bonesFirst.find(({ name }) => name === ours);
      return target ? Object.assign(source.clone(), { name: `${target.object.name}.${propertyName}` }) : [];
    });
    return new AnimationClip(clipNameIn(file, clip.name), clip.duration, tracks);
  });
}
