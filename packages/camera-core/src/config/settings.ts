import * as z from 'zod';
import { cameraFile, tunings, type CameraConfig, type Tuning } from './schema.ts';

/** One number or switch of a config, with all that a tuning panel needs to show it. */
export interface CameraSetting {
  /** Such as `chase.pitch`. */
  path: string;
  /** The setting is `holder[key]`, inside the config that was passed in. */
  holder: Record<string, unknown>;
  /** The last part of `path`. */
  key: string;
  /** A sentence or two for the person who tunes it. */
  description: string;
  /** Numbers have it, switches do not. */
  tuning?: Tuning;
}

/** Lists every number and switch of a config, in the schema's order. */
export function cameraSettings(config: CameraConfig): CameraSetting[] {
  return settingsIn(cameraFile, config, '');
}

function settingsIn(group: z.ZodObject, holder: Record<string, unknown>, prefix: string): CameraSetting[] {
  return Object.entries<z.ZodType>(group.shape).flatMap(([key, schema]) => {
    const path = prefix + key;
    const value = holder[key];
    if (schema instanceof z.ZodPrefault) {
      return settingsIn(schema.unwrap() as z.ZodObject, value as Record<string, unknown>, `${path}.`);
    }
    if (typeof value !== 'number' && typeof value !== 'boolean') return [];
    return { path, holder, key, description: schema.description ?? '', tuning: tunings.get(schema) };
  });
}
