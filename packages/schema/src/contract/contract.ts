import { Schema, schema, t } from '@colyseus/schema';
import { MOST_FIELDS } from '../feature/define-feature.ts';
import { FeatureError, type Feature, type Fields } from '../feature/feature.ts';
import { defaultOf, type InputNumbers } from '../protocol/input-numbers.ts';
import { BUTTONS, buttonField, inputFields, type HeroInput } from '../protocol/input.ts';
import { ENGINE_MESSAGES } from '../protocol/messages.ts';
import {
  RESPAWN,
  heroFields,
  motionFields,
  ownFields,
  type Hero,
  type Motion,
  type Own,
} from '../state/hero.ts';
import { roomFields, type RoomState } from '../state/room-state.ts';
import { byName, mergeNames } from './names.ts';
import { wireRoundings } from './predicted-fields.ts';

/** The schemas of one game: the engine's, with what its features add. Clients learn them by reflection. */
export interface Contract {
  RoomState: typeof RoomState;
  Hero: typeof Hero;
  Own: typeof Own;
  Motion: typeof Motion;
  HeroInput: typeof HeroInput;
  buttons: string[];
  numbers: InputNumbers;
  snapReasons: string[];
}

const inputFieldsOf = ({ buttons, numbers }: Feature): Fields => ({
  ...byName(buttons, buttonField),
  ...byName(Object.keys(numbers), (name) => t.float32().default(defaultOf(numbers[name]!))),
});

/** Throws a FeatureError for a name that is taken, or a schema that is full. */
export function createContract(features: readonly Feature[]): Contract {
  function extend<Class>(
    name: string,
    what: string,
    fields: Fields,
    added: (feature: Feature) => Fields | undefined,
  ): Class {
    for (const feature of features) {
      const method = Object.keys(added(feature) ?? {}).find((field) => field in Schema.prototype);
      if (method)
        throw new FeatureError(feature.name, `cannot add ${what} "${method}": every schema has that name`);
    }
    return schema(mergeNames(what, fields, features, added, MOST_FIELDS), name) as Class;
  }
  const childOn = (scope: keyof Feature['state']) => (feature: Feature) => {
    const child = feature.state[scope];
    return child && { [feature.name]: t.ref(child) };
  };
  const names = (
    what: string,
    engines: readonly string[],
    namesOf: (feature: Feature) => readonly string[],
  ) =>
    Object.keys(
      mergeNames(what, byName(engines, String), features, (feature) => byName(namesOf(feature), String)),
    );

  names(
    'the message',
    ENGINE_MESSAGES.map(({ type }) => type),
    ({ messages }) => messages.map(({ type }) => type),
  );
  features.forEach(wireRoundings);

  // An intent has these two beside its buttons and numbers.
  names('the input', ['move', 'aim'], ({ buttons, numbers }) => [...buttons, ...Object.keys(numbers)]);

  const motion = extend<typeof Motion>(
    'Motion',
    'the predicted field',
    motionFields(),
    ({ predicted }) => predicted,
  );
  const hero = extend<typeof Hero>('Hero', 'its hero state', heroFields(), childOn('hero'));
  const own = extend<typeof Own>('Own', "its owner's state", ownFields(motion), childOn('own'));
  return {
    Motion: motion,
    Hero: hero,
    Own: own,
    RoomState: extend('RoomState', 'its room state', roomFields(hero, own), childOn('room')),
    HeroInput: extend('HeroInput', 'the input', inputFields(), inputFieldsOf),
    buttons: [...BUTTONS, ...features.flatMap(({ buttons }) => buttons)],
    numbers: Object.fromEntries(features.flatMap(({ numbers }) => Object.entries(numbers))),
    snapReasons: names('the snap reason', [RESPAWN], ({ snapReasons }) => snapReasons),
  };
}
