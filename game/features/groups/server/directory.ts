import type { Player, Realm } from '@tidewake/server-core';
import pLimit from 'p-limit';
import { groups } from '../shared.ts';
import { groupKeyOf } from './membership.ts';
import { readGroups, type Member } from './tables.ts';

const READ_EVERY_MS = 1000;

/** Who is in the groups of a process's heroes. One read serves all its rooms, and there is none while nobody has a group. */
export class Directory {
  readonly players = new Set<Player>();
  private readonly inOrder = pLimit(1);
  private membersByKey = new Map<string, Member[]>();
  private askedMs = -Infinity;
  private isFailing = false;

  constructor(private readonly services: Realm['services']) {}

  /** The rest of the hero's group. Undefined until a read has found the hero in it. */
  friendsOf(player: Player): Member[] | undefined {
    if (!player.read(groups).isMember) return [];
    const members = this.membersByKey.get(groupKeyOf(player)) ?? [];
    const friends = members.filter(({ hero_id }) => hero_id !== player.id);
    return friends.length < members.length ? friends : undefined;
  }

  /** Resolves once all that was committed before the call has been read. If that fails, the last lists stand. */
  refresh(): Promise<void> {
    this.askedMs = performance.now();
    return this.inOrder(() => this.read()).catch((error: unknown) => {
      if (!this.isFailing) this.services.log.error({ err: error }, 'The groups could not be read');
      this.isFailing = true;
    });
  }

  refreshIfDue(): void {
    if (this.inOrder.activeCount === 0 && performance.now() - this.askedMs >= READ_EVERY_MS)
      void this.refresh();
  }

  /** Resolves once no read is under way. */
  settled(): Promise<void> {
    return this.inOrder(() => {});
  }

  private async read(): Promise<void> {
    const keys = new Set([...this.players].filter((player) => player.read(groups).isMember).map(groupKeyOf));
    const members =
      keys.size > 0
        ? await this.services.storage.transaction((transaction) => readGroups(transaction, [...keys]))
        : [];
    this.membersByKey = new Map([...keys].map((key) => [key, []]));
    for (const member of members) this.membersByKey.get(member.group_key)?.push(member);
    this.isFailing = false;
  }
}
