import {
  FeatureError,
  gatherFeatures,
  mergeNames,
  type Feature,
  type FeatureModules,
  type FeatureSet,
} from '@tidewake/schema';
import { ACTIONS, MOVES, type Actions } from '../bindings/actions.ts';
import type { ClientPart } from '../game/define-client.ts';
import { addItemPart } from '../hero/index.ts';

/** A game's features, as the page uses them. */
export interface PageSetup extends FeatureSet<ClientPart> {
  /** Everything that the player can bind. */
  actions: Actions;
  /** From the feature that has the game's sign-in, if one does. */
  token: ClientPart['token'];
}

/** Throws a FeatureError if the features do not fit together. */
export function setUpPage(modules: FeatureModules): PageSetup {
  const { features, parts } = gatherFeatures<ClientPart>(modules);
  const partOf = (feature: Feature) => parts.find((part) => part.feature === feature);

  for (const feature of features) {
    const shapes = partOf(feature)?.shapes ?? {};
    for (const name of feature.itemParts) {
      if (!shapes[name])
        throw new FeatureError(feature.name, `has no shape in its client part for "${name}"`);
      addItemPart(name, shapes[name].shape, shapes[name].covers);
    }
  }

  const all = mergeNames('the action', ACTIONS, features, (feature) => partOf(feature)?.actions);
  // The menu lists them in this order: moving, the features' own, and then the rest.
  const names = [...MOVES, ...Object.keys(all).slice(Object.keys(ACTIONS).length), ...Object.keys(ACTIONS)];
  const { token } = parts.find((part) => part.token) ?? {};
  return { features, parts, token, actions: Object.fromEntries(names.map((name) => [name, all[name]!])) };
}
