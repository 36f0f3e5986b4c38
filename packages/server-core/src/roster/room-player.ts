import { maxHealthOf } from '@tidewake/sim/internal';
import type { EnginePlayer } from '../realm/player.ts';
import type { EngineRealm } from '../realm/realm.ts';

/** What a takeover replaces. */
export type Claim = Pick<EnginePlayer, 'stored' | 'gear' | 'values'>;

type Parts = Pick<EnginePlayer, 'vitals' | 'motion' | 'profile' | 'hero' | 'own' | 'kept'>;

/** A class, since V8 keeps an object literal that has getters as a hash table, and every hook reads its player. */
export class RoomPlayer implements EnginePlayer {
  readonly #realm: EngineRealm;
  readonly id;
  readonly vitals;
  readonly motion;
  readonly profile;
  readonly hero;
  readonly own;
  readonly kept;
  readonly kindRoom;
  client: EnginePlayer['client'] = undefined;
  stored;
  gear;
  values;
  seenMs;
  tick;

  constructor(realm: EngineRealm, { stored, gear, values }: Claim, parts: Parts) {
    this.#realm = realm;
    this.id = stored.id;
    this.vitals = parts.vitals;
    this.motion = parts.motion;
    this.profile = parts.profile;
    this.hero = parts.hero;
    this.own = parts.own;
    this.kept = parts.kept;
    this.kindRoom = realm.kind === undefined ? undefined : stored.playState?.kindRoom;
    this.stored = stored;
    this.gear = gear;
    this.values = values;
    this.seenMs = realm.nowMs;
    this.tick = realm.tick;
  }

  get isConnected(): boolean {
    return this.client !== undefined;
  }

  get maxHealth(): number {
    return maxHealthOf(this.vitals, this.#realm.world.vitals);
  }

  readonly setBonus: EnginePlayer['setBonus'] = (feature, bonus) =>
    this.#realm.bonuses.set(this, feature, bonus);
  readonly setAppearance: EnginePlayer['setAppearance'] = (change) =>
    this.#realm.appearances.set(this, change);
  readonly read: EnginePlayer['read'] = (feature) => this.values.read(feature);
  readonly update: EnginePlayer['update'] = (feature, change, transaction) =>
    this.values.update(feature, change, transaction);
}
