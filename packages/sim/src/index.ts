// Maps, movement, sight and items, for any part of a feature.
export { HeightGrid } from './collision/height-grid.ts';
export type { Triangles } from './collision/pack-triangles.ts';
export { canSee, clearShare, pointAbove } from './map/sight.ts';
export { addItem, countItems, removeItem, roomFor, takeItems } from './gear/bag.ts';
export {
  itemsWorn,
  ownedItem,
  wornIds,
  type ItemTable,
  type OwnedItem,
  type WornIds,
} from './gear/inventory.ts';
export { depthAt, floorAround, floorUnder, type Surroundings } from './hero/footing.ts';
export { stepsIn } from './hero/steps.ts';
export { travel } from './hero/travel.ts';
export { setVelocity } from './hero/velocity.ts';
export { heal, resetVitals, wound } from './hero/vitals.ts';
export { boxFaces, trianglesOf, type Block, type Face, type Point } from './map/faces.ts';
export { bindMap, perMap, type GameMap } from './map/game-map.ts';
export { MapError } from './map/home.ts';
export type { MapDraft, Stance } from './map/map-draft.ts';
export { layOnFloor } from './map/lay-on-floor.ts';
export { createNoise, smoothstep } from './map/noise.ts';
export { createRandom, pickOne, type Random } from './map/random.ts';
export { standingSpot } from './map/standing-spot.ts';
export { dryHeight, seaFloorHeight } from './map/water-marks.ts';
export { pushOutOfMovers } from './hero/movers/escape.ts';
export type { MapTime } from './movers/switches.ts';
export { groundDistance, isWithin, lengthOf, pointAhead, turnBetween, yawOf, yawToward } from './plane.ts';
