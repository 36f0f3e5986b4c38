import type { Schema } from '@colyseus/schema';
import type { Own } from '@tidewake/schema';
import { copyMotion, type Feature, type FeatureFaults, type Hero } from '@tidewake/schema/internal';
import { reasonOf } from '../observe/index.ts';
import { copyAsJson } from '../realm/plain-json.ts';
import type { EnginePlayer } from '../realm/player.ts';
import type { Departure } from '../realm/public-system.ts';
import type { EngineRealm } from '../realm/realm.ts';
import { spotOf } from '../realm/travel.ts';
import { isResumable, type SavedPlace, type PlayState } from '../storage/index.ts';

/** Long enough for a restart. A player whom a shutdown or a crash keeps away for longer has logged out. */
const RESUME_MS = 10 * 60_000;

/** A hero in play at one moment: what is saved, and what one room hands to another. */
export interface Snapshot {
  place: SavedPlace;
  playState: PlayState;
}

/** The child schemas that features have on a hero's `Hero` or `Own`, by name. */
export function childrenOf(
  parent: Hero | Own,
  scope: 'hero' | 'own',
  features: readonly Feature[],
): [string, Schema][] {
  return features
    .filter(({ state }) => state[scope])
    .map(({ name }) => [name, Reflect.get(parent, name) as Schema]);
}

/** A copy without the fields that cannot be saved. Heroes are saved in batches, so one such would cost them all. */
function savable(
  faults: FeatureFaults,
  feature: string | undefined,
  name: string,
  read: () => unknown,
  copyField: (value: unknown, field: string) => unknown = copyAsJson,
): object {
  const copy: Record<string, unknown> = {};
  for (const [field, value] of faults.run(feature, () => Object.entries(read() ?? {})) ?? []) {
    try {
      if (value !== undefined) copy[field] = copyField(value, field);
    } catch (error) {
      faults.report(feature, new TypeError(`"${field}" of ${name} is not saved. ${reasonOf(error)}`));
    }
  }
  return copy;
}

/** @param why is given if the hero is going from the room */
export function snapshotOf(realm: EngineRealm, player: EnginePlayer, why?: Departure): Snapshot {
  const { features, faults } = realm.services;
  const { stored, motion, vitals, kept, kindRoom } = player;
  const closingReason = why === 'shutdown' ? realm.closingReason : undefined;
  const isLogout = why === 'left' || why === 'removed' || closingReason !== undefined;
  const saveChildren = (scope: 'hero' | 'own') =>
    Object.fromEntries(
      childrenOf(player[scope], scope, features).map(([name, child]) => [
        name,
        savable(faults, name, `state.${scope}`, () => child.toJSON()),
      ]),
    );
  return {
    place: { health: vitals.health, ...spotOf(realm, player) },
    playState: {
      epoch: stored.epoch,
      ended: why !== undefined && why !== 'takeover',
      resumeByMs: isLogout ? undefined : Date.now() + RESUME_MS,
      kindRoom,
      closingReason,
      motion: copyMotion(motion),
      vitals: { ...vitals },
      hero: saveChildren('hero'),
      own: saveChildren('own'),
      kept: Object.fromEntries(
        Object.entries(kept).map(([name, state]) => [
          name,
          savable(
            faults,
            realm.kept.ownerOf(name),
            `keep("${name}")`,
            () => state,
            (value, field) => realm.kept.copyField(name, field, value),
          ),
        ]),
      ),
    },
  };
}

/** What a joining hero carries on with. After a logout, that is without all that features have marked `resetOnLogout`. */
export function carriedOver(realm: EngineRealm, saved: PlayState): PlayState {
  if (isResumable(saved)) return saved;
  const state = structuredClone(saved);
  delete state.arrival;
  for (const name of realm.kept.resetOnLogout) delete state.kept[name];
  for (const { name, predicted, resetOnLogout } of realm.services.features) {
    for (const field of resetOnLogout) {
      if (Object.hasOwn(predicted, field)) delete state.motion[field];
      for (const child of [state.hero[name], state.own[name]])
        if (child instanceof Object) Reflect.deleteProperty(child, field);
    }
  }
  return state;
}

/** A field that was added, or changed its type, since the values were saved keeps what it has. */
export function restoreFields(
  target: object,
  fields: readonly string[],
  saved: Record<string, unknown> = {},
): void {
  for (const field of fields) {
    if (typeof saved[field] === typeof Reflect.get(target, field)) Reflect.set(target, field, saved[field]);
  }
}
