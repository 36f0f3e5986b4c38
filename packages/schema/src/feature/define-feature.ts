import { schema, type InferSchemaInstanceType, type Schema } from '@colyseus/schema';
import type { z } from 'zod';
import type { Item } from '../items/items.ts';
import { problemOfNumber, type InputNumber, type InputNumbers } from '../protocol/input-numbers.ts';
import type { StepInput } from '../protocol/input.ts';
import type { Message } from '../protocol/messages.ts';
import type { Motion } from '../state/hero.ts';
import {
  FeatureError,
  type Feature,
  type Fields,
  type ModelUse,
  type SectionKeys,
  type StepContext,
  type StepResult,
} from './feature.ts';

/** Colyseus has six bits for a field's number, and keeps the last number for itself. */
export const MOST_FIELDS = 63;

type None = Record<never, never>;
type Values<Shape> = { [Key in keyof Shape]: z.output<Shape[Key]> };
type SectionValues<Keys> = { [Section in keyof Keys]: Values<Keys[Section]> };
type Instance<Of> = InferSchemaInstanceType<Of>;
type OwnInput<Button extends string, Numeric extends string> = Record<Button, boolean> &
  Record<Numeric, number>;

/**
 * Says what a feature adds to the contract between the server and its clients. Export the result from the
 * `shared.ts` of a folder with the feature's name.
 */
export function defineFeature<
  Config extends z.ZodObject = z.ZodObject<None>,
  Keys extends SectionKeys = None,
  ItemKeys extends z.ZodRawShape = None,
  Room extends Fields = None,
  Hero extends Fields = None,
  Own extends Fields = None,
  Predicted extends Fields = None,
  const Button extends string = never,
  Stored extends z.ZodObject = z.ZodObject<None>,
  Layout extends z.ZodType = z.ZodUndefined,
  Markers extends Record<string, z.ZodRawShape> = None,
  Numeric extends string = never,
>(definition: {
  /** The name of its folder: up to 40 letters, digits and `-`, starting in lower case. */
  name: string;
  /** The features whose code it may import. They start before it. */
  requires?: readonly Feature[];
  /** Its section of `world.json`, which may be left out if every key has a default. */
  config?: Config;
  /** Keys that it adds to the engine's sections of `world.json`, such as `movement`. Read them with `keysOf`. */
  keys?: Keys;
  /** Keys of an entry in `items.json`. */
  itemKeys?: ItemKeys;
  /** Names that an item may list under `parts`. Its client part has a shape for each. */
  itemParts?: readonly string[];
  /** Replicated fields: for the whole room, for all who see a hero, and for a hero's owner alone. */
  state?: { room?: Room; hero?: Hero; own?: Own };
  /** What `step` remembers about a hero: booleans, and numbers of a fixed size. */
  predicted?: Predicted;
  /**
   * Fields of `state.hero`, `state.own` and `predicted` that last only while the hero plays, such as a team or a score.
   * After a logout they start from their defaults. Every other field comes back as the hero left it.
   */
  resetOnLogout?: readonly NoInfer<(keyof Hero | keyof Own | keyof Predicted) & string>[];
  /** Sent with each input, for `step` to read. */
  buttons?: readonly Button[];
  /** As `buttons`, but numbers, each with its bounds. The page sets them with `connection.setIntent`. */
  numbers?: Record<Numeric, InputNumber>;
  /**
   * While this returns true, the engine and every feature step the hero with an input that has only the aim, as in a
   * countdown. They still fall and ride. It is predicted, so read nothing but its arguments.
   */
  holdsStill?(
    motion: Readonly<Motion & Instance<Predicted>>,
    context: StepContext<z.output<Config>, SectionValues<Keys>>,
  ): boolean;
  /** Runs before each move of a hero, on the server and in the owner's prediction. Change only `motion`. */
  step?(
    motion: Motion & Instance<Predicted>,
    input: StepInput & OwnInput<Button, Numeric>,
    context: StepContext<z.output<Config>, SectionValues<Keys>>,
  ): StepResult | void;
  /** As `step`, but after the move, where it sees a landing or an arrival in the step that made it. */
  afterStep?(
    motion: Motion & Instance<Predicted>,
    input: StepInput & OwnInput<Button, Numeric>,
    context: StepContext<z.output<Config>, SectionValues<Keys>>,
  ): void;
  /** Its requests and events, from `defineMessage`. */
  messages?: readonly Message[];
  /** The reasons that it may give to `snapHero`. */
  snapReasons?: readonly string[];
  /** What the database keeps for each hero, with a default for every key. Their owner is sent it. */
  stored?: Stored;
  /** What its server part notes as the map is built, which clients get with the map. */
  layout?: Layout;
  /** Types of marker that a map may have, with the keys of each. */
  markers?: Markers;
  /** The model files that it draws, for the server to check and to serve. */
  models?(config: z.output<Config>, items: readonly (Item & Values<ItemKeys>)[]): (string | ModelUse)[];
  /** Its sounds that `world.json` may replace or silence. There and in `defineSound`, `swing` is `<feature>.swing`. */
  sounds?: readonly string[];
}): Feature<{
  config: z.output<Config>;
  keys: SectionValues<Keys>;
  item: Values<ItemKeys>;
  room: Instance<Room>;
  hero: Instance<Hero>;
  own: Instance<Own>;
  predicted: Instance<Predicted>;
  input: OwnInput<Button, Numeric>;
  stored: z.output<Stored>;
  layout: z.output<Layout>;
  markers: Markers;
}> {
  const { name, config, stored, layout, state = {}, predicted = {}, resetOnLogout = [] } = definition;
  if (!/^[a-z][a-zA-Z\d-]{0,39}$/.test(name)) {
    throw new FeatureError(
      name,
      'needs a name of up to 40 letters, digits and "-" that starts in lower case',
    );
  }
  if (stored) checkStored(name, stored);
  const numbers: InputNumbers = definition.numbers ?? {};
  checkNumbers(name, numbers, definition.buttons ?? []);
  checkResets(name, resetOnLogout, Object.keys({ ...state.hero, ...state.own, ...predicted }));

  // The engine puts each feature's share under its name, or its keys in place. These only tell the compiler so.
  const underName = (parent: object): never => (parent as Record<string, never>)[name]!;
  const inPlace = (parent: object): never => parent as never;

  return {
    name,
    requires: definition.requires ?? [],
    config,
    keys: definition.keys ?? {},
    itemKeys: definition.itemKeys ?? {},
    itemParts: definition.itemParts ?? [],
    state: Object.fromEntries(
      Object.entries<Fields>(state).map(([scope, fields]) => [scope, childSchema(name, scope, fields)]),
    ),
    predicted,
    resetOnLogout,
    buttons: definition.buttons ?? [],
    numbers,
    holdsStill: definition.holdsStill as Feature['holdsStill'],
    step: definition.step as Feature['step'],
    afterStep: definition.afterStep as Feature['afterStep'],
    messages: definition.messages ?? [],
    snapReasons: definition.snapReasons ?? [],
    stored,
    layout,
    markers: definition.markers ?? {},
    sounds: definition.sounds ?? [],
    models: (world, items) =>
      (definition.models?.(underName(world), inPlace(items)) ?? []).map((use) =>
        typeof use === 'string' ? { file: use, user: `the feature "${name}"` } : use,
      ),
    configOf: (world) => (config ? underName(world) : inPlace({})),
    keysOf: inPlace,
    itemOf: inPlace,
    stateOf: underName,
    heroOf: underName,
    ownOf: underName,
    motionOf: inPlace,
    inputOf: inPlace,
    intentOf: inPlace,
    layoutOf: ({ layouts }) => underName(layouts),
    markersOf: ({ markers }, type) => inPlace(markers.filter((marker) => marker.type === type)),
  };
}

function checkStored(feature: string, stored: z.ZodObject): void {
  const { data } = stored.safeParse({});
  if (!data) {
    throw new FeatureError(
      feature,
      'needs a default for every key of "stored", for a hero who has no value yet',
    );
  }
  try {
    JSON.stringify(data);
  } catch (error) {
    throw new FeatureError(feature, `must have only JSON in "stored": ${(error as Error).message}`);
  }
}

function checkNumbers(feature: string, numbers: InputNumbers, buttons: readonly string[]): void {
  for (const [name, number] of Object.entries(numbers)) {
    const problem = buttons.includes(name) ? 'a name that no button has' : problemOfNumber(number);
    if (problem) throw new FeatureError(feature, `must give the number "${name}" ${problem}`);
  }
}

function checkResets(feature: string, resets: readonly string[], fields: readonly string[]): void {
  if (!Array.isArray(resets))
    throw new FeatureError(feature, 'must give "resetOnLogout" a list of field names');
  const unknown = resets.find((field: string) => !fields.includes(field));
  if (unknown !== undefined) {
    throw new FeatureError(
      feature,
      `has "${unknown}" in "resetOnLogout", which is not a field of state.hero, state.own or predicted`,
    );
  }
}

function childSchema(feature: string, scope: string, fields: Fields): typeof Schema {
  const count = Object.keys(fields).length;
  if (count > MOST_FIELDS) {
    throw new FeatureError(
      feature,
      `has ${count} fields in state.${scope}, and a schema holds ${MOST_FIELDS}`,
    );
  }
  return schema(fields, `${feature}.${scope}`) as unknown as typeof Schema;
}
