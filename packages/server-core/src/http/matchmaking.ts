import { ServerError, createAuthContext, matchMaker } from '@colyseus/core';
import express, { type ErrorRequestHandler, type Router } from 'express';
import type { ServerOptions } from '../cli/index.ts';
import { requestAddress } from './address.ts';
import { isAllowedOrigin } from './origin.ts';

const MAX_JOIN_BYTES = 4096;

/** Stands in for the library's route, which takes a body of any size from a page of any origin. */
export function matchmakingRoute(options: ServerOptions): Router {
  // Without `create`, an island opens only when the others are full.
  matchMaker.controller.exposedMethods = ['joinOrCreate', 'joinById', 'reconnect'];

  return express
    .Router()
    .use((request, response, next) => {
      if (!isAllowedOrigin(request, options)) {
        throw new ServerError(403, `Pages from ${request.headers.origin} need --allow-origin on the server.`);
      }
      response.vary('Origin').set({
        'Access-Control-Allow-Origin': request.headers.origin ?? '*',
        // The SDK asks with credentials, though the game uses none.
        'Access-Control-Allow-Credentials': 'true',
        'Access-Control-Allow-Headers': 'Content-Type',
      });
      next();
    })
    .post('/:method/:room', express.json({ limit: MAX_JOIN_BYTES }), async (request, response) => {
      if (matchMaker.state !== matchMaker.MatchMakerState.READY)
        throw new ServerError(503, 'The server is restarting.');
      const context = createAuthContext({ headers: request.headers as Record<string, string> });
      const { method, room } = request.params;
      const ip = requestAddress(request, options);
      response.json(await matchMaker.controller.invokeMethod(method, room, request.body, { ...context, ip }));
    })
    .use(answerError);
}

const answerError: ErrorRequestHandler = (
  error: Error & { status?: number; code?: unknown },
  _request,
  response,
  _next,
) => {
  const status = error.status ?? Number(error.code);
  response.status(status >= 400 && status < 600 ? status : 500).json({ error: error.message });
};
