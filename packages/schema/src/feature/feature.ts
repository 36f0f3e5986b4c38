import type { FieldBuilder, Schema } from '@colyseus/schema';
import type { z } from 'zod';
import type { BodyModel } from '../art/models.ts';
import type { Item } from '../items/items.ts';
import type { Ground } from '../map/ground.ts';
import type { Marker } from '../map/marker.ts';
import type { InputNumbers } from '../protocol/input-numbers.ts';
import type { StepInput } from '../protocol/input.ts';
import type { Message } from '../protocol/messages.ts';
import type { Hero, Motion, Own } from '../state/hero.ts';
import type { RoomState } from '../state/room-state.ts';
import type { EngineSection, World } from '../world/world.ts';

/** The fields of a Colyseus schema, such as `{ score: t.uint16().default(0) }`. */
export type Fields = Record<string, FieldBuilder<unknown, boolean, boolean>>;

/** Keys that a feature adds to the engine's own sections of `world.json`. */
export type SectionKeys = Partial<Record<EngineSection, z.ZodRawShape>>;

/** The third argument of a feature's `step`. It is the same on the server and in the owner's prediction. */
export interface StepContext<Config = unknown, Keys = unknown> {
  /** The feature's section of `world.json`. */
  readonly config: Config;
  /** The keys that the feature adds to the engine's sections. */
  readonly keys: Keys;
  /** All of `world.json`. */
  readonly world: World;
  /** The map that the hero is on, with its movers where they are in this step. */
  readonly island: Ground;
  /** The height of that map's water in this step, or `NO_WATER`. */
  readonly waterLevel: number;
  /** The room's tick at which this hero takes this step. */
  readonly tick: number;
  /** The same time in milliseconds, on the clock of `realm.nowMs`. */
  readonly nowMs: number;
  /** The room's switches, as they are in effect in this step. */
  readonly switches: { isOn(name: string): boolean };
}

/** A model that a feature's data names. `user` says where, and one with a `body` is checked as a hero's is. */
export type ModelUse = { user: string } & ({ file: string } | { body: BodyModel });

export interface StepResult {
  /** Multiplies the hero's running speed in this step. */
  speedFactor: number;
}

/** The types that `defineFeature` infers from a feature's definition. */
export interface FeatureTypes {
  config: unknown;
  keys: unknown;
  item: unknown;
  room: unknown;
  hero: unknown;
  own: unknown;
  predicted: unknown;
  input: unknown;
  stored: unknown;
  layout: unknown;
  markers: unknown;
}

/** What one feature adds to the contract, and typed ways to read its share of the engine's objects. */
export interface Feature<Types extends FeatureTypes = FeatureTypes> {
  readonly name: string;
  readonly requires: readonly Feature[];
  readonly config: z.ZodObject | undefined;
  readonly keys: SectionKeys;
  readonly itemKeys: z.ZodRawShape;
  readonly itemParts: readonly string[];
  /** The class of its child schema, on each of the engine's that it adds one to. */
  readonly state: Partial<Record<'room' | 'hero' | 'own', typeof Schema>>;
  readonly predicted: Fields;
  readonly resetOnLogout: readonly string[];
  readonly buttons: readonly string[];
  readonly numbers: InputNumbers;
  readonly messages: readonly Message[];
  readonly snapReasons: readonly string[];
  readonly sounds: readonly string[];
  readonly stored: z.ZodObject | undefined;
  readonly layout: z.ZodType | undefined;
  readonly markers: Record<string, z.ZodRawShape>;
  models(world: World, items: readonly Item[]): ModelUse[];
  holdsStill?(motion: Motion, context: StepContext): boolean;
  step?(motion: Motion, input: StepInput, context: StepContext): StepResult | void;
  afterStep?(motion: Motion, input: StepInput, context: StepContext): StepResult | void;

  /** Its section of `world.json`. */
  configOf(world: World): Types['config'];
  /** The engine's sections, with the keys that it adds to them. */
  keysOf(world: World): Types['keys'];
  /** An item, with the keys that the feature adds to it. */
  itemOf(item: Item): Types['item'];
  /** Its `state.room` fields, from `realm.state` or `connection.state`. */
  stateOf(state: RoomState): Types['room'];
  /** Its `state.hero` fields for one hero. */
  heroOf(hero: Hero): Types['hero'];
  /** Its `state.own` fields for one hero. */
  ownOf(own: Own): Types['own'];
  /** Its `predicted` fields for one hero. */
  motionOf(motion: Motion): Types['predicted'];
  /** Its `buttons` and `numbers` in an input, as the hook `stepped` is given. */
  inputOf(input: StepInput): Types['input'];
  /** Checks the names and types of its `buttons` and `numbers`, for `connection.setIntent` or a bot's plan. */
  intentOf(wanted: Partial<Types['input']>): Record<string, boolean | number>;
  /** What its server part noted as a map was built, if anything. */
  layoutOf(map: Ground): Types['layout'] | undefined;
  /** A map's markers of one of its own types. */
  markersOf<Type extends keyof Types['markers']>(map: Ground, type: Type): Marker<Types['markers'][Type]>[];
}

/** Features that cannot be put together as they are written. The message names the one at fault. */
export class FeatureError extends Error {
  override readonly name = 'FeatureError';

  constructor(feature: string, problem: string) {
    super(`The feature "${feature}" ${problem}.`);
  }
}
