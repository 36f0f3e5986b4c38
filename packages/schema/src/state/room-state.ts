import { schema, t, type SchemaType } from '@colyseus/schema';
import { DEFAULT_PATCHES_PER_SECOND } from '../protocol/timing.ts';
import { Hero, Own, Profile } from './hero.ts';

export const roomFields = (hero: typeof Hero, own: typeof Own) => ({
  /** A `WaterCourse` as JSON. Empty while nothing moves the water. */
  waterCourse: t.string().default(''),
  /** A `SwitchHistory` as JSON, by name. A switch that is left out is off. */
  switches: t.map('string'),
  /** From `world.json`, for this kind of room. */
  patchesPerSecond: t.uint8().default(DEFAULT_PATCHES_PER_SECOND),
  profiles: t.map(Profile),
  heroes: t.map(hero).view(),
  own: t.map(own).view(),
});

/** The replicated state of one room. An entry of a `view()` map reaches only the clients that are shown it. */
export const RoomState = schema(roomFields(Hero, Own), 'RoomState');
export type RoomState = SchemaType<typeof RoomState>;
