// A small game with two kinds of room, for the tests of travel.
import { t } from '@colyseus/schema';
import { defineFeature, defineMessage } from '@tidewake/schema';
import { defineServer, snapHero, type Player, type Realm } from '@tidewake/server-core';
import { z } from 'zod';
import { TWO_MAPS, twoMapFiles } from '../src/levels/index.ts';
import { until, type Visitor } from '../src/testing/index.ts';

const { cellar } = TWO_MAPS.maps;
export const KINDS = {
  island: TWO_MAPS.island,
  maps: { cellar, vault: cellar, arena: cellar },
  rooms: { raid: { maps: ['cellar', 'vault'], capacity: 2 }, duel: { maps: ['arena'] } },
  privateRooms: true,
};
export const files = await twoMapFiles();

export const recallRequest = defineMessage('recall', z.object({}));
export const probe = defineFeature({
  name: 'probe',
  snapReasons: ['Recall'],
  messages: [recallRequest],
  state: { own: { team: t.uint8().default(0) } },
  resetOnLogout: ['team'],
});

/** By hero id. */
export const groups = new Map<string, string>();
export const heard: { id: string; said: string }[] = [];
export const heardOf = ({ hero }: Visitor) =>
  heard.filter(({ id }) => id === hero.id).map(({ said }) => said);
/** A test sets these to take part in every room. */
export const hooks: {
  respawnAt?(): object;
  signIn?(token?: string): object;
  on?(step: string, realm?: Realm, player?: Player): void;
} = {};

const note = (realm: Realm, { id, motion }: Player, what: string) =>
  void heard.push({ id, said: `${what} ${realm.maps[motion.map].id} in ${realm.kind ?? 'main'}` });

export const probeServer = defineServer(probe, {
  signIn: (token) => hooks.signIn?.(token) ?? 'guest',
  setup(realm) {
    if (realm.kind) hooks.on?.('opening');
    realm.answer(recallRequest, (player) => snapHero(realm, player, 'Recall', realm.island.home));
    return {
      groupOf({ id }) {
        hooks.on?.('asking');
        return groups.get(id);
      },
      respawnAt: () => hooks.respawnAt?.(),
      join(player) {
        note(realm, player, 'join');
        hooks.on?.('arriving', realm, player);
      },
      leave(player, why) {
        note(realm, player, why);
        hooks.on?.('leaving');
      },
      crossed: (player) => note(realm, player, 'crossed'),
      snapped: (player, reason) => note(realm, player, reason),
    };
  },
});

export async function go(hero: Visitor, map: string): Promise<void> {
  await hero.command(`map ${map}`);
  await until(() => hero.mapId === map);
}
