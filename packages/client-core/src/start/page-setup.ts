import { textSchema } from '@tidewake/schema';
import {
  FeatureError,
  FeatureFaults,
  gatherFeatures,
  mergeNames,
  type FeatureModules,
  type FeatureSet,
  type GameData,
} from '@tidewake/schema/internal';
import * as z from 'zod';
import { ACTIONS, MOVES, availableActions, type Actions } from '../bindings/actions.ts';
import { settleDefaults } from '../bindings/default-clashes.ts';
import type { ClientPart } from '../game/define-client.ts';
import type { EngineGame } from '../game/game.ts';
import { addItemPart } from '../hero/index.ts';
import { Piece } from '../shapes/piece.ts';
import type { PageEntry } from './page-entry.ts';

/** A game's features, as the page uses them. */
export interface PageSetup extends FeatureSet<ClientPart> {
  /** Everything that the player can bind, in a game with this data. */
  actionsFor(this: void, data: GameData): Actions;
  /** From the feature that has the game's sign-in, if one does. */
  token: ClientPart['token'];
  page: EngineGame['page'];
  lens: PageEntry['lens'];
  FirstScreen: PageEntry['FirstScreen'];
}

const codes = z.array(z.string()).default([]);
/** What the menu and the touch buttons, which all features share, need of an action. */
const actionSpec = z.looseObject({
  title: z.union([z.string(), textSchema]),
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
export function setUpPage(
  modules: FeatureModules,
  { hud = {}, Menu, invite, lens, FirstScreen }: Omit<PageEntry, 'features'> = {},
): PageSetup {
  const set = gatherFeatures<ClientPart>(modules);
  const faults = new FeatureFaults((message, error) => console.error(message, error));
  addShapes(set, faults);
  const { token } = set.parts.find((part) => part.token) ?? {};
  const leftOut = [Menu === null && 'menu', hud.PlayerList === null && 'company'];
  const engineActions = Object.fromEntries(
    Object.entries(ACTIONS).filter(([name]) => !leftOut.includes(name)),
  );
  const actionsFor = gatherActions(engineActions, set, faults);
  return { ...set, token, actionsFor, page: { hud, Menu, invite }, lens, FirstScreen };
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

function gatherActions(
  engineActions: Actions,
  { features, parts }: FeatureSet<ClientPart>,
  faults: FeatureFaults,
): PageSetup['actionsFor'] {
  const soundActionsOf = ({ feature, actions = {} }: ClientPart): Actions =>
    Object.fromEntries(
      Object.entries(actions).flatMap(([name, spec]) => {
        const sound = faults.run(feature.name, () => check(actionSpec, spec, `The action "${name}"`));
        return sound ? [[name, { ...spec, keyboard: sound.keyboard, pad: sound.pad }]] : [];
      }),
    );
  const added = new Map(parts.map((part) => [part.feature, soundActionsOf(part)]));
  const merged = mergeNames('the action', engineActions, features, (feature) => added.get(feature));
  const featureOf = (name: string) => features.find((feature) => added.get(feature)?.[name]);
  // The menu lists them in this order: moving, the features' own, and then the rest.
  const names = [...MOVES, ...Object.keys(merged).filter(featureOf), ...Object.keys(engineActions)];
  return (data) => {
    const all = settleDefaults(availableActions(merged, data), featureOf, console.warn);
    return Object.fromEntries(names.filter((name) => name in all).map((name) => [name, all[name]!]));
  };
}
