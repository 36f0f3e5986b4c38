import { ErrorCode, ServerError, matchMaker } from '@colyseus/core';
import { translatable } from '@tidewake/schema';
import { ROOM_NAME } from '@tidewake/schema/internal';
import express, { type ErrorRequestHandler, type Request, type Router } from 'express';
import type { ServerOptions } from '../cli/index.ts';
import { isAllowedOrigin, sourceOf } from '../http/index.ts';
import type { Advise } from '../observe/index.ts';
import type { Admit } from './admission.ts';
import { createProxyAdvice } from './proxy-advice.ts';
import { createSeating } from './seating.ts';

const MAX_JOIN_BYTES = 4096;

/**
 * Stands in for the library's route, which takes a body of any size from a page of any origin. It has no `create`, so
 * a room opens only when the others have no seat.
 */
export function matchmakingRoute(options: ServerOptions, admit: Admit, advise: Advise): Router {
  const seating = createSeating();
  const adviseOnProxies = createProxyAdvice(options, advise);

  async function admitFrom(request: Request): ReturnType<Admit> {
    const source = sourceOf(request, options);
    if (source.hasUntrustedProxy) {
      advise(
        'A join came through a proxy, so its players count as one address. If the proxy is yours, add --trust-proxy',
      );
    }
    const token = /^Bearer (.+)/i.exec(request.headers.authorization ?? '')?.[1];
    const admitted = await admit(request.body, source, token);
    adviseOnProxies(admitted, source);
    return admitted;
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
      response.json(await seating.anywhere(await admitFrom(request)));
    })
    .post('/joinById/:room', async (request, response) => {
      response.json(await seating.inRoom(request.params.room, () => admitFrom(request)));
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
