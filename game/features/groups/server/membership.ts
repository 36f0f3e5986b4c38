import { randomUUID } from 'node:crypto';
import { Refusal } from '@tidewake/schema';
import type { Player, Realm, Transaction } from '@tidewake/server-core';
import { groups } from '../shared.ts';
import {
  deleteMember,
  lockGroups,
  markSeen,
  readGroups,
  readMember,
  writeMember,
  type Member,
} from './tables.ts';

/**
 * A group has the key that its first inviter had when alone, and keeps it whoever leaves. So a friend who accepts finds
 * the inviter in the room that they are in already, and those who stay in a group keep their room.
 */
export const groupKeyOf = (player: Player): string => player.read(groups).key || player.id;

/**
 * One hero's writes to their own membership. Nobody else's write changes their key, so the room that has the hero
 * always knows it, with no message from another process.
 */
export class Membership {
  constructor(
    private readonly realm: Realm,
    private readonly player: Player,
  ) {}

  /** Makes sure that the hero has a group for `guest` to join. */
  prepareInvite({ id, stored }: Player): Promise<void> {
    return this.change(async (transaction) => {
      const [mine, theirs] = [await groupOf(transaction, this.player.id), await groupOf(transaction, id)];
      if (theirs.length > 1) throw new Refusal('{name} is in a group already.', { name: stored.name });
      this.refuseIfFull(mine);
      // One who has lapsed may share their key with those who have not.
      const freeKey = this.player.read(groups).isMember ? randomUUID() : groupKeyOf(this.player);
      await this.enter(transaction, mine[0]?.group_key ?? freeKey);
    });
  }

  /** Joins the group that the inviter is in at this moment. */
  join(inviterId: string): Promise<void> {
    return this.change(async (transaction) => {
      const theirs = await groupOf(transaction, inviterId);
      if (theirs.some(({ hero_id }) => hero_id === this.player.id)) return;
      if (!theirs[0]) throw new Refusal('That invite has expired.');
      if ((await groupOf(transaction, this.player.id)).length > 1)
        throw new Refusal('Leave your group first.');
      this.refuseIfFull(theirs);
      await this.enter(transaction, theirs[0].group_key);
    });
  }

  leave(): Promise<void> {
    return this.change(async (transaction) => {
      if ((await groupOf(transaction, this.player.id)).length < 2)
        throw new Refusal('You are not in a group.');
      await deleteMember(transaction, this.player.id);
      await this.startAfresh(transaction);
    });
  }

  /** Drops the row of a hero who has no friends left. They keep the key, and so the group's room. */
  retireIfAlone(): Promise<void> {
    return this.change(async (transaction) => {
      if ((await groupOf(transaction, this.player.id)).length !== 1) return;
      await deleteMember(transaction, this.player.id);
      await this.player.update(groups, () => ({ isMember: false }), transaction);
    });
  }

  /** Tells friends in other rooms where the hero is, and finds out if they were away too long. */
  checkIn({ isAway = false } = {}): Promise<void> {
    return this.player.stored.write(async (transaction) => {
      if (!this.player.read(groups).isMember) return;
      const seen = { ...this.sighting(), ...(isAway && { map_id: null }) };
      if (!(await markSeen(transaction, seen))) await this.startAfresh(transaction);
    });
  }

  private change(work: (transaction: Transaction) => Promise<void>): Promise<void> {
    return this.player.stored.write(async (transaction) => {
      await lockGroups(transaction);
      await work(transaction);
    });
  }

  private async enter(transaction: Transaction, key: string): Promise<void> {
    await writeMember(transaction, { ...this.sighting(), group_key: key });
    await this.player.update(groups, () => ({ key, isMember: true }), transaction);
  }

  private startAfresh(transaction: Transaction): Promise<void> {
    return this.player.update(groups, () => ({ key: randomUUID(), isMember: false }), transaction);
  }

  private sighting(): Omit<Member, 'group_key'> {
    const { id, stored, motion } = this.player;
    return {
      hero_id: id,
      name: stored.name,
      map_id: this.realm.around(motion).island.id,
      seen_ms: Date.now(),
    };
  }

  private refuseIfFull(members: readonly Member[]): void {
    if (members.length >= groups.configOf(this.realm.world).size) throw new Refusal('The group is full.');
  }
}

/** The hero and their friends, or nobody if the hero has no row. */
async function groupOf(transaction: Transaction, heroId: string): Promise<Member[]> {
  const member = await readMember(transaction, heroId);
  return member ? readGroups(transaction, [member.group_key]) : [];
}
