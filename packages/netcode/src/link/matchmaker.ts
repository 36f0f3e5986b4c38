import { Client, ErrorCode, MatchMakeError } from '@colyseus/sdk';
import { Refusal, text } from '@tidewake/schema';
import { ROOM_NAME, unpackText, type RoomState, type JoinOptions } from '@tidewake/schema/internal';
import { fillEmptyMaps } from '../colyseus/empty-maps.ts';
import { hangUp } from '../colyseus/hang-up.ts';
import type { GameRoom } from '../room.ts';
import { endingFor } from './ending.ts';

const TIMEOUT_MS = 20_000;
const CUT_OFF = text('The connection to the server broke while joining. Try again.');

/** What the game's own sign-in gave the player. A function is asked again for each rejoin, and so can renew it. */
export type Token = string | (() => string | undefined | Promise<string | undefined>);

/**
 * Finds one connection its room, at first and after each drop. The room's state already holds the player's hero.
 * The SDK is given no schema, so it learns the game's own by reflection.
 */
export class Matchmaker {
  private readonly client: Client;
  /**
   * Each resume offers a new reconnection token, but the server keeps to the old one until it hears back.
   * After a resume that was cut short, either may be the one that works.
   */
  private acceptedToken = '';
  private offeredToken = '';

  private bearer: string | undefined;

  constructor(
    base: URL,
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

  /** Joins that room if it is still there and has a free seat, and otherwise any. */
  async join(options: JoinOptions, roomId?: string): Promise<GameRoom> {
    // It comes from a link, and goes into the path of a request.
    if (roomId && !/^[\w-]{1,64}$/.test(roomId)) return this.join(options);
    this.bearer = typeof this.token === 'function' ? await this.token() : this.token;
    try {
      return await this.enter(
        roomId
          ? this.client.joinById<RoomState>(roomId, options)
          : this.client.joinOrCreate<RoomState>(ROOM_NAME, options),
      );
    } catch (error) {
      if (roomId && isMatchmakingError(error)) return this.join(options);
      throw explain(error);
    }
  }

  /** Takes up the seat that the server holds after a drop or, if that is gone, joins afresh. */
  async rejoin(options: JoinOptions, roomId: string): Promise<GameRoom> {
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
    return this.join({ ...options, resuming: true, create: false }, roomId);
  }

  private async enter(joining: Promise<GameRoom>): Promise<GameRoom> {
    const room = await arrive(joining);
    this.acceptedToken = this.offeredToken = room.reconnectionToken;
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
  if (ending || !(answered || error instanceof MatchMakeError)) return ending ?? error;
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
