import { Client, ErrorCode, MatchMakeError, ServerError } from '@colyseus/sdk';
import { Refusal, text } from '@tidewake/schema';
import {
  ROOM_NAME,
  closingReasonEvent,
  unpackText,
  type RoomState,
  type JoinOptions,
  type Seat,
} from '@tidewake/schema/internal';
import { fillEmptyMaps } from '../colyseus/empty-maps.ts';
import { hangUp } from '../colyseus/hang-up.ts';
import type { GameRoom } from '../room.ts';
import { Ending, endingFor, type EndReason } from './ending.ts';

const TIMEOUT_MS = 20_000;
const CUT_OFF = text('The connection to the server broke while joining. Try again.');
const ROOM_IS_SHUT = new Set<EndReason>(['no-room', 'full', 'denied']);

/** What the game's own sign-in gave the player. A function is asked again for each rejoin, and so can renew it. */
export type Token = string | (() => string | undefined | Promise<string | undefined>);

/**
 * Finds one connection its room, at first and after each drop. The room's state already holds the player's hero.
 * The SDK is given no schema, so it learns the game's own by reflection.
 */
export class Matchmaker {
  /** Both are of the main room that the hero was last in. */
  roomCode = '';
  isPrivateRoom = false;

  private readonly client: Client;
  private closingReason: string | undefined;
  /**
   * Each resume offers a new reconnection token, but the server keeps to the old one until it hears back.
   * After a resume that was cut short, either may be the one that works.
   */
  private acceptedToken = '';
  private offeredToken = '';

  private bearer: string | undefined;

  constructor(
    base: URL,
    private readonly cameByQuickPlay: boolean,
    private readonly token?: Token,
  ) {
    this.client = new Client(base.href, {
      fetchFn: (url, init) => {
        // The SDK's own way to send a token also puts it in the socket's URL, and so in every proxy's log.
        const headers = new Headers(init?.headers);
        if (this.bearer) headers.set('Authorization', `Bearer ${this.bearer}`);
        return fetch(url, { ...init, headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
      },
      // One fixed folder for the socket gives a proxy something to route by.
      urlBuilder: (url) => {
        if (url.protocol.startsWith('ws')) url.pathname = url.pathname.replace(/(\/[^/]+){2}$/, '/play$&');
        return url.href;
      },
    });
  }

  /** Asks for a new seat and takes it. `beforeEntering` is awaited between the two. */
  async join(body: JoinOptions, beforeEntering?: () => Promise<void>): Promise<GameRoom> {
    this.bearer = typeof this.token === 'function' ? await this.token() : this.token;
    const headers = { Accept: 'application/json', 'Content-Type': 'application/json' };
    // The SDK's joinOrCreate would drop what the answer says of the room.
    const asking = this.client.http.post(`/matchmake/joinOrCreate/${ROOM_NAME}`, { headers, body });
    return this.takeSeat(
      asking.then(async ({ data }) => {
        await beforeEntering?.();
        return data as Seat;
      }),
    );
  }

  /** Takes up the seat that the server holds after a drop or, if that is gone, joins afresh by the room's code. */
  async rejoin(options: JoinOptions): Promise<GameRoom> {
    for (const token of new Set([this.acceptedToken, this.offeredToken])) {
      try {
        const greeted = this.client.reconnect<RoomState>(token).then((room) => {
          this.acceptedToken = token;
          this.offeredToken = room.reconnectionToken;
          return room;
        });
        return await this.enter(greeted);
      } catch (error) {
        if (!isMatchmakingError(error)) throw error;
      }
    }
    const resuming = { ...options, resuming: true, create: false };
    return this.join({ ...resuming, room: this.roomCode }).catch((error: unknown) => {
      // One who asked for any room plays on in another. One who asked for this room is told.
      if (this.cameByQuickPlay && error instanceof Ending && ROOM_IS_SHUT.has(error.reason))
        return this.join({ ...resuming, room: undefined });
      throw error;
    });
  }

  /** Enters the room in which the server has reserved a seat. */
  takeSeat(reserving: Seat | Promise<Seat>): Promise<GameRoom> {
    const joining = Promise.resolve(reserving).then((seat) =>
      this.client.consumeSeatReservation<RoomState>(seat),
    );
    return this.enter(joining).then(
      async (room) => {
        const { roomCode, isPrivate } = await reserving;
        if (roomCode !== undefined) [this.roomCode, this.isPrivateRoom] = [roomCode, isPrivate];
        return room;
      },
      (error: unknown) => Promise.reject(explain(error)),
    );
  }

  /** The ending that the close of a room's socket stands for, if any. */
  endingFor(code: number, reason?: string): Ending | undefined {
    return endingFor(code, this.closingReason ?? reason);
  }

  private async enter(joining: Promise<GameRoom>): Promise<GameRoom> {
    const room = await arrive(joining);
    this.acceptedToken = this.offeredToken = room.reconnectionToken;
    this.closingReason = undefined;
    room.onMessage(closingReasonEvent.type, (packed: string) => (this.closingReason = packed));
    return room;
  }
}

const codeOf = (error: unknown): unknown => (error as { code?: unknown }).code;

/** The server answered, and the answer is that this room or seat cannot be had. */
const isMatchmakingError = (error: unknown): boolean =>
  [ErrorCode.MATCHMAKE_INVALID_ROOM_ID, ErrorCode.MATCHMAKE_EXPIRED, ErrorCode.MATCHMAKE_UNHANDLED].some(
    (code) => code === codeOf(error),
  );

/** Why a join failed, in words for the player. */
function explain(error: unknown): unknown {
  const code = codeOf(error);
  const { message } = error as Error;
  // Only an answer from the server has an HTTP status. For a broken link, the SDK's message is often empty.
  const answered = typeof code === 'number' && code >= 400 && code < 600 && message;
  const ending = endingFor(code, message);
  const isFromSdk = error instanceof MatchMakeError || error instanceof ServerError;
  if (ending || !(answered || isFromSdk)) return ending ?? error;
  // The status stays on the error, for a caller that waits out a 429 or a 503.
  return Object.assign(
    new Refusal(answered ? unpackText(message) : CUT_OFF, { cause: error }),
    answered ? { code } : {},
  );
}

function arrive(joining: Promise<GameRoom>): Promise<GameRoom> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<GameRoom>((resolve, reject) => {
    timer = setTimeout(() => {
      reject(new Refusal('The server took too long to answer.'));
      joining.then(hangUp, () => {});
    }, TIMEOUT_MS);

    joining.then((room) => {
      // The SDK's own retries cannot outlive a server restart, and start only after five seconds online.
      room.reconnection.enabled = false;
      room.onMessage('*', () => {});
      room.onLeave((code, reason) => reject(endingFor(code, reason) ?? new Refusal(CUT_OFF)));
      room.onStateChange(function awaitHero(state) {
        fillEmptyMaps(state);
        if (state.own.size === 0) return;
        room.onStateChange.remove(awaitHero);
        resolve(room);
      });
    }, reject);
  }).finally(() => clearTimeout(timer));
}
