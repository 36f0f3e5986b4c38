import type { Vec2, Vec3, Water, World } from '@tidewake/schema';
import type { Feature, FeatureTypes, Use } from '@tidewake/schema/internal';
import type { HeightGrid, GameMap, MapDraft } from '@tidewake/sim';
import type { Realm } from '../realm/public-realm.ts';
import type { System } from '../realm/public-system.ts';
import type { Migrations } from '../storage/index.ts';

/** How a feature shapes the maps, which are built once as the server starts. The hooks run in this order: the
 * first two for the first map alone, and the others for each. */
export interface MapHooks<Layout> {
  /** Gives the map water. `before` is what the data, or a feature that starts earlier, gave it. */
  water?(world: World, before: Water | undefined): Water | undefined;
  /** Shapes the ground, unless the data names a heightmap. */
  ground?(world: World, water: Water | undefined): { ground: HeightGrid; home: Vec2 };
  /** Sets down what must have a place. What it returns is the feature's `layout`, which clients get with the map. */
  furnish?(map: MapDraft): Layout | undefined;
  /** Fills the space that is left, once every feature has furnished. */
  decorate?(map: MapDraft): Layout | undefined;
  /** Where things of the feature's that find paths begin. A map with any has its navigation baked as the server starts. */
  walkers?(map: GameMap): readonly Vec3[];
}

/** Someone whom the game's own sign-in knows. */
export interface Account {
  /** Says whose hero it is, so it must never change or be given to another. */
  id: string;
  /** Their hero is named after it, when first made. */
  name: string;
}

export interface ServerPart<Types extends FeatureTypes = FeatureTypes, Api = unknown> {
  /** The feature that it belongs to. */
  readonly feature: Feature<Types>;
  /** Create and change the feature's own tables. Pending ones run as the server starts. */
  readonly migrations?: Migrations;
  /**
   * Checks the feature's section of `world.json` against the rest of the game. A problem stops the server's start and
   * `tidewake check`, with its line in the file. `path` leads to the key from the feature's section.
   */
  check?(game: {
    config: Types['config'];
    world: World;
    features: readonly Feature[];
  }): readonly { path: readonly (string | number)[]; message: string }[];
  /** Hooks that shape the maps, once, as the server starts. */
  readonly map?: MapHooks<Types['layout']>;
  /**
   * Says who is joining, from the token that their client brought, if any. A `'guest'` plays by hero key, as all do in a
   * game without this hook. Throw to refuse: a Refusal's message is shown to the player. One feature may have it.
   */
  signIn?(token: string | undefined): Account | 'guest' | Promise<Account | 'guest'>;
  /**
   * Runs as each room opens, and returns the hooks for that room. `config` is the feature's section of `world.json`,
   * `state` is its `state.room`, and `use(feature)` gives the `api` that a required feature's `setup` returned.
   */
  setup?(
    realm: Realm,
    context: { config: Types['config']; state: Types['room']; use: Use },
  ): (System & { api?: Api }) | void;
}

/** Makes the default export of a feature's `server.ts`. */
export function defineServer<Types extends FeatureTypes, Api = undefined>(
  feature: Feature<Types>,
  part: Omit<ServerPart<Types, Api>, 'feature'>,
): ServerPart<Types, Api> {
  return { ...part, feature };
}
