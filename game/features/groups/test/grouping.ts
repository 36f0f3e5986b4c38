import type { Connection } from '@tidewake/netcode';
import { acceptRequest, groups, inviteRequest } from '../shared.ts';

export const invite = (inviter: Connection, guest: Connection) =>
  inviter.request(inviteRequest, { heroId: guest.hero.id });

export const accept = (guest: Connection, inviter: Connection) =>
  guest.request(acceptRequest, { heroId: inviter.hero.id });

export async function formGroup(inviter: Connection, ...guests: Connection[]): Promise<void> {
  for (const guest of guests) {
    await invite(inviter, guest);
    await accept(guest, inviter);
  }
}

export const friendIds = ({ own }: Connection) => [...groups.ownOf(own).friends.keys()].toSorted();

export const idsOf = (...players: Connection[]) => players.map(({ hero }) => hero.id).toSorted();

/** What one player's list says of another. */
export const listed = ({ own }: Connection, { hero }: Connection) =>
  groups.ownOf(own).friends.get(hero.id)?.toJSON();
