// What the shared part of a feature builds with.
export { bodyModel, type BodyModel } from './art/models.ts';
export { modelPath } from './art/paths.ts';
export { coordinate, nonNegative, positive } from './bounds.ts';
export { defineFeature } from './feature/define-feature.ts';
export { GameEvent } from './feature/event.ts';
export type { StepContext } from './feature/feature.ts';
export { colour, gearId } from './gear/body.ts';
export { BAG_SIZE, type Slot } from './gear/slots.ts';
export { RARITIES, type Item } from './items/items.ts';
export type { Ground } from './map/ground.ts';
export type { Footprint } from './map/map-file.ts';
export type { Place } from './map/marker.ts';
export type { Ride } from './map/mover.ts';
export { NO_WATER, waterLevelAt, type Water, type WaterCourse } from './map/water.ts';
export { defineMessage, itemUid } from './protocol/messages.ts';
export { Refusal } from './protocol/refusal.ts';
export { STEP_MS, STEP_SECONDS, TICK_HZ } from './protocol/timing.ts';
export { Motion, NO_MOVER, Own, RESPAWN, nextCount } from './state/hero.ts';
export { poseFields, writePose } from './state/pose.ts';
export {
  text,
  textSchema,
  translatable,
  type English,
  type Text,
  type TextValue,
  type TextValues,
} from './text/text.ts';
export type { Vec2, Vec3 } from './vec3.ts';
export { FIRST_MAP, hasTerrain, kindOfMap, mapIds, seedOf } from './world/maps.ts';
export { markerTarget } from './world/marker-target.ts';
export { switchName } from './world/movers.ts';
export type { World } from './world/world.ts';
export { parseRoomCode } from './protocol/room-code.ts';
