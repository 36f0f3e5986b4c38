import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { format } from 'node:util';
import { Server, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ROOM_NAME } from '@tidewake/schema/internal';
import { itemTable } from '@tidewake/sim/internal';
import express from 'express';
import type { ServerOptions } from './cli/index.ts';
import type { Cluster } from './cluster/join-cluster.ts';
import { faultsIn } from './faults/index.ts';
import { adviseOnOrigin, batchWrites } from './http/index.ts';
import {
  Seating,
  acceptsSocket,
  createAdmission,
  createRoomChoice,
  createSignIn,
  matchmakingRoute,
} from './matchmaking/index.ts';
import { createAdviser, type Log } from './observe/index.ts';
import type { Project } from './parts/project.ts';
import type { Services } from './realm/realm.ts';
import { defineGameRoom } from './room/game-room.ts';
import { Leases } from './room/leases.ts';
import { Ticker } from './room/ticker.ts';
import { Moderator } from './roster/moderator.ts';

export interface GameServerParts extends Pick<Services, 'data' | 'maps' | 'storage' | 'log' | 'metrics'> {
  project: Project;
  options: ServerOptions;
  /** Answers every request that is not matchmaking. */
  app: RequestListener;
  cluster?: Cluster | undefined;
}

/** Longer than clients and balancers keep an idle connection: a request that crosses our closing it would fail. */
const KEEP_ALIVE_MS = 75_000;

/** Puts Colyseus and the app on one port. Colyseus keeps its state in modules, so a process runs one at a time. */
export async function startGameServer({ project, options, app, cluster, ...shared }: GameServerParts) {
  const { data, storage, log, metrics } = shared;
  const { features, contract, parts } = project;
  const advise = createAdviser(log);
  const admit = createAdmission(data, storage, createSignIn(parts, log));
  const leases = new Leases(storage, log, options);
  const seating = new Seating(leases, cluster !== undefined);
  const chooseRoom = createRoomChoice(data.world, options, leases, seating);
  const http = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    express()
      .disable('x-powered-by')
      .use('/matchmake', matchmakingRoute(options, admit, chooseRoom, advise))
      .use(app),
  );
  http.on('request', (request) => adviseOnOrigin(request, options, advise));
  http.on('upgrade', (_request, socket) => {
    metrics.watchSocket(socket as Socket);
    batchWrites(socket);
  });
  await once(http.listen(options.port, options.host), 'listening');

  const transport = new WebSocketTransport({
    noServer: true,
    verifyClient: ({ req }: { req: IncomingMessage }) => acceptsSocket(req, options, advise),
  }).attachToServer(http);

  const colyseus = new Server({
    ...cluster,
    transport,
    publicAddress: options.publicAddress,
    logger: consoleOn(log),
    gracefullyShutdown: false,
  });
  const items = itemTable(data.items.items);
  const moderator = new Moderator(storage, log);
  const faults = faultsIn(log);
  const services = { ...shared, items, features, contract, faults, seating };
  colyseus.define(ROOM_NAME, defineGameRoom(services, parts, moderator, new Ticker(), leases));
  if (options.latency > 0) colyseus.simulateLatency(options.latency);
  await matchMaker.accept();

  return {
    port: (http.address() as AddressInfo).port,
    /** Saves every hero, and closes every connection. */
    async stop() {
      moderator.stop();
      await colyseus.gracefullyShutdown(false);
      leases.stop();
      http.close().closeAllConnections();
    },
  };
}

/** Colyseus logs as if to the console. What it calls information is a stale link or a lapsed seat. */
function consoleOn(log: Log): Partial<Console> {
  const at =
    (level: 'debug' | 'warn') =>
    (...parts: unknown[]) =>
      log[level]({ from: 'colyseus' }, format(...parts));
  return { trace: at('debug'), debug: at('debug'), info: at('debug'), warn: at('warn'), error: at('warn') };
}
