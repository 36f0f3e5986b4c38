import { RoomInternalState, generateId, matchMaker, type Room } from '@colyseus/core';

type Reservation = ReturnType<typeof matchMaker.buildSeatReservation>;
type ReserveSeat = (sessionId: string, options: unknown, ...rest: unknown[]) => Promise<boolean>;

/**
 * One room's seats, whether reserved, taken or held for a reconnection. Colyseus has no hook at the moment when a seat
 * is reserved, and a check made any earlier would be outrun by a burst of joins.
 */
export class Seats<Options> {
  readonly #reserveSeat: ReserveSeat;
  readonly #holders = new Map<string, Options>();

  /** @param allowsMatchmaking is asked about each seat that Colyseus's own matchmaking would reserve */
  constructor(
    private readonly room: Room,
    allowsMatchmaking: (options: Options) => boolean,
  ) {
    this.#reserveSeat = (room['_reserveSeat'] as ReserveSeat).bind(room);
    const reserveIfAllowed: ReserveSeat = (sessionId, options, ...rest) => {
      // A seat that is being held comes with `true` for its options, and keeps the holder that it had.
      if (options !== true) {
        if (!allowsMatchmaking(options as Options)) return Promise.resolve(false);
        this.#holders.set(sessionId, options as Options);
      }
      return this.#reserveSeat(sessionId, options, ...rest);
    };
    room['_reserveSeat'] = reserveIfAllowed;
  }

  /** To Colyseus, a room that is closing is just a full one. */
  get isClosing(): boolean {
    return this.room['_internalState'] === RoomInternalState.DISPOSING;
  }

  /** The options that each seat was asked for with. */
  holders(): Options[] {
    const connected = new Set(this.room.clients.map(({ sessionId }) => sessionId));
    for (const id of this.#holders.keys())
      if (!(id in this.room['_reservedSeats']) && !connected.has(id)) this.#holders.delete(id);
    return [...this.#holders.values()];
  }

  /** Undefined if the room is full. The seat counts from this call on, so a check made just before it holds. */
  async reserve(options: Options, { pastCapacity = false } = {}): Promise<Reservation | undefined> {
    const { room } = this;
    const sessionId = generateId();
    if (pastCapacity) {
      // Colyseus asks first whether to refuse, and then whether to lock. Only the first answer is changed.
      room.hasReachedMaxClients = () => !Reflect.deleteProperty(room, 'hasReachedMaxClients');
    }
    this.#holders.set(sessionId, options);
    if (!(await this.#reserveSeat(sessionId, options))) return undefined;
    return matchMaker.buildSeatReservation(room['_listing'], sessionId);
  }
}
