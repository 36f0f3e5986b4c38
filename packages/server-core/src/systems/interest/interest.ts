import { ClientState } from '@colyseus/core';
import { TICK_HZ, type Motion } from '@tidewake/schema';
import type { PackedPose } from '@tidewake/schema/internal';
import type { EnginePlayer } from '../../realm/player.ts';
import type { EngineRealm } from '../../realm/realm.ts';
import type { EngineSystem } from '../../realm/system.ts';
import { Listing, type Located } from './listing.ts';
import { Viewer, type Survey } from './viewer.ts';

/** Views are checked on one patch in this many, and at once when a hero arrives or is cut to somewhere else. */
const PATCHES_PER_CHECK = 2;
/** A hero who is snapped far away stays in the views that held them for this long, so that those see the cut. */
const LINGER_TICKS = TICK_HZ;

/** Shows each client their own hero, and whatever in `realm.nearby` and `realm.nearbyFixed` is near it on its map. */
export function interest(realm: EngineRealm): EngineSystem {
  const motions = new WeakMap<PackedPose, Motion>();
  const heroes = new Listing(realm.state.heroes, true, (hero) =>
    hero.mover === undefined ? undefined : motions.get(hero),
  );
  const listings = [
    heroes,
    ...realm.nearby.map((entities) => new Listing(entities, true)),
    ...realm.nearbyFixed.map((entities) => new Listing(entities, false)),
  ];
  const viewers = new Map<EnginePlayer, Viewer>();
  const lingersUntilTick = new Map<PackedPose, number>();
  let patchesUntilCheck = 0;

  function closeView(player: EnginePlayer): void {
    viewers.get(player)?.dispose();
    viewers.delete(player);
  }

  /**
   * A view starts empty, once its client has the full state. Changes that pile up for a client who is joining or
   * away would be sent after that state, and would speak of things it never held.
   */
  function openViews(): void {
    for (const player of realm.players.values()) {
      const { client } = player;
      if (viewers.get(player)?.client === client) continue;
      closeView(player);
      if (client?.state !== ClientState.JOINED) continue;
      viewers.set(player, new Viewer(player, client, realm.world.view));
      patchesUntilCheck = 0;
    }
  }

  function survey(): Survey {
    const changed: Located[] = [];
    for (const listing of listings) listing.update(changed);
    if (lingersUntilTick.size > 0)
      changed.push(...heroes.places.filter(({ entity }) => lingersUntilTick.has(entity)));
    for (const [hero, tick] of lingersUntilTick) if (realm.tick >= tick) lingersUntilTick.delete(hero);
    return { listings, changed, lingers: ({ entity }) => lingersUntilTick.has(entity) };
  }

  return {
    join: ({ hero, motion }) => void motions.set(hero, motion),
    publish() {
      openViews();
      if (--patchesUntilCheck > 0) return;
      patchesUntilCheck = PATCHES_PER_CHECK;
      const found = survey();
      for (const viewer of viewers.values()) viewer.refresh(found);
    },
    snapped({ hero }) {
      lingersUntilTick.set(hero, realm.tick + LINGER_TICKS);
      patchesUntilCheck = 0;
    },
    // Nothing is seen across maps, even for a patch.
    crossed: () => void (patchesUntilCheck = 0),
    leave: closeView,
  };
}
