import type { Clip, Pose } from './rig.ts';

/** A negative turn about X swings a limb forward. */
const READY: Pose = {
  'arm.L': [-15, -30, 22],
  'forearm.L': [-65, 0, 0],
  'arm.R': [-5, -25, -10],
  'forearm.R': [-55, 0, 0],
};

/** A clip that ends as it began. `poseAt` is given the sine and cosine of its phase. */
function loop(seconds: number, poseAt: (sin: number, cos: number) => Pose): Clip {
  const phases = Array.from({ length: 13 }, (_, key) => (key * Math.PI) / 6);
  return { seconds, poses: phases.map((phase) => poseAt(Math.sin(phase), Math.cos(phase))) };
}

const idle = loop(2.4, (sin, cos) => ({
  ...READY,
  rise: 0.008 * sin,
  chest: [2 * sin, 0, 0],
  head: [-2 * cos, 6 * sin, 0],
}));

const run = loop(0.55, (sin, cos) => ({
  rise: 0.07 * sin * sin - 0.02,
  hips: [10, 0, 0],
  chest: [0, 10 * sin, 0],
  head: [-8, -10 * sin, 0],
  'thigh.L': [-15 - 50 * sin, 0, 0],
  'shin.L': [45 + 40 * cos, 0, 0],
  'thigh.R': [-15 + 50 * sin, 0, 0],
  'shin.R': [45 - 40 * cos, 0, 0],
  'arm.L': [35 * sin, -10, 15],
  'forearm.L': [-70, 0, 0],
  'arm.R': [-35 * sin, -15, -12],
  'forearm.R': [-60, 0, 0],
}));

const AIRBORNE: Pose = {
  ...READY,
  'arm.L': [-10, 0, 55],
  'arm.R': [-10, 0, -55],
  'thigh.L': [-55, 0, 0],
  'shin.L': [70, 0, 0],
  'thigh.R': [15, 0, 0],
  'shin.R': [35, 0, 0],
};

const LUNGING: Pose = {
  ...AIRBORNE,
  rise: -0.08,
  hips: [35, 0, 0],
  head: [-28, 0, 0],
  'arm.L': [55, 0, 20],
  'arm.R': [55, 0, -20],
};

const WOUND_UP: Pose = { ...READY, chest: [-8, -40, 0], head: [0, 30, 0], 'arm.R': [-140, -30, 0] };
const STRUCK: Pose = {
  ...READY,
  chest: [14, 35, 0],
  head: [-8, -28, 0],
  'arm.R': [-55, 0, 0],
  'forearm.R': [-5, 0, 0],
  'hand.R': [55, 0, 0],
  'thigh.R': [-22, 0, 0],
  'thigh.L': [18, 0, 0],
};

const REELING: Pose = { ...READY, chest: [-22, 0, 0], head: [-18, 0, 0] };
const FLAT: Pose = {
  rise: -0.34,
  hips: [-88, 0, 0],
  head: [10, 25, 0],
  'arm.L': [0, 0, 65],
  'arm.R': [0, 0, -65],
  'hand.R': [0, -85, 0],
  'thigh.L': [0, 0, 12],
  'thigh.R': [0, 0, -12],
};

export const CLIPS = {
  idle,
  run,
  jump: { seconds: 0.2, poses: [READY, AIRBORNE] },
  dash: { seconds: 0.3, poses: [LUNGING, LUNGING] },
  attack: { seconds: 0.45, poses: [WOUND_UP, WOUND_UP, STRUCK, STRUCK, STRUCK, READY] },
  hit: { seconds: 0.4, poses: [REELING, REELING, READY] },
  down: {
    seconds: 0.6,
    poses: [REELING, { ...AIRBORNE, hips: [-50, 0, 0] }, FLAT, { ...FLAT, rise: -0.29 }, FLAT],
  },
} satisfies Record<string, Clip>;
