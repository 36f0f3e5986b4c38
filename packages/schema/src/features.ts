// Where each feature of the game joins the contract. The rest of this package names none of them.
import { t } from '@colyseus/schema';
import { Beacon, beaconRules } from './beacon/index.ts';
import { Crab, crabRules } from './crabs/index.ts';
import { Pickup, purseFields, salvageRules } from './salvage/index.ts';

export * from './beacon/index.ts';
export * from './chat/index.ts';
export * from './crabs/index.ts';
export * from './salvage/index.ts';

/** Sections of `world.json`. */
export const featureRules = {
  crabs: crabRules,
  salvage: salvageRules,
  beacon: beaconRules,
};

/** Fields of the island's state. */
export const featureState = {
  crabs: t.map(Crab).view(),
  pickups: t.map(Pickup).view(),
  beacon: t.ref(Beacon),
};

/** Fields that only a hero's owner is sent. */
export const featureOwnState = {
  ...purseFields(),
};
