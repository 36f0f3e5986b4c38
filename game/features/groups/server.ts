import { Refusal, TICK_HZ } from '@tidewake/schema';
import { defineServer, perPlayer, perProcess, type Player } from '@tidewake/server-core';
import { Directory } from './server/directory.ts';
import { Invites } from './server/invites.ts';
import { Membership, groupKeyOf } from './server/membership.ts';
import { CHECK_IN_SECONDS, showFriends } from './server/show-friends.ts';
import { migrations } from './server/tables.ts';
import { acceptRequest, declineRequest, groups, inviteRequest, leaveRequest } from './shared.ts';

const TICKS_PER_SHOW = 6;

const directoryOf = perProcess((services) => new Directory(services));

/** Keeps groups in the database, which every room and process shares. Invites stay in their room. */
export default defineServer(groups, {
  migrations,
  setup(realm) {
    const directory = directoryOf(realm);
    const invites = new Invites(realm);
    const membershipOf = perPlayer((player) => new Membership(realm, player));

    function showAll(): void {
      for (const player of realm.players.values()) {
        const friends = directory.friendsOf(player);
        if (friends) showFriends(realm, player, friends);
      }
    }

    /** A write that fails has been logged, and the next check-in makes up for it. */
    function checkIn(player: Player, options?: { isAway: boolean }): void {
      if (!player.read(groups).isMember) return;
      const isAlone = directory.friendsOf(player)?.length === 0 && !invites.mayBeOpen(player);
      const membership = membershipOf(player);
      (isAlone ? membership.retireIfAlone() : membership.checkIn(options)).catch(() => {});
    }

    realm.answer(inviteRequest, async (player, { heroId }) => {
      const guest = realm.players.get(heroId);
      if (!guest || guest === player) throw new Refusal('That player is not here.');
      invites.allow(player, guest);
      await membershipOf(player).prepareInvite(guest);
      if (realm.players.get(heroId) !== guest) throw new Refusal('That player is not here.');
      invites.send(player, guest);
    });
    realm.answer(acceptRequest, async (player, { heroId }) => {
      if (!invites.has(player, heroId)) throw new Refusal('That invite has expired.');
      await membershipOf(player).join(heroId);
      invites.endAll(player);
      await directory.refresh().then(showAll);
    });
    realm.answer(declineRequest, (player, { heroId }) => invites.decline(player, heroId));
    realm.answer(leaveRequest, async (player) => {
      await membershipOf(player).leave();
      await directory.refresh().then(showAll);
    });

    return {
      groupOf: groupKeyOf,
      join(player) {
        directory.players.add(player);
        // Those that came with the hero belong to another room.
        invites.endAll(player);
        checkIn(player);
      },
      crossed: (player) => checkIn(player),
      leave(player, why) {
        directory.players.delete(player);
        invites.endAll(player);
        if (why === 'left' || why === 'removed') checkIn(player, { isAway: true });
      },
      tick() {
        if (realm.tick % TICKS_PER_SHOW !== 0) return;
        directory.refreshIfDue();
        showAll();
        if (realm.tick % (CHECK_IN_SECONDS * TICK_HZ) === 0)
          for (const player of realm.players.values()) checkIn(player);
      },
      dispose: () => directory.settled(),
    };
  },
});
