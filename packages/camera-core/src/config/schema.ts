import * as z from 'zod';
import { CAMERA_MODES, DISTANCE_RANGE, PITCH_RANGE, type Range } from './limits.ts';

/** How a tuning panel should show one number. */
export interface Tuning {
  /** Such as 's' or 'u'. A plain ratio has none. */
  unit?: string;
  /** Outside it a value still loads, with a warning. */
  safe?: Range;
  /** How far a slider should reach. Every value in it loads. */
  slider: Range;
  /** One step of the slider. */
  step: number;
}

export const tunings = z.registry<Tuning>();

function setting(allowed: z.ZodNumber, fallback: number, meaning: string, tuning: Tuning) {
  const safe = tuning.safe ? ` Safe from ${tuning.safe[0]} to ${tuning.safe[1]}.` : '';
  const schema = allowed.default(fallback).describe(meaning + safe);
  tunings.add(schema, tuning);
  return schema;
}

const between = ([min, max]: Range) => z.number().min(min).max(max);
const positive = z.number().positive();
const nonNegative = z.number().nonnegative();
const stiffness: Tuning = { safe: [0.05, 1], slider: [0.01, 2], step: 0.01 };

// prettier-ignore
const chase = z.strictObject({
  translationStiffness: setting(positive, 0.45, 'How tightly the chase camera keeps up with the hero.', stiffness),
  rotationStiffness: setting(positive, 0.45, 'How quickly the chase camera swings round behind the hero.', stiffness),
  alignToSlope: z.boolean().default(true).describe('Whether the chase camera tilts with the ground.'),
  mouseLowPassWindow: setting(nonNegative, 0.25, 'Seconds of rest after which mouse travel is not smoothed. 0 never smooths.',
    { unit: 's', safe: [0, 0.5], slider: [0, 1], step: 0.01 }),
  adjustmentSpeed: setting(positive, 40, 'Units a second for the held zoom keys. Raise and lower turn 0.02 times as many radians.',
    { unit: 'u/s', safe: [10, 80], slider: [1, 120], step: 1 }),
  distance: setting(between(DISTANCE_RANGE), 2.61, 'The length of the boom, in units.',
    { unit: 'u', slider: DISTANCE_RANGE, step: 0.01 }),
  pitch: setting(between(PITCH_RANGE), 0.291, 'How far the boom is raised above level, in radians.',
    { unit: 'rad', slider: PITCH_RANGE, step: 0.001 }),
  pivotHeight: setting(nonNegative, 1.5, 'How far above the feet the boom is hinged, in units.',
    { unit: 'u', safe: [0.5, 2.5], slider: [0, 4], step: 0.01 }),
});

const mode = z.enum(CAMERA_MODES);

/** The camera file as written. The types, defaults, sliders and JSON Schema all come from here. */
// prettier-ignore
export const cameraFile = z.strictObject({
  $schema: z.string().optional(),
  mode: mode.optional().describe('The camera that players start in. The first of "modes" unless given.'),
  modes: z.array(mode).min(1).max(100).default([...CAMERA_MODES]).describe('The cameras that players may use.'),
  followSmoothTime: setting(positive, 0.12, 'Seconds by which the follow camera trails the hero.',
    { unit: 's', safe: [0.05, 0.25], slider: [0.01, 0.6], step: 0.005 }),
  aimBiasFrac: setting(between([-0.5, 0.5]), 0.1, 'How far the follow camera leads the aim, as a share of the visible height.',
    { safe: [0, 0.2], slider: [-0.5, 0.5], step: 0.005 }),
  chase: chase.prefault({}).describe('The chase camera. The rigid camera shares its distance, pitch and pivot.'),
});

export type CameraFile = z.input<typeof cameraFile>;
/** A checked config with every default filled in. `parseCameraConfig` makes one. */
export type CameraConfig = Required<Omit<z.output<typeof cameraFile>, '$schema'>>;

/** For a `camera.json` to point at with `$schema`, so that editors complete and check it. */
export function cameraJsonSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(cameraFile, { io: 'input', target: 'draft-7' });
  return { ...schema, title: 'Camera settings', allowComments: true, allowTrailingCommas: true };
}
