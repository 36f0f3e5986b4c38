import { ServerError, matchMaker } from '@colyseus/core';
import type { ServerOptions } from '../cli/index.ts';
import { withinSeconds } from '../faults/index.ts';
import { reasonOf, type Log } from '../observe/index.ts';
import { Unavailable, type Storage, type Transaction } from '../storage/index.ts';
import {
  insertRoom,
  markRoomClosed,
  markRoomsSeen,
  readRoom,
  replaceHost,
  type RoomHost,
  type RoomRecord,
  type StoredRoom,
} from '../storage/rooms.ts';
import { newRoomCode } from './new-code.ts';

/** A room whose process has not renewed it for this long may be opened by another. */
const LEASE_MS = 6000;
/** No other process can have a SQLite file, so there a renewal only keeps the code from being forgotten. */
const RENEW_MS = { shared: 2000, alone: 3_600_000 };
const RELEASE_SECONDS = 1;
/** Of `--max-rooms`: the most that are private, that are of a kind, and that are either. The rest are quick play's. */
const SHARES = { private: 1 / 2, ofKind: 5 / 8, unlisted: 3 / 4 };
const SERVICE_UNAVAILABLE = 503;

/** The room to open. With no key, it is a new main room, and is given a code. */
export type Opening = Partial<RoomRecord>;

/** Why a room did not open. It is sent as an error's message, since nothing else of an error passes between processes. */
export type NotOpened = 'taken' | 'limit' | 'database';

interface Lease {
  opening: Opening;
  /** Undefined until the database has agreed. */
  key?: string;
  onLost: () => void;
}

/**
 * The rooms that this process has open. The database says which process has each key, so that one key is never two
 * rooms, whatever Redis has lost.
 */
export class Leases {
  readonly #byRoomId = new Map<string, Lease>();
  readonly #isShared: boolean;
  readonly #timer: NodeJS.Timeout;
  #isRenewing = false;

  constructor(
    private readonly storage: Storage,
    private readonly log: Log,
    private readonly options: Pick<ServerOptions, 'database' | 'maxRooms'>,
  ) {
    this.#isShared = options.database.includes('://');
    this.#timer = setInterval(
      () => void this.#renew(),
      this.#isShared ? RENEW_MS.shared : RENEW_MS.alone,
    ).unref();
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  /** Whether a room may still be open, or be opening or closing. */
  isInForce({ host, seenMs }: StoredRoom): boolean {
    if (!host) return false;
    if (host.processId === matchMaker.processId) return this.#byRoomId.has(host.roomId);
    return this.#isShared && Math.abs(Date.now() - seenMs) < LEASE_MS;
  }

  /**
   * Makes a Colyseus room the only one with its key. Rejects with a ServerError whose message is a `NotOpened`.
   * @param onLost hears that this process was cut off for so long that another has opened the room
   */
  async acquire(roomId: string, opening: Opening, onLost: () => void): Promise<RoomRecord> {
    if (!this.#hasSpaceFor(opening)) throw notOpened('limit');
    const lease: Lease = { opening, onLost };
    this.#byRoomId.set(roomId, lease);
    const host = { roomId, processId: matchMaker.processId };
    const record = await this.query((transaction) => this.#take(transaction, opening, host)).catch(
      () => 'database' as const,
    );
    if (typeof record === 'string') {
      this.#byRoomId.delete(roomId);
      throw notOpened(record);
    }
    lease.key = record.key;
    return record;
  }

  /** Never rejects: a lease that is not given back runs out. */
  async release(roomId: string): Promise<void> {
    const key = this.#byRoomId.get(roomId)?.key;
    this.#byRoomId.delete(roomId);
    if (key === undefined || !this.#isShared) return;
    const closing = this.storage.transaction((transaction) => markRoomClosed(transaction, key, roomId));
    await withinSeconds(RELEASE_SECONDS, 'Closing a room', closing).catch(() => {});
  }

  /** A transaction for a join. Rejects with Unavailable. */
  query<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    return this.storage.transaction(work).catch((error: unknown) => {
      this.log.error({ reason: reasonOf(error) }, 'A room could not be looked up or stored');
      throw new Unavailable();
    });
  }

  #hasSpaceFor({ isPrivate, kind }: Opening): boolean {
    const { maxRooms } = this.options;
    const open = Array.from(this.#byRoomId.values(), ({ opening }) => opening);
    const unlisted = open.filter((each) => each.isPrivate);
    const privates = unlisted.filter((each) => each.kind === undefined);
    if (open.length >= maxRooms) return false;
    if (!isPrivate) return true;
    if (unlisted.length + 1 > maxRooms * SHARES.unlisted) return false;
    return kind === undefined
      ? privates.length + 1 <= maxRooms * SHARES.private
      : unlisted.length - privates.length + 1 <= maxRooms * SHARES.ofKind;
  }

  async #take(transaction: Transaction, opening: Opening, host: RoomHost): Promise<RoomRecord | 'taken'> {
    const { key = newRoomCode(), kind, isPrivate = false } = opening;
    if (await insertRoom(transaction, { key, kind, isPrivate }, host)) return { key, kind, isPrivate };
    if (opening.key === undefined) return this.#take(transaction, opening, host);

    const stored = await readRoom(transaction, key);
    if (!stored || this.isInForce(stored) || !(await replaceHost(transaction, stored, host))) return 'taken';
    return { key, kind: stored.kind, isPrivate: stored.isPrivate };
  }

  async #renew(): Promise<void> {
    const leases = [...this.#byRoomId].filter(([, { key }]) => key !== undefined);
    if (this.#isRenewing || leases.length === 0) return;
    this.#isRenewing = true;
    try {
      const keys = leases.map(([, { key }]) => key!);
      const kept = await this.storage.transaction((transaction) =>
        markRoomsSeen(transaction, keys, matchMaker.processId),
      );
      for (const [roomId, { onLost }] of leases) {
        if (kept.has(roomId) || !this.#byRoomId.has(roomId)) continue;
        this.log.warn({ room: roomId }, 'Another process has opened this room, so its players move there');
        onLost();
      }
    } catch (error) {
      // The saving of positions already reports an outage.
      this.log.debug({ reason: reasonOf(error) }, 'The open rooms could not be renewed');
    } finally {
      this.#isRenewing = false;
    }
  }
}

const notOpened = (why: NotOpened) => new ServerError(SERVICE_UNAVAILABLE, why);
