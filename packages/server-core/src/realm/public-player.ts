import type { Motion, Own } from '@tidewake/schema';
import type { Feature, FeatureTypes, Hero } from '@tidewake/schema/internal';
import type { Vitals } from '@tidewake/sim/internal';
import { perObject } from '../per-object.ts';
import type { StoredHero, Transaction } from '../storage/index.ts';
import type { HeroGear } from './hero-gear.ts';

/** What one feature adds to one hero, with `player.setBonus`. */
export interface Bonus {
  /** A whole number that is added to their greatest health. It may be negative. */
  health?: number;
  /** Multiplies their running speed. From 0 to 10. */
  speedFactor?: number;
}

/** For `player.setAppearance`. A key that is left out stays as it is, and `null` undoes its change. */
export interface AppearanceChange {
  /** The id of a built-in body, or of one in `items.json`. It need not be offered. */
  body?: string | null | undefined;
  /** A colour over the whole body, such as `'#d33f3f'`. */
  tint?: string | null | undefined;
}

/** A hero in one room, from their join to their leave. It is the same object through any dropped connection. */
export interface Player {
  /** The hero's id, which never changes. */
  readonly id: string;
  /** The hero's name, and writes to the database. Read it each time: it is replaced when another tab takes over. */
  readonly stored: Readonly<Pick<StoredHero, 'id' | 'name' | 'epoch' | 'write' | 'insist'>>;
  /** False while their connection is down, or their tab is closed, and the hero is held for their return. */
  readonly isConnected: boolean;
  /** What the hero wears and carries. Read it each time, as `stored`. */
  readonly gear: Pick<HeroGear, 'inventory' | 'change' | 'grant'>;
  /** Health, and whether the hero is alive. Change them with `wound` and `heal`. */
  readonly vitals: Vitals;
  /** The health that fills their bar: that in `world.json`, with any bonus. */
  readonly maxHealth: number;
  /** The true position, and every feature's `predicted` fields. To move the hero, use `snapHero`. Writing NaN throws. */
  readonly motion: Motion;
  /** The room's time that the player's screen showed at their latest step. Pass it to `realm.history.seenAt`. */
  readonly seenMs: number;
  /** The room's tick that `motion` is at, and at which their screen had the movers. At most 9 behind the room's, or 4 ahead. */
  readonly tick: number;
  /** What players nearby are sent. Change a feature's share through `feature.heroOf(player.hero)`. */
  readonly hero: Hero;
  /** What only the owner is sent. Change a feature's share through `feature.ownOf(player.own)`. */
  readonly own: Own;

  /**
   * Replaces this feature's bonus for the hero, until they log out. `{}` ends it. The healths of all features add up,
   * and their factors multiply. The health bar stays as full as it was. Throws for a value that is out of range.
   */
  setBonus<Types extends FeatureTypes>(this: void, feature: Feature<Types>, bonus: Bonus): void;

  /** Changes the hero's body or tint for everyone, until they log out. Throws for an unknown body or a bad colour. */
  setAppearance(this: void, change: AppearanceChange): void;

  /** A feature's `stored` value, as last committed. */
  read<Types extends FeatureTypes>(this: void, feature: Feature<Types>): Readonly<Types['stored']>;

  /**
   * Changes some keys of a feature's `stored` value, and resolves once that is committed. Otherwise it rejects with a
   * `Refusal`, and nothing has changed. Given the transaction of one of this hero's writes, it commits with that write.
   */
  update<Types extends FeatureTypes>(
    this: void,
    feature: Feature<Types>,
    change: (value: Types['stored']) => Partial<Types['stored']>,
    transaction?: Transaction,
  ): Promise<void>;
}

/**
 * Holds any object for each player. `create` runs on first use, and the object is gone when the player leaves the room.
 * For state that must follow the hero, use `realm.keep`.
 */
export function perPlayer<State, Key extends Player = Player>(
  create: (player: Key) => State,
): (player: Key) => State {
  return perObject(create);
}
