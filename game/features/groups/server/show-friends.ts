import { text } from '@tidewake/schema';
import type { Player, Realm } from '@tidewake/server-core';
import { Friend, groups } from '../shared.ts';
import type { Member } from './tables.ts';

/** How often a member's row is written while they stay on one map. */
export const CHECK_IN_SECONDS = 20;
/** A process that has died marks nobody as away. */
const SILENT_MS = 2.5 * CHECK_IN_SECONDS * 1000;

/** Brings one hero's list up to date, and tells them who has come or gone. */
export function showFriends(realm: Realm, player: Player, members: readonly Member[]): void {
  const { friends } = groups.ownOf(player.own);
  for (const [heroId, { name }] of friends) {
    if (members.some(({ hero_id }) => hero_id === heroId)) continue;
    friends.delete(heroId);
    if (player.read(groups).isMember) realm.notify(player, text('{name} has left your group.', { name }));
  }
  for (const member of members) {
    const view = viewOf(member, realm.players.get(member.hero_id));
    const friend = friends.get(member.hero_id);
    if (friend) Object.assign(friend, view);
    else {
      friends.set(member.hero_id, new Friend(view));
      realm.notify(player, text('{name} is in your group.', { name: view.name }));
    }
  }
}

function viewOf({ name, map_id, seen_ms }: Member, here: Player | undefined) {
  if (here) {
    const healthPercent = Math.ceil((100 * here.vitals.health) / here.maxHealth);
    return { name: here.stored.name, whereabouts: 'here', mapId: '', healthPercent } as const;
  }
  const isAway = map_id === null || Date.now() - seen_ms > SILENT_MS;
  return { name, whereabouts: isAway ? 'away' : 'elsewhere', mapId: map_id ?? '', healthPercent: 0 } as const;
}
