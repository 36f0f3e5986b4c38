import { CloseCode, type Room } from '@colyseus/core';
import { Refusal, text, type Text } from '@tidewake/schema';
import { CLOSE_CODES, closingReasonEvent, packText, type Seat } from '@tidewake/schema/internal';
import { Seats, cancelReservations } from '../colyseus/index.ts';
import { TurnedAway, seatErrorFor } from '../roster/refusals.ts';
import type { EngineRealm } from '../realm/realm.ts';
import { sendEveryoneHome } from '../realm/send-to-room.ts';
import type { Admitted } from '../roster/admitted.ts';
import type { RoomRecord } from '../storage/rooms.ts';
import type { JoinRequest, RoomAccess } from '../realm/room-access.ts';
import { seatsForOneAddress } from './seats.ts';

/** How a player comes. The server sends those who `travel`, and those who `return` to the room that they travelled from. */
export type Way = JoinRequest['by'] | 'travel' | 'return';

/** It may pass through Redis. */
export type SeatAnswer =
  | { is: 'seated'; seat: Seat }
  | { is: 'refused'; reason: Text | string; isEmpty: boolean }
  | { is: 'full' | 'gone' };

/** Colyseus's own matchmaking, which is quick play, gives no `way`. */
export type SeatHolder = Admitted & { way?: Way };

/** A hero who is in the room keeps a seat while they ask for the next, and a reload or two may be cut short. */
const MOST_SEATS_FOR_ONE_HERO = 4;
const TICKETS_REMEMBERED = 1000;

/** Decides who has a seat in one room. It does so in the room itself, since a listing in Redis can be out of date. */
export class Gate implements RoomAccess {
  readonly code: string | undefined;
  readonly isPrivate: boolean;
  isLocked = false;

  readonly #seats: Seats<SeatHolder>;
  /** Of the latest connections that were let in. */
  readonly #tickets = new Set<string>();
  #hasGivenSeat = false;

  constructor(
    private readonly room: Room,
    private readonly realm: EngineRealm,
    { key, kind, isPrivate }: RoomRecord,
  ) {
    this.code = kind === undefined ? key : undefined;
    this.isPrivate = isPrivate;
    this.#seats = new Seats(room, (holder) => !realm.closing && this.#hasSeatFor(holder, 'quickPlay'));
    void room.setPrivate(isPrivate);
  }

  lock(): void {
    if (this.isLocked) return;
    this.isLocked = true;
    // A room that locks as it opens has no id in its listing yet.
    this.realm.after(0, () => this.isLocked && this.room.lock());
  }

  unlock(): void {
    if (!this.isLocked) return;
    this.isLocked = false;
    this.realm.after(0, () => !this.isLocked && !this.realm.closing && this.room.unlock());
  }

  close(reason: Text | string = text('The room has closed.')): void {
    // A close frame is too short for a reason.
    const closingReason = packText(text(reason));
    this.realm.after(0, async () => {
      await this.realm.travel.settled();
      if (this.code === undefined) await sendEveryoneHome(this.realm, reason);
      this.realm.closingReason = closingReason;
      this.room.broadcast(closingReasonEvent.type, closingReason);
      this.disconnect(CLOSE_CODES.closed);
    });
  }

  /** Saves every hero, and closes the room. With the default close code, its clients join again by the room's code. */
  disconnect(closeCode: number = CloseCode.SERVER_SHUTDOWN): void {
    this.realm.closing = true;
    cancelReservations(this.room);
    void this.room.disconnect(closeCode);
  }

  async requestSeat(admitted: Admitted, way: Way): Promise<SeatAnswer> {
    if (this.realm.closing || this.#seats.isClosing) return { is: 'gone' };
    const holder = { ...admitted, way };
    const pastCapacity = way === 'return' || (way !== 'quickPlay' && this.#fitsAsHero(admitted));
    if (!pastCapacity && !this.#hasSeatFor(admitted, way)) return { is: 'full' };
    const reason = this.#reasonToRefuse(holder);
    if (reason) return { is: 'refused', reason, isEmpty: this.#seats.holders().length === 0 };

    const reserved = await this.#seats.reserve(holder, { pastCapacity });
    if (!reserved) return { is: 'full' };
    return { is: 'seated', seat: { ...reserved, roomCode: this.code, isPrivate: this.isPrivate } };
  }

  /** For a player who comes to take their seat, before their hero is claimed. Throws a ServerError to turn them away. */
  letIn(holder: SeatHolder): Admitted {
    const reason = this.#reasonToRefuse(holder);
    if (reason) throw seatErrorFor(new TurnedAway('denied', reason));
    this.#tickets.add(holder.ticket);
    if (this.#tickets.size > TICKETS_REMEMBERED) this.#tickets.delete(this.#tickets.values().next().value!);
    return { ...holder, roomCode: this.code ?? holder.roomCode };
  }

  /** Whether the room is open to this way in, and the address has not had its share. Colyseus checks the capacity. */
  #hasSeatFor({ addressHash }: Admitted, way: Way): boolean {
    // The player for whom a room was opened gets in, though it has locked at once.
    if (way === 'quickPlay' && (this.isPrivate || (this.isLocked && this.#hasGivenSeat))) return false;
    this.#hasGivenSeat = true;
    if (this.isPrivate || addressHash === undefined) return true;
    const held = this.#seats.holders().filter((holder) => holder.addressHash === addressHash);
    return held.length < seatsForOneAddress(this.room.maxClients);
  }

  #isHere({ heroId }: Admitted): boolean {
    return heroId !== undefined && this.realm.players.has(heroId);
  }

  /** Colyseus counts seats, but a hero who reloads has two for a moment. That keeps neither them nor a friend out. */
  #fitsAsHero(admitted: Admitted): boolean {
    const keys = this.#seats.holders().map(({ keyHash }) => keyHash);
    if (keys.filter((key) => key === admitted.keyHash).length >= MOST_SEATS_FOR_ONE_HERO) return false;
    if (this.#isHere(admitted)) return true;
    return this.isPrivate && new Set(keys).add(admitted.keyHash).size <= this.room.maxClients;
  }

  #reasonToRefuse(holder: SeatHolder): Text | string | undefined {
    const { heroId, name, way: by = 'quickPlay', resuming, ticket } = holder;
    if (by === 'travel' || by === 'return') return undefined;
    if (this.#isHere(holder) || (resuming && this.#tickets.has(ticket))) return undefined;
    const { faults } = this.realm.services;
    for (const { feature, run } of this.realm.systems.hooksNamed('refuseJoin')) {
      const reason = faults.run(feature, () => {
        try {
          return run({ heroId, name, by });
        } catch (error) {
          // Elsewhere a feature refuses by throwing, so this must not let the player in.
          if (error instanceof Refusal) return error.text;
          throw error;
        }
      });
      if (reason) return reason;
    }
    return undefined;
  }
}
