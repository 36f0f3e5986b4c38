import { NO_WATER, type Motion, type Vec2, type World } from '@tidewake/schema';
import type { StepInput } from '@tidewake/schema/internal';
import type { GameMap } from '../map/game-map.ts';
import type { Switches } from '../movers/switches.ts';

/** The predicted rules of all features. */
export interface FeatureStep {
  /** The input to step a hero with. It has every feature's fields, and only the aim if a feature holds them still. */
  admit(motion: Motion, input: StepInput, around: Surroundings): StepInput;
  /** Runs the rules before or after one hero's move, and gives the factor on their running speed. */
  run(motion: Motion, input: StepInput, around: Surroundings, hook: 'step' | 'afterStep'): number;
}

/** A map with its water as it is now. Get one from `realm.around(place)`. */
export interface Surroundings {
  /** The contents of `world.json`. */
  world: World;
  /** The map. */
  island: GameMap;
  /** `NO_WATER` on a dry map. */
  waterLevel: number;
  /** The features' `step` functions, which the engine runs as it steps a hero. A game does not call it. */
  featureStep?: FeatureStep | undefined;
  /** The room's tick, at which a step meets the movers. Left out, it is 0. */
  tick?: number;
  /** Where the movers that have a switch are. Left out, every switch is off. */
  switches?: Switches;
}

type Waters = Pick<Surroundings, 'island' | 'waterLevel'>;
/** With no `y`, it is on the terrain. */
type Spot = Vec2 & { y?: number };

/** The height of the feet of a hero who is treading water. */
export function treadingHeight({ island: map, waterLevel }: Waters): number {
  return map.water ? waterLevel - map.water.wadeDepth : -Infinity;
}

/** What a hero at this spot stands on, or would fall onto. */
export function floorUnder({ body, heightAt }: GameMap, { x, y, z }: Spot): number {
  return body.footing(x, y ?? heightAt(x, z), z);
}

/** The height at which feet come to rest: the floor, or treading water where that is too deep to stand in. */
export function footingAt(around: Waters, at: Spot): number {
  return Math.max(floorUnder(around.island, at), treadingHeight(around));
}

/** Of the water over the floor at a spot. Negative on a floor that stands above it. */
export function depthAt({ island: map, waterLevel }: Waters, at: Spot): number {
  return map.water ? waterLevel - floorUnder(map, at) : NO_WATER;
}

/** From 0 on dry ground to 1 where the water is too deep to wade. */
export function wadingAt(around: Waters, at: Spot): number {
  const { water, hasTerrain, heightAt } = around.island;
  if (!water || (hasTerrain && heightAt(at.x, at.z) >= around.waterLevel)) return 0;
  return Math.min(1, Math.max(0, depthAt(around, at) / water.wadeDepth));
}

/** The floor round a spot, to lay something flat on: the terrain, or what is near the spot's own floor in height. */
export function floorAround(map: GameMap, at: Spot): (x: number, z: number) => number {
  const floor = floorUnder(map, at);
  if (map.hasTerrain && floor === map.heightAt(at.x, at.z)) return map.heightAt;
  const { stepHeight } = map.body;
  return (x, z) => {
    const there = map.floorBelow(x, floor + stepHeight, z) ?? -Infinity;
    return there < floor - stepHeight ? floor : there;
  };
}
