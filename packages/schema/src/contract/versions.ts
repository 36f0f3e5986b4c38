// A version is a hash of what goes over the wire, so it changes whenever that does.
import { Metadata, Schema, schema } from '@colyseus/schema';
import { z } from 'zod';
import type { Feature } from '../feature/feature.ts';
import { bakedMap } from '../map/map-file.ts';
import { waterCourse } from '../map/water.ts';
import { HeroInput } from '../protocol/input.ts';
import { joinOptions } from '../protocol/join.ts';
import { ENGINE_MESSAGES } from '../protocol/messages.ts';
import { TICK_HZ } from '../protocol/timing.ts';
import { RoomState } from '../state/room-state.ts';

export function engineVersion(): number {
  return hashOf([RoomState, HeroInput, ENGINE_MESSAGES, joinOptions, bakedMap, waterCourse, TICK_HZ]);
}

export function featureVersions(features: readonly Feature[]): Record<string, number> {
  return Object.fromEntries(
    features.map(({ name, state, predicted, buttons, numbers, messages, snapReasons, stored, layout }) => [
      name,
      hashOf([state, schema(predicted), buttons, numbers, messages, snapReasons, stored, layout]),
    ]),
  );
}

function hashOf(shapes: unknown): number {
  const described = new Set<unknown>();
  const text = JSON.stringify(shapes, function (this: Record<string, unknown>, key, converted: unknown) {
    const value = this[key];
    if (value instanceof z.ZodType) return outline(value);
    if (typeof value !== 'function' || !(value.prototype instanceof Schema)) return converted;
    // A schema may hold others of its own kind.
    if (described.has(value)) return [...described].indexOf(value);
    described.add(value);
    return Metadata.getFields(value) as unknown;
  });
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Without defaults, which may be made anew each time. */
function outline(payload: z.ZodType): string {
  return JSON.stringify(
    z.toJSONSchema(payload, {
      io: 'input',
      unrepresentable: 'any',
      override: ({ jsonSchema }) => void delete jsonSchema.default,
    }),
  );
}
