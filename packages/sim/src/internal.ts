// For the engine's other packages and its tests. These names change freely, so a game imports none of them.
export {
  itemColours,
  resolveOutfit,
  type ColourRange,
  type Outfit,
  type Palette,
  type PlacedPart,
  type Side,
} from './appearance/resolve-outfit.ts';
export { gridSide } from './collision/height-grid.ts';
export { equip, moveWorn, slotsToFill, unequip } from './gear/equip.ts';
export { itemTable, type Grant, type Inventory } from './gear/inventory.ts';
export { starterInventory } from './gear/starter.ts';
export { packItems, unpackItems, type StoredItem } from './gear/stored.ts';
export { facing } from './hero/facing.ts';
export { createFeatureStep } from './hero/feature-step.ts';
export { footingAt, treadingHeight, wadingAt, type FeatureStep } from './hero/footing.ts';
export { settleHero } from './hero/settle.ts';
export { NO_INPUT, endDash, inputFor, isDashing, isReleased, stepHero } from './hero/step-hero.ts';
export { createVitals, maxHealthOf, setExtraHealth, stepVitals, type Vitals } from './hero/vitals.ts';
export { createMap } from './map/game-map.ts';
export { SAME_SECONDS, bakeMovers, describeRefused, listNames, type MoverDraft } from './map/bake-movers.ts';
export { travelOf, trianglesAtStart } from './map/mover-travel.ts';
export { MOST_TRIANGLES, MapBuilder, type LevelMarker, type MapPlan } from './map/map-builder.ts';
export { FARTHEST_SOLID, boundsOf } from './map/place-triangles.ts';
export { plainGround } from './map/plain-ground.ts';
export { placeOfSpawn } from './map/ride.ts';
export { isEnclosed } from './map/standing-spot.ts';
export { MOST_MARKER_OFFSET, isBuried } from './map/sunk.ts';
export { boardingShare, heroTickAt } from './movers/drawn-rider.ts';
export type { Mover } from './movers/mover.ts';
export { isMoverMovingNear, isNearMover } from './hero/movers/nearby.ts';
export { createPose, toLocal, toWorld, turnOfPoses, type MoverPose } from './movers/pose.ts';
export {
  createBearing,
  fromMoverFrame,
  toMoverFrame,
  turnFromMoverFrame,
  type Bearing,
} from './movers/rider.ts';
export { NO_SWITCHES, type Switches } from './movers/switches.ts';
export { bakeInputsOf, bakeMesh } from './navigation/bake.ts';
export type { NavigationMesh } from './navigation/mesh.ts';
export { setMeshSource } from './navigation/navigation-of.ts';
export type { Path } from './navigation/pathfinder.ts';
export { surveyFloors } from './navigation/survey.ts';
export { yawOfDegrees } from './plane.ts';
export { packTriangles } from './collision/pack-triangles.ts';
