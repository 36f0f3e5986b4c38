import type { Rewind } from '@colyseus/core';
import type { MapSchema, Schema } from '@colyseus/schema';

/** `attachAll` asks for a MapSchema, and uses only its `values()`. One that is never encoded would keep every deleted key. */
export function trackInRewind<Entry extends Schema>(
  rewind: Rewind,
  entries: ReadonlyMap<unknown, Entry>,
  fields: string[],
): void {
  rewind.attachAll(entries as unknown as MapSchema<Entry>, { fields: fields as never });
}
