// Apart from the schema, so that a program that is given a checked config can leave the schema out.

/** Every camera: top-down, behind the shoulder with weight, and behind the shoulder with no lag. */
export const CAMERA_MODES = ['follow', 'chase', 'rigid'] as const;
/** The name of one camera. */
export type CameraMode = (typeof CAMERA_MODES)[number];

export type Range = readonly [min: number, max: number];

/** These bound the file's values, and the player's zooming and looking too. */
export const DISTANCE_RANGE: Range = [2, 40];
export const PITCH_RANGE: Range = [-0.7, 1.4];
