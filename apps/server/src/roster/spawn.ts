import type { Client } from '@colyseus/core';
import { Hero, Own, Profile, type Appearance, type Vec2 } from '@tidewake/schema';
import { createVitals, wornIds, type Inventory } from '@tidewake/sim';
import { HeroGear } from '../gear/hero-gear.ts';
import type { Player } from '../room/player.ts';
import type { Realm } from '../room/realm.ts';
import type { Place, StoredHero } from '../storage/index.ts';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SPAWN_RING_UNITS = 1.5;
/** Toward the bottom of the follow view, which shows the face. */
const SPAWN_YAW = -Math.PI / 2;

/**
 * Makes the player for a claimed hero. One who is taken over carries on from `livePlace`, even in the water.
 * Any other starts where they were saved, if that is still a place to stand.
 */
export function spawnPlayer(
  realm: Realm,
  client: Client,
  stored: StoredHero,
  livePlace: Place | undefined,
): Player {
  const own = new Own();
  const profile = new Profile({ name: stored.name });
  const show = (inventory: Inventory): void => {
    const appearance: Appearance = { body: stored.body, worn: wornIds(inventory) };
    profile.appearance = JSON.stringify(appearance);
    own.bag = JSON.stringify(inventory.bag);
  };
  const gear = new HeroGear(stored, realm.services.items, show);
  show(gear.inventory);

  const { motion } = own;
  const place = livePlace ?? stored.place;
  const { x, z } = livePlace ?? (place && canStand(realm, place) ? place : spotAtHome(realm));
  motion.x = Math.fround(x);
  motion.z = Math.fround(z);
  motion.y = Math.fround(realm.island.heightAt(motion.x, motion.z));
  motion.yaw = Math.fround(place?.yaw ?? SPAWN_YAW);

  const vitals = createVitals(place?.health ?? realm.world.vitals.maxHealth, realm.world.vitals);
  motion.alive = vitals.life === 'alive';
  const hero = new Hero({ visit: stored.epoch & 0xff });
  return { id: stored.id, client, stored, gear, vitals, motion, profile, hero, own };
}

export function placeOf({ motion: { x, y, z, yaw }, vitals: { health } }: Player): Place {
  return { x, y, z, yaw, health };
}

/** Half the radius, since a hero who leans on a rock is only just clear of it. */
function canStand({ island, waterLevel, world }: Realm, { x, z }: Vec2): boolean {
  return island.isClear(x, z, world.movement.radius / 2) && island.heightAt(x, z) >= waterLevel;
}

/** Each newcomer gets another side of the camp, so that two do not start inside each other. */
function spotAtHome({ island: { home }, players }: Realm): Vec2 {
  const angle = players.size * GOLDEN_ANGLE;
  return { x: home.x + Math.cos(angle) * SPAWN_RING_UNITS, z: home.z + Math.sin(angle) * SPAWN_RING_UNITS };
}
