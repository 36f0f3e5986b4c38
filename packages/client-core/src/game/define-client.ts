import type { Feature, FeatureTypes, Region, Use } from '@tidewake/schema/internal';
import type { FunctionComponent } from 'preact';
import type { Actions } from '../bindings/actions.ts';
import type { Shape } from '../shapes/piece.ts';
import type { Terrain } from '../terrain/terrain.ts';
import type { Frame, Game } from './game.ts';

/** For as long as the hero is on one map. */
export type MapHooks = Pick<ClientHooks, 'update' | 'dispose'>;

/** What the page calls on one part of what the player sees or hears. */
export interface ClientHooks {
  /** Runs once a frame, after heroes and camera have moved and before the scene is drawn. */
  update?(frame: Frame): void;
  /** Runs for the first map and after each door to another, before it is drawn. For what stands on one map only. */
  enterMap?(terrain: Terrain): MapHooks | void;
  /** Shown over the canvas. */
  Hud?: FunctionComponent;
  /** For what it put in the scene or the page. Its listeners and registry entries end with the game by themselves. */
  dispose?(): void;
}

export interface ClientPart<Types extends FeatureTypes = FeatureTypes, Api = unknown> {
  readonly feature: Feature<Types>;
  /** What the player can bind. An action with the name of one of the feature's `buttons` presses that button. */
  readonly actions?: Actions;
  /** A shape for each of its `itemParts`, with the regions of a hero that it takes over. */
  readonly shapes?: Record<string, { shape: Shape; covers?: readonly Region[] }>;
  /**
   * Gives the token for the server part's `signIn`, and is asked again before each join. With one, the player has their
   * account's hero. With none, they are a guest, and pick a hero.
   */
  token?(): string | undefined | Promise<string | undefined>;
  /** Runs as a hero enters the game. `api` is for the features that require this one. */
  setup?(game: Game, context: { config: Types['config']; use: Use }): (ClientHooks & { api?: Api }) | void;
}

/** Makes the default export of a feature's `client.ts` or `client.tsx`. */
export function defineClient<Types extends FeatureTypes, Api = undefined>(
  feature: Feature<Types>,
  part: Omit<ClientPart<Types, Api>, 'feature'>,
): ClientPart<Types, Api> {
  return { ...part, feature };
}
