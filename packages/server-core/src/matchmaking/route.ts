import { ErrorCode, ServerError, matchMaker } from '@colyseus/core';
import { translatable } from '@tidewake/schema';
import { ROOM_NAME, type JoinOptions } from '@tidewake/schema/internal';
import express, { type ErrorRequestHandler, type Request, type Router } from 'express';
import type { ServerOptions } from '../cli/index.ts';
import { isAllowedOrigin, sourceOf } from '../http/index.ts';
import type { Advise } from '../observe/index.ts';
import type { Admit } from './admission.ts';
import type { ChooseRoom } from './choose-room.ts';
import { createProxyAdvice } from './proxy-advice.ts';

const MAX_JOIN_BYTES = 4096;

/**
 * Stands in for the library's route, which takes a body of any size from a page of any origin. A room's code comes in
 * the body, since proxies log paths.
 */
export function matchmakingRoute(
  options: ServerOptions,
  admit: Admit,
  chooseRoom: ChooseRoom,
  advise: Advise,
): Router {
  const adviseOnProxies = createProxyAdvice(options, advise);

  async function seatFor(request: Request): ReturnType<ChooseRoom> {
    const source = sourceOf(request, options);
    if (source.hasUntrustedProxy) {
      advise(
        'A join came through a proxy, so its players count as one address. If the proxy is yours, add --trust-proxy',
      );
    }
    const token = /^Bearer (.+)/i.exec(request.headers.authorization ?? '')?.[1];
    const admitted = await admit(request.body, source, token);
    adviseOnProxies(admitted, source);
    // Only after admission, which has checked the body, so that nobody learns of a code without signing in.
    return chooseRoom(admitted, (request.body as JoinOptions).room, source);
  }

  return express
    .Router()
    .use(
      (request, response, next) => {
        if (!isAllowedOrigin(request, options)) {
          throw new ServerError(
            403,
            `Pages from ${request.headers.origin} need --allow-origin on the server.`,
          );
        }
        response.vary('Origin').set({
          'Access-Control-Allow-Origin': request.headers.origin ?? '*',
          // The SDK asks with credentials, though the game uses none.
          'Access-Control-Allow-Credentials': 'true',
          'Access-Control-Allow-Headers': 'Content-Type, Authorization',
        });
        if (request.method === 'POST' && matchMaker.state !== matchMaker.MatchMakerState.READY)
          throw new ServerError(503, translatable('The server is restarting.'));
        next();
      },
      express.json({ limit: MAX_JOIN_BYTES }),
    )
    .post(`/joinOrCreate/${ROOM_NAME}`, async (request, response) => {
      response.json(await seatFor(request));
    })
    .post('/joinById/:room', () => {
      // A room's id shows in socket URLs, so it is no way in.
      throw new ServerError(ErrorCode.MATCHMAKE_INVALID_ROOM_ID, 'A room is joined by its code, not its id.');
    })
    .post('/reconnect/:room', async (request, response) => {
      response.json(await matchMaker.reconnect(request.params.room, request.body));
    })
    .use(answerError);
}

const answerError: ErrorRequestHandler = (
  error: Error & { status?: number; code?: unknown },
  _request,
  response,
  _next,
) => {
  const status = error.status ?? Number(error.code ?? ErrorCode.MATCHMAKE_UNHANDLED);
  response.status(status >= 400 && status < 600 ? status : 500).json({ error: error.message });
};
