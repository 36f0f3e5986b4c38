import type { Client } from '@colyseus/core';
import type { Motion, Own } from '@tidewake/schema';
import type { Hero, Profile } from '@tidewake/schema/internal';
import type { Vitals } from '@tidewake/sim/internal';
import type { StoredHero } from '../storage/index.ts';
import type { HeroGear } from './hero-gear.ts';
import type { HeroValues } from './hero-values.ts';

/** A hero on the island, from their join to their leave, through any drops and takeovers in between. */
export interface Player {
  readonly id: string;
  /** Undefined while the connection is down and the hero is held for it. */
  client: Client | undefined;
  /** A takeover replaces this, `gear` and `values`, so read them from the player each time. */
  stored: StoredHero;
  gear: HeroGear;
  values: HeroValues;
  readonly vitals: Vitals;
  /** The true position. Only `stepHero` and `snapHero` move it. Each patch copies it into `own`. Writing NaN to it throws. */
  readonly motion: Motion;
  /** The room's time that was on their screen at their latest step, as far back as can be rewound. */
  seenMs: number;
  /** Replicated to the whole island. */
  readonly profile: Profile;
  /** Replicated to those nearby. */
  readonly hero: Hero;
  /** Replicated to the owner. */
  readonly own: Own;
  /** What systems keep with `realm.keep`, by name. */
  readonly kept: Record<string, unknown>;

  /** A feature's stored value, as last committed. */
  read: HeroValues['read'];
  /**
   * Changes some keys of a feature's stored value, and resolves once that is committed. Given the transaction of one
   * of this hero's writes, it commits with that write or not at all.
   */
  update: HeroValues['update'];
}

/** Helpers that a system has for each player: made on first use, and gone when the player is. For state, see `realm.keep`. */
export function perPlayer<State>(create: (player: Player) => State): (player: Player) => State {
  const states = new WeakMap<Player, State>();
  return (player) => {
    let state = states.get(player);
    if (state === undefined) states.set(player, (state = create(player)));
    return state;
  };
}
