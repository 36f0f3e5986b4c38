/** The joints of the built-in skeleton, each listed after its parent. */
export const BONES = [
  'root',
  'hips',
  'spine',
  'head',
  'eyes',
  'leftUpperArm',
  'leftLowerArm',
  'leftHand',
  'rightUpperArm',
  'rightLowerArm',
  'rightHand',
  'leftUpperLeg',
  'leftLowerLeg',
  'leftFoot',
  'rightUpperLeg',
  'rightLowerLeg',
  'rightFoot',
  'cape',
  'capeHem',
  'tail',
] as const;

/** Where rigid gear attaches, on the built-in skeleton and on a glTF body alike. */
export const SOCKETS = ['rightHand', 'leftHand', 'head', 'back', 'hip'] as const;

/** The movements that every body can show. */
export const CLIPS = ['idle', 'run', 'jump', 'dash', 'attack', 'hit', 'down'] as const;

export type BoneName = (typeof BONES)[number];
export type SocketName = (typeof SOCKETS)[number];
export type ClipName = (typeof CLIPS)[number];
