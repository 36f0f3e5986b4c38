import {
  FeatureError,
  FeatureFaults,
  gatherFeatures,
  mergeNames,
  type FeatureModules,
  type FeatureSet,
} from '@tidewake/schema/internal';
import * as z from 'zod';
import { ACTIONS, MOVES, type Actions } from '../bindings/actions.ts';
import { settleDefaults } from '../bindings/default-clashes.ts';
import type { ClientPart } from '../game/define-client.ts';
import { addItemPart } from '../hero/index.ts';
import { Piece } from '../shapes/piece.ts';

/** A game's features, as the page uses them. */
export interface PageSetup extends FeatureSet<ClientPart> {
  /** Everything that the player can bind. */
  actions: Actions;
  /** From the feature that has the game's sign-in, if one does. */
  token: ClientPart['token'];
}

const codes = z.array(z.string()).default([]);
/** What the menu and the touch buttons, which all features share, need of an action. */
const actionSpec = z.looseObject({
  title: z.string(),
  keyboard: codes,
  pad: codes,
  touch: z.string().optional(),
});
const shapePieces = z.record(z.string(), z.array(z.instanceof(Piece, { error: 'must be one solid' })));

function check<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const { data, error } = schema.safeParse(value);
  if (error) throw new TypeError(`${what} is left out.\n${z.prettifyError(error)}`);
  return data;
}

/** Throws a FeatureError if the features do not fit together. */
export function setUpPage(modules: FeatureModules): PageSetup {
  const set = gatherFeatures<ClientPart>(modules);
  const faults = new FeatureFaults((message, error) => console.error(message, error));
  addShapes(set, faults);
  const { token } = set.parts.find((part) => part.token) ?? {};
  return { ...set, token, actions: gatherActions(set, faults) };
}

function addShapes({ features, parts }: FeatureSet<ClientPart>, faults: FeatureFaults): void {
  for (const feature of features) {
    const shapes = parts.find((part) => part.feature === feature)?.shapes ?? {};
    for (const name of feature.itemParts) {
      if (!shapes[name])
        throw new FeatureError(feature.name, `has no shape in its client part for "${name}"`);
      const { shape, covers } = shapes[name];
      // Or one bad hat would stop every hero from being drawn.
      const guarded = () =>
        faults.run(feature.name, () => check(shapePieces, shape(), `The shape "${name}"`)) ?? {};
      addItemPart(name, guarded, covers);
    }
  }
}

function gatherActions({ features, parts }: FeatureSet<ClientPart>, faults: FeatureFaults): Actions {
  const soundActionsOf = ({ feature, actions = {} }: ClientPart): Actions =>
    Object.fromEntries(
      Object.entries(actions).flatMap(([name, spec]) => {
        const sound = faults.run(feature.name, () => check(actionSpec, spec, `The action "${name}"`));
        return sound ? [[name, { ...spec, keyboard: sound.keyboard, pad: sound.pad }]] : [];
      }),
    );
  const added = new Map(parts.map((part) => [part.feature, soundActionsOf(part)]));
  const merged = mergeNames('the action', ACTIONS, features, (feature) => added.get(feature));
  const all = settleDefaults(
    merged,
    (name) => features.find((feature) => added.get(feature)?.[name]),
    console.warn,
  );
  // The menu lists them in this order: moving, the features' own, and then the rest.
  const names = [...MOVES, ...Object.keys(all).slice(Object.keys(ACTIONS).length), ...Object.keys(ACTIONS)];
  return Object.fromEntries(names.map((name) => [name, all[name]!]));
}
