import { Refusal, text } from '@tidewake/schema';
import { perPlayer, refuseIfMuted, type Player, type Realm } from '@tidewake/server-core';
import { z } from 'zod';
import { groups } from '../shared.ts';

/** A hero may send enough to fill a group, and this many more. */
const RATE = { spareInvites: 2, perMs: 60_000 };
const MOST_WAITING = 4;
/** After a "no", that hero cannot ask again for this long. */
const DECLINED_MS = 5 * 60_000;

/** By the wall clock, so that neither a door nor a reload resets a limit. */
const limits = z.object({
  sentMs: z.array(z.number()).default(() => []),
  declined: z.array(z.object({ heroId: z.string(), atMs: z.number() })).default(() => []),
});

/**
 * The invites of one room. One ends when its guest leaves the room, so nobody joins a group from inside a room of their
 * own, where their new friends could not find them.
 */
export class Invites {
  private readonly limitsOf: (player: Player) => z.output<typeof limits>;
  /** What cancels the timer of each of a guest's invites, by inviter. */
  private readonly timersOf = perPlayer(() => new Map<string, () => void>());
  private readonly seconds: number;

  constructor(private readonly realm: Realm) {
    this.limitsOf = realm.keep('groups', limits);
    this.seconds = groups.configOf(realm.world).inviteSeconds;
  }

  /** Throws a Refusal if the inviter may not ask this guest now. Otherwise the try counts towards their rate. */
  allow(inviter: Player, guest: Player): void {
    refuseIfMuted(inviter);
    const [own, { name }, nowMs] = [this.limitsOf(inviter), guest.stored, Date.now()];
    if (this.has(guest, inviter.id)) throw new Refusal('You have invited {name} already.', { name });
    if (this.declinedBy(guest).some(({ heroId }) => heroId === inviter.id))
      throw new Refusal('{name} has declined your invite.', { name });
    if (this.timersOf(guest).size >= MOST_WAITING)
      throw new Refusal('{name} has too many invites. Try again later.', { name });
    own.sentMs = own.sentMs.filter((sentMs) => nowMs - sentMs < RATE.perMs);
    if (own.sentMs.length >= RATE.spareInvites + groups.configOf(this.realm.world).size)
      throw new Refusal('You are inviting too fast. Wait a moment.');
    own.sentMs.push(nowMs);
  }

  send(inviter: Player, guest: Player): void {
    this.end(guest, inviter.id);
    groups.ownOf(guest.own).invites.set(inviter.id, inviter.stored.name);
    this.timersOf(guest).set(
      inviter.id,
      this.realm.after(this.seconds, () => this.end(guest, inviter.id)),
    );
  }

  has(guest: Player, inviterId: string): boolean {
    return this.timersOf(guest).has(inviterId);
  }

  /** Whether an invite from this hero may still be waiting, here or in a room that they have come from. */
  mayBeOpen(inviter: Player): boolean {
    return this.limitsOf(inviter).sentMs.some((sentMs) => Date.now() - sentMs < 2000 * this.seconds);
  }

  decline(guest: Player, inviterId: string): void {
    if (!this.has(guest, inviterId)) return;
    this.end(guest, inviterId);
    this.limitsOf(guest).declined = [...this.declinedBy(guest), { heroId: inviterId, atMs: Date.now() }];
    const inviter = this.realm.players.get(inviterId);
    if (inviter)
      this.realm.notify(inviter, text('{name} has declined your invite.', { name: guest.stored.name }));
  }

  endAll(guest: Player): void {
    for (const inviterId of this.timersOf(guest).keys()) this.end(guest, inviterId);
    groups.ownOf(guest.own).invites.clear();
  }

  private end(guest: Player, inviterId: string): void {
    if (!this.has(guest, inviterId)) return;
    this.timersOf(guest).get(inviterId)?.();
    this.timersOf(guest).delete(inviterId);
    groups.ownOf(guest.own).invites.delete(inviterId);
  }

  private declinedBy(guest: Player) {
    return this.limitsOf(guest).declined.filter(({ atMs }) => Date.now() - atMs < DECLINED_MS);
  }
}
