import { matchMaker, type IRoomCache } from '@colyseus/core';
import { EMPTY_ROOM_SECONDS, ROOM_NAME, type Seat } from '@tidewake/schema/internal';
import pLimit from 'p-limit';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { GameRoom } from '../room/game-room.ts';
import type { SeatAnswer, Way } from '../room/gate.ts';
import type { Admitted } from '../roster/admitted.ts';
import { Unavailable } from '../storage/index.ts';
import { insertRoom, readRoom, type RoomRecord, type StoredRoom } from '../storage/rooms.ts';
import type { Leases, NotOpened, Opening } from '../room/leases.ts';
import { newRoomCode } from '../room/new-code.ts';
import { createOpeningTurns } from './opening-turns.ts';
import { Busy, NoRoom, RoomFull, TooManyRooms, TurnedAway } from '../roster/refusals.ts';

/** Longer than a dead process's lease, and shorter than a client waits. */
const WAIT_MS = 12_000;
const LOOK_AGAIN_MS = 100;
/** A room that is opening is listed within this time. After it, Redis may have lost the listing. */
const LISTED_WITHIN_MS = 500;
/** Other joins can fill a new room before its opener has a seat. */
const OPENINGS_TRIED = 5;
/** An empty room stays open for a while, so a hero who keeps changing groups leaves a trail of them. */
const KIND_ROOMS_FOR_ONE_HERO = { points: 10, duration: EMPTY_ROOM_SECONDS };

/** Finds a player a seat in any process, and opens a room if need be. Each method rejects with a Refusal. */
export class Seating {
  // Otherwise each join of a burst would open a room of its own.
  readonly #oneAtATime = pLimit(1);
  readonly #openingTurn = createOpeningTurns();
  readonly #openings = new Map<string, Promise<unknown>>();
  readonly #kindRoomsOpened = new RateLimiterMemory(KIND_ROOMS_FOR_ONE_HERO);

  constructor(
    private readonly leases: Leases,
    private readonly hasRedis: boolean,
  ) {}

  /** In a public room. It opens one if none has a seat for this player. */
  async quickPlay(admitted: Admitted): Promise<Seat> {
    const first: IRoomCache | undefined = await matchMaker.findOneRoomAvailable(ROOM_NAME, {});
    const seat = first && (await tryQuickPlay(first, admitted));
    return seat ?? this.#oneAtATime(() => this.#searchOrOpen(admitted));
  }

  async inNewPrivateRoom(admitted: Admitted): Promise<Seat> {
    return seatFrom(await ask(await this.#open({ isPrivate: true }), admitted, 'code'));
  }

  /** Stores a private room and gives its code. The first seat that is asked for opens it. */
  async createPrivate(): Promise<string> {
    const record = { key: newRoomCode(), kind: undefined, isPrivate: true };
    const isFree = await this.leases.query((transaction) => insertRoom(transaction, record));
    return isFree ? record.key : this.createPrivate();
  }

  /** @param beforeOpening is awaited if it is this join that opens the room, and may refuse */
  byCode(room: StoredRoom, admitted: Admitted, beforeOpening: () => Promise<void>): Promise<Seat> {
    return this.#seatIn(room, room, admitted, 'code', beforeOpening);
  }

  /**
   * For a hero whom the server sends. A room of a kind is made if its key is new.
   * One who `isReturning` gets in though the room is full.
   */
  async reserve(
    { key, kind }: { key: string; kind?: string | undefined },
    admitted: Admitted,
    { isReturning = false } = {},
  ): Promise<Seat> {
    const stored = await this.#read(key);
    if (!stored && kind === undefined) throw new NoRoom();
    const record = stored ?? { key, kind, isPrivate: true };
    return this.#seatIn(record, stored, admitted, isReturning ? 'return' : 'travel', async () => {
      // The server's own machine has no address, and is exempt.
      if (kind === undefined || admitted.addressHash === undefined) return;
      await this.#kindRoomsOpened.consume(admitted.keyHash).catch(() => Promise.reject(new TooManyRooms()));
    });
  }

  async #searchOrOpen(admitted: Admitted): Promise<Seat> {
    const listed = await matchMaker.query({ name: ROOM_NAME, locked: false, private: false });
    const open = listed.filter(({ clients, maxClients }) => clients < maxClients);
    for (const room of open) {
      const seat = await tryQuickPlay(room, admitted);
      if (seat) return seat;
    }
    // joinOrCreate agrees with other processes on one new room, but would offer again any that has just refused.
    if (listed.length === 0) {
      const reserved = await matchMaker.joinOrCreate(ROOM_NAME, admitted).catch(explainNotOpened);
      const { key } = await matchMaker.remoteRoomCall<GameRoom, 'record'>(reserved.roomId, 'record');
      return { ...reserved, roomCode: key, isPrivate: false };
    }
    for (let tried = 0; tried < OPENINGS_TRIED; tried++) {
      const seat = await tryQuickPlay(await this.#open({}), admitted);
      if (seat) return seat;
    }
    throw new Busy();
  }

  /** Waits out a room that is opening or closing, and the lease of a process that has died. */
  async #seatIn(
    record: RoomRecord,
    firstRead: StoredRoom | undefined,
    admitted: Admitted,
    way: Way,
    beforeOpening?: () => Promise<void>,
  ): Promise<Seat> {
    const startMs = performance.now();
    for (let stored = firstRead; ; stored = await this.#read(record.key)) {
      const waitedMs = performance.now() - startMs;
      const isLeased = stored !== undefined && this.leases.isInForce(stored);
      if (stored?.host) {
        const { roomId } = stored.host;
        const listing = await listingOf(roomId);
        const mayBeUnlisted = this.hasRedis && isLeased && waitedMs > LISTED_WITHIN_MS;
        const answer = (listing || mayBeUnlisted) && (await ask(listing ?? { roomId }, admitted, way));
        if (answer && answer.is !== 'gone') return seatFrom(answer);
      }
      if (waitedMs > WAIT_MS) throw new Busy();
      if (isLeased) await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
      else await this.#openOnce(record, beforeOpening);
    }
  }

  /** Resolves too if another process was first. */
  async #openOnce({ key, kind, isPrivate }: RoomRecord, beforeOpening?: () => Promise<void>): Promise<void> {
    if (!this.#openings.has(key)) await beforeOpening?.();
    const opening =
      this.#openings.get(key) ??
      this.#open({ key, kind, isPrivate }).finally(() => this.#openings.delete(key));
    this.#openings.set(key, opening);
    await opening.catch((error: unknown) => {
      if (!isNotOpened(error, 'taken')) throw error;
    });
  }

  async #open(opening: Opening): Promise<IRoomCache> {
    await this.#openingTurn();
    // A look-up fails once Redis is known to be away, whereas an opening would wait for its return.
    if (this.hasRedis) await listingOf('');
    return matchMaker.createRoom(ROOM_NAME, { opening }).catch(explainNotOpened);
  }

  #read(key: string): Promise<StoredRoom | undefined> {
    return this.leases.query((transaction) => readRoom(transaction, key));
  }
}

async function listingOf(roomId: string): Promise<IRoomCache | undefined> {
  try {
    return await matchMaker.getRoomById(roomId);
  } catch {
    throw new Busy();
  }
}

async function ask(
  { roomId, processId }: { roomId: string; processId?: string },
  admitted: Admitted,
  way: Way,
): Promise<SeatAnswer> {
  try {
    return await matchMaker.remoteRoomCall<GameRoom, 'requestSeat'>(roomId, 'requestSeat', [admitted, way]);
  } catch {
    // The error quotes the request, so it is neither logged nor shown. The check unlists a dead process's rooms.
    if (processId && processId !== matchMaker.processId) await matchMaker.healthCheckProcessId(processId);
    return { is: 'gone' };
  }
}

/** Undefined if another room is worth trying. */
async function tryQuickPlay(room: IRoomCache, admitted: Admitted): Promise<Seat | undefined> {
  const answer = await ask(room, admitted, 'quickPlay');
  // A player whom an empty room refuses would be refused by each new one too.
  const isFinal = answer.is === 'seated' || (answer.is === 'refused' && answer.isEmpty);
  return isFinal ? seatFrom(answer) : undefined;
}

function seatFrom(answer: SeatAnswer): Seat {
  if (answer.is === 'seated') return answer.seat;
  if (answer.is === 'refused') throw new TurnedAway('denied', answer.reason);
  throw answer.is === 'full' ? new RoomFull() : new Busy();
}

const isNotOpened = (error: unknown, why: NotOpened): boolean =>
  error instanceof Error && error.message === why;

function explainNotOpened(error: unknown): never {
  if (isNotOpened(error, 'database')) throw new Unavailable();
  if (isNotOpened(error, 'limit')) throw new TooManyRooms();
  throw error;
}
