import { Profile, plainMotion } from '@tidewake/schema/internal';
import { createVitals, maxHealthOf, type Vitals } from '@tidewake/sim/internal';
import { restoreSchema } from '../colyseus/index.ts';
import { guardNumbers } from '../realm/guard-numbers.ts';
import { HeroGear } from '../realm/hero-gear.ts';
import { HeroValues } from '../realm/hero-values.ts';
import type { EnginePlayer } from '../realm/player.ts';
import type { EngineRealm } from '../realm/realm.ts';
import { LOADING_STEPS } from '../realm/snap.ts';
import type { Arrival, SavedPlace, PlayState, StoredHero } from '../storage/index.ts';
import { placeHero } from './place-hero.ts';
import { RoomPlayer, type Claim } from './room-player.ts';
import { carriedOver, childrenOf, restoreFields, type Snapshot } from './snapshot.ts';

/** Makes the player for a claimed hero. `arrival` is given if this is the end of a trip. */
export function spawnPlayer(
  realm: EngineRealm,
  stored: StoredHero,
  handedOver: Snapshot | undefined,
): { player: EnginePlayer; arrival: Arrival | undefined } {
  const { place, playState: saved } = handedOver ?? stored;
  const playState = saved && carriedOver(realm, saved);
  const vitals = guardNumbers(restoreVitals(realm, place, playState), realm.maps.length);
  const { contract, features, faults } = realm.services;
  const own = new contract.Own();
  const motion = plainMotion(own.motion);
  restoreFields(motion, Object.keys(motion), playState?.motion);
  motion.alive = vitals.life === 'alive';
  const arrival = placeHero(realm, motion, place, playState, handedOver !== undefined);
  if (arrival) vitals.safeSteps = LOADING_STEPS;

  const profile = new Profile();
  const hero = new contract.Hero({ visit: stored.epoch & 0xff, snaps: motion.snaps });
  if (motion.crossings > 0) hero.crossings = motion.crossings;
  for (const [scope, parent] of [
    ['hero', hero],
    ['own', own],
  ] as const) {
    for (const [name, child] of childrenOf(parent, scope, features))
      faults.run(name, () => restoreSchema(child, playState?.[scope][name]));
  }
  const player = new RoomPlayer(realm, loadClaim(realm, stored, { profile, own }), {
    vitals,
    motion: guardNumbers(motion, realm.maps.length),
    profile,
    hero,
    own,
    kept: playState?.kept ?? {},
  });
  realm.bonuses.apply(player);
  realm.appearances.show(player);
  return { player, arrival };
}

/** A claim's name, items and values, shown in the hero's state now and after each change. The caller shows their appearance. */
export function loadClaim(
  realm: EngineRealm,
  stored: StoredHero,
  { profile, own }: Pick<EnginePlayer, 'profile' | 'own'>,
): Claim {
  profile.name = stored.name;
  const gear = new HeroGear(stored, realm.services.items, (inventory) => {
    own.bag = JSON.stringify(inventory.bag);
    const player = realm.players.get(stored.id);
    if (!player) return;
    realm.appearances.show(player);
    realm.systems.call('dressed', player);
  });
  own.bag = JSON.stringify(gear.inventory.bag);
  return { stored, gear, values: new HeroValues(stored, own, realm.services.features, realm.services.log) };
}

function restoreVitals(
  { world }: EngineRealm,
  place: SavedPlace | undefined,
  playState: PlayState | undefined,
): Vitals {
  const vitals = createVitals(place?.health ?? world.vitals.maxHealth, world.vitals);
  restoreFields(vitals, Object.keys(vitals), playState?.vitals);
  vitals.health = Math.min(vitals.health, maxHealthOf(vitals, world.vitals));
  return vitals;
}
