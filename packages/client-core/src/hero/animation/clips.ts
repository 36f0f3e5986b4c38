import { MathUtils } from 'three';
import type { BonePose } from './bone-pose.ts';

const { lerp, smoothstep, clamp } = MathUtils;

export interface Grip {
  weapon: boolean;
  shield: boolean;
  twoHanded: boolean;
}

export function idle(pose: BonePose, seconds: number): void {
  const breath = Math.sin(seconds * 2.2);
  const sway = Math.sin(seconds * 0.9);
  pose.shift(breath * 0.004 - 0.004);
  pose.turn('hips', 0, sway * 0.04, sway * 0.015);
  pose.turn('spine', -0.02 - breath * 0.022, 0, -sway * 0.03);
  pose.turn('head', breath * 0.025 - 0.03, Math.sin(seconds * 0.55) * 0.1, sway * 0.035);
  pose.turn('leftUpperArm', 0.05, 0, 0.19 + breath * 0.025);
  pose.turn('rightUpperArm', 0.05, 0, -0.19 - breath * 0.025);
  pose.turn('leftLowerArm', -0.3 - breath * 0.04);
  pose.turn('rightLowerArm', -0.3 - breath * 0.04);
  pose.turn('leftUpperLeg', 0, 0.12, 0.06 - sway * 0.015);
  pose.turn('rightUpperLeg', 0, -0.12, -0.06 - sway * 0.015);
  pose.turn('leftFoot', 0, 0, -0.06);
  pose.turn('rightFoot', 0, 0, 0.06);
  pose.turn('cape', 0.04 + breath * 0.025);
  pose.turn('capeHem', Math.sin(seconds * 1.7) * 0.05);
  pose.turn('tail', 0, Math.sin(seconds * 1.6) * 0.35);
  if (seconds % 3.7 > 3.57) pose.squint(0.15);
}

/** `ahead` and `left` give the direction of travel: the hips turn toward it while the chest keeps the aim. */
export function run(pose: BonePose, strideRad: number, ahead: number, left: number): void {
  const step = Math.sin(strideRad);
  const lift = Math.cos(strideRad);
  const twist = left * clamp(ahead * 4 + 1.4, -1, 1) * 0.85;
  pose.shift(Math.abs(step) * 0.075 - 0.03);
  pose.turn('hips', ahead * 0.08, twist - step * 0.12, -left * 0.08);
  pose.turn('spine', ahead * 0.13, step * 0.28 - twist * 0.85);
  pose.turn('head', -ahead * 0.18 - 0.04, -step * 0.14 - twist * 0.15);
  pose.turn('leftUpperLeg', -step * 0.85 - 0.2);
  pose.turn('rightUpperLeg', step * 0.85 - 0.2);
  pose.turn('leftLowerLeg', 0.65 + lift * 0.6 - step * 0.15);
  pose.turn('rightLowerLeg', 0.65 - lift * 0.6 + step * 0.15);
  pose.turn('leftFoot', -step * 0.2);
  pose.turn('rightFoot', step * 0.2);
  pose.turn('leftUpperArm', step * 0.75, 0, 0.28);
  pose.turn('rightUpperArm', -step * 0.75, 0, -0.28);
  pose.turn('leftLowerArm', -1.2 + step * 0.25);
  pose.turn('rightLowerArm', -1.2 - step * 0.25);
  pose.turn('cape', 0.2 + ahead * 0.12 + Math.sin(strideRad * 2) * 0.06, -step * 0.2, -left * 0.2);
  pose.turn('capeHem', 0.3 + Math.sin(strideRad * 2 - 1.3) * 0.22);
  pose.turn('tail', 0.3, step * 0.5);
}

export function jump(pose: BonePose, riseSpeed: number): void {
  const falling = smoothstep(-riseSpeed, -4, 4);
  pose.shift(0);
  pose.turn('spine', lerp(-0.1, 0.12, falling));
  pose.turn('head', lerp(-0.15, 0.05, falling));
  pose.turn('leftUpperLeg', lerp(-1.1, -0.5, falling), 0, 0.1);
  pose.turn('leftLowerLeg', lerp(1.4, 0.6, falling));
  pose.turn('rightUpperLeg', lerp(0.25, -0.1, falling), 0, -0.1);
  pose.turn('rightLowerLeg', 0.5);
  pose.turn('leftFoot', 0.3);
  pose.turn('rightFoot', 0.5);
  pose.turn('leftUpperArm', -0.2, 0, lerp(0.8, 1.5, falling));
  pose.turn('rightUpperArm', -0.2, 0, -lerp(0.8, 1.5, falling));
  pose.turn('leftLowerArm', -0.6);
  pose.turn('rightLowerArm', -0.6);
  pose.turn('cape', lerp(0.25, 0.8, falling));
  pose.turn('capeHem', lerp(0, 0.6, falling));
}

export function dash(pose: BonePose, ahead: number, left: number): void {
  pose.shift(-0.08);
  pose.turn('hips', ahead * 0.45, 0, -left * 0.45);
  pose.turn('spine', 0.1 + ahead * 0.15);
  pose.turn('head', -ahead * 0.5);
  pose.turn('leftUpperLeg', -1.35);
  pose.turn('leftLowerLeg', 1.1);
  pose.turn('rightUpperLeg', 0.35);
  pose.turn('rightLowerLeg', 0.5);
  pose.turn('leftUpperArm', 0.7, 0, 0.6);
  pose.turn('rightUpperArm', 0.7, 0, -0.6);
  pose.turn('leftLowerArm', -0.3);
  pose.turn('rightLowerArm', -0.3);
  pose.turn('cape', 0.5);
  pose.turn('capeHem', 0.25);
  pose.squint(0.6);
}

/** Holds a weapon upright and clear of the head, and a shield in front. */
export function carry(pose: BonePose, grip: Grip, bob: number): void {
  if (grip.weapon) {
    pose.turn('rightUpperArm', 0.05 - bob, -0.22, -0.16);
    pose.turn('rightLowerArm', -1.35);
    pose.turn('rightHand', 0, -0.25);
  }
  if (grip.shield) {
    pose.turn('leftUpperArm', 0.05 + bob, 0.05, 0.14);
    pose.turn('leftLowerArm', -1.4);
  }
}

/** A level cut from right to left. It opens already wound up, as the blow lands at once. */
export function swing(pose: BonePose, progress: number, grip: Grip): void {
  const cut = smoothstep(progress, 0.08, 0.48);
  const chestYaw = lerp(-0.75, 0.7, cut);
  pose.turn('spine', 0.06 + cut * 0.1, chestYaw);
  pose.turn('head', -0.1, -chestYaw * 0.7);
  pose.turn('rightUpperArm', lerp(-1.5, -1.15, cut), lerp(-0.9, 0.3, cut));
  pose.turn('rightLowerArm', lerp(-0.4, -0.1, cut));
  pose.turn('rightHand', grip.weapon ? lerp(1, 1.3, cut) : 0, lerp(0.5, 0, cut));
  if (grip.twoHanded) {
    pose.turn('leftUpperArm', -1.2, lerp(-1.1, -0.4, cut));
    pose.turn('leftLowerArm', -0.2);
  }
  pose.turn('cape', 0.35, -chestYaw * 0.4);
}

/** The weapon is held out at arm's length, and the other hand flies back from it. */
export function shoot(pose: BonePose, progress: number): void {
  const loosed = smoothstep(progress, 0, 0.35);
  pose.turn('spine', 0, 0.45);
  pose.turn('head', 0, -0.4);
  pose.turn('rightUpperArm', -1.45 - 0.12 * loosed, -0.35);
  pose.turn('rightLowerArm', -0.1);
  pose.turn('rightHand', 0);
  pose.turn('leftUpperArm', lerp(-1.3, -0.8, loosed), lerp(-0.7, 0.2, loosed), 0.3);
  pose.turn('leftLowerArm', lerp(-1, -1.9, loosed));
}

/** The weapon comes down from overhead to point ahead. */
export function cast(pose: BonePose, progress: number): void {
  const thrust = smoothstep(progress, 0, 0.3);
  pose.turn('spine', lerp(-0.15, 0.18, thrust), 0.3 * thrust);
  pose.turn('rightUpperArm', lerp(-2.4, -1.35, thrust), -0.2);
  pose.turn('rightLowerArm', lerp(-0.5, -0.1, thrust));
  pose.turn('rightHand', lerp(0.2, 1, thrust));
  pose.turn('leftUpperArm', 0.5, 0, 0.6);
  pose.turn('cape', 0.4);
}

export function flinch(pose: BonePose): void {
  pose.turn('spine', -0.35);
  pose.turn('head', -0.25, 0, 0.12);
  pose.turn('leftUpperArm', -0.6, 0.3, 0.6);
  pose.turn('rightUpperArm', -0.3, -0.5, -0.5);
  pose.turn('cape', 0.5);
  pose.squint(0.15);
}

/** Flat on the back, centred on where the hero stood. */
export function lieDown(pose: BonePose, seconds: number): void {
  pose.shift(0.2, 0.8);
  pose.turn('root', -1.52);
  pose.turn('hips', 0);
  pose.turn('spine', Math.sin(seconds * 1.6) * 0.015);
  pose.turn('head', 0.1, 0.35);
  pose.turn('leftUpperArm', 0.2, 0, 1.1);
  pose.turn('rightUpperArm', 0.2, 0, -0.9);
  pose.turn('leftLowerArm', 0, 0, 0.5);
  pose.turn('rightLowerArm', 0, 0, -0.2);
  pose.turn('leftHand', -1.5);
  pose.turn('rightHand', 0, -1.5);
  pose.turn('leftUpperLeg', 0.15, 0.3, 0.25);
  pose.turn('rightUpperLeg', -0.4, -0.3, -0.15);
  pose.turn('leftLowerLeg', 0.05);
  pose.turn('rightLowerLeg', 1.1);
  pose.turn('cape', -0.2);
  pose.turn('capeHem', 0);
  pose.turn('tail', -1.2, 0.4);
  pose.squint(0.12);
}
