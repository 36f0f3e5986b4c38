import type { Client } from '@colyseus/core';
import { Refusal, text } from '@tidewake/schema';
import { departureEvent, listeningRequest, seatEvent, type Seat } from '@tidewake/schema/internal';
import { NoRoom, RoomFull } from './refusals.ts';
import type { EnginePlayer } from '../realm/player.ts';
import type { EngineRealm } from '../realm/realm.ts';
import { spotOf, type RoomAddress, type Spot, type Travel, type Trip } from '../realm/travel.ts';
import type { Admitted } from './admitted.ts';
import type { Snapshot } from './snapshot.ts';

/** A client closes the old connection itself, once its open requests are answered. */
const LINGER_SECONDS = 5;
/** The longest that a trip waits for a client which has only just connected. */
const GREETING_SECONDS = 3;

/** Finds and opens rooms, in any process. Each method rejects with a Refusal. */
export interface RoomFinder {
  reserve(room: RoomAddress, admitted: Admitted, how: { isReturning: boolean }): Promise<Seat>;
  createPrivate(): Promise<string>;
}

/** What a departure needs of the roster. */
interface Exit {
  /** How the hero's present connection was let in. */
  admissionOf(player: EnginePlayer): Admitted;
  /** For a hero whose link is down: when they log out, by the wall clock, unless they come back. */
  heldUntilMs(player: EnginePlayer): number | undefined;
  /** Takes the hero out of the room, and resolves once they are saved as `edit` leaves them. */
  depart(player: EnginePlayer, edit: (snapshot: Snapshot) => void): Promise<void>;
}

/**
 * Sends heroes to other rooms. A hero plays on here until a seat is reserved for them there. They are then taken out and
 * saved at the far end, and only after that is their client given the seat. That save is the one step that decides:
 * after any crash or drop, a rejoin goes where it says, and a client that ignores its seat cannot undo it.
 */
export class Departures implements Travel {
  private readonly pending = new Map<EnginePlayer, Promise<boolean>>();
  private readonly notListening = new WeakSet<Client>();

  constructor(
    private readonly realm: EngineRealm,
    private readonly rooms: RoomFinder,
    private readonly exit: Exit,
  ) {
    realm.answer(listeningRequest, ({ client }) => client && this.notListening.delete(client));
  }

  /** Call with each new socket. A feature may send a hero on as they join, before their client has seen them. */
  greet(client: Client): void {
    this.notListening.add(client);
    this.realm.after(GREETING_SECONDS, () => this.notListening.delete(client));
  }

  createPrivateRoom(): Promise<string> {
    return this.rooms.createPrivate();
  }

  settled(): Promise<unknown> {
    return Promise.allSettled(this.pending.values());
  }

  of(player: EnginePlayer): Promise<boolean> | undefined {
    return this.pending.get(player);
  }

  begin(player: EnginePlayer, trip: Trip): Promise<boolean> {
    if (!this.isHere(player) || this.pending.has(player)) return Promise.resolve(false);
    const from = spotOf(this.realm, player);
    // From a timer, since the caller may be inside a transaction, and a trip waits for writes of its own.
    const going = new Promise<boolean>((resolve) =>
      this.realm.after(0, () => resolve(this.go(player, trip, from))),
    ).finally(() => this.pending.delete(player));
    this.pending.set(player, going);
    return going;
  }

  private isHere(player: EnginePlayer): boolean {
    return this.realm.players.get(player.id) === player && !this.realm.closing;
  }

  private async go(player: EnginePlayer, trip: Trip, from: Spot): Promise<boolean> {
    while (this.isHere(player)) {
      const { stored, client } = player;
      while (client && this.notListening.has(client)) await this.realm.nextPatch();
      const booking = await this.reserve(player, trip).catch((error: unknown) => ({ error }));
      // Another tab has taken the hero over in this room meanwhile, and needs a seat of its own.
      if (player.stored !== stored || !this.isHere(player)) continue;
      if ('error' in booking) this.explain(player, booking.error);
      else await this.depart(player, trip, from, booking);
      return !('error' in booking);
    }
    return false;
  }

  private async reserve(player: EnginePlayer, trip: Trip): Promise<{ room: RoomAddress; seat: Seat }> {
    const admitted = {
      ...this.exit.admissionOf(player),
      heroId: player.id,
      resuming: true,
      lostRoomCode: undefined,
    };
    const room = await trip.room;
    // While the database is away, no room could take the hero in, so they had better play on here.
    await player.stored.write(async () => {});
    const isReturning = room.key === player.kindRoom?.home.code;
    return { room, seat: await this.rooms.reserve(room, admitted, { isReturning }) };
  }

  private async depart(
    player: EnginePlayer,
    { spot, snapReason, isAtSpawn, onDepart }: Trip,
    from: Spot,
    { room: { kind, key }, seat }: { room: RoomAddress; seat: Seat },
  ): Promise<void> {
    const { client } = player;
    const { code, isPrivate } = this.realm.room;
    const { home, entrance } = player.kindRoom ?? { home: { code: code!, isPrivate }, entrance: from };
    onDepart?.();
    const saving = this.exit.depart(player, ({ place, playState }) => {
      // A spot with no ride must clear the old one.
      Object.assign(place, spot, { ride: spot.ride });
      playState.kindRoom = kind === undefined ? undefined : { kind, key, home, entrance };
      playState.arrival = { code: kind === undefined ? key : undefined, snapReason, isAtSpawn };
      // No room holds a dropped hero from here on, so the save has to say when their time is up.
      if (!client) playState.resumeByMs = this.exit.heldUntilMs(player);
    });
    client?.send(departureEvent.type, {});
    await saving;
    client?.send(seatEvent.type, seat);
    this.realm.after(LINGER_SECONDS, () => client?.leave());
  }

  private explain(player: EnginePlayer, error: unknown): void {
    if (!(error instanceof Refusal)) this.realm.services.faults.report(undefined, error);
    this.realm.notify(
      player,
      error instanceof RoomFull
        ? text('You cannot go there: that room is full.')
        : error instanceof NoRoom
          ? error.text
          : text('You cannot go there right now. Try again in a moment.'),
    );
  }
}
