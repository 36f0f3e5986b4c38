// For the engine's other packages and its tests. These names change freely, so a game imports none of them.
export type { AudioFile, AudioRules } from './art/audio.ts';
export { findAudio } from './art/find-audio.ts';
export { clipNameIn, findAttackClip, findClip } from './art/find-clip.ts';
export { findHidden, findSocketNode, type RigNode } from './art/find-nodes.ts';
export { isOnlySeen, isOnlySolid } from './art/level-names.ts';
export { itemModel, type ItemModelEntry, type Placement } from './art/models.ts';
export { findName } from './art/names.ts';
export { findPath, foldPath, resolveDataPath, resolveModelUri } from './art/paths.ts';
export { MOST_ENTRIES } from './bounds.ts';
export { createContract, type Contract } from './contract/contract.ts';
export {
  itemFormat,
  itemsFormat,
  markerTypes,
  withoutAbsentFeatures,
  worldFormat,
} from './contract/data-formats.ts';
export { GAME_DATA_PATH, type GameData } from './contract/game-data.ts';
export { mergeNames } from './contract/names.ts';
export { wireRoundings } from './contract/predicted-fields.ts';
export { engineVersion, featureVersions } from './contract/versions.ts';
export type { DevEvent } from './dev/events.ts';
export { placementEdits, type MarkerKey, type MarkerKeys, type PlacementEdit } from './dev/placements.ts';
export { FeatureFaults } from './feature/faults.ts';
export { FeatureError, type Feature, type FeatureTypes, type ModelUse } from './feature/feature.ts';
export { inStartOrder } from './feature/order.ts';
export {
  gatherFeatures,
  startParts,
  type FeatureModules,
  type FeatureSet,
  type Use,
} from './feature/parts.ts';
export { unshared } from './feature/unshared.ts';
export {
  BASE_BODIES,
  DEFAULT_BODY,
  EYE_COLOURS,
  HAIR_COLOURS,
  SKIN_COLOURS,
  heroBody,
  type Appearance,
  type BaseBody,
  type Body,
  type Build,
} from './gear/body.ts';
export {
  bodyProblems,
  defaultBody,
  isKnownBody,
  isOffered,
  offeredBodies,
  starterItemsOf,
} from './gear/offered.ts';
export { BODY_PARTS, PARTS, type BodyPartName, type PartName, type Region } from './gear/parts.ts';
export { BONES, CLIPS, SOCKETS, type BoneName, type ClipName, type SocketName } from './gear/skeleton.ts';
export { ARMOUR_SLOTS, OTHER_SLOTS, SLOTS } from './gear/slots.ts';
export { bodyEntry, itemEntry, itemsFile, type ItemRange, type ItemsFile } from './items/items.ts';
export { decodeMap, encodeMap, mapPath, type BakedMap, type PlacedCollider } from './map/map-file.ts';
export { markersOf, type EngineMarker, type Marker } from './map/marker.ts';
export { NUMBERS_PER_POSE, type BakedMover } from './map/mover.ts';
export { water, waterCourse } from './map/water.ts';
export { bundleFrames, unbundleFrames } from './protocol/bundle.ts';
export { MAX_NAME_LENGTH, charactersOf, heroName, newHeroName, withoutBlanks } from './protocol/hero-name.ts';
export { defaultOf, limitNumber, type InputNumbers } from './protocol/input-numbers.ts';
export {
  AIM_PITCH,
  AXES,
  BUTTONS,
  HeroInput,
  buttonsOf,
  numbersOf,
  type StepInput,
} from './protocol/input.ts';
export {
  CLOSE_CODES,
  MAX_PLAYERS,
  ROOM_NAME,
  type Seat,
  heroKey,
  joinOptions,
  joinStatusOf,
  type CloseReason,
  type JoinOptions,
} from './protocol/join.ts';
export {
  MOST_UNREAD_MAIL,
  commandRequest,
  equipRequest,
  guestNameRequest,
  HAS_LEFT,
  closingReasonEvent,
  departureEvent,
  listeningRequest,
  seatEvent,
  mailEvent,
  mailRequest,
  moveWornRequest,
  noticeEvent,
  renameRequest,
  unequipRequest,
  type Message,
} from './protocol/messages.ts';
export {
  BANKED_STEPS,
  EMPTY_ROOM_SECONDS,
  KEEP_ALIVE_MS,
  MOST_PENDING_INPUTS,
  RECONNECT_SECONDS,
  RIDE_UPDATE_TICKS,
  SWITCH_DELAY_TICKS,
  TICK_WINDOW,
  ticksPerPatch,
} from './protocol/timing.ts';
export { AIM_PITCH_STEP, Hero, Profile, type Life, type SnapReason } from './state/hero.ts';
export { copyMotion, isSameMotion, plainMotion } from './state/plain-motion.ts';
export { readPose, type PackedPose, type Pose } from './state/pose.ts';
export { RoomState } from './state/room-state.ts';
export {
  NEVER_ON,
  SWITCH_HISTORY_TICKS,
  isOnAt,
  progressAt,
  trimHistory,
  type SwitchHistory,
} from './state/switch-history.ts';
export {
  PLACEHOLDER,
  Translator,
  inEnglish,
  keyOf,
  type Catalog,
  type Translation,
} from './text/translator.ts';
export type { MovementRules, VitalsRules } from './world/hero-rules.ts';
export type { LightRules } from './world/light.ts';
export type { Heightmap, MapRules, Prop } from './world/map-rules.ts';
export { rulesOfMap } from './world/maps.ts';
export { ENGINE_MARKERS, markerFormat, type MarkerEntry } from './world/markers.ts';
export { MOST_SWITCH_LETTERS, MOVER_LIMITS } from './world/movers.ts';
export { worldFile } from './world/world.ts';
export { FASTEST_RUN, MOST_HEALTH } from './world/hero-rules.ts';
export { packText, unpackText } from './text/pack.ts';
export {
  BUILT_TEXTS_FOLDER,
  TEXTS_PATH,
  chooseLanguage,
  languageTag,
  relativesOf,
  type Languages,
  type TextBundle,
} from './text/languages.ts';
export { ROOM_CODE_LENGTH, ROOM_CODE_LETTERS } from './protocol/room-code.ts';
