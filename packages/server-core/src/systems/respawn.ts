import { RESPAWN, type Place } from '@tidewake/schema';
import { standingSpot, turnBetween } from '@tidewake/sim';
import { placeOfSpawn, yawOfDegrees } from '@tidewake/sim/internal';
import { z } from 'zod';
import { freeSpotAt, isBuried } from '../realm/free-spot.ts';
import type { EnginePlayer } from '../realm/player.ts';
import type { EngineRealm } from '../realm/realm.ts';
import { isLive, snapHero, spotAt, travelTo, turnHero } from '../realm/snap.ts';

const bounded = z.number().min(-1e6).max(1e6);

const respawnPlace = z.object({
  x: bounded,
  y: bounded.optional(),
  z: bounded,
  map: z.int().optional(),
  yaw: bounded.optional(),
  yawDegrees: bounded.optional(),
});

interface Respawn {
  place: Place;
  yaw?: number | undefined;
}

/** Takes a hero to where a feature wants them, or else to their map's home, in one cut. */
export function respawn(realm: EngineRealm, player: EnginePlayer): void {
  const chosen = askFeatures(realm, player);
  if (!chosen || isLive(realm, chosen.place.map)) respawnHere(realm, player, chosen);
  else void respawnElsewhere(realm, player, chosen);
}

/** The hero stays dead until they go, so that they never stand up where they fell. If they cannot go, they respawn here. */
async function respawnElsewhere(
  realm: EngineRealm,
  player: EnginePlayer,
  { place, yaw }: Respawn,
): Promise<void> {
  const { vitals } = player;
  const risen = { ...vitals };
  const rise = () => Object.assign(vitals, risen);
  Object.assign(vitals, { life: 'dead', health: 0, stepsLeft: 1 });
  const spot = spotAt(realm, player, place, yaw && turnBetween(0, yaw));
  await travelTo(realm, player, spot, { snapReason: RESPAWN, isAtSpawn: true, onDepart: rise });
  if (realm.players.get(player.id) !== player) return;
  rise();
  respawnHere(realm, player);
}

function respawnHere(realm: EngineRealm, player: EnginePlayer, chosen?: Respawn): void {
  const map = realm.maps[player.motion.map]!;
  const { place, yaw } = chosen ?? { place: placeOfSpawn(map, map.home) };
  if (yaw !== undefined) turnHero(player, turnBetween(0, yaw));
  snapHero(realm, player, RESPAWN, freeSpotAt(realm, place, player));
}

/** The last first, so that a feature overrides one that it builds on. */
function askFeatures(realm: EngineRealm, player: EnginePlayer): Respawn | undefined {
  for (const { feature, run } of realm.systems.hooksNamed('respawnAt').toReversed()) {
    const chosen = realm.services.faults.run(feature, () => {
      const answer = run(player);
      if (answer instanceof Promise) answer.catch(() => {});
      return answer ? check(realm, player, answer) : undefined;
    });
    if (chosen) return chosen;
  }
  return undefined;
}

function check(realm: EngineRealm, { motion }: EnginePlayer, answer: unknown): Respawn {
  const { data, error } = respawnPlace.safeParse(answer);
  if (error) throw new RangeError(`The "respawnAt" hook gave no usable place. ${z.prettifyError(error)}`);
  const { map: index = motion.map, yawDegrees } = data;
  const map = realm.maps[index];
  if (!map)
    throw new RangeError(`The "respawnAt" hook gave the map ${index}, and there is none with that index`);

  // From the top alone, a hero would land on the roof of a level that has one.
  const floors = map.hasTerrain ? [map.heightAt(data.x, data.z)] : [map.home.y, map.body.top];
  const spot = (data.y === undefined ? floors : [data.y])
    .map((y) => standingSpot(map, { x: data.x, y, z: data.z }))
    .find((each) => each && !isBuried(map, each));
  if (!spot)
    throw new RangeError(
      `The "respawnAt" hook gave (${data.x}, ${data.z}) on "${map.id}", where no hero can stand`,
    );
  return {
    place: { ...spot, map: index },
    yaw: data.yaw ?? (yawDegrees === undefined ? undefined : yawOfDegrees(yawDegrees)),
  };
}
