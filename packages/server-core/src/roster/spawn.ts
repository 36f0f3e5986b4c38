import { Profile, type Appearance, type Vec2 } from '@tidewake/schema';
import { createVitals, footingAt, wornIds, type Inventory, type Vitals } from '@tidewake/sim';
import { HeroGear } from '../realm/hero-gear.ts';
import { HeroValues } from '../realm/hero-values.ts';
import type { Player } from '../realm/player.ts';
import type { Realm } from '../realm/realm.ts';
import { setDown } from '../realm/snap.ts';
import type { SavedPlace, Stay, StoredHero } from '../storage/index.ts';
import { childrenOf, fieldsOf, restoreFields, restoreSchema, type Snapshot } from './snapshot.ts';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SPAWN_RING_UNITS = 1.5;
/** Toward the bottom of the follow view, which shows the face. */
const SPAWN_YAW = -Math.PI / 2;

/**
 * Makes the player for a claimed hero. One who was in play on another island carries on exactly, even in the water.
 * Any other starts where they were saved, if that is still a place to be.
 */
export function spawnPlayer(realm: Realm, stored: StoredHero, handedOver: Snapshot | undefined): Player {
  const { place, stay } = handedOver ?? stored;
  const vitals = restoreVitals(realm, place, stay);
  const { contract, features, faults } = realm.services;
  const own = new contract.Own();
  const { motion } = own;
  restoreFields(motion, fieldsOf(motion), stay?.motion);
  motion.alive = vitals.life === 'alive';

  if (!handedOver || handedOver.stay.ended) {
    // The fallen are in no danger from deep water.
    const fits = place && isClear(realm, place) && (!motion.alive || canWade(realm, place));
    setDown(realm, motion, fits ? place : spotAtHome(realm));
    motion.yaw = Math.fround(place?.yaw ?? SPAWN_YAW);
  }

  const profile = new Profile({ name: stored.name });
  const hero = new contract.Hero({ visit: stored.epoch & 0xff, snaps: motion.snaps });
  for (const [scope, parent] of [
    ['hero', hero],
    ['own', own],
  ] as const) {
    for (const [name, child] of childrenOf(parent, scope, features))
      faults.run(name, () => restoreSchema(child, stay?.[scope][name]));
  }
  const player: Player = {
    id: stored.id,
    client: undefined,
    ...loadClaim(realm, stored, { profile, own }),
    vitals,
    motion,
    profile,
    hero,
    own,
    kept: stay?.kept ?? {},
    read: (feature) => player.values.read(feature),
    update: (feature, change, transaction) => player.values.update(feature, change, transaction),
  };
  return player;
}

/** A claim's items and values, shown in the hero's state now and after each change. */
export function loadClaim(
  realm: Realm,
  stored: StoredHero,
  { profile, own }: Pick<Player, 'profile' | 'own'>,
): Pick<Player, 'stored' | 'gear' | 'values'> {
  const show = (inventory: Inventory): void => {
    const appearance: Appearance = { body: stored.body, worn: wornIds(inventory) };
    profile.appearance = JSON.stringify(appearance);
    own.bag = JSON.stringify(inventory.bag);
  };
  const gear = new HeroGear(stored, realm.services.items, show);
  show(gear.inventory);
  return { stored, gear, values: new HeroValues(stored, own, realm.services.features, realm.services.log) };
}

function restoreVitals({ world }: Realm, place: SavedPlace | undefined, stay: Stay | undefined): Vitals {
  const vitals = createVitals(place?.health ?? world.vitals.maxHealth, world.vitals);
  restoreFields(vitals, Object.keys(vitals), stay?.vitals);
  vitals.health = Math.min(vitals.health, world.vitals.maxHealth);
  return vitals;
}

/** Half the radius, since a hero who leans on a rock is only just clear of it. */
function isClear({ island, world }: Realm, { x, z }: Vec2): boolean {
  return island.isClear(x, z, world.movement.radius / 2);
}

function canWade(realm: Realm, { x, z }: Vec2): boolean {
  return footingAt(realm, x, z) <= realm.island.heightAt(x, z);
}

/** Each newcomer gets another side of home, so that two do not start inside each other. */
function spotAtHome({ island: { home }, players }: Realm): Vec2 {
  const angle = players.size * GOLDEN_ANGLE;
  return { x: home.x + Math.cos(angle) * SPAWN_RING_UNITS, z: home.z + Math.sin(angle) * SPAWN_RING_UNITS };
}
