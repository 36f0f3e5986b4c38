import type { Client } from '@colyseus/core';
import type { Profile } from '@tidewake/schema/internal';
import type { KindRoom, StoredHero } from '../storage/index.ts';
import type { HeroGear } from './hero-gear.ts';
import type { HeroValues } from './hero-values.ts';
import type { Player } from './public-player.ts';

/** A player, with the parts that only the engine touches. */
export interface EnginePlayer extends Player {
  /** Undefined while the connection is down and the hero is held for it. */
  client: Client | undefined;
  /** A takeover replaces this, `gear` and `values`, so read them from the player each time. */
  stored: StoredHero;
  gear: HeroGear;
  values: HeroValues;
  seenMs: number;
  tick: number;
  /** Replicated to the whole room. */
  readonly profile: Profile;
  /** Undefined in a main room. */
  readonly kindRoom: KindRoom | undefined;
  /** What systems keep with `realm.keep`, by name. */
  readonly kept: Record<string, unknown>;
}
