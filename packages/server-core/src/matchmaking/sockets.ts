import type { IncomingMessage } from 'node:http';
import { matchMaker } from '@colyseus/core';
import type { ServerOptions } from '../cli/index.ts';
import { adviseOnOrigin, isAllowedOrigin } from '../http/index.ts';
import type { Advise } from '../observe/index.ts';

const SOCKET_PATH = /^\/play\/([\w-]+)\/[\w-]+\?/;

/** Whether to take a game socket. By default, a page of any origin may open one. */
export function acceptsSocket(request: IncomingMessage, options: ServerOptions, advise: Advise): boolean {
  const processId = SOCKET_PATH.exec(request.url ?? '')?.[1];
  adviseOnOrigin(request, options, advise);
  if (!processId || !isAllowedOrigin(request, options)) return false;

  if (processId !== matchMaker.processId) {
    const remedy = options.redis
      ? "The proxy must send each process's --public-address to that process alone"
      : 'Run one replica, or give each of them --redis, a postgres:// --database and its own --public-address';
    advise(
      `A player came for a seat that another server process gave out, and gets "seat reservation expired". Unless this one has just restarted, several stand behind one address. ${remedy}`,
    );
  }
  return true;
}
