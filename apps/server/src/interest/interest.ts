import { ClientState, type Client } from '@colyseus/core';
import { StateView, type Ref } from '@colyseus/schema';
import { TICK_HZ, readPose, type PackedPose } from '@tidewake/schema';
import { perPlayer, type Player } from '../room/player.ts';
import type { CreateSystem } from '../room/system.ts';

/** Each view is checked on one patch in this many, a share of them each time. */
const PATCHES_PER_CHECK = 2;
/** A hero who is snapped far away stays in the views that held them for this long, so that those see the cut. */
const LINGER_TICKS = TICK_HZ;

interface Located {
  entity: PackedPose & Ref;
  x: number;
  z: number;
  lingers: boolean;
}

/** Shows each client their own hero, and whatever in `realm.nearby` is near it. */
export const interest: CreateSystem = (realm) => {
  const { radius, slack } = realm.world.view;
  const snappedAt = new WeakMap<PackedPose, number>();
  const viewerOf = perPlayer(() => ({
    client: undefined as Client | undefined,
    view: new StateView(),
    due: true,
  }));
  let patch = 0;

  realm.nearby.push(realm.state.heroes);
  realm.events.on('snap', (player) => {
    snappedAt.set(player.hero, realm.tick);
    viewerOf(player).due = true;
  });

  function locateAll(): Located[] {
    const pose = { x: 0, z: 0, yaw: 0, lift: 0 };
    return realm.nearby.flatMap((entities) =>
      Array.from(entities.values(), (entity) => {
        const { x, z } = readPose(entity, pose);
        const lingers = realm.tick - (snappedAt.get(entity) ?? -Infinity) < LINGER_TICKS;
        return { entity: entity as Located['entity'], x, z, lingers };
      }),
    );
  }

  /**
   * A view starts empty, once its client has the full state. Changes that pile up for a client who is joining or
   * away would be sent after that state, and would speak of things it never held.
   */
  function openView(player: Player, client: Client): void {
    const viewer = viewerOf(player);
    viewer.view.dispose();
    Object.assign(viewer, { client, view: new StateView(), due: true });
    client.view = viewer.view;
    viewer.view.add(player.own);
  }

  function refresh({ motion: { x, z } }: Player, view: StateView, all: Located[]): void {
    for (const other of all) {
      const distanceSquared = (other.x - x) ** 2 + (other.z - z) ** 2;
      if (distanceSquared <= radius ** 2) {
        if (!view.has(other.entity)) view.add(other.entity);
      } else if (distanceSquared > (radius + slack) ** 2 && view.has(other.entity) && !other.lingers) {
        view.remove(other.entity);
      }
    }
  }

  return {
    publish() {
      const all = locateAll();
      let turn = patch++;
      for (const player of realm.players.values()) {
        const { client } = player;
        if (client?.state !== ClientState.JOINED) continue;
        const viewer = viewerOf(player);
        if (viewer.client !== client) openView(player, client);
        if (turn++ % PATCHES_PER_CHECK === 0 || viewer.due) refresh(player, viewer.view, all);
        viewer.due = false;
      }
    },

    leave: (player) => viewerOf(player).view.dispose(),
  };
};
