import { ClientState, type Client } from '@colyseus/core';
import { StateView, type Ref } from '@colyseus/schema';
import { TICK_HZ, readPose, type PackedPose, type Pose } from '@tidewake/schema';
import type { Player } from '../realm/player.ts';
import type { Realm } from '../realm/realm.ts';
import type { System } from '../realm/system.ts';

/** Each view is checked on one patch in this many, a share of them each time. */
const PATCHES_PER_CHECK = 2;
/** A hero who is snapped far away stays in the views that held them for this long, so that those see the cut. */
const LINGER_TICKS = TICK_HZ;

interface Located extends Pose {
  readonly entity: PackedPose & Ref;
  map: number;
  /** The last tick at which it was in the state. */
  foundTick: number;
  lingersUntilTick: number;
}

interface Viewer {
  readonly client: Client;
  readonly view: StateView;
  /** What is in the view. Asking the view itself about everything on the island is slow. */
  readonly shown: Set<Located>;
  due: boolean;
}

/** Shows each client their own hero, and whatever in `realm.nearby` is near it on its map. */
export function interest(realm: Realm): System {
  const { radius, slack } = realm.world.view;
  const located = new WeakMap<PackedPose, Located>();
  const viewers = new Map<Player, Viewer>();
  let patch = 0;

  realm.nearby.push(realm.state.heroes);

  function locate(entity: PackedPose): Located {
    let place = located.get(entity);
    if (!place) {
      place = {
        entity: entity as Located['entity'],
        x: 0,
        z: 0,
        yaw: 0,
        lift: 0,
        map: 0,
        foundTick: 0,
        lingersUntilTick: 0,
      };
      located.set(entity, place);
    }
    place.foundTick = realm.tick;
    place.map = entity.map ?? 0;
    readPose(entity, place);
    return place;
  }

  /**
   * A view starts empty, once its client has the full state. Changes that pile up for a client who is joining or
   * away would be sent after that state, and would speak of things it never held.
   */
  function openView(player: Player, client: Client): Viewer {
    closeView(player);
    const viewer = { client, view: new StateView(), shown: new Set<Located>(), due: true };
    viewers.set(player, viewer);
    client.view = viewer.view;
    viewer.view.add(player.own);
    return viewer;
  }

  function closeView(player: Player): void {
    viewers.get(player)?.view.dispose();
    viewers.delete(player);
  }

  function refresh({ motion: { x, z, map } }: Player, { view, shown }: Viewer, all: Located[]): void {
    const isWithin = (other: Located, units: number): boolean =>
      other.map === map && (other.x - x) ** 2 + (other.z - z) ** 2 <= units * units;
    const lingers = (other: Located): boolean => realm.tick < other.lingersUntilTick && other.map === map;
    for (const other of shown) {
      if (other.foundTick !== realm.tick) shown.delete(other);
      else if (!isWithin(other, radius + slack) && !lingers(other)) {
        shown.delete(other);
        view.remove(other.entity);
      }
    }
    for (const other of all) {
      if (!isWithin(other, radius) || shown.has(other)) continue;
      shown.add(other);
      view.add(other.entity);
    }
  }

  return {
    publish() {
      const all: Located[] = [];
      for (const entities of realm.nearby) entities.forEach((entity) => all.push(locate(entity)));
      let turn = patch++;
      for (const player of realm.players.values()) {
        const { client } = player;
        if (client?.state !== ClientState.JOINED) continue;
        const known = viewers.get(player);
        const viewer = known?.client === client ? known : openView(player, client);
        if (turn++ % PATCHES_PER_CHECK === 0 || viewer.due) refresh(player, viewer, all);
        viewer.due = false;
      }
    },

    snapped(player) {
      locate(player.hero).lingersUntilTick = realm.tick + LINGER_TICKS;
      const viewer = viewers.get(player);
      if (viewer) viewer.due = true;
    },
    // Nothing is seen across maps, even for a patch.
    crossed() {
      for (const viewer of viewers.values()) viewer.due = true;
    },
    leave: closeView,
  };
}
