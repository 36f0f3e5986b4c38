import type { BodyModel } from '@tidewake/schema';
import { CLIPS, findAttackClip, findClip, type ClipName } from '@tidewake/schema/internal';
import { AnimationClip, PropertyBinding, type KeyframeTrack, type Object3D } from 'three';
import { isUnder, type SocketNodes } from './nodes.ts';

/** A clip in two halves, so that legs can go on running under a swing. */
export type SplitClip = Record<'upper' | 'lower', AnimationClip>;
export type BodyClips = Partial<Record<ClipName, SplitClip>>;

export type AttackClip = (name: string) => SplitClip | undefined;

/** The game moves the hero during these, so the clip must not. */
const TRAVELLING: readonly string[] = ['run', 'jump', 'dash'];

/** The seven clips of a body, and a way to find one that an attack names. */
export function pickClips(
  animations: readonly AnimationClip[],
  entry: BodyModel,
  scene: Object3D,
  sockets: SocketNodes,
): { clips: BodyClips; attackClip: AttackClip } {
  const chest = chestOf(sockets);
  const isUpper = (track: KeyframeTrack) =>
    !chest || isUnder(scene.getObjectByName(PropertyBinding.parseTrackName(track.name).nodeName), chest);
  const names = animations.map(({ name }) => name);

  function split(name: string, found: string | undefined): SplitClip | undefined {
    const source = animations.find((clip) => clip.name === found);
    if (!source) return undefined;
    const tracks = TRAVELLING.includes(name) ? source.tracks.map(inPlace) : source.tracks;
    const lower = tracks.filter((track) => !isUpper(track));
    return {
      upper: new AnimationClip(name, source.duration, tracks.filter(isUpper)),
      lower: new AnimationClip(name, source.duration, lower),
    };
  }

  return {
    clips: Object.fromEntries(CLIPS.map((name) => [name, split(name, findClip(names, entry, name))])),
    attackClip: (name) => split(name, findAttackClip(names, entry, name)),
  };
}

/** The joint where the arms meet. */
function chestOf({ leftHand, rightHand }: SocketNodes): Object3D | undefined {
  let node = leftHand && rightHand;
  while (node && !isUnder(leftHand, node)) node = node.parent ?? undefined;
  return node;
}

/** Takes the steady travel out of a position track, so that it ends where it began and keeps its bob. */
function inPlace(source: KeyframeTrack): KeyframeTrack {
  if (!source.name.endsWith('.position') || source.times.length < 2) return source;
  const track = source.clone();
  const { times, values } = track;
  const stride = track.getValueSize();
  // A cubic spline keeps a tangent on each side of the value.
  const first = stride === 9 ? 3 : 0;
  const seconds = times.at(-1)! - times[0]!;
  for (let axis = first; axis < first + 3; axis++) {
    const speed = (values[(times.length - 1) * stride + axis]! - values[axis]!) / seconds;
    times.forEach((time, key) => {
      const at = key * stride + axis;
      values[at]! -= speed * (time - times[0]!);
      if (first > 0) for (const tangent of [at - 3, at + 3]) values[tangent]! -= speed;
    });
  }
  return track;
}
