import type { Connection } from '@tidewake/netcode';
import type { Item } from '@tidewake/schema';
import type { Feature, FeatureTypes, Use } from '@tidewake/schema/internal';
import type { Random } from '@tidewake/sim';
import type { Behaviour } from './behaviour.ts';

/** One bot, as its behaviours see it. It knows only what that player's screen could show. */
export interface Mind {
  /** The bot's view of the room. The engine sets its intent from the plan, and updates it. */
  readonly connection: Connection;
  /** Numbers from 0 up to 1, which follow from `seed`. */
  readonly random: Random;
  /** The same each time that this bot plays. */
  readonly seed: number;
  /**
   * How much the bot would like to wear an item: 1 for the commonest, and 1 more for each rarity. A feature may replace
   * it.
   */
  rateItem(item: Item): number;
  /** Whether an item rates higher than all that it would replace. */
  isUpgrade(item: Item): boolean;
  /**
   * For chores: calls `request` unless the bot still waits for the answer to another. A refusal is ignored, since the
   * bot will ask again if it still matters. Gives no plan, so `decide` can return it.
   */
  oneAtATime(request: () => Promise<unknown> | undefined): undefined;
}

/** The bot part of a feature. */
export interface BotPart<Types extends FeatureTypes = FeatureTypes, Api = unknown> {
  /** What `defineBot` was given. */
  readonly feature: Feature<Types>;
  /** Runs once for each bot, as it joins. `api` is for the features that require this one. */
  setup(mind: Mind, context: { config: Types['config']; use: Use }): { behaviours: Behaviour[]; api?: Api };
}

/** Makes the default export of a feature's `bot.ts`. */
export function defineBot<Types extends FeatureTypes, Api = undefined>(
  feature: Feature<Types>,
  part: Omit<BotPart<Types, Api>, 'feature'>,
): BotPart<Types, Api> {
  return { ...part, feature };
}
