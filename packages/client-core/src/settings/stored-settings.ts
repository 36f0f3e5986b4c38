import { CAMERA_MODES } from '@tidewake/camera-core';
import * as z from 'zod';
import { deviceOf, type BindableDevice } from '../bindings/actions.ts';
import { CODES_PER_ACTION, withWayIntoMenu, type Rebinds } from '../bindings/bindings.ts';
import { attempt } from '../browser-storage/fallback-storage.ts';

export const SENSITIVITY = { min: 0.2, max: 3, step: 0.1 };
export const VOLUME = { min: 0, max: 1, step: 0.05 };
const volume = z.number().min(VOLUME.min).max(VOLUME.max).catch(1);

export const SHADOW_QUALITIES = ['off', 'low', 'high'] as const;
export type ShadowQuality = (typeof SHADOW_QUALITIES)[number];

function rebinds(device: BindableDevice) {
  const code = z
    .string()
    .regex(/^\w{1,32}$/)
    .refine((text) => deviceOf(text) === device);
  const codes = z.array(code).max(CODES_PER_ACTION);
  // Those of actions that this game lacks stay, since their feature may come back.
  const keepSound = (stored: Record<string, unknown>): Rebinds =>
    Object.fromEntries(
      Object.keys(stored).flatMap((action) => {
        const sound = codes.safeParse(stored[action]).data;
        return sound ? [[action, sound]] : [];
      }),
    );
  return z.record(z.string(), z.unknown()).catch({}).transform(keepSound);
}

/** Each field falls back by itself, so one damaged value costs the player none of the others. */
const storedSettings = z.object({
  /** Null until the player chooses, which leaves it to camera.json. */
  cameraMode: z.enum(CAMERA_MODES).nullable().catch(null),
  sensitivity: z.number().min(SENSITIVITY.min).max(SENSITIVITY.max).catch(1),
  invertY: z.boolean().catch(false),
  swapSticks: z.boolean().catch(false),
  showHints: z.boolean().catch(true),
  /** Silences both sounds and music, whatever their volumes. */
  muted: z.boolean().catch(false),
  soundVolume: volume,
  musicVolume: volume,
  /** Absent until the player chooses, which leaves it to the device. */
  shadows: z.enum(SHADOW_QUALITIES).optional().catch(undefined),
  bindings: z
    .object({ keyboard: rebinds('keyboard'), pad: rebinds('pad') })
    .catch({ keyboard: {}, pad: {} })
    .transform(withWayIntoMenu),
});

export type Settings = z.output<typeof storedSettings>;

/** Never throws: whatever cannot be read is at its default. */
export function readSettings(text: string | null): Settings {
  return attempt(() => storedSettings.parse(JSON.parse(text ?? '{}'))) ?? storedSettings.parse({});
}
